"""Roll a die to add to a pot, and bank it before a 1 takes it. Either ends the turn."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.design import Design, Number, Table
from climb.core.documents import Json
from climb.core.game import Game, Outcome
from climb.core.options import Dial, Params

DESIGN = Design("pig", 1, Table({"turns": Number(1, 20), "sides": Number(2, 20)}), {"turns": 6, "sides": 6})


class State(NamedTuple):
    target: int
    turns: int
    sides: int
    turn: int = 1
    rolls: int = 0
    pot: int = 0
    banked: int = 0


class Pig(Game[State]):
    id, rules = "pig", 1
    options = (Dial("target", low=10, high=80, step=10, default=40), DESIGN)

    def start(self, params: Params, chance: Chance) -> State:
        return State(params["target"], **DESIGN.values(params.get("design")))

    def legal_actions(self, state: State) -> Sequence[str]:
        return ("roll", "bank") if state.turn <= state.turns else ()

    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[int]]:
        next_turn = state._replace(turn=state.turn + 1, rolls=0, pot=0)
        if action == "bank":
            return next_turn._replace(banked=state.banked + state.pot), []
        face = chance.stream("die", state.turn, state.rolls).between(1, state.sides)
        return next_turn if face == 1 else state._replace(rolls=state.rolls + 1, pot=state.pot + face), [face]

    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        return state._replace(target=int(value))

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.banked >= state.target, state.banked) if state.turn > state.turns else None

    def score(self, state: State) -> int:
        return state.banked

    def stage(self, state: State) -> int:
        return min(state.turn, state.turns)

    def data(self, state: State) -> dict[str, Json]:
        return state._asdict()

    def fingerprint(self, state: State) -> Json:
        return list(state)


VERSIONS = {1: Pig()}
