"""Refuses the keys of a design that could not act as they stand, such as `price` without `spend`."""

from collections.abc import Iterable

from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.games.deck.rules.ruleset import Ruleset

_PARTNERS = {"base": "per", "price": "spend"}


def refuse_idle_keys(rules: Ruleset, design: Json, values: Json) -> None:
    for family in ("cards", "relics", "potions"):
        for name, changes in design.get(family, {}).items():
            for key in ("effects", "upgraded_effects"):
                _check_effects(changes.get(key, ()), f"{family}.{name}.{key}")
    for name, changes in design.get("cards", {}).items():
        if card := rules.card.get(name):
            if card.cost is None and "cost" not in changes:
                _refuse_any(changes, ("effects", "quick"), f"cards.{name}", "needs", f"cards.{name}.cost")
            if card.upgrade is None or values["cards"][name]["rarity"] == "token":
                _refuse_any(changes, ("upgraded_cost", "upgraded_effects"), f"cards.{name}", "no_upgrade")
    for name, changes in design.get("enemies", {}).items():
        _check_enemy(changes, values["enemies"][name], f"enemies.{name}")
    if len(values["start"]["potions"]) > values["potion_slots"]:
        raise Refusal("error.above", where="start.potions", other="potion_slots")
    if values["start"]["enemies"] and not values["floors"]["1"]["fight"]:
        raise Refusal("deck.error.needs", where="start.enemies", other="floors.1.fight")


def _check_effects(rows: Iterable[Json], where: str) -> None:
    for number, row in enumerate(rows, start=1):
        for key, partner in _PARTNERS.items():
            if partner not in row:
                _refuse_any(row, [key], f"{where}[{number}]", "needs", f"{where}[{number}].{partner}")


def _check_enemy(changes: Json, now: Json, where: str) -> None:
    if changes.get("loop_from", 0) >= len(now["moves"]):
        raise Refusal("deck.error.loop", where=f"{where}.loop_from", most=len(now["moves"]) - 1)
    for number, move in enumerate(changes.get("moves", ()), start=1):
        if "damage" not in move:
            at = f"{where}.moves[{number}]"
            _refuse_any(move, ["hits"], at, "needs", f"{at}.damage")


def _refuse_any(given: Json, keys: Iterable[str], where: str, reason: str, other: str = "") -> None:
    for key in keys:
        if key in given:
            raise Refusal(f"deck.error.{reason}", where=f"{where}.{key}", other=other)
