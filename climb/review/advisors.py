"""Finds a game's advisor."""

from functools import lru_cache

from climb.core.advisor import Advisor
from climb.core.game import Game, State
from climb.registry import game_module


@lru_cache(maxsize=16)
def advisor_of(game: Game[State]) -> Advisor[State]:
    advisor: Advisor[State] = game_module(game.id, "ai.advisor").ADVISOR(game)
    return advisor
