"""Keys that cannot act as a design stands, such as `price` without `spend`. The form leaves them out."""

from collections.abc import Iterable, Sequence

from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.games.deck.design.keys import NEW_RELIC
from climb.games.deck.design.vocabulary import SWITCHES
from climb.games.deck.rules.ruleset import Ruleset

_PARTNERS = {"base": "per", "price": "spend"}


def is_offered(rules: Ruleset, standard: Json, values: Json, path: Sequence[str | int]) -> bool:
    """An idle key that the design has set stays on the form, so that it can be set back."""
    owner = values
    for step in path[:-1]:
        owner = owner[step]
    match tuple(path):
        case ("floor_points" | "win_points",):
            return rules.strict_designs
        case ("cards", str(name), "upgraded_cost" | "upgraded_effects" as key):
            return _can_upgrade(rules, name, owner) or owner[key] != standard["cards"][name][key]
        case ("relics", str(name), "when" | "effects" | "changes" | "amount" as key):
            return _relic_offers(rules, name, key, owner, standard["relics"].get(name, NEW_RELIC))
        case ("enemies", _, "loop_from"):
            return rules.strict_designs or not any(move.get("odds") for move in owner["moves"])
        case ("enemies", _, "moves", _, "hits"):
            return bool(owner.get("damage")) or "hits" in owner
        case ("relics" | "enemies", *_, "everyone") if "inflict" in owner:
            return rules.strict_designs
        case (*_, "base" | "price" as key):
            return owner.get(_PARTNERS[key], "none") != "none" or key in owner
    return True


def _can_upgrade(rules: Ruleset, name: str, now: Json) -> bool:
    return name not in rules.card or (rules.card[name].upgrade is not None and now["rarity"] != "token")


def _relic_offers(rules: Ruleset, name: str, key: str, now: Json, usual: Json) -> bool:
    if name in rules.relic and rules.relic[name].perk:
        return key == "amount" or now[key] != usual[key]
    if key == "amount":
        return bool(now[key])
    if key == ("effects" if now["when"] in ("victory", "pickup") else "changes"):
        # What the relic did before its moment was changed no longer happens.
        return rules.strict_designs and not (now[key] and now[key] == usual[key])
    return True


def refuse_idle_keys(rules: Ruleset, standard: Json, design: Json, values: Json) -> None:
    for family in ("cards", "relics", "potions"):
        for name, changes in design.get(family, {}).items():
            for key in ("effects", "upgraded_effects"):
                _check_effects(changes.get(key, ()), f"{family}.{name}.{key}")
    for name, changes in design.get("cards", {}).items():
        if card := rules.card.get(name):
            if card.cost is None and "cost" not in changes:
                _refuse_any(changes, ("effects", "quick"), f"cards.{name}", "needs", f"cards.{name}.cost")
            if not _can_upgrade(rules, name, values["cards"][name]):
                moved = {key: new for key, new in changes.items() if new != standard["cards"][name][key]}
                _refuse_any(moved, ("upgraded_cost", "upgraded_effects"), f"cards.{name}", "no_upgrade")
    for name, changes in design.get("enemies", {}).items():
        _check_enemy(changes, values["enemies"][name], f"enemies.{name}")
    if len(values["start"]["potions"]) > values["potion_slots"]:
        raise Refusal("error.above", where="start.potions", other="potion_slots")
    if values["start"]["enemies"] and not values["floors"]["1"]["fight"]:
        raise Refusal("deck.error.needs", where="start.enemies", other="floors.1.fight")


def _check_effects(rows: Iterable[Json], where: str) -> None:
    for number, row in enumerate(rows, start=1):
        switched_off = [key for key in SWITCHES if row.get(key) is False]
        _refuse_any(row, switched_off, f"{where}[{number}]", "switched_off")
        for key, partner in _PARTNERS.items():
            if partner not in row:
                _refuse_any(row, [key], f"{where}[{number}]", "needs", f"{where}[{number}].{partner}")


def _check_enemy(changes: Json, now: Json, where: str) -> None:
    if changes.get("loop_from", 0) >= len(now["moves"]):
        raise Refusal("deck.error.loop", where=f"{where}.loop_from", most=len(now["moves"]) - 1)
    for number, move in enumerate(changes.get("moves", ()), start=1):
        at = f"{where}.moves[{number}]"
        _check_effects(move.get("effects", ()), f"{at}.effects")
        if "damage" not in move:
            _refuse_any(move, ["hits"], at, "needs", f"{at}.damage")


def _refuse_any(given: Json, keys: Iterable[str], where: str, reason: str, other: str = "") -> None:
    for key in keys:
        if key in given:
            raise Refusal(f"deck.error.{reason}", where=f"{where}.{key}", other=other)
