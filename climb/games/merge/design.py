"""Merge's numbers and catalysts as the keys of a design."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from climb.core.design import Design, Family, Item, Kinds, Number, Pick, Rows, Switch, Table, Text, changed
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.options import Params
from climb.games.merge.rules.effects import UNLIMITED, Boost, Effect, Facts, Perk, Scale
from climb.games.merge.rules.ruleset import Catalyst, Reward, Ruleset

# fmt: off
_NUMBERS = {
    "phases": (1, 6), "winning_rounds": (1, 6), "growth_lead": (0, 5), "offers": (1, 3),
    "reroll_price": (1, 9), "signal_slots": (1, 2), "pulse_factor": (1, 9), "cleaned_tiles": (1, 4),
    "collapse_period": (2, 12), "ripening_period": (2, 12), "savings_per_interest": (2, 20),
    "high_percent": (1, 100), "jackpot_percent": (0, 100), "jackpot_energy": (0, 9),
    "streak_length": (2, 20), "streak_energy": (0, 9),
}
_BASE = {
    "start_tiles": (1, 6), "start_energy": (0, 50), "slots": (1, 6), "fours": (0, 100), "jackpot": (0, 100),
}
_PERKS = {
    "steps": (-8, 8), "price": (-3, 5), "fours": (1, 90), "phase_energy": (1, 9), "interest": (1, 9),
    "reserve": (1, 50), "overflow": (1, 100), "free_step": (2, 4), "jackpot": (1, 50),
    "phase_multiplier": (1, 9), "spawn_doublings": (1, 1), "spawn_pause": (1, 1), "extra_spawns": (1, 2),
    "frozen_corner": (1, 1), "second_slide": (1, 1), "free_idling": (1, 1), "idle_spawns": (1, 2),
    "ripened_tiles": (1, 2), "gift_tiles": (1, 2), "start_tiles": (-1, 2),
}
_BOOSTS = (
    "always", "corner", "edge", "centre", "frozen", "highest", "twins", "horizontal", "vertical", "turn",
    "repeat", "anomaly", "merges_least", "merges_most", "combo_least", "combo_most", "largest_least",
    "largest_most", "move_least", "move_most", "steps_most", "empty_least", "empty_most", "energy_least",
    "energy_most",
)
_SCALES = ("merges", "combo", "move", "empty", "energy", "cleared", "survived", "spared", "rank", "bought")
# fmt: on
_BOOST = Table(
    {"boost": Pick(_BOOSTS), "percent": Number(10, 900), "count": Number(1, 2048)},
    {"boost": "always", "percent": 150, "count": 1},
)
_SCALE = Table(
    {"scale": Pick(_SCALES), "percent": Number(1, 50), "most": Number(1, 99)},
    {"scale": "merges", "percent": 10, "most": 5},
)
_REWARD = Table({"energy": Number(0, 20), "multiplier": Number(0, 50), "steps": Number(0, 10)})
_LONGEST_RAMP = 10


def _ranges(limits: dict[str, tuple[int, int]]) -> dict[str, Number]:
    return {key: Number(*limit) for key, limit in limits.items()}


def _rows(effects: Iterable[Effect]) -> list[Json]:
    rows: list[Json] = []
    for effect in effects:
        if isinstance(effect, Perk):
            rows.append({effect.name: effect.amount})
            continue
        row: dict[str, Json]
        if isinstance(effect, Scale):
            row, blank = {"scale": effect.fact, "percent": effect.percent, "most": effect.most}, _SCALE.blank
        else:
            side = (
                ""
                if Facts.__annotations__[effect.fact] is bool
                else "_least"
                if effect.most == UNLIMITED
                else "_most"
            )
            count = effect.most if side == "_most" else effect.least
            row, blank = (
                {"boost": effect.fact + side, "percent": effect.percent, "count": count},
                _BOOST.blank,
            )
        rows.append(
            {key: value for at, (key, value) in enumerate(row.items()) if not at or value != blank[key]}
        )
    return rows


def _effect(row: Json) -> Effect:
    if "scale" in row:
        row = {**_SCALE.blank, **row}
        return Scale(row["scale"], row["percent"], row["most"])
    if "boost" not in row:
        return Perk(*next(iter(row.items())))
    row = {**_BOOST.blank, **row}
    fact, _, side = row["boost"].partition("_")
    bounds = {"": (), "least": (row["count"],), "most": (0, row["count"])}[side]
    return Boost(fact, row["percent"], *bounds)


def _with(piece: Any, changes: Json) -> Any:
    """A catalyst, synergy, protocol, template or reward with a design's changes."""
    fields = {
        key: tuple(new) if isinstance(new, list) else new
        for key, new in changes.items()
        if key in piece._fields
    }
    return piece._replace(
        **fields | ({"effects": tuple(map(_effect, fields["effects"]))} if "effects" in fields else {})
    )


class MergeDesign(Design):
    def __init__(self, version: int, ruleset: Ruleset) -> None:
        super().__init__("merge", version, self._make_keys, self._make_standard)
        self._ruleset = ruleset

    def _make_keys(self) -> Table:
        rules, names = self._ruleset, "merge.name.{}"
        perks = {key: Table({key: node}, {key: max(1, node.low)}) for key, node in _ranges(_PERKS).items()}
        effects = Rows(Kinds({"boost": _BOOST, "scale": _SCALE, **perks}), 1, 3)
        rarity = Pick(tuple(rules.prices), "merge.rarity.{}")
        catalyst = Table({"name": Text(), "rarity": rarity, "effects": effects, "remove": Switch()})
        blank = {"name": "", "rarity": "common", "effects": [{"boost": "always"}], "remove": False}
        template = Table({"targets": Rows(Number(10, 2000), 6, 6), "steps": Rows(Number(5, 60), 6, 6)})
        return Table(
            {
                **_ranges(_NUMBERS),
                "ramp": Rows(Number(10, 9000), 1, _LONGEST_RAMP),
                "chain": Rows(Number(0, 900), len(rules.chain), len(rules.chain)),
                "conditions": Rows(Kinds({"boost": _BOOST}), 0, 2),
                "catalysts": Family(catalyst, names, blank),
                "start": Table(
                    {
                        **_ranges(_BASE),
                        "catalysts": Rows(Pick(tuple(rules.catalysts), names, "catalysts"), 0, 6),
                    }
                ),
                "synergies": Family(Table({"effects": effects, "remove": Switch()}), names),
                "protocols": Family(Table({"target_percent": Number(10, 500), "effects": effects}), names),
                "templates": Family(template, names),
                "prices": Table(dict.fromkeys(rules.prices, Number(1, 30))),
                "weights": Table(dict.fromkeys(rules.weights, Number(1, 100))),
                "infusions": Family(_REWARD, names),
                "supplies": Family(_REWARD, names),
                "round_reward": _REWARD,
                "anomaly_targets": Table(dict.fromkeys(rules.anomaly_targets, Number(10, 500))),
            }
        )

    def _make_standard(self) -> Json:
        rules = self._ruleset
        return {
            **{key: getattr(rules, key) for key in _NUMBERS},
            "ramp": list(rules.ramp),
            "chain": list(rules.chain),
            "conditions": _rows(rules.conditions),
            "catalysts": {
                name: {"name": "", "rarity": rarity, "effects": _rows(effects), "remove": False}
                for name, (rarity, effects) in rules.catalysts.items()
            },
            "start": {**{key: getattr(rules.perks, key) for key in _BASE}, "catalysts": []},
            "synergies": {
                name: {"effects": _rows(s.effects), "remove": False} for name, s in rules.synergies.items()
            },
            "protocols": {
                name: {"target_percent": protocol.target_percent, "effects": _rows(protocol.effects)}
                for name, protocol in rules.protocols.items()
            },
            "templates": {
                t.id: {"targets": list(t.targets), "steps": list(t.steps)} for t in rules.templates
            },
            **{key: dict(getattr(rules, key)) for key in ("prices", "weights", "anomaly_targets")},
            "infusions": {name: reward._asdict() for name, reward in rules.infusions.items()},
            "supplies": {name: supply.reward._asdict() for name, supply in rules.supplies.items()},
            "round_reward": rules.round_reward._asdict(),
        }

    def build(self, design: Json) -> Ruleset:
        rules, values = self._ruleset, self.values(design)

        def family(key: str, pieces: Any) -> dict[str, Any]:
            changes = design.get(key, {})
            kept = (name for name, now in values[key].items() if not now.get("remove"))
            return {
                name: _with(pieces[name], changes.get(name, {}))
                if name in pieces
                else _with(Catalyst("", ()), values[key][name])
                for name in kept
            }

        catalysts, rack = (
            family("catalysts", rules.catalysts),
            tuple(dict.fromkeys(values["start"]["catalysts"])),
        )
        taken = {
            *rules.signals,
            *rules.supplies,
            *rules.synergies,
            *rules.protocols,
            *rules.infusions,
            *rules.challenges,
        }
        for name in catalysts.keys() & {*taken, *rules.anomaly_targets}:
            raise Refusal("error.twice", name=f"catalysts.{name}")
        for name in {*rack} - catalysts.keys():
            raise Refusal("error.needed", where=f"catalysts.{name}", user="start.catalysts")
        if len(rack) > values["start"]["slots"]:
            raise Refusal("error.above", where="start.catalysts", other="start.slots")
        if not catalysts:
            raise Refusal("error.none_left", where="catalysts")
        synergies = family("synergies", rules.synergies)
        return replace(
            rules,
            **{key: values[key] for key in (*_NUMBERS, "prices", "weights", "anomaly_targets")},
            ramp=tuple(values["ramp"]),
            chain=tuple(values["chain"]),
            conditions=tuple(e for e in map(_effect, values["conditions"]) if isinstance(e, Boost)),
            perks=_with(rules.perks, values["start"]),
            catalysts=catalysts,
            synergies={name: each for name, each in synergies.items() if catalysts.keys() >= {*each.pair}},
            protocols=family("protocols", rules.protocols),
            templates=tuple(family("templates", {t.id: t for t in rules.templates}).values()),
            infusions=family("infusions", rules.infusions),
            supplies={
                name: s._replace(reward=Reward(**values["supplies"][name]))
                for name, s in rules.supplies.items()
            },
            round_reward=Reward(**values["round_reward"]),
            names={name: now["name"] for name, now in values["catalysts"].items() if now["name"]},
            first_rack=rack,
        )

    def suited(self, design: Json, item: Item) -> Params:
        return {"protocol": item.id} if item.family == "protocols" else {}

    def acts(self, values: Json, path: Sequence[str | int]) -> bool:
        if path[-1] == "count":
            for step in path[:-1]:
                values = values[step]
            return "_" in values["boost"]  # only `merges_least` and the like have a threshold
        return tuple(path) != ("chain", 0)  # a move without a merge scores nothing

    def gift(self, params: Params, item: Item) -> Params | None:
        design = changed(params.get("design"), {"start": {"catalysts": [item.id]}})
        return {**params, "design": design} if item.family == "catalysts" else None

    def sandbox(self, design: Json, item: Item) -> tuple[Params, Sequence[str]] | None:
        params = self.gift({"design": design}, item)
        return None if params is None else (params, ())

    def beyond_fit(self, design: Json) -> bool:
        return bool(design)
