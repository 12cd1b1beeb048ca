"""Runs to test with."""

from climb.core.session import Session
from climb.core.work import run_to_end
from climb.games.climb.ai.solver.advice import pick_chances
from climb.registry import load_game

GAME = load_game("climb")


def start(seed="test", actions=(), **params):
    session = Session(GAME, seed, params)
    for action in actions:
        session.apply(action)
    return session


def best_pick(state):
    chances = run_to_end(pick_chances(state))
    return chances.index(max(chances))


def worst_pick(state):
    chances = run_to_end(pick_chances(state))
    return chances.index(min(chances))


def play(session, choose, until_round=None):
    """Play on, picking the index that `choose(state)` gives."""
    while session.legal and session.state.round != until_round:
        session.apply(f"pick {choose(session.state)}")
        session.apply("next")
    return session


def throw_round(round_, seed, **params):
    """Best play, but for the worst card in one round."""
    return play(
        start(seed, **params), lambda state: (worst_pick if state.round == round_ else best_pick)(state)
    )


def ruleset_of(document):
    return start(design=document).state.ruleset
