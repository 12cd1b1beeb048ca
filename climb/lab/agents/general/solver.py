"""Exact values of any game that is small enough: expectimax over `outcomes`, with equal positions merged."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Sequence
from math import fsum, inf
from typing import Generic

from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.options import Params
from climb.lab.agents.general.outcomes import Unsolvable, outcomes
from climb.lab.agents.strategic import strategy_of

MOST_STEPS = 3_000_000
MOST_POSITIONS = 500_000
_LONGEST_LINE = 2000
_SETTLED = 1e-13

Spread = dict[int, tuple[State, float]]
"""Concealed states and their probabilities, by key."""
_encode = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def position_key(game: Game[State], seen: State) -> int:
    digest = hashlib.blake2b(_encode(game.fingerprint(seen)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big")


class Solver(Generic[State]):
    """For the best chance to win, or `by_score` the best mean score. `stored` gives values found before."""

    def __init__(
        self,
        game: Game[State],
        by_score: bool = False,
        stored: Callable[[int], float | None] = lambda key: None,
        most_steps: int = MOST_STEPS,
        on_position: Callable[[], object] = lambda: None,
    ) -> None:
        self._game, self._imagine, self._by_score = game, strategy_of(game).imagine, by_score
        self._stored, self._most_steps, self._on_position = stored, most_steps, on_position
        self._steps, self._has_cycle = 0, False
        self.values: dict[int, float] = {}
        self._earlier: dict[int, float] = {}

    def of_start(self, params: Params) -> float:
        return self._solve(self._spread(lambda chance: self._game.start(params, chance)))

    def of_move(self, seen: State, action: str) -> float:
        return self._solve(self._after(seen, action))

    def _after(self, seen: State, action: str) -> Spread[State]:
        return self._spread(lambda chance: self._game.step(self._imagine(seen, chance), action, chance)[0])

    def _spread(self, call: Callable[[Chance], State]) -> Spread[State]:
        spread: Spread[State] = {}
        for state, probability in outcomes(call):
            self._steps += 1
            if self._steps > self._most_steps:
                raise Unsolvable(f"it takes over {self._most_steps:,} steps of its rules")
            seen = self._game.conceal(state)
            key = position_key(self._game, seen)
            spread[key] = seen, probability + (spread[key][1] if key in spread else 0)
        return spread

    def _solve(self, spread: Spread[State]) -> float:
        """Where play can go round in a circle, it is solved again from the last values until they settle."""
        while True:
            self._has_cycle, known = False, dict(self.values)
            value = self._run(self._mean(spread.items()))
            if not self._has_cycle or all(
                abs(new - self._earlier.get(key, -inf)) < _SETTLED or new == -inf or key in known
                for key, new in self.values.items()
            ):
                return value
            self._earlier, self.values = self.values, known

    def _run(self, root: Generator[tuple[int, State], float, float]) -> float:
        """A stack of its own, since a line can be deeper than Python's."""
        stack, line, value = [root], dict[int, None](), None
        while True:
            try:
                key, state = stack[-1].send(value)  # type: ignore[arg-type]
            except StopIteration as finished:
                stack.pop()
                value = finished.value
                if not stack:
                    return float(value)
                self.values[line.popitem()[0]] = value
                self._on_position()
                continue
            if key in line:
                self._has_cycle, value = True, self._earlier.get(key, -inf if self._by_score else 0.0)
            elif len(line) > _LONGEST_LINE:
                raise Unsolvable(f"a run can go on for over {_LONGEST_LINE:,} moves")
            elif len(self.values) > MOST_POSITIONS:
                raise Unsolvable(f"it has over {MOST_POSITIONS:,} positions")
            else:
                line[key], value = None, None
                stack.append(self._best(state, self._game.legal_actions(state)))

    def _best(self, seen: State, legal: Sequence[str]) -> Generator[tuple[int, State], float, float]:
        # A sure win ends the search. With sure moves first, that tames a game in which one may roll for ever.
        best = -inf
        for spread in sorted((self._after(seen, action) for action in legal), key=len):
            best = max(best, (yield from self._mean(spread.items())))
            if best == 1 and not self._by_score:
                break
        return best

    def _mean(
        self, spread: Iterable[tuple[int, tuple[State, float]]]
    ) -> Generator[tuple[int, State], float, float]:
        values, weights = list[float](), list[float]()
        for key, (state, probability) in spread:
            value = self.values.get(key)
            if value is None and (outcome := self._game.outcome(state)) is not None:
                value = float(outcome.score if self._by_score else outcome.won)
            if value is None and (value := self._stored(key)) is None:
                value = yield key, state
            values.append(value * probability)
            weights.append(probability)
        # Dividing keeps a certainty at exactly 1.
        return fsum(values) / fsum(weights)
