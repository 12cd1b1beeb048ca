"""Finds a game's advisor."""

from functools import lru_cache

from climb.agents.rollouts import RolloutAdvisor
from climb.core.advisor import Advisor
from climb.core.game import Game, State
from climb.errors import InputError
from climb.registry import game_module


@lru_cache(maxsize=16)
def advisor_of(game: Game[State]) -> Advisor[State]:
    try:
        module = game_module(game.id, "ai.advisor")
    except InputError:
        return RolloutAdvisor(game)
    advisor: Advisor[State] = module.ADVISOR(game)
    return advisor
