"""Simulated players of many strengths, whose runs give the puzzles and measure the levels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance, Stream
from climb.core.game import Game, State
from climb.core.options import Params
from climb.lab.agents import make_agent
from climb.lab.agents.advisors import advisor_of


class Habit(NamedTuple):
    agent: str
    whims: int = 0
    """The percentage of its moves that are left to `lapse`."""
    lapse: str = "random"
    in_legs: bool | None = None
    """True if it lapses only in fights or phases, and False if only between them."""


class Pupil(Agent[State]):
    def __init__(self, game: Game[State], habit: Habit) -> None:
        super().__init__(game)
        self._usual, self._habit = make_agent(habit.agent, game), habit
        self._lapse = None if habit.lapse == "random" else make_agent(habit.lapse, game)

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        whim, in_legs = chance.stream("whim"), self._habit.in_legs
        may_lapse = in_legs is None or in_legs == (advisor_of(self.game).leg(state) is not None)
        agent = self._lapse if may_lapse and whim.happens(self._habit.whims, 100) else self._usual
        return (yield from agent.think(state, legal, chance)) if agent else whim.choice(legal)


def any_track(game: Game[Any], luck: Stream) -> Params:
    """A random hero or scenario, in a game that has them."""
    return {} if game.ladder_by is None else {game.ladder_by.name: luck.choice(game.ladder_by.values)}
