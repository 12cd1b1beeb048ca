"""The steps of docs/adding-a-game.md, and the check of the page that they lead to."""

import json
import re
import shlex
from pathlib import Path

from climb.core.replay import Replay

GUIDE = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text(encoding="utf-8")
STEPS = [
    shlex.split(line) for block in re.findall(r"(?s)```sh\n(.*?)```", GUIDE) for line in block.splitlines()
]

_ADVISE = """
import json, sys
from climb import api
run, hints = api.new_run(sys.argv[1], "a"), []
while run.legal:
    hints.append(api.advise(run))
    run.apply(hints[-1]["moves"][0 if len(hints) % 3 else -1]["action"])
print(json.dumps([hints, run.replay().to_json()]))
"""


def check_page(game, run):
    """Plays to the end by clicks, with every third move the worst. Returns the hints and the review.

    `run` gives the output of a command where the game is installed.
    """
    hints, replay = json.loads(run("python", "-c", _ADVISE, game.mirror["game"]))
    game.goto({"seed": replay["seed"]})
    game.click("hint")
    for hint, action in zip(hints, replay["actions"], strict=True):
        mirror = game.wait_for(lambda mirror: mirror["advice"])
        assert (mirror["advice"], mirror["faults"]) == (hint, [])
        if mirror["ways"][action] != action:
            assert game.click(mirror["ways"][action])["faults"] == []
        mirror = game.click(action)
    assert (mirror["screen"], mirror["digest"], mirror["faults"]) == ("end", replay["digest"], [])
    review = json.loads(run("climb", "review", Replay.from_json(mirror["replay"]).to_code(), "--json"))
    game.click("review")
    mirror = game.wait_for(lambda mirror: mirror["review"])
    assert (mirror["review"], mirror["faults"]) == (review, [])
    game.assert_clean()
    return hints, review


def is_trained(hint):
    return hint["moves"][0]["why"].startswith("leads to a score of about")
