"""The game for learners. docs/gym.md lists the numbers."""

from array import array
from collections.abc import Sequence

from climb.core.encoding import Encoding, counts, packed, padded
from climb.games.merge.rules.ruleset import ANOMALIES
from climb.games.merge.rules.state import FORGE, INFUSION, OVER, PLAY, REPLACE, ROUND_END, State

_MOST = 8
"""Of offers, catalysts and signals."""
_ORDER = (PLAY, INFUSION, FORGE, REPLACE, ROUND_END, OVER)
_STAGES = {stage: counts(_ORDER, [stage]) for stage in _ORDER}


class MergeEncoding(Encoding[State]):
    _key: object = None

    def list_actions(self) -> Sequence[str]:
        return (
            *(f"slide {way}" for way in ("left", "right", "up", "down")),
            *(f"{verb} {index}" for verb in ("signal", "take", "buy", "replace") for index in range(_MOST)),
            *("reroll", "leave", "cancel", "next"),
        )

    def observe(self, state: State) -> Sequence[float]:
        phase, rack = state.phase, (state.build.catalysts, state.queued, state.signals)
        # Most slides change none of these. Prices depend on more, so offers are always looked at afresh.
        key = state.ruleset, phase.anomaly, rack
        if state.offers or key != self._key:
            self._key, self._rest = None if state.offers else key, self._holdings(state)
        return packed([
            *[tile and tile.bit_length() - 1 for tile in state.board], *_STAGES[state.stage],
            phase.round, phase.number, phase.target, state.output, state.steps, state.energy,
            state.multiplier / 100, state.growth, state.streak, state.taxed_cell, state.frozen_cell,
        ]) + self._rest  # fmt: skip

    def _holdings(self, state: State) -> "array[float]":
        rules, offers = state.ruleset, self.game.data(state)["offers"] if state.offers else ()
        number = {item: place for place, item in enumerate((*rules.rarity, *rules.infusions), start=1)}
        return packed([
            *counts(ANOMALIES, [state.phase.anomaly]),
            *counts(rules.catalysts, state.build.catalysts),
            *counts(rules.signals, state.queued),
            *padded(([number[item]] for item in state.build.catalysts), _MOST, 1),
            *padded(([number[item]] for item in state.signals), _MOST, 1),
            *padded(([number[each["id"]], each["price"]] if each else [0, 0] for each in offers), _MOST, 2),
        ])  # fmt: skip


ENCODING = MergeEncoding
