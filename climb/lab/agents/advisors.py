"""Finds a game's advisor."""

from functools import lru_cache

from climb.core.advisor import Advisor
from climb.core.game import Game, State
from climb.lab.agents.rollouts import RolloutAdvisor
from climb.registry import part_of


@lru_cache(maxsize=16)
def advisor_of(game: Game[State]) -> Advisor[State]:
    advisor: Advisor[State] = part_of(game, "ai.advisor", "ADVISOR", RolloutAdvisor)(game)
    return advisor
