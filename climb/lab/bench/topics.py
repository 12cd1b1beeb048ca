"""Statistics on a game's cards, relics, enemies and the like.

Runs that get far see more of everything, so a plain "win rate with this item" flatters whatever comes
late. Here every comparison is made within a cohort, the runs of one agent that got equally far, and
the cohorts' differences are then averaged, as in a Mantel-Haenszel estimate. Agents share their seeds,
so intervals are widened by how alike their runs turn out.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from math import sqrt
from statistics import NormalDist

from climb.core.study import Topic
from climb.lab.bench import estimates
from climb.lab.bench.estimates import Estimate
from climb.lab.bench.results import Results
from climb.lab.bench.tally import Key, Moments, pooled

LEAST_EVIDENCE = 8
"""An effect needs at least this many runs on each side of the comparison."""
LEAST_OFFERS = 20
ALWAYS, NEVER = 0.9, 0.03


def z_score(comparisons: int = 1) -> float:
    """Standard errors either side, so that this many intervals all hold together (Bonferroni)."""
    return NormalDist().inv_cdf(1 - (1 - estimates.CONFIDENCE) / 2 / comparisons)


@dataclass
class Item:
    name: str
    overlap: float
    """How many of the pooled agents' runs it takes to make one independent run."""
    offers: Moments = field(default_factory=Moments)
    """One value for each offer: 1 if it was taken."""
    effect: Estimate | None = None
    """The merit of the runs that took it, less that of the other runs in their cohorts."""
    encounters: Moments = field(default_factory=Moments)
    """One value for each encounter: 1 if it was fatal."""
    expected_deaths: float | None = None
    """How many the other hazards of the same cohorts would have caused. None if there were no others."""
    per_encounter: dict[str, float] = field(default_factory=dict)
    runs_counted: int = 0
    per_run: dict[str, float] = field(default_factory=dict)
    verdicts: list[str] = field(default_factory=list)
    """What was seen. Whether an item is too strong takes an experiment, which `climb balance` makes."""

    @property
    def take_rate(self) -> Estimate | None:
        return estimates.rate(self.offers, self.overlap) if self.offers.size else None

    @property
    def death_rate(self) -> Estimate | None:
        return estimates.rate(self.encounters, self.overlap) if self.encounters.size else None

    @property
    def seen(self) -> bool:
        return bool(self.offers.size or self.encounters.size or self.runs_counted or self.effect)


def judging_agents(results: Results) -> list[str]:
    """Whose runs the counts and rates come from. What `random` takes or dies of says little."""
    return [name for name in results.settings[0] if name != "random"] or list(results.settings[0])


def study_topic(results: Results, topic: Topic, agent: str | None = None) -> list[Item]:
    """Every item's figures, from one agent or pooled."""
    agents = [agent] if agent else judging_agents(results)
    overlap = _joint_variance(results, dict.fromkeys(agents, 1.0)) / len(agents) if agents else 1.0
    items = {name: Item(name, overlap) for name in topic.items}

    def series(kind: str, names: Sequence[str] = agents) -> dict[str, dict[Key, Moments]]:
        """By item, then by the agent and the rest of the key."""
        found: dict[str, dict[Key, Moments]] = defaultdict(dict)
        for name in names:
            for (item, *rest), moments in results.tally.under(kind, topic.name, name).items():
                items.setdefault(item, Item(item, overlap))
                found[item][name, *rest] = moments
        return found

    for name, offers in series("offer").items():
        items[name].offers = pooled(offers.values())
    for name, runs in series("counted").items():
        items[name].runs_counted = pooled(runs.values()).size
    for name, counts in series("count").items():
        runs_counted = items[name].runs_counted
        items[name].per_run = {what: sums.total / runs_counted for what, sums in _by_name(counts).items()}
    for name, amounts in series("amount").items():
        items[name].per_encounter = {what: sums.mean for what, sums in _by_name(amounts).items()}

    hazards = series("encounter")
    for name in hazards:
        _judge_hazard(items[name], hazards)
    # Effects use `random` too: its picks are the nearest thing to an experiment.
    takers = series("taker", [agent] if agent else list(results.settings[0]))
    for name, cohorts in takers.items():
        _measure_effect(items[name], cohorts, results, topic.name)
    for item in items.values():
        _judge_demand(item)
    return list(items.values())


def _by_name(series: dict[Key, Moments]) -> dict[str, Moments]:
    names = sorted({name for _, name in series})
    return {name: pooled(sums for key, sums in series.items() if key[1] == name) for name in names}


def _joint_variance(results: Results, variances: dict[str, float]) -> float:
    """The variance of a sum of one term for each agent."""
    return sum(
        results.correlation(first, second) * sqrt(variances[first] * variances[second])
        for first, second in product(variances, repeat=2)
    )


def _measure_effect(item: Item, cohorts: dict[Key, Moments], results: Results, topic: str) -> None:
    weights = difference = 0.0
    variances: dict[str, float] = defaultdict(float)
    for (agent, *when), takers in cohorts.items():
        everyone = results.tally["chooser", topic, agent, *when]
        others = everyone.size - takers.size
        # A cohort whose runs all ended alike cannot tell items apart.
        if others and everyone.variance:
            weight = takers.size * others / everyone.size
            weights += weight
            difference += weight * (takers.mean - (everyone.total - takers.total) / others)
            variances[agent] += weight * everyone.variance
    if weights < LEAST_EVIDENCE:
        return
    effect, error = difference / weights, sqrt(_joint_variance(results, variances)) / weights
    margin = z_score() * error
    item.effect = Estimate(effect, (effect - margin, effect + margin))


def _judge_hazard(item: Item, hazards: dict[str, dict[Key, Moments]]) -> None:
    item.encounters = pooled(hazards[item.name].values())
    expected = excess = variance = 0.0
    compared = False
    for cohort, own in hazards[item.name].items():
        everyone = pooled(cohorts[cohort] for cohorts in hazards.values() if cohort in cohorts)
        others = everyone.size - own.size
        compared |= others > 0
        expected += own.size * (everyone.total - own.total) / others if others else own.total
        excess += own.total - own.size * everyone.mean
        variance += own.size * others / everyone.size * everyone.variance
    item.expected_deaths = expected if compared else None
    if item.encounters.total >= 5 and excess > z_score(len(hazards)) * sqrt(variance * item.overlap) > 0:
        item.verdicts.append("deadly")


def _judge_demand(item: Item) -> None:
    if not item.seen:
        item.verdicts.append("never seen")
    elif item.offers.size >= LEAST_OFFERS and not NEVER < item.offers.mean < ALWAYS:
        item.verdicts.append("always taken" if item.offers.mean >= ALWAYS else "never taken")
