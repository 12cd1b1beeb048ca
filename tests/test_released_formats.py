"""Real files of each released format. They are never rewritten: if one stops opening, the code is wrong."""

import json
import re
import shutil
from pathlib import Path

import pytest

from climb.core.replay import Replay
from climb.core.session import restore
from climb.host.desktop_storage import FileStorage
from climb.registry import load_game, specs
from climb.saves.classes import ClassStore
from climb.saves.drafts import Drafts
from climb.saves.store import FORMAT
from climb.saves.transfer import collect, read_transfer
from tests.headless import Player
from tests.saves.storages import DEVICES, REGULAR, stored_in

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = [FIXTURES / f"format-{number}" for number in range(1, FORMAT + 1)]
REPLAYS = [file for folder in FORMATS for file in sorted(folder.glob("replays/*"))]
SAVED_GAMES = ("climb", "deck", "merge", "risk")

every_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def contains(now, then):
    """Whether all that was stored is still there. A later release may add to it."""
    if isinstance(then, dict):
        return all(key in now and contains(now[key], then[key]) for key in then.keys() - {"format"})
    if isinstance(then, list):
        return len(now) == len(then) and all(map(contains, now, then))
    return now == then


@pytest.mark.parametrize("file", REPLAYS, ids=lambda file: f"{file.parent.parent.name}-{file.name}")
def test_a_replay_still_gives_its_digest(file):
    replay = Replay.from_file(file.read_bytes())
    session = restore(load_game(replay.game, replay.rules), replay)
    assert (session.digest, session.status) == (replay.digest, "over")


@pytest.mark.parametrize("folder", [*FORMATS, REGULAR], ids=lambda folder: folder.name)
def test_an_exported_profile_still_opens_whole(folder):
    content = (folder / "profile.json").read_bytes()
    assert contains(json.loads(read_transfer(content, specs(), load_game).to_file()), json.loads(content))


@every_format
def test_the_saves_still_open_whole(folder, tmp_path):
    storage = FileStorage(shutil.copytree(folder / "saves", tmp_path / "saves"))
    exported = json.loads((folder / "profile.json").read_bytes())
    profile = Player(storage=storage).app.profile
    records = json.loads(collect(profile, [load_game(game) for game in specs()]).to_file())["records"]
    assert contains(records, exported["records"])
    going_on = [run for run in exported["runs"] if run["status"] == "playing" and run.get("shelf") != "left"]
    for game in SAVED_GAMES:
        [run] = [run for run in going_on if run["replay"]["game"] == game]
        player = Player(f"game={game}", storage=storage, wait=False)
        assert player.app.notices.shown == []
        assert (player.mirror["digest"], player.mirror["theme"]) == (run["replay"]["digest"], "dark")


@pytest.mark.parametrize("folder", [*FORMATS, DEVICES / "laptop", REGULAR], ids=lambda folder: folder.name)
def test_every_stored_count_run_draft_and_class_run_is_read(folder):
    storage = stored_in(folder / "saves")
    documents = {key.removeprefix("climb."): json.loads(text) for key, text in storage.items.items()}
    player = Player(storage=storage, wait=False)
    profile, drafts = player.app.profile, list(documents["settings"].get("drafts", {}).values())
    for name, document in documents.items():
        kind, _, game = name.partition(".")
        if kind == "record":
            assert contains(profile.record(load_game(game)).to_json(), document)
        elif kind == "run" and document["status"] != "ready":
            assert profile.resume(name).session.digest == document["replay"]["digest"]
        elif kind == "practice":
            assert contains(json.loads(json.dumps(profile.practice(game).load().to_json())), document)
        elif kind == "draft":
            drafts.append(document)
    read = [draft.to_json() for draft in Drafts(profile).all()]
    assert len(read) == len(drafts) and all(any(contains(now, then) for now in read) for then in drafts)
    codes = re.findall(r'(?:replay=|"code": ")([\w-]*)', json.dumps(documents.get("class")))
    assert [each.code for each in ClassStore(profile).load().submissions] == codes
    assert player.app.notices.shown == []


@pytest.mark.parametrize("game", SAVED_GAMES)
def test_format_3_keeps_its_level_errors_and_tries(game):
    player = Player(f"game={game}", storage=stored_in(REGULAR / "saves"), reduced_motion=True)
    practice = player.app.profile.practice(game).load()
    assert len(practice.results) == 2 and practice.level is not None
    assert [each.solved for each in practice.tries].count(True) == 2 and practice.errors
    for digest, error in practice.errors.items():
        replay = Replay.from_file(error.code.encode())
        session = restore(load_game(game, replay.rules), replay)
        assert session.digest == digest and set(error.answers) <= set(session.legal)
    for step in ("menu", "stats"):
        player.click(step)
    assert player.says(str(practice.level))


def test_format_2_keeps_its_names_class_draft_and_lesson(tmp_path):
    folder = FIXTURES / "format-2"
    assert Replay.from_file((folder / "replays" / "merge-lesson-link.txt").read_bytes()).name == "安娜"
    assert Replay.from_file((folder / "replays" / "deck-azure.json").read_bytes()).marks == ("coached",)
    storage = FileStorage(shutil.copytree(folder / "saves", tmp_path / "saves"))
    teacher = Player("class", storage=storage)
    assert {run["name"] for run in teacher.mirror["class"]["runs"]} == {"Student 0", "Student 1", "=1+1<b>"}
    [draft] = Drafts(teacher.app.profile).all()
    assert draft.design["cards"]["hail"]["name"] == "Hail"
    assert "hint" not in Player("game=merge", storage=storage).ids


@pytest.mark.parametrize("file", REPLAYS, ids=lambda file: f"{file.parent.parent.name}-{file.name}")
@pytest.mark.parametrize("size", [(390, 844), (320, 568), (1440, 800)])
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_replay_opens_in_the_viewer_at_its_end(file, size, lang):
    replay = Replay.from_file(file.read_bytes())
    player = Player(f"lang={lang}", fragment=f"replay={replay.to_code()}", size=size)
    assert (player.mirror["screen"], player.mirror["actions"]) == ("replay", list(replay.actions))
    player.check_layout()
