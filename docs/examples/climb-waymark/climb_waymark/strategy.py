"""What the agents, and through them the coach, need to know."""

from climb.core.chance import Chance
from climb.core.strategy import Strategy

from .game import State


class WaymarkStrategy(Strategy[State]):
    def imagine(self, state: State, chance: Chance) -> State:
        """An order that the concealed deck may be in. Without this, agents would plan on it sorted."""
        return state._replace(deck=tuple(chance.stream("deck").shuffled(state.deck)))


STRATEGY = WaymarkStrategy
