"""Random runs, which tell how large a game's scores are and whether its rules have changed."""

from collections.abc import Iterator
from functools import lru_cache
from math import fsum, sqrt
from typing import Any

from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.options import Params, resolve_params
from climb.lab.agents.model import digest

LONGEST_RUN = 2000
"""A player may go to and fro for ever."""
_RUNS = 30


def random_run(game: Game[State], params: Params, chance: Chance) -> Iterator[State]:
    state, luck = game.start(params, chance), chance.fork("player").stream("moves")
    for _ in range(LONGEST_RUN):
        yield state
        if not (legal := game.legal_actions(state)):
            return
        state = game.step(state, luck.choice(legal), chance)[0]


def _runs(game: Game[State], params: Params) -> list[list[State]]:
    full = resolve_params(game.options, params)
    return [list(random_run(game, full, Chance(f"sample-{number}"))) for number in range(_RUNS)]


@lru_cache(maxsize=16)
def score_spread(game: Game[Any]) -> float:
    """The standard deviation of a random player's score, or 1 if that is less."""
    scores = [game.score(run[-1]) for run in _runs(game, {})]
    mean = fsum(scores) / _RUNS
    return max(1.0, sqrt(fsum((score - mean) * (score - mean) for score in scores) / _RUNS))


def behaviour(game: Game[Any], params: Params) -> str:
    """A digest that nearly any change to the rules at this setting changes."""
    runs = _runs(game, params)
    seen = [(game.fingerprint(state), game.outcome(state)) for run in runs for state in run]
    return digest([seen, [game.data(run[-1]) for run in runs]])
