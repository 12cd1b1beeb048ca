"""Rates the choices of an Infusion and of the Forge by the phase that they lead to."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.work import Work
from climb.games.merge.ai.estimate import LOST, Estimate, Estimator, blend
from climb.games.merge.rules.market import forge_actions, grant, has_room, price
from climb.games.merge.rules.phases import open_phase
from climb.games.merge.rules.state import FORGE, INFUSION, REPLACE, State
from climb.lab.agents.model import exp, log, logistic

_FUTURE = Chance("merge advisor")
_KEPT = 512
_MOST_REROLLS = 3
_PROBE = 1.25
"""The factor on output by which the chance's answer to a stronger build is found."""
_LEAST_ENERGY_WORTH = 0.002
"""In log odds. Were energy ever free, rerolls would be."""
_LEAST_SLOPE = 3.0
"""Of the log odds against the logarithm of output. The model is too flat to trust where it says less."""
_HAIR = 1e-12


class Plan(NamedTuple):
    estimate: Estimate
    """`near` is of the next phase."""
    actions: tuple[str, ...]
    """As far as the next counter or the next phase."""
    after: State
    """Once the first choice is made."""
    hope: float = 0.0
    """For a reroll, the chance that it shows something worth buying."""


def opened(run: State) -> State:
    """The next phase as it would begin now."""
    run = run.copy()
    open_phase(run, _FUTURE, [])
    return run


class ShopSearch:
    """What the Forge will show is never drawn: every item counts by its odds."""

    def __init__(self, estimator: Estimator) -> None:
        self._estimator = estimator
        self._known: dict[object, Estimate] = {}

    def plans(self, run: State, legal: Sequence[str]) -> Work[list[Plan]]:
        plans = []
        for action in legal:
            plans.append(self._plan(run, action))
            yield
        return plans

    def output_gap(self, run: State, one: Plan, other: Plan) -> float:
        """How much more output, in percent, would make the worse plan as good as the better."""
        worse, better = sorted((one, other), key=_chance)
        if all(plan.actions[0].startswith("replace") for plan in (one, other)):
            rack = self._estimator.worths[run.setup].rack
            if (ahead := rack(better.after.build.catalysts) - rack(worse.after.build.catalysts)) > 0:
                return 100 * (exp(ahead) - 1)
        gap = abs(_odds(one.estimate.chance) - _odds(other.estimate.chance))
        weaker, stronger = run.copy(), run.copy()
        weaker.multiplier, stronger.multiplier = (
            int(run.multiplier / _PROBE) + 1,
            int(run.multiplier * _PROBE),
        )
        rise = _odds(self.leaving(stronger).chance) - _odds(self.leaving(weaker).chance)
        return 100 * min(1.0, exp(gap / max(_LEAST_SLOPE, rise / (2 * log(_PROBE)))) - 1)

    def leaving(self, run: State) -> Estimate:
        """The decisions of one visit share most of these."""
        key = (
            *(run.setup, run.growth, run.cleared, run.board, run.credit, run.total, run.combo, run.heading),
            *(run.anomalies, run.rank, run.spared, run.bought, run.energy, run.energy_cents, run.multiplier),
            *(run.build.catalysts, run.pool, bool(run.locked), run.extra_steps, run.signals),
        )
        if key not in self._known:
            if len(self._known) >= _KEPT:
                self._known.clear()
            self._known[key] = self._estimator.of(opened(run))
        return self._known[key]

    def _plan(self, run: State, action: str) -> Plan:
        verb, _, argument = action.partition(" ")
        if verb == "leave":
            return Plan(self.leaving(run), (action,), run)
        if verb == "reroll":
            return self._reroll(run)
        if verb == "next":
            return Plan(self._before_infusion(run), (action,), run)
        if run.stage != REPLACE:
            return self._acquire(run, int(argument))
        assert run.pending is not None
        stage, index = run.pending
        run = run.copy()
        run.stage, run.pending = stage, None
        if verb == "replace":
            plan = self._acquire(run, index, int(argument))
            return plan._replace(actions=plan.actions[1:])
        # Going back is worth the best of the other moves less a hair, so the coach never goes to and fro.
        moves = forge_actions(run) if stage == FORGE else [f"take {at}" for at in range(len(run.offers))]
        others = [self._plan(run, move) for move in moves if move.partition(" ")[2] != str(index)]
        best = max(others, key=_chance, default=Plan(LOST, (), run))
        return Plan(blend(best.estimate, LOST, _HAIR), (action, *best.actions), run)

    def _best(self, run: State) -> Plan:
        """At the Forge."""
        plans = [self._plan(run, "leave")]
        for index, item in enumerate(run.offers):
            if item and price(run, item) <= run.energy and has_room(run, item):
                plans.append(self._acquire(run, index))
        if run.energy >= run.ruleset.reroll_price + min(run.ruleset.prices.values()) + run.build.perks.price:
            plans += [self._reroll(run)] if "reroll" in forge_actions(run) else []
        return max(plans, key=_chance)

    def _acquire(self, run: State, index: int, slot: int | None = None) -> Plan:
        item = str(run.offers[index])
        if slot is None and item in run.ruleset.catalysts:
            slot = self._estimator.worths[run.setup].gain(run, item)[1]
        after, replacing = _granted(run, item, slot), () if slot is None else (f"replace {slot}",)
        if run.stage == INFUSION:
            after.stage, after.offers = FORGE, ()
            return Plan(self._before_forge(after), (f"take {index}", *replacing), after)
        after.offers = (*run.offers[:index], None, *run.offers[index + 1 :])
        after.energy, after.bought = after.energy - price(run, item), run.bought + 1
        rest = self._best(after)
        return Plan(rest.estimate, (f"buy {index}", *replacing, *rest.actions), after)

    def _reroll(self, run: State) -> Plan:
        after = run.copy()
        after.energy -= run.ruleset.reroll_price
        gain, hope = self._prospect(after)
        return Plan(blend(_raised(self.leaving(after), gain), LOST, _HAIR), ("reroll",), after, hope)

    def _before_infusion(self, run: State) -> Estimate:
        return max(self._before_forge(_granted(run, item)) for item in run.ruleset.infusions)

    def _before_forge(self, run: State) -> Estimate:
        return _raised(self.leaving(run), self._prospect(run)[0])

    def _prospect(self, run: State) -> tuple[float, float]:
        """What a fresh counter adds in log odds, with the right to reroll, and how often it adds anything."""
        ruleset, now = run.ruleset, _odds(self.leaving(run).chance)
        stock = [item for item in (*run.pool, *run.signal_stock, *ruleset.supplies) if item not in run.offers]
        wares = [item for item in stock if price(run, item) <= run.energy and has_room(run, item)]
        if not wares:
            return 0.0, 0.0
        poorer, stronger = run.copy(), run.copy()
        poorer.energy, stronger.multiplier = max(0, run.energy - 5), int(run.multiplier * _PROBE)
        for_energy = (now - _odds(self.leaving(poorer).chance)) / max(1, run.energy - poorer.energy)
        for_energy = max(_LEAST_ENERGY_WORTH, for_energy)
        for_worth = max(0.0, _odds(self.leaving(stronger).chance) - now) / log(_PROBE)
        deals = []
        for item in wares:
            if item in ruleset.catalysts:
                gain = for_worth * self._estimator.worths[run.setup].gain(run, item)[0]
            else:
                gain = _odds(self.leaving(_granted(run, item)).chance) - now
            if (gain := gain - for_energy * price(run, item)) > 0:
                deals.append((gain, price(run, item), ruleset.weights[ruleset.rarity[item]]))
        deals.sort(reverse=True)
        weights = [ruleset.weights[ruleset.rarity[item]] for item in stock]
        worth = hope = 0.0
        for rerolls in range(_MOST_REROLLS, -1, -1):
            energy = run.energy - rerolls * ruleset.reroll_price
            fallback = max(0.0, worth - for_energy * ruleset.reroll_price)
            good = [(gain, weight) for gain, cost, weight in deals if cost <= energy and gain > fallback]
            worth, hope = _best_shown(good, weights, ruleset.offers, fallback)
        return worth, hope


def _best_shown(
    deals: Sequence[tuple[float, int]], weights: Sequence[int], offers: int, fallback: float
) -> tuple[float, float]:
    """The mean gain of the best deal on the counter, and the chance of any. `deals` has the best first."""
    total = sum(weights)
    usual, left, missed, mean = total / len(weights), total, 1.0, 0.0
    for gain, weight in deals:
        left, unseen = left - weight, 1.0
        for drawn in range(min(offers, len(weights))):
            unseen *= max(0.0, left - drawn * usual) / (total - drawn * usual)
        mean, missed = mean + gain * (missed - unseen), unseen
    return mean + missed * fallback, 1 - missed


def _granted(run: State, item: str, slot: int | None = None) -> State:
    run = run.copy()
    grant(run, item, slot)
    return run


def _odds(chance: float) -> float:
    return log((chance + 1e-12) / (1 - chance + 1e-12))


def _chance(plan: Plan) -> float:
    return plan.estimate.chance


def _raised(estimate: Estimate, gain: float) -> Estimate:
    """By `gain` in log odds. `exp` and `log` are not quite inverses, so only their difference is used."""

    def higher(chance: float) -> float:
        odds = _odds(chance)
        return max(chance, min(1 - _HAIR, chance + logistic(odds + gain) - logistic(odds)))

    if not gain:
        return estimate
    chance = higher(estimate.chance)
    return Estimate(chance, max(chance, higher(estimate.near)), estimate.spare)
