"""The advisor of a game that has none of its own: it plays each move out with the `heuristic` agent."""

from collections.abc import Sequence
from math import sqrt

from climb.core.advisor import Advisor, Rating
from climb.core.chance import Chance
from climb.core.game import Game, State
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
        wins: dict[str, list[bool]] = {action: [] for action in legal}
        moves = 0
        for index in range(_MOST_FUTURES):
            if index >= _LEAST_FUTURES and moves > _MOVES_IN_ALL:
                break
            # Every move meets the same future, so that luck cancels between them.
            future = chance.fork("future", index)
            imagined = self._player.strategy.imagine(state, future)
            for action, results in wins.items():
                won, length = yield from self._play_out(imagined, action, future)
                results.append(won)
                moves += length
        order = sorted(wins, key=lambda action: -wins[action].count(True))
        return [_rating(action, wins[action], wins[order[0]]) for action in order]

    def _play_out(self, state: State, action: str, future: Chance) -> Work[tuple[bool, int]]:
        game = self.game
        for length in range(1, _LONGEST_ROLLOUT):
            state = game.step(state, action, future)[0]
            outcome = game.outcome(state)
            if outcome is not None:
                return outcome.won, length
            legal = game.legal_actions(state)
            if len(legal) == 1:
                action = legal[0]
            else:
                action = yield from self._player.think(game.conceal(state), legal, future.fork("own", length))
            yield None
        return False, _LONGEST_ROLLOUT


def _rating(action: str, results: Sequence[bool], best: Sequence[bool]) -> Rating:
    won, tried = results.count(True), len(results)
    differing = [mine != other for mine, other in zip(results, best, strict=True)].count(True)
    # Two standard errors of the paired difference. The added one keeps a small sample from claiming none.
    error = 2 * sqrt(differing + 1) / tried
    return Rating(action, won / tried, error, lambda t: t("review.rollouts", won=won, tried=tried))
