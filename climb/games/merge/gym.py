"""The game for learners. docs/gym.md lists the numbers."""

from collections.abc import Iterator, Sequence

from climb.core.encoding import Encoding, counts, padded
from climb.games.merge.rules.ruleset import ANOMALIES
from climb.games.merge.rules.state import FORGE, INFUSION, OVER, PLAY, REPLACE, ROUND_END, State

_MOST = 8
"""Of offers, catalysts and signals."""


class MergeEncoding(Encoding[State]):
    def list_actions(self) -> Sequence[str]:
        return (
            *(f"slide {way}" for way in ("left", "right", "up", "down")),
            *(f"{verb} {index}" for verb in ("signal", "take", "buy", "replace") for index in range(_MOST)),
            *("reroll", "leave", "cancel", "next"),
        )

    def observe(self, state: State) -> Iterator[float]:
        rules, phase, seen = state.ruleset, state.phase, self.game.data(state)
        number = {item: place for place, item in enumerate((*rules.rarity, *rules.infusions), start=1)}
        yield from (max(0, tile.bit_length() - 1) for tile in state.board)
        yield from counts((PLAY, INFUSION, FORGE, REPLACE, ROUND_END, OVER), [state.stage])
        yield from (phase.round, phase.number, phase.target, state.output, state.steps, state.energy)
        yield from (seen["global"], state.growth, state.streak, state.taxed_cell, state.frozen_cell)
        yield from counts(ANOMALIES, [phase.anomaly])
        yield from counts(rules.catalysts, state.build.catalysts)
        yield from counts(rules.signals, state.queued)
        for items in (state.build.catalysts, state.signals):
            yield from padded(([number[item]] for item in items), _MOST, 1)
        offers = ([number[offer["id"]], offer["price"]] if offer else [0, 0] for offer in seen["offers"])
        yield from padded(offers, _MOST, 2)


ENCODING = MergeEncoding
