"""A trained policy as an agent, for `climb bench`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from climb.core.agent import Agent
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.options import Params
from climb.gym.environment import Mask, Observation, Spaces


class PolicyAgent(Agent[Any], ABC):
    params: Params = {}
    """Those of the environment that it was trained in, if they change the spaces, as a design may."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._spaces = Spaces(game, self.params)

    @abstractmethod
    def act(self, observation: Observation, mask: Mask) -> int:
        """An action's number, given what the environment would give."""

    def choose(self, state: Any, legal: Sequence[str], chance: Chance) -> str:
        moves = self._spaces.moves(state)
        number = int(self.act(self._spaces.observe(state), self._spaces.mask(moves)))
        if number not in moves:
            raise ValueError(f"the policy chose action {number}, which its mask rules out")
        return moves[number]
