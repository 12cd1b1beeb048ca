"""What lasts between runs: Core Shards, and what they and play have unlocked."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core import documents
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.game import Progress
from climb.core.unlocks import read_unlocks, with_unlocks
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


def read(versions: Sequence[Ruleset], stored: Json) -> Progress:
    """Stored progress, which spans all versions of the rules."""
    fields = documents.table(stored, ("shards", "unlocked", ASCENSION, "survived"), "progress")
    items = ((*each.catalysts, *each.signals, *each.protocols) for each in versions)
    free = (name for each in versions for name in each.free)
    anomalies = ([kind for _, kind in shape.hazards] for each in versions for shape in each.templates)
    levels = max(len(each.ascension) for each in versions)
    return {
        "shards": documents.whole(fields.get("shards", 0), "shards"),
        "unlocked": read_unlocks(fields, "unlocked", items, free),
        ASCENSION: documents.whole(fields.get(ASCENSION, 0), ASCENSION, high=levels),
        "survived": read_unlocks(fields, "survived", anomalies),
    }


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
    return with_unlocks(paid, "unlocked", [item])
