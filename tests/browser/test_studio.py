"""Plug-ins, the designer and the classroom in the built site."""

import json
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pygame
import pytest
import zxingcpp

from climb import api
from climb.core.replay import Replay
from climb.testing import play_replay
from climb.testing.contract import finished
from climb.testing.driver import RUNTIME, climb, serving
from tests.classroom.chat import CASES, chat, student
from tests.packages import PIG, installed

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(game):
    return game.page.evaluate("navigator.clipboard.readText()")


def follow(open_game, link, **options):
    parts = urlsplit(link)
    return open_game(parts.query, fragment=parts.fragment, motion=False, **options)


def tap(game, *targets):
    for target in targets:
        game.reveal(target)
        assert game.tap(target)["faults"] == []


def test_an_installed_game_plays_to_its_end_in_a_site_of_its_own(open_game, tmp_path):
    def command(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "climb", *arguments],
            cwd=tmp_path,
            env=environment,
            check=True,
            capture_output=True,
        ).stdout

    environment = installed(tmp_path, shutil.copytree(PIG, tmp_path / "pig"))
    command("solve", "--game", "pig")
    command("build", "--games", "pig,risk", "--runtime", RUNTIME, "--out", "site")
    assert not list(tmp_path.glob("site/files/game.deck*"))
    with serving(tmp_path / "site") as server:
        game = open_game(lang="zh", url=server.url, motion=False)
        assert (game.mirror["game"], game.mirror["faults"]) == ("pig", []) and "贪心猪" in game.text
        replay = command("run", "--game", "pig", "--agent", "heuristic", "--seed", "a")
        assert play_replay(game.page, json.loads(replay))["screen"] == "end"
        (tmp_path / "run.json").write_bytes(replay)
        review = json.loads(command("review", "run.json", "--json", "--lang", "zh"))
        assert game.click("review")["review"] == review and review["trust"] == "exact"


@pytest.mark.parametrize("scenario", ["expedition", "workshop"])
def test_play_replay_needs_no_glue_for_waits_loans_or_dials(open_game, scenario):
    run = api.new_run("risk", "class", {"scenario": scenario})
    for action in (
        ("wait 7", "out", "wait 101", "set rate 0.02", "home", "wait 44")
        if scenario == "expedition"
        else ("borrow 1", "set interest 3", "work")
    ):
        run.apply(action)
    assert play_replay(open_game(motion=False).page, run.replay())["actions"] == run.actions


def test_play_replay_takes_a_last_wait_that_outlasts_the_run(open_game):
    run = api.new_run("risk", "class", {"design": {"expedition": {"seconds": 20}}})
    run.apply("wait 1400")
    assert play_replay(open_game(motion=False).page, run.replay())["digest"] == run.digest


DESIGNS = {
    "deck": (("open:cards", "add"), "text:cards.new_1.name", "霰雹"),
    "merge": (("open:catalysts", "add"), "text:catalysts.new_1.name", "霰雹"),
    "climb": (("open:player",), "number:player.hp", "9"),
    "risk": (("open:expedition",), "number:expedition.seconds", "20"),
}


@pytest.mark.parametrize("name", DESIGNS)
def test_a_design_is_made_by_touch_in_chinese_and_played_by_a_stranger(open_game, name):
    steps, field, text = DESIGNS[name]
    maker = open_game({"game": name}, lang="zh", touch=True, motion=False, permissions=CLIPBOARD)
    tap(maker, "menu", "design", "design:new", *steps)
    maker.type_into(field, text)
    if "add" in steps:
        tap(maker, "try")
        assert "new_1" in maker.mirror["data"].get("hand", maker.mirror["data"].get("catalysts"))
        tap(maker, "design:back", "back")
    tap(maker, "back")
    maker.tap("design:test", wait=False)
    maker.wait_for(lambda mirror: {"太强", "适中", "太弱"} & {*mirror["text"]})
    tap(maker, "done", "design:share")

    stranger = follow(open_game, copied(maker))
    start = Replay.from_json(stranger.mirror["replay"])
    assert text in json.dumps(start.params["design"], ensure_ascii=False)
    run = finished(api.load_game(name), start.seed, start.params)
    mirror = play_replay(stranger, run.replay())
    assert (
        json.loads(climb("replay", "-", "--json", stdin=json.dumps(mirror["replay"])))["digest"]
        == mirror["digest"]
    )
    assert stranger.click("review")["review"]["end"] == mirror["won"]
    stranger.click("back")
    assert stranger.click("again")["params"]["design"] == start.params["design"]


def test_the_class_view_opens_a_zip_a_workbook_and_a_csv_from_excel(open_game):
    teacher = open_game("class", motion=False)
    names = ("excel_1252.csv", "chat_export.zip", "form.xlsx")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.click("class:files")
    chooser.value.set_files([CASES / name for name in names])
    teacher.wait_for(lambda mirror: len(mirror["class"]["runs"]) == 5 and not mirror["busy"])
    shown = teacher.mirror["class"]
    assert [run["name"] for run in shown["runs"]] == ["Zoé", "Ben", "李明", "Student 1", "Student 3"]
    assert shown["skipped"][0]["source"] == "form.xlsx:5"
    teacher.goto("class")
    assert teacher.mirror["class"] == shown


def test_a_number_typed_key_by_key_is_whole_and_stays_above_the_keyboard(open_game):
    maker = open_game({"game": "risk"}, touch=True, motion=False, size=(390, 844))
    tap(maker, "menu", "design", "design:new", "open:expedition")
    field = maker.page.locator('[data-id="number:expedition.caches"]')
    maker.reveal("number:expedition.caches")
    field.tap()
    assert field.get_attribute("inputmode") == "decimal"

    # A keyboard that lies over the page, and then one that makes the page shorter.
    cover = """(height) => {
        if (height) Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
        else delete visualViewport.height;
        visualViewport.dispatchEvent(new Event("resize"));
    }"""
    before = field.bounding_box()
    maker.page.evaluate(cover, 300)
    assert 0 < field.bounding_box()["y"] <= 300 - before["height"] < before["y"]
    maker.page.evaluate(cover, 0)
    assert field.bounding_box() == before
    maker.page.set_viewport_size({"width": 390, "height": 480})
    maker.wait_for(lambda _: (box := field.bounding_box()) and box["height"] > 30 and box["y"] < 450)

    maker.page.keyboard.type("45", delay=60)
    assert field.input_value() == "45"
    maker.press("Enter")
    assert 'not "45"' in maker.text
    tap(maker, "back")
    assert "0 changes" in maker.text


def test_a_lesson_from_its_qr_code_to_the_class_view(open_game, tmp_path):
    teacher = open_game(motion=False, size=(1440, 800))
    for step in ("menu", "lesson"):
        teacher.click(step)
    teacher.type_into("seed", "class")
    teacher.slide("lesson:slope", 1)
    teacher.click("lesson:make")
    teacher.screenshot(tmp_path / "code.png")
    (code,) = zxingcpp.read_barcodes(
        pygame.surfarray.array3d(pygame.image.load(tmp_path / "code.png")).swapaxes(0, 1).copy()
    )
    assert code.text == f"{teacher.site_url}?game=climb&seed=class&slope=2.0&lock=1&rules=1"

    links = []
    for number, name in enumerate(("Ana", "小明", "Björn"), start=100):
        pupil = follow(open_game, code.text, touch=True, permissions=CLIPBOARD)
        assert not {"hint", "dial:slope"} & pupil.targets.keys()
        play_replay(pupil, student(number), touch=True)
        tap(pupil, "share")
        pupil.type_into("name", name)
        tap(pupil, "send")
        links.append(copied(pupil))
        pupil.page.close()
    teacher.click("class")
    teacher.type_into("class:paste", log := chat(27, *links))
    shown = teacher.click("class:add")["class"]
    expected = json.loads(climb("class", "-", "--json", stdin=log))
    assert (len(shown["runs"]), len(shown["skipped"])) == (30, 2)
    assert (shown["runs"], shown["hardest"]) == (expected["runs"], expected["hardest"])
    teacher.goto("class")
    assert teacher.mirror["class"] == shown and teacher.mirror["faults"] == []
