"""The game for learners. docs/gym.md lists the numbers."""

from collections.abc import Iterator, Sequence

from climb.core.encoding import Encoding, padded
from climb.games.climb.game import PICKS
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.ruleset import KINDS


class ClimbEncoding(Encoding[State]):
    def list_actions(self) -> Sequence[str]:
        return (*PICKS, "next")

    def observe(self, state: State) -> Iterator[float]:
        yield from (state.round, state.slope / 10, *state.player, *state.enemy, *(state.preview or (0, 0)))
        choosing = state.cards if state.phase == "choose" else ()
        # Each card shows its value and the damage that the fight would then do.
        rows = (
            [*(card.value * (card.kind == kind) for kind in KINDS), state.foresee(card).damage]
            for card in choosing
        )
        yield from padded(rows, len(PICKS), len(KINDS) + 1)


ENCODING = ClimbEncoding
