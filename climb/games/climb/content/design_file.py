"""Designer's rules: a TOML file that changes any constant of the Climb.

In params and replays they travel as a document: the same tables, holding only what differs from the standard.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from climb.core.design import Design as Option
from climb.core.design import Table
from climb.core.documents import Json, parse_toml, table, whole
from climb.core.errors import Refusal, quote
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.rules.ceilings import CEILINGS
from climb.games.climb.rules.ruleset import MILLI, Growth, Player, Ruleset, Suit

SUIT_NAMES = ("attack", "shield", "economy")
_RATE = r"\+?(?:[0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})"


class Limit(NamedTuple):
    low: int
    high: int
    is_rate: bool = False
    """A rate may have three decimals, and is held in thousandths."""

    def read(self, value: Json, key: str) -> int:
        if not self.is_rate:
            return whole(value, key, self.low, self.high)
        text = str(value).strip().replace(",", ".") if isinstance(value, str | int | float) else ""
        exact = float(text) * MILLI if re.fullmatch(_RATE, text) else -1
        if abs(exact - round(exact)) > 1e-6 or not self.low * MILLI <= round(exact) <= self.high * MILLI:
            raise Refusal("design.not_rate", key=key, value=quote(value), low=self.low, high=self.high)
        return round(exact)

    def write(self, number: int) -> Json:
        return number / MILLI if self.is_rate else number


_SUIT_LIMITS = {
    "weight": Limit(0, 1000),
    "base": Limit(0, 99),
    "growth": Limit(0, 10, is_rate=True),
    "spread": Limit(0, 9),
}
LIMITS = {
    "rounds": Limit(1, 30),
    "player.hp": Limit(1, 999),
    "player.max_hp": Limit(1, 999),
    "player.atk": Limit(1, 99),
    "player.def": Limit(0, 99),
    "player.gold": Limit(0, 999),
    "guardian.hp_base": Limit(1, 999),
    "guardian.hp_growth": Limit(0, 20, is_rate=True),
    "guardian.atk_base": Limit(0, 99),
    "guardian.atk_growth": Limit(0, 10, is_rate=True),
    "guardian.min_damage": Limit(0, 99),
    **{f"{suit}.{name}": limit for suit in SUIT_NAMES for name, limit in _SUIT_LIMITS.items()},
    "camp.bounty": Limit(0, 99),
    "camp.price": Limit(1, 99),
    "camp.heal": Limit(1, 99),
    "score.round": Limit(0, 999),
    "score.victory": Limit(0, 9999),
}
"""Every key of a rules file, in the order of `constants`."""


def constants(ruleset: Ruleset) -> dict[str, int]:
    """A design by the keys of a rules file, with rates in thousandths."""
    hp, *stats = ruleset.start
    numbers = [ruleset.rounds, hp, ruleset.max_hp, *stats, *ruleset.guardian_hp, *ruleset.guardian_atk]
    numbers += [ruleset.min_damage, *(number for suit in ruleset.suits for number in suit)]
    numbers += [ruleset.bounty, ruleset.lot_price, ruleset.lot_hp, ruleset.round_score, ruleset.victory_score]
    return dict(zip(LIMITS, numbers, strict=True))


def _assemble(of: dict[str, int]) -> Ruleset:
    return Ruleset(
        rounds=of["rounds"],
        start=Player(of["player.hp"], of["player.atk"], of["player.def"], of["player.gold"]),
        max_hp=of["player.max_hp"],
        guardian_hp=Growth(of["guardian.hp_base"], of["guardian.hp_growth"]),
        guardian_atk=Growth(of["guardian.atk_base"], of["guardian.atk_growth"]),
        min_damage=of["guardian.min_damage"],
        suits=tuple(Suit(*(of[f"{suit}.{name}"] for name in Suit._fields)) for suit in SUIT_NAMES),
        bounty=of["camp.bounty"],
        lot_price=of["camp.price"],
        lot_hp=of["camp.heal"],
        round_score=of["score.round"],
        victory_score=of["score.victory"],
    )


def _given(document: Json) -> dict[str, Json]:
    """The document's values by dotted key."""
    sections: dict[str, list[str]] = {}
    for key in LIMITS:
        section, _, name = key.partition(".")
        sections.setdefault(section, []).append(name)
    given = {}
    for section, content in table(document, sections, "design").items():
        if section in LIMITS:
            given[section] = content
        else:
            given |= {f"{section}.{k}": v for k, v in table(content, sections[section], section).items()}
    return given


def from_document(document: Json, standard: Ruleset = STANDARD) -> Ruleset:
    """The design that a document describes, or a refusal that names the key at fault."""
    if document is None:
        return standard
    changes = {key: LIMITS[key].read(value, key) for key, value in _given(document).items()}
    ruleset = _assemble(constants(standard) | changes)
    if ruleset.start.hp > ruleset.max_hp:
        raise Refusal("design.above_cap", hp=ruleset.start.hp, cap=ruleset.max_hp)
    if not any(suit.weight for suit in ruleset.suits):
        raise Refusal("design.no_cards")
    for message, measure, limit in CEILINGS:
        if measure(ruleset) > limit:
            key = _most_to_blame(ruleset, standard, measure)
            raise Refusal(f"design.{message}", key=key, found=measure(ruleset), limit=limit)
    return ruleset


def _most_to_blame(ruleset: Ruleset, standard: Ruleset, measure: Callable[[Ruleset], int]) -> str:
    """The changed key whose standard value would lower the measure most."""
    given, usual = constants(ruleset), constants(standard)
    changed = [key for key in given if given[key] != usual[key]]
    return min(changed, key=lambda key: measure(_assemble(given | {key: usual[key]})))


def to_document(ruleset: Ruleset, standard: Ruleset = STANDARD) -> Json:
    """What differs from the standard, or None if nothing does."""
    if ruleset == standard:
        return None
    usual = constants(standard)
    return nested({key: LIMITS[key].write(n) for key, n in constants(ruleset).items() if n != usual[key]})


def nested(by_key: dict[str, Json]) -> dict[str, Json]:
    document: dict[str, Json] = {}
    for key, value in by_key.items():
        section, _, name = key.rpartition(".")
        (document.setdefault(section, {}) if section else document)[name] = value
    return document


def read_design(content: bytes | str) -> Json:
    """A rules file as the value of the `design` param: None if it changes nothing."""
    document = parse_toml(content)
    if not document:
        raise Refusal("error.empty")
    return to_document(from_document(Option("climb", 1, Table({}), {}).body(document)))
