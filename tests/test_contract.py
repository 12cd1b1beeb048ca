"""What every version of every registered game must do."""

import json
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from climb.core.session import Session
from climb.registry import specs, versions
from climb.testing.contract import GameContract, finished, random_play

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"

VERSIONS = [game for name in specs() for game in versions(name).values()]

every_game = pytest.mark.parametrize("game", VERSIONS, ids=lambda game: f"{game.id}-v{game.rules}")


class TestEveryGame(GameContract):
    games = list(specs())


def test_digests_do_not_depend_on_hash_order_and_rules_need_no_pygame():
    sessions = [finished(game, "hash") for game in VERSIONS]
    script = (
        "import sys; from climb.cli import main\n"
        "assert all(main(['replay', code]) == 0 for code in sys.argv[1:]); assert 'pygame' not in sys.modules"
    )
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-c", script, *(session.replay().to_code() for session in sessions)]
        subprocess.run(
            command, check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed}, capture_output=True
        )


def flatten(value, path=""):
    if isinstance(value, dict):
        return {key: item for name in value for key, item in flatten(value[name], f"{path}{name}.").items()}
    return {path.rstrip("."): value}


def change(old, new):
    """A list that only grew, such as a log, shows just what was added."""
    grew = isinstance(old, list) and old and isinstance(new, list) and new[: len(old)] == old
    return f"+ {json.dumps(new[len(old) :])}" if grew else json.dumps(new)


@every_game
def test_playthrough(game, request):
    """A rule change shows as a diff of this file. Rewrite it with --update-playthroughs."""
    session, lines, seen = Session(game, "playthrough"), [], {}

    def note(heading):
        now = flatten(session.data)
        lines.append(f"{heading}  [{session.digest}]")
        lines.extend(
            f"    {key}: {change(seen.get(key), now[key])}" for key in now if seen.get(key) != now[key]
        )
        seen.update(now)

    last = f"start {json.dumps(session.params)}"
    for action in islice(random_play(session), 60):
        note(last)
        last = action
    if session.status == "over":
        note(last)
    name = game.id if game.rules == 1 else f"{game.id}-v{game.rules}"
    file, text = PLAYTHROUGHS / f"{name}.txt", "\n".join(lines) + "\n"
    if request.config.getoption("--update-playthroughs"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
