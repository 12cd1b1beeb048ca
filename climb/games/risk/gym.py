"""The game for learners. docs/gym.md lists the numbers."""

from collections.abc import Iterator, Sequence

from climb.core.encoding import Encoding, counts, padded
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import Expedition, wait_ticks

_BUILDS, _CACHES = 3, 8


class RiskEncoding(Encoding[State]):
    def list_actions(self) -> Sequence[str]:
        starts = (f"{verb} {slot}" for verb in ("build", "borrow") for slot in range(_BUILDS))
        return ("out", "home", "bank", "wait", "work", "repay", *starts)

    def name_of(self, state: State, action: str) -> str:
        return "wait" if wait_ticks(action) else action

    def observe(self, state: State) -> Iterator[float]:
        seen = state.data()
        if isinstance(state, Expedition):
            yield from counts(("camp", "out", "home"), [state.heading])
            yield from (value for value in seen.values() if isinstance(value, int | float))
            yield from padded(([cache["depth"], cache["xp"]] for cache in seen["caches"]), _CACHES, 2)
        else:
            yield from (value for value in seen.values() if isinstance(value, int))
            yield from (number for build in state.builds for number in build[1:])
            yield from state.timers


ENCODING = RiskEncoding
