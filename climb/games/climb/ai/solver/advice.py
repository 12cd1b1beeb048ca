"""Chances under best play for the states of a real run: from a table if one has them, else solved."""

from collections.abc import Sequence
from functools import partial

from climb.core.work import Work, kept_solver
from climb.games.climb.ai.solver import tables
from climb.games.climb.ai.solver.sweep import Solver
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.ruleset import Player

solver_for = partial(kept_solver, Solver)


def best_chances(
    state: State, round_: int, players: Sequence[Player], stored: bool = True
) -> Work[list[float]]:
    """The players' chances before the deal of a round, if the dials stay as they are in `state`."""
    dials = (state.ruleset, state.slope, state.hand_size)
    found = tables.look_up(*dials, round_, players) if stored else None
    if found is None:
        found = yield from solver_for(*dials).chances(round_, players)
    return found


def pick_chances(state: State, stored: bool = True) -> Work[list[float]]:
    """The chance after each card of the hand.

    This round's fight is played by the rules themselves, since its guardian may date from another slope.
    """
    return best_chances(state, state.round + 1, [state.foresee(card).player for card in state.cards], stored)
