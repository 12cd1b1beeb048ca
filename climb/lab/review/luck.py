"""Luck, as backgammon measures it: the value of what happened, less the mean value of what could have.

What happened and what is imagined are drawn alike and valued alike, so the mean of any player's luck is zero,
however wrong the values are.
"""

from collections.abc import Callable
from math import fsum
from typing import Generic

from climb.core.advisor import Advisor
from climb.core.chance import Chance
from climb.core.game import State
from climb.core.options import Params
from climb.core.work import Work
from climb.lab.agents.strategic import strategy_of

_PILOTS, _MOST_FUTURES = 3, 48
_FUTURES_PER_SPREAD = 200
"""A spread of 5 points among the pilots asks for 10 futures."""
_STEPS_A_SLICE = 8


class LuckMeter(Generic[State]):
    """For the chance of reaching the goal of one stretch. The advisor must have a `value`."""

    def __init__(self, advisor: Advisor[State], stretch: int) -> None:
        self._advisor, self._game, self._stretch = advisor, advisor.game, stretch
        self._strategy = strategy_of(advisor.game)

    def result(self, state: State) -> float | None:
        """1 or 0 once the goal is reached or lost."""
        if self._advisor.stretch(state) > self._stretch:
            return 1.0
        return None if self._game.outcome(state) is None else float(self._advisor.reached(state))

    def value(self, state: State) -> float:
        result = self.result(state)
        return self._advisor.value(self._game.conceal(state)) or 0.0 if result is None else result

    def of_move(self, before: State, action: str, after: State, chance: Chance) -> Work[float]:
        seen = self._game.conceal(before)
        return self._against(
            after,
            lambda future: self._game.step(self._strategy.imagine(seen, future), action, future)[0],
            chance,
        )

    def of_start(self, params: Params, start: State, chance: Chance) -> Work[float]:
        """What the seed had laid out before the first move, such as the map."""
        return self._against(start, lambda future: self._game.start(params, future), chance)

    def _against(self, actual: State, draw: Callable[[Chance], State], chance: Chance) -> Work[float]:
        # Most moves leave nothing to chance. Equal outcomes share one value, and a lone one needs none.
        states, essences = [actual], [self._essence(actual)]
        values: dict[int, float] = {}

        def sample(name: str, count: int) -> Work[list[float]]:
            """Each outcome's value, less that of the actual one."""
            gaps = []
            for number in range(count):
                state = draw(chance.fork(name, number))
                essence = self._essence(state)
                if essence not in essences:
                    states.append(state)
                    essences.append(essence)
                index = essences.index(essence)
                for needed in (0, index) if index else ():
                    if needed not in values:
                        values[needed] = self.value(states[needed])
                        yield None
                gaps.append(values[index] - values[0] if index else 0.0)
                if number % _STEPS_A_SLICE == _STEPS_A_SLICE - 1:
                    yield None
            return gaps

        # The pilots only decide how many futures to draw. Counting them too would bias the mean.
        pilots = yield from sample("pilot", _PILOTS)
        wanted = min(_MOST_FUTURES, round((max(pilots) - min(pilots)) * _FUTURES_PER_SPREAD))
        gaps = yield from sample("future", max(self._advisor.least_futures, wanted))
        return -fsum(gaps) / len(gaps)

    def _essence(self, state: State) -> object:
        return self._strategy.essence(self._game.conceal(state))
