"""The advisor of a game that has none of its own: it plays each move out with the `heuristic` agent."""

from collections.abc import Sequence
from math import fsum, sqrt

from climb.core.advisor import Advisor, Rating
from climb.core.chance import Chance
from climb.core.game import Game, Outcome, State
from climb.core.work import Work
from climb.lab.agents.simple import HeuristicAgent

_LEAST_FUTURES, _MOST_FUTURES = 8, 200
_MOVES_IN_ALL = 4000
"""No new future is begun once the rollouts of one position have made this many moves."""
_LONGEST_ROLLOUT = 2000
"""A run that is still open after this many moves counts as lost."""


class RolloutAdvisor(Advisor[State]):
    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._player = HeuristicAgent(game)

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        outcomes: dict[str, list[Outcome]] = {action: [] for action in legal}
        moves = 0
        for index in range(_MOST_FUTURES):
            if index >= _LEAST_FUTURES and moves > _MOVES_IN_ALL:
                break
            # Every move meets the same future, so that luck cancels between them.
            future = chance.fork("future", index)
            imagined = self._player.strategy.imagine(state, future)
            for action, results in outcomes.items():
                outcome, length = yield from self._play_out(imagined, action, future)
                results.append(outcome)
                moves += length
        order = sorted(outcomes, key=lambda action: _totals(outcomes[action]), reverse=True)
        return [_rating(action, outcomes[action], outcomes[order[0]]) for action in order]

    def _play_out(self, state: State, action: str, future: Chance) -> Work[tuple[Outcome, int]]:
        game = self.game
        for length in range(1, _LONGEST_ROLLOUT):
            state = game.step(state, action, future)[0]
            outcome = game.outcome(state)
            if outcome is not None:
                return outcome, length
            legal = game.legal_actions(state)
            if len(legal) == 1:
                action = legal[0]
            else:
                action = yield from self._player.think(game.conceal(state), legal, future.fork("own", length))
            yield None
        return Outcome(False, game.score(state)), _LONGEST_ROLLOUT


def _totals(results: Sequence[Outcome]) -> tuple[int, int]:
    return sum(result.won for result in results), sum(result.score for result in results)


def _rating(action: str, results: Sequence[Outcome], best: Sequence[Outcome]) -> Rating:
    won, tried, pairs = _totals(results)[0], len(results), list(zip(results, best, strict=True))
    # Two standard errors of the paired difference. The added one keeps a small sample from claiming none.
    error = 2 * sqrt(sum(mine.won != other.won for mine, other in pairs) + 1) / tried
    gaps = [other.score - mine.score for mine, other in pairs]
    loss = sum(gaps) / tried
    loss_error = 2 * sqrt(fsum((gap - loss) * (gap - loss) for gap in gaps)) / tried
    return Rating(
        action,
        won / tried,
        error,
        lambda t: t("review.rollouts", won=won, tried=tried),
        max(0.0, loss),
        loss_error,
    )
