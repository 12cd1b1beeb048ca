"""What the agents that lean on a game's `Strategy` have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.strategy import Strategy
from climb.registry import part_of


@lru_cache(maxsize=16)
def strategy_of(game: Game[State]) -> Strategy[State]:
    strategy: Strategy[State] = part_of(game, "strategy", "STRATEGY", Strategy)(game)
    return strategy


class StrategicAgent(Agent[State], ABC):
    """Follows the game's rule of thumb where it has one, and otherwise searches among the candidates."""

    def __init__(self, game: Game[State], strategy: Strategy[State] | None = None) -> None:
        super().__init__(game)
        self.strategy: Strategy[State] = strategy or strategy_of(game)

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        action = self.rule(state, legal, chance)
        if action is not None:
            return action
        candidates = self.strategy.candidates(state, legal)
        if len(candidates) == 1:
            return candidates[0]
        return (yield from self.search(state, candidates, chance))

    def rule(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        return self.strategy.rule_of_thumb(state, legal, chance)

    @abstractmethod
    def search(self, state: State, candidates: Sequence[str], chance: Chance) -> Thought:
        """The best of two or more candidates."""

    def value(self, state: State) -> float:
        """The game's evaluation, with the stakes once the run is decided."""
        value = self.strategy.evaluate(state)
        outcome = self.game.outcome(state)
        if outcome is None:
            return value
        return value + self.strategy.stakes if outcome.won else value - self.strategy.stakes

    def onward(self, root: State, state: State) -> Sequence[str]:
        """The candidates with which a search from `root` goes on. None at the horizon or the run's end."""
        if self.strategy.at_horizon(root, state):
            return ()
        legal = self.game.legal_actions(state)
        return self.strategy.candidates(state, legal) if legal else ()
