"""What the agents, and through them the coach, need to know."""

from collections.abc import Sequence

from climb.core.chance import Chance
from climb.core.strategy import Strategy

from .game import State


class PigStrategy(Strategy[State]):
    def rule_of_thumb(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        """Bank once the pot holds this turn's share of what is missing, with a margin for turns that fail."""
        missing, turns_left = state.target - state.banked, state.turns - state.turn + 1
        return "bank" if state.pot >= min(missing, 2 * missing / turns_left) else "roll"


STRATEGY = PigStrategy
