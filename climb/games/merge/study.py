"""What the benchmark records about Merge Catalyst."""

from collections.abc import Mapping, Sequence

from climb.core.game import Event, Game
from climb.core.options import Params
from climb.core.study import Notes, Study, Topic
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.events import Acquired, Cleared, Queued
from climb.games.merge.rules.ruleset import ANOMALIES
from climb.games.merge.rules.state import OVER, PLAY, State


class MergeStudy(Study[State]):
    stage_unit = "round"
    merit_unit = "phases cleared"
    stress_stages = (1, 2, 3, 4, 5)

    def __init__(self, game: Game[State], params: Params) -> None:
        super().__init__(game, params)
        assert isinstance(game, MergeCatalyst)
        ruleset = game.ruleset
        self.topics = (
            Topic("catalyst", tuple(ruleset.catalysts)),
            Topic("anomaly", ANOMALIES),
            Topic("signal", tuple(name for name in ruleset.signals if name in params["unlocked"])),
        )

    def stage(self, state: State) -> int:
        return state.phase.round

    def died(self, state: State) -> bool:
        """Even a run that counts as won goes on until it fails."""
        return True

    def merit(self, state: State) -> float:
        return state.cleared

    def columns(self, state: State) -> Mapping[str, bool | int | float | str]:
        return {
            "cleared_phase_1": state.cleared >= 1,
            "cleared_round_1": state.cleared >= state.ruleset.phases,
            "reached_round_30": state.phase.round >= 30,
            "board_jammed": not state.slides,
            "slides": state.moves,
            "highest_tile": state.best_tile,
            "catalysts": " ".join(state.build.catalysts),
        }

    def watch(self, notes: Notes, before: State, action: str, events: Sequence[Event], after: State) -> None:
        if before.stage == PLAY == after.stage and action.startswith("slide"):
            return
        catalysts, taken = before.ruleset.catalysts, None
        for event in events:
            if isinstance(event, Acquired):
                taken = event.item
                if event.replaced:
                    notes.count("catalyst", event.replaced, replaced=1)
            elif isinstance(event, Queued):
                notes.count("signal", event.signal, uses=1)
            elif isinstance(event, Cleared):
                for name in after.build.catalysts:
                    notes.count("catalyst", name, phases_held=1)
                if event.phase.anomaly:
                    notes.encounter("anomaly", event.phase.anomaly, steps_left=event.steps_left)
        if after.stage == OVER and after.phase.anomaly and after.output < after.phase.target:
            notes.encounter("anomaly", after.phase.anomaly, fatal=True, steps_left=0)
        # Whatever has left the counter was either taken or passed over.
        if after.offers != before.offers:
            is_purchase = taken is not None and None in after.offers
            gone = [taken] if is_purchase else before.offers
            offered = [item for item in gone if item and item in catalysts]
            if offered:
                notes.choice("catalyst", offered, [item for item in offered if item == taken])

    def sweep(self) -> Mapping[str, Sequence[bool | int | float | str]]:
        return {**super().sweep(), "ascension": (0, 2, 4, 6, 8)}


STUDY = MergeStudy
