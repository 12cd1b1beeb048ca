"""The game for learners. docs/gym.md lists the numbers."""

from collections.abc import Sequence

from climb.core.encoding import Encoding
from climb.games.climb.game import PICKS
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.ruleset import KINDS

_WIDTH = len(KINDS) + 1


class ClimbEncoding(Encoding[State]):
    def list_actions(self) -> Sequence[str]:
        return (*PICKS, "next")

    def observe(self, state: State) -> Sequence[float]:
        numbers = [state.round, state.slope / 10, *state.player, *state.enemy, *(state.preview or (0, 0))]
        place = len(numbers)
        numbers += [0] * (len(PICKS) * _WIDTH)
        # Each card shows its value and the damage that the fight would then do.
        for card in state.cards if state.phase == "choose" else ():
            numbers[place + KINDS.index(card.kind)] = card.value
            place += _WIDTH
            numbers[place - 1] = state.foresee(card).damage
        return numbers


ENCODING = ClimbEncoding
