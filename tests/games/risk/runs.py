"""Ways to set up runs, shared by the tests of Bank or Bust."""

from climb.core.session import Session
from climb.core.work import run_to_end
from climb.games.risk.ai.policy.best import best_action
from climb.games.risk.game import BankOrBust
from climb.registry import load_game

GAME = load_game("risk", 1)


def play(*actions, seed="a", game=GAME, **params):
    session = Session(game, seed, params)
    for action in actions:
        session.apply(action)
    return session


def workshop(*actions, **options):
    return play(*actions, scenario="workshop", **options)


def variant(trail=None, bench=None):
    """The game with some of its numbers changed."""
    return BankOrBust(1, GAME.expedition._replace(**trail or {}), GAME.workshop._replace(**bench or {}))


def finish(session, policy):
    while session.outcome is None:
        session.apply(policy(session.state))
    return session


def best(state):
    return run_to_end(best_action(state))


PEACEFUL = variant(trail={"ambush_divisor": 10**15})
