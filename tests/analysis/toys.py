"""Tiny games whose right answers are known."""

from typing import NamedTuple

from climb.core.game import Game, Outcome
from climb.core.options import Choice, Dial
from climb.core.strategy import Budget, Strategy
from climb.core.study import ReportTable, Study, Topic


class Toy(Game):
    id = "toy"
    rules = 1
    options = ()

    def set_dial(self, state, name, value, chance):
        return state

    def score(self, state):
        return state.score

    def data(self, state):
        return state._asdict()

    def fingerprint(self, state):
        return list(state)

    def outcome(self, state):
        return None if self.legal_actions(state) else Outcome(True, state.score)


class Place(NamedTuple):
    name: str
    score: int = 0
    coin: str = "hidden"


class Maze(Toy):
    """`paths[place][action]` lists equally likely (place, points). `heads` and `tails` call a hidden coin."""

    def __init__(self, paths):
        self.paths = paths

    def start(self, params, chance):
        return toss(Place("start"), chance)

    def legal_actions(self, state):
        return list(self.paths.get(state.name, ()))

    def step(self, state, action, chance):
        name, points = chance.stream(state.name).choice(self.paths[state.name][action])
        is_wrong_call = action in ("heads", "tails") and action != state.coin
        return Place(name, state.score + points * (not is_wrong_call), state.coin), ()

    def conceal(self, state):
        return state._replace(coin="hidden")

    def data(self, state):
        return {"name": state.name, "score": state.score}


def toss(state, chance):
    return state._replace(coin=chance.stream("coin").choice(("heads", "tails")))


class MazeStrategy(Strategy):
    def imagine(self, state, chance):
        return toss(state, chance)

    def budget(self, state):
        return Budget(futures=60, beam_width=2, beam_futures=60, simulations=1500)


class Trip(NamedTuple):
    stage: int
    offer: tuple
    danger: int
    score: int = 0
    dead: bool = False


class Gifts(Toy):
    """Four stages, each a gift and then a foe.

    `charm` makes the rest safe and `curse` deadly. `crown` does nothing, but is only offered in the last
    stage, where most runs win. The `wolf` is deadlier than the `rat`.
    """

    options = (Dial("danger", 10, 50, 10, 30), Choice("path", ["east", "west"], "east"))

    def start(self, params, chance):
        return self._arrive(Trip(0, (), params["danger"]), chance)

    def _arrive(self, state, chance):
        stage = state.stage + 1
        gifts = ["charm", "curse", "pebble", "leaf"] if stage == 1 else ["pebble", "leaf", "twig"]
        offer = chance.stream("offer", stage).shuffled(gifts + ["crown"] * (stage == 4))[:2]
        return state._replace(stage=stage, offer=tuple(offer))

    def legal_actions(self, state):
        return () if state.dead or state.stage > 4 else state.offer

    def step(self, state, action, chance):
        danger = {"charm": 2, "curse": 60}.get(action, state.danger)
        stream = chance.stream("foe", state.stage)
        foe = stream.choice(["rat", "wolf"])
        if stream.happens(danger * (3 if foe == "wolf" else 1), 200):
            return state._replace(dead=True), [foe]
        return self._arrive(state._replace(danger=danger, score=state.score + 1), chance), [foe]

    def outcome(self, state):
        return None if self.legal_actions(state) else Outcome(not state.dead, state.score)


class GiftsStudy(Study):
    topics = (
        Topic("gift", ["charm", "curse", "pebble", "leaf", "twig", "crown", "unicorn"]),
        Topic("foe", ["rat", "wolf"]),
    )
    stress_stages = (1, 3, 4, 9)
    sweep_agents = ("random",)

    def stage(self, state):
        return min(state.stage, 4)

    def columns(self, state):
        return {"halfway": state.stage > 2, "mood": "=sad" if state.dead else "glad"}

    def watch(self, notes, before, action, events, after):
        notes.choice("gift", before.offer, [action])
        notes.count("gift", action, weight=2)
        notes.encounter("foe", events[0], fatal=after.dead, bites=3)

    def tables(self, seeds, means):
        return [ReportTable("Seeds", "All of them.", ["Count"], [[str(len(seeds))]])]

    def start_at(self, stage, chance):
        return Trip(4, ("pebble", "leaf"), danger=0) if stage == 4 else None
