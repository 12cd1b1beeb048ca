"""The coach that needs nothing but the rules. It plays each move out, and drops the worse half in turn."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import Generic, NamedTuple

from climb.core.advisor import Rating, Words
from climb.core.chance import Chance
from climb.core.game import State
from climb.core.work import Work
from climb.lab.agents.general.trials import GeneralAdvisor, gap, margin, mean, score_words, variance
from climb.lab.agents.simple import HeuristicAgent

_STEPS = 8000
"""About how many steps of the rules one position gets."""
_LEAST_FUTURES, _MOST_FUTURES = 2, 200
_FAIR_SHARE = 4
"""Rollouts are cut short unless every move can have so many."""
_LEAST_MOVES, _LONGEST_ROLLOUT = 4, 500
_WHOLE_RUNS = 6
"""Where rollouts are cut short, the chance rests on so many that are not."""
_PROGRESS_WEIGHT = 0.25
_STEPS_A_SLICE = 50


class _End(NamedTuple):
    """Where a rollout stopped."""

    won: float
    score: float
    evaluation: float
    stage: float


class _Horizon(NamedTuple):
    stage: float = inf
    moves: int = _LONGEST_ROLLOUT
    chance: float = 0.0
    """What a run that is still open there counts as."""


class RolloutAdvisor(GeneralAdvisor[State]):
    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        return _Race(self, state, legal, chance).run()


class _Race(Generic[State]):
    def __init__(
        self, advisor: RolloutAdvisor[State], state: State, legal: Sequence[str], chance: Chance
    ) -> None:
        self._game, self._strategy, self._spread = advisor.game, advisor.strategy, advisor.spread
        self._value = HeuristicAgent(advisor.game).value
        self._state, self._chance, self._steps = state, chance, 0
        # Shuffled, so that a tie does not always go to the first legal move.
        self._ends: dict[str, list[_End]] = {action: [] for action in chance.stream("order").shuffled(legal)}

    def run(self) -> Work[Sequence[Rating]]:
        horizon, whole = yield from self._plan()
        racing, dropped = list(self._ends), list[str]()
        heats = max(1, (len(racing) - 1).bit_length())
        for _ in range(heats):
            until, is_open = self._steps + _STEPS / heats, True
            while is_open:
                index = len(self._ends[racing[0]])
                for action in racing:
                    self._ends[action].append((yield from self._play_out(action, "future", index, horizon)))
                is_open = index + 1 < _LEAST_FUTURES or (self._steps < until and index + 1 < _MOST_FUTURES)
            racing = self._ranked(racing)
            kept = (len(racing) + 1) // 2
            racing, dropped = racing[:kept], racing[kept:] + dropped
        best = self._ends[racing[0]]
        ratings = [self._rating(action, best, whole) for action in racing + dropped]
        return [ratings[0], *sorted(ratings[1:], key=lambda rating: (-rating.chance, rating.loss))]

    def _plan(self) -> Work[tuple[_Horizon, list[_End]]]:
        """How far rollouts can afford to go, and if not to the end, a few that do."""
        game, first = self._game, self._game.stage(self._state)
        action = self._pick(self._state, list(self._ends), self._chance)
        trail: list[tuple[int, int]] = []
        whole = [(yield from self._play_out(action, "pilot", 0, _Horizon(), trail))]
        share = _STEPS / (_FAIR_SHARE * len(self._ends))
        if self._steps <= share:
            return _Horizon(), []
        for index in range(1, _WHOLE_RUNS):
            whole.append((yield from self._play_out(action, "pilot", index, _Horizon())))
        chance = _smoothed(whole)
        stages = [stage for steps, stage in trail if steps <= share]
        # Lines of unequal length compare fairly only at the same stage, if the game has stages.
        if trail and trail[-1][1] > game.stage(self._state):
            return _Horizon(max([first + 1, *stages]), chance=chance), whole
        return _Horizon(moves=max(_LEAST_MOVES, len(stages)), chance=chance), whole

    def _play_out(
        self,
        action: str,
        name: str,
        index: int,
        horizon: _Horizon,
        trail: list[tuple[int, int]] | None = None,
    ) -> Work[_End]:
        game, future, paused = self._game, self._chance.fork(name, index), self._steps
        state = self._strategy.imagine(self._state, future)
        for made in range(1, horizon.moves + 1):
            state = game.step(state, action, future)[0]
            self._steps += 1
            legal = game.legal_actions(state)
            if trail is not None:
                trail.append((self._steps, game.stage(state)))
            if (
                not legal
                or made == horizon.moves
                or (horizon.stage < inf and game.stage(state) >= horizon.stage)
            ):
                break
            action = (
                legal[0]
                if len(legal) == 1
                else self._pick(game.conceal(state), legal, future.fork("own", made))
            )
            if self._steps > paused + _STEPS_A_SLICE:
                paused = self._steps
                yield None
        yield None
        outcome = game.outcome(state)
        won = horizon.chance if outcome is None else outcome.won
        return _End(won, game.score(state), self._strategy.evaluate(state), game.stage(state))

    def _pick(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        """As `heuristic` plays, but with ties broken at random."""
        if (action := self._strategy.rule_of_thumb(state, legal, chance)) is not None:
            return action
        step, imagined = self._game.step, self._strategy.imagine(state, chance)
        candidates = self._strategy.candidates(state, legal)
        values = [self._value(step(imagined, action, chance)[0]) for action in candidates]
        self._steps += len(values)
        most = max(values)
        return chance.stream("tie").choice([a for a, v in zip(candidates, values, strict=True) if v == most])

    def _ranked(self, racing: Sequence[str]) -> list[str]:
        """By wins. The evaluation and the stage count about as much as the wins are in doubt."""
        ends = [end for action in racing for end in self._ends[action]]
        doubt = 1 / sqrt(len(self._ends[racing[0]]))
        by_evaluation = doubt / (sqrt(variance([end.evaluation for end in ends])) or 1)
        by_stage = _PROGRESS_WEIGHT * doubt / (sqrt(variance([end.stage for end in ends])) or 1)

        def merit(action: str) -> float:
            return mean(
                [e.won + by_evaluation * e.evaluation + by_stage * e.stage for e in self._ends[action]]
            )

        return sorted(racing, key=merit, reverse=True)

    def _rating(self, action: str, best: Sequence[_End], whole: Sequence[_End]) -> Rating:
        ends = self._ends[action]
        wins = gap([end.won for end in best], [end.won for end in ends])
        points = gap([end.score for end in best], [end.score for end in ends])
        seen = [*whole, *(end for each in self._ends.values() for end in each)]
        is_known = any(end.won == 1 for end in seen)
        top = mean([end.won for end in best]) if whole else _smoothed(best)
        why: Words = score_words("review.rollouts.score", mean([end.score for end in ends]))
        if whole:
            why = score_words("review.rollouts.soon", mean([end.score for end in ends]))
        elif is_known:
            won, scored = sum(end.won == 1 for end in ends), why
            why = lambda t: t("review.rollouts.wins", won=won, tried=len(ends), scored=scored(t))  # noqa: E731
        return Rating(
            action,
            top - min(top, max(0.0, wins.mean)) if is_known else top,
            margin(wins, 1.0) if is_known else 1.0,
            why,
            max(0.0, points.mean),
            margin(points, self._spread / 2),
            is_known=is_known,
        )


def _smoothed(ends: Sequence[_End]) -> float:
    """Jeffreys's estimate of the chance, which no sample makes certain."""
    return (sum(end.won for end in ends) + 0.5) / (len(ends) + 1)
