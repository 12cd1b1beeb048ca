"""Positions to test the rules from."""

from dataclasses import replace

from climb.core.chance import Chance
from climb.core.options import resolve_params
from climb.games.merge.rules.board import open_slides
from climb.games.merge.rules.market import grant
from climb.registry import load_game

GAME = load_game("merge", 1)
RULESET = GAME.ruleset
CHANCE = Chance("test")
OUT_OF_REACH = 10**9

# Each is slid left. A spare 1024 keeps the highest-tile bonus out of the way. The rules never need
# a power of two, so most merge into a base of 100, which makes factors easy to read.
SIDE = "0 0 0 0 / 50 50 0 0 / 0 0 0 0 / 0 0 0 1024"
CORNER = "50 50 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 1024"
CENTRE = "0 0 0 0 / 2 50 50 0 / 0 0 0 0 / 0 0 0 1024"
DOUBLE = "0 0 0 0 / 20 20 0 0 / 30 30 0 0 / 0 0 0 1024"
TWINS = "0 0 0 0 / 25 25 0 0 / 25 25 0 0 / 0 0 0 1024"
TRIPLE = "0 0 0 0 / 10 10 15 15 / 25 25 0 0 / 0 0 0 1024"
HIGHEST = "0 0 0 0 / 50 50 0 0 / 0 0 0 0 / 0 0 0 2"
SMALL = "0 0 0 0 / 4 4 0 0 / 0 0 0 0 / 0 0 0 1024"
QUIET = "0 0 0 0 / 0 0 0 2 / 0 0 0 0 / 0 0 0 1024"
JAMMING = "0 8 16 32 / 64 128 256 8 / 8 16 32 64 / 64 128 256 512"


def board(text):
    return tuple(int(word) for word in text.split() if word != "/")


def start(chance=CHANCE, **params):
    return GAME.start(resolve_params(GAME.options, params), chance)


def position(tiles=SIDE, catalysts=(), params=None, target=OUT_OF_REACH, anomaly=None, **fields):
    """The middle of a first phase, with every milestone behind it."""
    run = start(**(params or {}))
    for name in catalysts:
        grant(run, name)
    usual = {"phase_moves": 7, "steps": 11, "total": OUT_OF_REACH, "best_tile": OUT_OF_REACH}
    phase = run.phase._replace(target=target, anomaly=anomaly)
    return replace(run, board=board(tiles), slides=open_slides(board(tiles)), phase=phase, **usual | fields)


def step(run, action="slide left", chance=CHANCE):
    assert action in GAME.legal_actions(run)
    return GAME.step(run, action, chance)


def play(run, *actions, chance=CHANCE):
    for action in actions or ["slide left"]:
        run = step(run, action, chance)[0]
    return run


def events_of(kind, run, action="slide left", chance=CHANCE):
    return [event for event in step(run, action, chance)[1] if isinstance(event, kind)]


def take(run, item):
    return play(run, f"take {run.offers.index(item)}")


def cleared(*catalysts, **fields):
    """Just after a phase is cleared by a move of 100, with 10 steps unused."""
    return play(position(catalysts=catalysts, **{"target": 60} | fields))


def next_phase(run):
    """From an Infusion to the next phase, taking only energy."""
    return play(take(run, "energy"), "leave")


def forge(*offers, catalysts=(), **fields):
    return position(catalysts=catalysts, stage="forge", offers=offers, cleared=1, **fields)
