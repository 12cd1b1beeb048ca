"""Simulated players of many strengths, whose runs give the puzzles and measure the levels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance, Stream
from climb.core.game import Game, State
from climb.core.options import Params
from climb.lab.agents import make_agent


class Habit(NamedTuple):
    agent: str
    whims: int = 0
    """The percentage of its moves that are left to `lapse`."""
    lapse: str = "random"


class Pupil(Agent[State]):
    def __init__(self, game: Game[State], habit: Habit) -> None:
        super().__init__(game)
        self._usual, self._whims = make_agent(habit.agent, game), habit.whims
        self._lapse = None if habit.lapse == "random" else make_agent(habit.lapse, game)

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        whim = chance.stream("whim")
        agent = self._lapse if whim.happens(self._whims, 100) else self._usual
        return (yield from agent.think(state, legal, chance)) if agent else whim.choice(legal)


def any_track(game: Game[Any], luck: Stream) -> Params:
    """A random hero or scenario, in a game that has them."""
    return {} if game.ladder_by is None else {game.ladder_by.name: luck.choice(game.ladder_by.values)}
