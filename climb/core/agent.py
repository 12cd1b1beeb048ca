"""The protocol that every agent implements."""

from collections.abc import Generator, Sequence
from typing import Generic, TypeVar

from climb.core.chance import Chance
from climb.core.game import Game, State

Result = TypeVar("Result")

Thought = Generator[object, None, str]
"""Thinking in progress. It yields whenever it can be paused, and returns an action."""


class Agent(Generic[State]):
    """A player. Override `choose`, or `think` if a decision can take longer than a frame.

    Both get only what a player sees: the state after `Game.conceal`, the legal actions, and a `Chance`
    of the agent's own that says nothing about the run's. To look ahead, call `game.step` with that
    chance or forks of it. An agent is not asked when only one action is legal.

    The same arguments should give the same action, so count steps rather than seconds, and draw only
    from `chance`. A run gets a new agent, which may be handed the run at any move.
    """

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    def choose(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        """The action to play."""
        if type(self).think is Agent.think:
            raise NotImplementedError(f"{type(self).__name__} must define choose or think")
        return conclude(self.think(state, legal, chance))

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        """Like `choose`, but yields about every millisecond, so that the screen can keep drawing."""
        yield from ()
        return self.choose(state, legal, chance)


def conclude(steps: Generator[object, None, Result]) -> Result:
    """Run a thought, or any other work in slices, to its end without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        result: Result = finished.value
        return result
