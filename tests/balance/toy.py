"""A game with a design whose right answers are known, and no `balance.py`."""

from typing import NamedTuple

from climb.core.design import Design, Family, Number, Table, Text, changed
from climb.core.game import Outcome
from climb.core.options import Dial
from tests.analysis.toys import Toy


class Throw(NamedTuple):
    bonus: int
    goal: int
    score: int = 0
    is_over: bool = False


class DartsDesign(Design):
    def gift(self, params, item):
        design = params.get("design")
        values = self.values(design)
        held = values["held"] + values["charms"][item.id]["bonus"]
        return {**params, "design": changed(design, {"held": held})}


class Darts(Toy):
    """One throw of 0 to 99, and bonuses, must reach the goal. A stock charm adds 20."""

    id = "darts"

    def __init__(self, goal=60, **bonuses):
        charms = Family(Table({"name": Text(), "bonus": Number(0, 99)}), "", {"name": "", "bonus": 1})
        keys = Table({"goal": Number(0, 999), "aim": Number(0, 99), "held": Number(0, 999), "charms": charms})
        bonuses = {"coin": 20, "clover": 20} | bonuses
        stock = {name: {"name": "", "bonus": bonus} for name, bonus in bonuses.items()}
        self.design = DartsDesign("darts", 1, keys, {"goal": goal, "aim": 0, "held": 0, "charms": stock})
        self.options = (Dial("wind", 0, 80, 10, 0), self.design)

    def start(self, params, chance):
        values = self.design.values(params.get("design"))
        return Throw(values["aim"] + values["held"], values["goal"] + params["wind"])

    def set_dial(self, state, name, value, chance):
        return state._replace(goal=value)

    def legal_actions(self, state):
        return () if state.is_over else ("throw",)

    def step(self, state, action, chance):
        return state._replace(score=chance.stream("throw").between(0, 99) + state.bonus, is_over=True), ()

    def outcome(self, state):
        return Outcome(state.score >= state.goal, state.score) if state.is_over else None
