"""Ways to get a position onto the screen."""

import json

from climb.lab.agents import decide, make_agent
from climb.saves.storage import MemoryStorage
from tests.games.merge.helpers import (
    GAME,
)
from tests.headless import Player

AGENT = make_agent("heuristic", GAME)
LADDER = " ".join(str(2**rank) for rank in (*range(1, 15), 17, 40))
WORDY = ["frozen_cell", "corner_crown", "nest_egg", "capacitor", "time_crystal", "reserve"]


def opened(query="seed=b", **options):
    return Player(f"game=merge&{query}", reduced_motion=True, **options)


def with_progress(query="", **progress):
    storage = MemoryStorage()
    storage.write("climb.record.merge", json.dumps({"format": 1, "progress": progress}))
    return opened(query, storage=storage)


def show(player, run):
    player.table.session.state = run
    player.app.redraw()
    player.settle()
    player.check_layout()


def advance(player, until):
    """Let an agent make the player's moves, without drawing each."""
    session = player.table.session
    while not until(session.state):
        player.table.act(decide(AGENT, session))
    player.settle()


def lose(player):
    while legal := player.table.session.legal:
        player.table.act(legal[-1] if legal[-1] != "cancel" else legal[0])
    player.settle()
