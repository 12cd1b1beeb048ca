"""Rates the choices of an Infusion and of the Forge by the phase that they lead to."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.work import Work
from climb.games.merge.ai.estimate import Estimate, Estimator
from climb.games.merge.rules.market import forge_actions, grant, has_room, price
from climb.games.merge.rules.phases import open_phase
from climb.games.merge.rules.state import FORGE, INFUSION, REPLACE, State
from climb.lab.review.model import log, logistic

_FUTURE = Chance("merge advisor")
_MOST_REROLLS = 3
_PROBE = 1.25
"""The factor on output by which the chance's answer to a stronger build is found."""
_LEAST_ENERGY_WORTH = 0.002
"""In log odds. Were energy ever free, rerolls would be."""
_HAIR = 1e-9


class Plan(NamedTuple):
    chance: float
    after: State
    """Once the choice itself is made."""
    hope: float = 0.0
    """For a reroll, the chance that it shows something worth buying."""


def opened(run: State) -> State:
    """The next phase as it would begin now."""
    run = run.copy()
    open_phase(run, _FUTURE, [])
    return run


class ShopSearch:
    """Lasts for one decision. What the Forge will show is never drawn: every item counts by its odds."""

    def __init__(self, estimator: Estimator, run: State) -> None:
        self._estimator, self._worth = estimator, estimator.worths[run.setup]
        self._known: dict[object, Estimate] = {}

    def plans(self, run: State, legal: Sequence[str]) -> Work[dict[str, Plan]]:
        plans = {}
        for action in legal:
            plans[action] = self._plan(run, action)
            yield
        return plans

    def leaving(self, run: State) -> Estimate:
        key = (
            run.build.catalysts,
            run.pool,
            run.energy,
            run.multiplier,
            run.extra_steps,
            run.signals,
            run.bought,
        )
        if key not in self._known:
            self._known[key] = self._estimator.of(opened(run))
        return self._known[key]

    def _plan(self, run: State, action: str) -> Plan:
        verb, _, argument = action.partition(" ")
        if verb == "leave":
            return Plan(self.leaving(run).chance, run)
        if verb == "reroll":
            return self._reroll(run)
        if verb == "next":
            return Plan(max(self._before_forge(_granted(run, item)) for item in run.ruleset.infusions), run)
        if run.stage != REPLACE:
            return self._acquire(run, int(argument))
        assert run.pending is not None
        stage, index = run.pending
        run = run.copy()
        run.stage, run.pending = stage, None
        if verb == "replace":
            return self._acquire(run, index, int(argument))
        # Going back is worth the best of the other moves less a hair, so the coach never goes to and fro.
        moves = forge_actions(run) if stage == FORGE else [f"take {at}" for at in range(len(run.offers))]
        others = (move for move in moves if move.partition(" ")[2] != str(index))
        return Plan(max((self._plan(run, move).chance for move in others), default=0.0) * (1 - _HAIR), run)

    def _best(self, run: State) -> float:
        offers = [index for index, item in enumerate(run.offers) if item]
        if run.stage == INFUSION:
            return max(self._acquire(run, index).chance for index in offers)
        chances = [self.leaving(run).chance]
        for index in offers:
            item = str(run.offers[index])
            if price(run, item) <= run.energy and has_room(run, item):
                chances.append(self._acquire(run, index).chance)
        if run.energy >= run.ruleset.reroll_price + min(run.ruleset.prices.values()) + run.build.perks.price:
            chances.append(self._reroll(run).chance)
        return max(chances)

    def _acquire(self, run: State, index: int, slot: int | None = None) -> Plan:
        item = str(run.offers[index])
        if slot is None and item in run.ruleset.catalysts:
            slot = self._worth.gain(run, item)[1]
        after = _granted(run, item, slot)
        if run.stage == INFUSION:
            after.stage, after.offers = FORGE, ()
            return Plan(self._before_forge(after), after)
        after.offers = (*run.offers[:index], None, *run.offers[index + 1 :])
        after.energy, after.bought = after.energy - price(run, item), run.bought + 1
        return Plan(self._best(after), after)

    def _reroll(self, run: State) -> Plan:
        after = run.copy()
        after.energy -= run.ruleset.reroll_price
        gain, hope = self._prospect(after)
        return Plan(_raised(self.leaving(after).chance, gain) * (1 - _HAIR), after, hope)

    def _before_forge(self, run: State) -> float:
        return _raised(self.leaving(run).chance, self._prospect(run)[0])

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
                gain = for_worth * self._worth.gain(run, item)[0]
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


def _raised(chance: float, gain: float) -> float:
    """`exp` and `log` are not quite each other's inverse, so only their difference is used."""
    odds = _odds(chance)
    return min(1.0, chance + logistic(odds + gain) - logistic(odds)) if gain else chance
