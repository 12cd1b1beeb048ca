"""Real files of each released format. They are never rewritten: if one stops opening, the code is wrong."""

import json
import shutil
from pathlib import Path

import pytest

from climb.core.replay import Replay
from climb.core.session import restore
from climb.host.desktop_storage import FileStorage
from climb.registry import GAMES, load_game
from climb.saves.transfer import collect, read_transfer
from tests.headless import Player

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
GAMES_IN_FORMAT_1 = ("climb", "deck", "merge", "risk")


def contains(now, then):
    """Whether all that was stored is still there. A later release may add to it."""
    if isinstance(then, dict):
        return all(key in now and contains(now[key], then[key]) for key in then.keys() - {"format"})
    if isinstance(then, list):
        return len(now) == len(then) and all(map(contains, now, then))
    return now == then


@pytest.mark.parametrize("file", sorted((FORMAT_1 / "replays").iterdir()), ids=lambda file: file.name)
def test_a_replay_still_gives_its_digest(file):
    replay = Replay.from_file(file.read_bytes())
    session = restore(load_game(replay.game, replay.rules), replay)
    assert (session.digest, session.status) == (replay.digest, "over")


def test_an_exported_profile_still_opens_whole():
    content = (FORMAT_1 / "profile.json").read_bytes()
    assert contains(json.loads(read_transfer(content, GAMES, load_game).to_file()), json.loads(content))


def test_the_saves_still_open_whole(tmp_path):
    storage = FileStorage(shutil.copytree(FORMAT_1 / "saves", tmp_path / "saves"))
    exported = json.loads((FORMAT_1 / "profile.json").read_bytes())
    profile = Player(storage=storage).app.profile
    records = json.loads(collect(profile, [load_game(game) for game in GAMES]).to_file())["records"]
    assert contains(records, exported["records"])
    for game in GAMES_IN_FORMAT_1:
        [run] = [run for run in exported["runs"] if run["replay"]["game"] == game]
        player = Player(f"game={game}", storage=storage, wait=False)
        assert player.app.notices.shown == []
        assert (player.mirror["digest"], player.mirror["theme"]) == (run["replay"]["digest"], "dark")
