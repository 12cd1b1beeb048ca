"""The deep review: doubtful decisions are played out by the coach, both moves on the same futures."""

from math import fsum, sqrt
from typing import Any, NamedTuple

from climb.core.advisor import NOTABLE, Advisor
from climb.core.chance import Chance
from climb.core.work import Work
from climb.lab.agents.strategic import strategy_of
from climb.lab.review.ledger import Decision, Stretch
from climb.lab.review.luck import LuckMeter

BUDGET = 3000
"""The moves of all rollouts together. Counting seconds would make the answer depend on the machine."""
_HORIZON = 40
"""After so many moves, or the fight or phase that it began in, a rollout ends on the model's value."""
_LEAST_FUTURES, _MOST_FUTURES = 6, 16
_STANDARD_ERRORS = 2.5
"""More than the usual two, since the few futures are looked at again after each one."""
_LEAST_COST = 0.01


def doubtful(stretch: Stretch) -> list[Decision]:
    """The decisions that rollouts could settle, the costliest first."""
    return sorted(filter(is_doubtful, stretch.decisions), key=lambda decision: -decision.cost)


def is_doubtful(decision: Decision) -> bool:
    """Its cost is under twice its error, so that the grade could well be another."""
    return not decision.rollouts and _LEAST_COST <= decision.cost < 2 * decision.played.error


class Gap(NamedTuple):
    mean: float
    error: float
    futures: int


class Rollouts:
    def __init__(self, advisor: Advisor[Any], stretch: int, budget: int = BUDGET) -> None:
        self._advisor, self._meter = advisor, LuckMeter(advisor, stretch)
        self._budget, self._spent = budget, 0

    def settle(self, stretch: Stretch, decisions: list[Decision], chance: Chance) -> Work[None]:
        """Revises the stretch's decisions in turn, until the budget is spent."""
        for decision in decisions:
            if self._spent < self._budget:
                own = chance.fork("decision", decision.index, len(decision.begun))
                gap = yield from self.compare(
                    decision.state, decision.best.action, decision.played.action, own
                )
                stretch.revise(decision, _revised(decision, gap))

    def compare(self, position: Any, better: str, worse: str, chance: Chance) -> Work[Gap]:
        """How much more chance one move leaves than another."""
        game, gaps = self._advisor.game, list[float]()
        while len(gaps) < _MOST_FUTURES:
            future = chance.fork("future", len(gaps))
            state = strategy_of(game).imagine(game.conceal(position), future)
            reached = yield from self._play_out(state, better, future)
            gaps.append(reached - (yield from self._play_out(state, worse, future)))
            if len(gaps) >= _LEAST_FUTURES:
                mean, error, _ = _estimate(gaps)
                if self._spent >= self._budget or abs(mean) > error or abs(mean) + error < NOTABLE:
                    break
        return _estimate(gaps)

    def _play_out(self, state: Any, action: str, future: Chance) -> Work[float]:
        """Where a move leads, less the luck on the way."""
        game, meter, luck, leg = self._advisor.game, self._meter, 0.0, self._advisor.leg(state)
        for step in range(_HORIZON):
            own = future.fork("own", step)
            if step:
                legal = game.legal_actions(state)
                # A move that only carries out the one before is made, or the coach would take that one back.
                onward = [move for move in legal if not self._advisor.is_choice(state, move)]
                action = (onward or legal)[0]
                if len(legal) > 1 and not onward:
                    action = yield from self._advisor.rollout_move(game.conceal(state), legal, own)
            before, state = state, game.step(state, action, future)[0]
            luck += yield from meter.of_move(before, action, state, own)
            self._spent += 1
            yield min(1.0, self._spent / self._budget)
            if meter.result(state) is not None or (leg is not None and self._advisor.leg(state) != leg):
                break
        return meter.value(state) - luck


def _estimate(gaps: list[float]) -> Gap:
    mean = fsum(gaps) / len(gaps)
    variance = fsum((gap - mean) * (gap - mean) for gap in gaps) / (len(gaps) - 1)
    return Gap(mean, _STANDARD_ERRORS * sqrt(variance / len(gaps)), len(gaps))


def _revised(decision: Decision, found: Gap) -> Decision:
    """With the rollouts' figures, unless those say less than the model did."""
    (gap, error, futures), best = found, decision.best
    if error >= max(abs(gap), decision.played.error):
        return decision._replace(rollouts=futures)
    played = decision.played._replace(chance=best.chance - min(best.chance, max(0.0, gap)), error=error)
    if gap <= 0:
        played = played._replace(loss=0.0)
    others = [played if rating is decision.played else rating for rating in decision.ratings[1:]]
    ratings = [best, *sorted(others, key=lambda rating: -rating.chance)]
    return decision._replace(ratings=ratings, played=played, rollouts=futures)
