"""What the benchmark records about a run of the Climb."""

from collections.abc import Mapping, Sequence

from climb.core.game import Event, Game
from climb.core.options import Params
from climb.core.study import Notes, Study, Topic
from climb.games.climb.ai.solver import bulk
from climb.games.climb.content.stored import standard_odds
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.design import SUIT_NAMES
from climb.games.climb.game import GAME, SLOPE
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.ruleset import KINDS

_NAMES = dict(zip(KINDS, SUIT_NAMES, strict=True))


class ClimbStudy(Study[State]):
    stage_unit = "round"
    sweep_agents = ("random", "greedy", "optimal")

    def __init__(self, game: Game[State], params: Params) -> None:
        super().__init__(game, params)
        self._ruleset = GAME.ruleset_for(params)
        rounds = range(1, self._ruleset.rounds + 1)
        self._guardians = [f"round {each}" for each in rounds]
        self.topics = (Topic("card", SUIT_NAMES), Topic("guardian", self._guardians))
        self.stress_stages = rounds[:: -(-len(rounds) // 4)]

    def stage(self, state: State) -> int:
        return state.round

    def columns(self, state: State) -> Mapping[str, int]:
        taken = [report.card.kind for report in state.log]
        hp, atk, defence, gold = state.player
        counts = {f"{name}_picks": taken.count(kind) for kind, name in _NAMES.items()}
        return {"hp": hp, "atk": atk, "def": defence, "gold": gold, **counts}

    def watch(self, notes: Notes, before: State, action: str, events: Sequence[Event], after: State) -> None:
        for report in events:
            notes.choice("card", {_NAMES[card.kind] for card in before.cards}, (_NAMES[report.card.kind],))
            notes.encounter(
                "guardian",
                self._guardians[report.round - 1],
                fatal=report.player.hp <= 0,
                damage=report.damage,
                recovered=report.recovered,
            )

    def remarks(self, means: Mapping[str, Mapping[str, float]]) -> Sequence[str]:
        slope, size = SLOPE.units(self.params["slope"]), self.params["cards"]
        if self._ruleset == STANDARD:
            odds = standard_odds(slope, size)
        else:
            odds = bulk.start_odds(self._ruleset, slope, [size])[size]
        return [
            f"Solved exactly from round 1 at slope {SLOPE.format(self.params['slope'])} with {size} cards, "
            f"best play wins {odds.best:.2%} of runs and random picks win {odds.random:.2%}. "
            f"Choices are worth {100 * odds.gap:.1f} points."
        ]


STUDY = ClimbStudy
