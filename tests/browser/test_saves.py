"""Storage that throws, is full, or holds garbage or a newer version; two tabs; and a bug in the program."""

import json

import pytest

from climb.testing.driver import CATCH_PYODIDE
from tests.saves.storages import DEVICES, stored_in

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}"""

FILL = """() => {
    for (let size = 1 << 20, index = 0; size; ) {
        try { localStorage.setItem(`other.${index++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def stored(game):
    return game.page.evaluate("({...localStorage})")


def plant(items):
    """A script that stores these items before the first load only."""
    return f"""if (location.protocol === "http:" && !localStorage.length)
        Object.assign(localStorage, {json.dumps(items)})"""


def finish(game):
    mirror = game.mirror
    while mirror["state"] != "over":
        mirror = game.press("1")
    return mirror


def test_storage_that_throws(open_game):
    game = open_game("seed=a&slope=2", init=BLOCKED, motion=False)
    assert "cannot be saved" in game.text
    assert finish(game)["record"] == {"win": 0, "lose": 1}


def test_full_storage_keeps_the_last_save_and_catches_up(open_game):
    game = open_game("seed=a", motion=False)
    game.press("1")
    saves = stored(game)
    game.page.evaluate(FILL)
    game.press("1")
    assert "cannot be saved" in game.text
    assert saves.keys() <= stored(game).keys()
    assert all(stored(game)[key] == text for key, text in saves.items() if key.startswith("climb.run."))
    game.page.evaluate("localStorage.removeItem('other.0')")
    digest = game.press("1")["digest"]
    assert game.reload()["digest"] == digest


def test_garbage_is_set_aside(open_game):
    garbage = {"climb.settings": "{oops", "climb.record.climb": "[1, 2]", "climb.run.climb.x": "\x00"}
    game = open_game(init=plant(garbage | {"another.site": "mine"}), motion=False)
    assert "damaged save was set aside" in game.text
    assert game.press("1")["state"] == "playing"
    after = stored(game)
    assert sorted(after[key] for key in after if key.startswith("climb.damaged.")) == sorted(garbage.values())
    assert after["another.site"] == "mine"


def test_a_newer_version_is_left_untouched(open_game):
    newer = dict.fromkeys(("climb.settings", "climb.record.climb", "climb.run.climb.x"), '{"format": 99}')
    game = open_game("seed=a&slope=2", init=plant(newer), motion=False)
    assert "newer version" in game.text
    finish(game)
    assert newer.items() <= stored(game).items()


def test_two_tabs_keep_each_others_runs_and_results(open_game):
    first = open_game("seed=a&slope=2", motion=False)
    first.press("1")
    second = first.another_tab()
    assert second.goto()["seed"] == "a"
    theirs = second.press("2")["digest"]
    first.page.bring_to_front()
    ours = first.press("1")["digest"]
    assert first.reload()["digest"] == ours != theirs
    finish(first)
    second.page.bring_to_front()
    resumed = second.reload()
    assert (resumed["digest"], resumed["record"]) == (theirs, {"win": 0, "lose": 1})
    second.assert_clean()


def test_a_python_error_shows_a_message_keeps_the_save_and_offers_the_replay(open_game):
    game = open_game("seed=a", init=CATCH_PYODIDE, motion=False)
    before = game.press("1")
    game.python("import climb.games.climb.rules.engine as rules; rules.pick = lambda *_: 1 / 0")
    assert game.press("1")["screen"] == "crash"
    assert "ZeroDivisionError" in game.text
    with pytest.raises(AssertionError, match="the game crashed"):
        game.assert_clean()
    game.warnings.clear()
    with game.page.expect_download() as download:
        game.click("download")
    assert json.loads(download.value.path().read_text()) == before["replay"]
    assert game.reload()["digest"] == before["digest"]


def test_a_file_of_release_2_is_merged_with_its_saves_on_another_device(open_game):
    saves = stored_in(DEVICES / "tablet" / "saves").items
    game = open_game("game=climb", init=plant(saves), motion=False)
    assert game.mirror["record"] == {"win": 4, "lose": 1}  # one win was only in the backup
    game.click("menu")
    with game.page.expect_file_chooser() as chooser:
        game.click("import")
    chooser.value.set_files(DEVICES / "laptop" / "profile.json")
    game.point("confirm")
    game.settle()
    game.click("confirm")
    assert game.reload()["record"] == {"win": 6, "lose": 1}
    assert "climb.backup" not in stored(game)
