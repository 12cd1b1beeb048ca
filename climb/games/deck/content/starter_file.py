"""Starter files: profiles and weights in TOML. A designer's file says only what differs from ours."""

from functools import cache
from pathlib import Path

from climb.core.chance import Chance
from climb.core.documents import Json, fold, match_name, parse_toml, sequence, table, whole
from climb.core.errors import Refusal, quote
from climb.games.deck.content.v3 import RULESET
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.rules.starter import CATEGORIES, CLASSIC, Dealer

MOST_CARDS = 60
MOST_PROFILES = 24
MOST_WEIGHT = 1_000_000
LONGEST_NAME = 24
WEIGHTS = {
    "colour": ("own", "colourless", "other", "all_colours"),
    "rarity": ("basic", "common", "uncommon", "rare"),
}


def read_starters(content: bytes) -> Json:
    """A file as the value of the option `starters`. Every hero must be able to fill every profile."""
    starters = parse_starters(content)
    config = complete(RULESET, starters)
    for profile in (*starters.get("profiles", ()), *config["profiles"]):
        for hero in RULESET.hero:
            for all_colours in (False, True):
                next(Dealer(RULESET, config, hero, all_colours).decks(profile, Chance(0)))
    return starters


def parse_starters(content: bytes) -> Json:
    document = parse_toml(content)
    if not document:
        raise Refusal("error.empty")
    return check_starters(RULESET, document)


def check_starters(rules: Ruleset, document: Json) -> Json:
    """A starter file's content in canonical form, or a `Refusal`."""
    sections = table(document, (*WEIGHTS, "profiles", "exceptions"), "starters")
    checked: dict[str, Json] = {}
    for section, names in WEIGHTS.items():
        if section in sections:
            checked[section] = {
                name: whole(value, f"{section}.{name}", 0, MOST_WEIGHT)
                for name, value in table(sections[section], names, section).items()
            }
    if "profiles" in sections:
        checked["profiles"] = _check_profiles(sections["profiles"])
    if "exceptions" in sections:
        ids = [card.id for card in rules.cards if card.rarity != "token"]
        checked["exceptions"] = {
            name: _check_categories(value, f"exceptions.{name}")
            for name, value in table(sections["exceptions"], ids, "exceptions").items()
        }
    return checked


def profile_name(name: object) -> str:
    folded = fold(str(name))
    if not 0 < len(folded) <= LONGEST_NAME or not folded.replace("_", "").isalnum():
        raise Refusal("deck.error.profile_name", name=quote(name), most=LONGEST_NAME)
    return folded


def _check_profiles(given: Json) -> Json:
    if not isinstance(given, dict):
        raise Refusal("error.not_table", where="profiles")
    if len(given) > MOST_PROFILES:
        raise Refusal("deck.error.many_profiles", most=MOST_PROFILES)
    profiles = {}
    for written, counts in given.items():
        name = profile_name(written)
        if name == CLASSIC:
            raise Refusal("deck.error.classic")
        if name in profiles:
            raise Refusal("error.twice", name=name)
        where = f"profiles.{name}"
        counts = table(counts, CATEGORIES, where)
        profile = {key: whole(counts.get(key, 0), f"{where}.{key}", 0, MOST_CARDS) for key in CATEGORIES}
        if not 0 < sum(profile.values()) <= MOST_CARDS:
            raise Refusal("deck.error.deck_size", profile=name, n=sum(profile.values()), most=MOST_CARDS)
        profiles[name] = profile
    return profiles


def _check_categories(given: Json, where: str) -> list[str]:
    names = [given] if isinstance(given, str) else sequence(given, where)
    chosen = [match_name(name, CATEGORIES, where) for name in names]
    return [category for category in CATEGORIES if category in chosen]


@cache
def _built_in(file: Path) -> Json:
    return check_starters(RULESET, parse_toml(file.read_bytes()))


def complete(rules: Ruleset, starters: Json = None) -> Json:
    """The built-in file with a designer's laid over it. `measured` lists the unchanged profiles."""
    ours = _built_in(rules.starters)
    config = {name: section | (starters or {}).get(name, {}) for name, section in ours.items()}
    same_odds = all(config[name] == ours[name] for name in ours if name != "profiles")
    kept = [name for name, counts in ours["profiles"].items() if config["profiles"][name] == counts]
    return config | {"measured": kept if same_odds else []}
