"""The game for learners. docs/gym.md lists the numbers."""

from collections.abc import Sequence

from climb.core.encoding import Encoding
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import Expedition

_BUILDS, _CACHES = 3, 8
_NUMBERS = {int, float, bool}
_HEADINGS = {"camp": (1, 0, 0), "out": (0, 1, 0), "home": (0, 0, 1)}


class RiskEncoding(Encoding[State]):
    def list_actions(self) -> Sequence[str]:
        starts = (f"{verb} {slot}" for verb in ("build", "borrow") for slot in range(_BUILDS))
        return ("out", "home", "bank", "wait", "work", "repay", *starts)

    def name_of(self, state: State, action: str) -> str:
        return "wait" if action.startswith("wait ") else action

    def observe(self, state: State) -> Sequence[float]:
        numbers = [value for value in state.data().values() if type(value) in _NUMBERS]
        if not isinstance(state, Expedition):
            return [*numbers, *(number for build in state.builds for number in build[1:]), *state.timers]
        for cache in state.caches[:_CACHES]:
            numbers += cache
        return [*_HEADINGS[state.heading], *numbers, *(0, 0) * (_CACHES - len(state.caches))]


ENCODING = RiskEncoding
