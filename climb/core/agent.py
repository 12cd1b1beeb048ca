"""The protocol that every agent implements."""

from collections.abc import Sequence
from typing import Generic

from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.work import Work, run_to_end

Thought = Work[str]
"""Thinking in progress, which returns an action."""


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
        return run_to_end(self.think(state, legal, chance))

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        """Like `choose`, but yields about every millisecond, so that the screen can keep drawing."""
        yield from ()
        return self.choose(state, legal, chance)
