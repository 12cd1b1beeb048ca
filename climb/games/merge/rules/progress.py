"""What lasts between runs: Core Shards, and what they and play have unlocked."""

from typing import NamedTuple

from climb.core import documents
from climb.core.documents import Json
from climb.core.game import Progress
from climb.core.options import Names
from climb.errors import Refusal
from climb.games.merge.rules.ruleset import Ruleset
from climb.games.merge.rules.state import OVER, State

ASCENSION = "ascension"
"""Stands for the next ascension level among the things that shards buy."""


class Payout(NamedTuple):
    """A run's shards, by what earned them."""

    run: int = 0
    phases: int = 0
    anomalies: int = 0
    output: int = 0


def payout(run: State) -> Payout:
    rates = run.ruleset.shards
    if run.stage != OVER and not run.cleared:
        return Payout()
    for_output = max(0, (run.total - rates.output_from) // rates.output_each)
    return Payout(rates.run, rates.phase * run.cleared, rates.anomaly * run.anomalies, for_output)


def read(ruleset: Ruleset, stored: Json) -> Progress:
    fields = documents.table(stored, ("shards", "unlocked", ASCENSION, "survived"), "progress")
    unlockable = Names("unlocked", (*ruleset.catalysts, *ruleset.signals, *ruleset.protocols))
    anomalies = Names("survived", sorted({kind for shape in ruleset.templates for _, kind in shape.hazards}))
    return {
        "shards": documents.whole(fields.get("shards", 0), "shards"),
        "unlocked": unlockable.parse([*ruleset.free, *unlockable.parse(fields.get("unlocked", []))]),
        ASCENSION: documents.whole(fields.get(ASCENSION, 0), ASCENSION, high=len(ruleset.ascension)),
        "survived": anomalies.parse(fields.get("survived", [])),
    }


def with_name(ruleset: Ruleset, progress: Progress, field: str, name: str) -> Progress:
    """Progress with `name` in the list `unlocked` or `survived`, once."""
    return (
        progress if name in progress[field] else read(ruleset, {**progress, field: [*progress[field], name]})
    )


def unlock_price(ruleset: Ruleset, progress: Progress, item: str) -> int | None:
    """None if there is nothing left to buy."""
    rates = ruleset.shards
    if item == ASCENSION:
        level: int = progress[ASCENSION] + 1
        return rates.ascension * level if level <= len(ruleset.ascension) else None
    if item in progress["unlocked"]:
        return None
    if item in ruleset.catalysts:
        return rates.catalyst[ruleset.rarity[item]]
    return rates.signal if item in ruleset.signals else rates.protocol


def purchase(ruleset: Ruleset, progress: Progress, item: str) -> Progress:
    """Buying what is already owned, as a second tab might, costs nothing."""
    cost = unlock_price(ruleset, progress, item)
    if cost is None:
        return progress
    if cost > progress["shards"]:
        raise Refusal("merge.collection.too_dear", price=cost, shards=progress["shards"])
    paid = {**progress, "shards": progress["shards"] - cost}
    if item == ASCENSION:
        return paid | {ASCENSION: progress[ASCENSION] + 1}
    return with_name(ruleset, paid, "unlocked", item)
