"""Runs and profiles on their way between browsers and the command line."""

import json

from climb.shell.guard import GUARD_MS
from climb.testing.driver import climb
from tests.ui.visits import deck_lesson

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_a_shared_run_has_one_digest_in_a_clean_profile_and_on_the_command_line(open_game):
    sharer = open_game({"seed": "<b>雪 & co</b>"}, permissions=CLIPBOARD)
    sharer.click("pick 1")
    sharer.slide("dial:slope", 1)
    shared = sharer.click("pick 0")
    sharer.click("menu")
    sharer.click("share")
    link = sharer.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(sharer.site_url + "#replay=")
    assert json.loads(climb("replay", link, "--json"))["digest"] == shared["digest"]

    viewer = open_game(fragment=link.partition("#")[2])
    opened = viewer.mirror
    assert (opened["screen"], opened["seed"], opened["digest"]) == (
        "replay",
        "<b>雪 & co</b>",
        shared["digest"],
    )
    viewer.press("Home")
    for _ in shared["actions"]:
        viewer.click("step:forward")
    assert viewer.assert_replays() == len(shared["actions"]) + 1
    viewer.click("step:back")
    taken_over = viewer.click("takeover")
    assert (taken_over["screen"], taken_over["actions"]) == ("play", shared["actions"])


def test_a_lesson_is_the_same_after_a_hash_change_a_paste_and_a_drop(open_game):
    small, large = (deck_lesson(name) for name in ("lean", "padded"))
    assert small.partition("#")[0] == large.partition("#")[0]  # so the page is not loaded again
    game = open_game(motion=False, permissions=CLIPBOARD)
    digests = {}
    for link in (large, small):
        game.page.goto("about:blank")
        digests[link] = game.goto(*link[1:].split("#"))["digest"]
    assert digests[small] != digests[large]

    def expect(link):
        assert game.wait_for(lambda mirror: mirror["digest"] == digests[link])["locked"]
        game.settle()

    game.page.goto(game.site_url + large)
    expect(large)
    game.page.evaluate("text => navigator.clipboard.writeText(text)", game.site_url + small)
    game.page.keyboard.press("ControlOrMeta+v")
    expect(small)
    data = {"items": [{"mimeType": "text/uri-list", "data": game.site_url + large}], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        game.devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 150, "y": 300, "data": data})
    expect(large)
    assert game.reload()["digest"] == digests[large]


def test_a_profile_moves_to_another_browser_and_a_cut_one_changes_nothing(open_game, tmp_path):
    source = open_game("seed=moving", motion=False)
    digest = source.click("pick 0")["digest"]
    source.click("menu")
    source.click("theme:dark")
    with source.page.expect_download() as download:
        source.click("export")
    whole, cut = tmp_path / "whole.json", tmp_path / "cut.json"
    download.value.save_as(whole)
    cut.write_bytes(whole.read_bytes()[:200])

    target = open_game(motion=False)

    def choose(file):
        with target.page.expect_file_chooser() as chooser:
            target.click("import")
        chooser.value.set_files(file)

    target.click("menu")
    stored = target.page.evaluate("({...localStorage})")
    choose(cut)
    target.wait_for(lambda mirror: any("Nothing was changed" in text for text in mirror["text"]))
    assert target.page.evaluate("({...localStorage})") == stored
    choose(whole)
    target.point("confirm")
    target.settle()  # a click on a dialog that has only just opened is ignored
    mirror = target.click("confirm")
    assert (mirror["theme"], mirror["digest"]) == ("dark", digest)


def test_autoplay_plays_a_run_to_its_end(open_game):
    game = open_game("seed=a&slope=2", motion=False)
    game.click("menu")
    game.click("autoplay")
    game.hold_clock()  # or else the run may end before its speed is set
    game.click("agent:mcts", wait=False)
    game.pass_time(GUARD_MS / 2, frames=3)
    for _ in range(3):
        game.click("speed", wait=False)
    game.release_clock()
    mirror = game.wait_for(lambda mirror: mirror["screen"] == "end")
    assert (mirror["marks"], mirror["record"]) == (["autoplay"], {"win": 0, "lose": 0})
    on_desktop = json.loads(
        climb("run", "--game", "climb", "--agent", "mcts", "--seed", "a", "--set", "slope=2")
    )
    assert on_desktop["digest"] == mirror["digest"]
