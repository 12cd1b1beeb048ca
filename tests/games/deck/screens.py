"""Ways to get a position onto the screen."""

import json
from pathlib import Path

from climb.core.session import Session
from climb.registry import load_game
from tests.headless import Player


def show(player, run):
    """Put a made-up position on the table."""
    table = player.table
    table.session.state = run
    table.view = type(table.view)(table)
    player.app.redraw()
    player.frame()
    player.settle()
    return player


def playing(run, language="en", reduced_motion=True, rules=1, **options):
    query = f"game=deck&seed=a&lang={language}&rules={rules}"
    return show(Player(query, reduced_motion=reduced_motion, **options), run)


def case(name, but=0):
    """The session of a recorded case, without its last few moves."""
    replay = json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text(encoding="utf-8"))
    session = Session(load_game("deck", rules=replay["rules"]), replay["seed"], replay["params"])
    for action in replay["actions"][: len(replay["actions"]) - but]:
        session.apply(action)
    return session


def taking_over(session, language="en", reduced_motion=True, **options):
    fragment = f"replay={session.replay().to_code()}"
    player = Player(f"lang={language}", fragment=fragment, reduced_motion=reduced_motion, **options)
    player.click("takeover")
    return player
