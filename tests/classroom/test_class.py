"""Lessons, the class view and `climb class`."""

import csv
import json

import pygame
import pytest
import zxingcpp

from climb import api
from climb.cli import main
from climb.core.replay import Replay
from climb.core.session import restore
from climb.host.inputs import FileOpened
from climb.lab.classroom.entries import Entry
from climb.lab.classroom.groups import shared_settings
from climb.locales import Catalogue
from climb.shell.classroom.lesson import CodePage
from tests.classroom.chat import PARAMS, chat, student
from tests.headless import Player
from tests.ui.visits import open_link, play_out, reach


def run_class(capsys, *arguments):
    assert main(["class", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_runs_are_found_checked_and_added_up(encoding, capsys, tmp_path):
    (tmp_path / "chat.txt").write_text(chat(6), encoding=encoding)
    found = run_class(capsys, tmp_path / "chat.txt", "--out", tmp_path / "out")
    assert [each["source"] for each in found["skipped"]] == ["chat.txt:10", "chat.txt:9"]
    assert (
        "same run as chat.txt:2" in found["skipped"][1]["reason"]
        and "cut off" in found["skipped"][0]["reason"]
    )
    reviews = [api.review(restore(api.load_game("climb"), student(number))) for number in range(6)]
    keys = ("accuracy", "luck", "cost")
    assert [[run[key] for key in keys] for run in found["runs"]] == [
        [each[key] for key in keys] for each in reviews
    ]
    hard = found["hardest"][0]
    errors = [
        d for each in reviews for d in each["decisions"] if d["where"] == hard["where"] and d["cost"] >= 0.05
    ]
    assert (hard["count"], hard["cost"]) == (
        len(errors),
        pytest.approx(sum(d["cost"] for d in errors) / len(errors)),
    )
    rows = list(csv.reader((tmp_path / "out/class.csv").read_text(encoding="utf-8-sig").splitlines()))
    page = (tmp_path / "out/class.html").read_text(encoding="utf-8")
    assert rows[3][0] == "'=1+1<b>" and "=1+1&lt;b&gt;" in page and "<b>" not in page


def test_a_folder_of_files_with_a_forged_run_and_a_damaged_workbook(capsys, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(student(1).to_json(), indent=2))
    (tmp_path / "b.json").write_text(json.dumps(student(2)._replace(digest="0" * 16).to_json()))
    (tmp_path / "c.xlsx").write_bytes(b"PK\x03\x04\xff\xfe\xfd")
    found = run_class(capsys, tmp_path)
    assert [run["name"] for run in found["runs"]] == ["Student 1"]
    assert "wrong digest" in found["skipped"][0]["reason"] and "as CSV" in found["skipped"][1]["reason"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_class_view(lang, capsys, tmp_path):
    (tmp_path / "chat.txt").write_text(chat(5), encoding="utf-8")
    player = Player(f"class&lang={lang}", size=(1440, 800), reduced_motion=True)
    assert player.says(player.app.t("classroom.steps.title")) and player.app.ui.is_wide
    player.check_layout()
    player.frame(FileOpened("chat.txt", (tmp_path / "chat.txt").read_bytes()))
    player.settle()
    expected = run_class(capsys, tmp_path / "chat.txt", "--lang", lang)
    assert player.mirror["class"] == expected == player.reloaded(f"class&lang={lang}").mirror["class"]
    player.check_layout()
    player.click("hardest:0")
    assert player.mirror["advice"] is None and player.says(" × ")
    player.click("reveal")
    assert player.mirror["advice"]["exact"]
    player.click("back")
    player.click("class:names")
    assert not player.says("Student")
    reach(player, "student:0")
    assert player.mirror["screen"] == "replay" and "review" in player.ids


def test_a_lesson_is_locked_the_same_for_everyone_and_handed_in():
    teacher = Player("game=merge", reduced_motion=True)
    for step in ("menu", "lesson"):
        teacher.click(step)
    teacher.check_layout()
    teacher.type_into("seed", "五班")
    teacher.type_into("lesson:name", " 5A &  #1 <b>")
    teacher.click("lesson:make")
    teacher.check_layout()
    (code,) = zxingcpp.read_barcodes(pygame.surfarray.array3d(teacher.picture()).swapaxes(0, 1).copy())
    teacher.click("share")
    assert code.text == teacher.host.clipboard

    veteran = Player("game=merge")
    veteran.table.update_progress(lambda old: {**old, "unlocked": [*old["unlocked"], "flywheel"]})
    pupil = open_link(code.text, storage=veteran.host.storage)
    assert pupil.mirror["digest"] == open_link(code.text).mirror["digest"]
    pupil = pupil.reloaded("")
    pupil.press("h", "n")
    assert not {"hint", "new", "dial:growth"} & {*pupil.ids}
    assert (pupil.mirror["seed"], pupil.mirror["advice"]) == ("五班", None)
    pupil.click("menu")
    assert "autoplay" not in pupil.ids
    pupil.click("back")
    play_out(pupil)
    pupil.click("share")
    pupil.type_into("name", "安娜")
    pupil.click("send")
    handed_in = Replay.from_code(pupil.host.clipboard)
    assert handed_in == pupil.table.session.replay()._replace(name="安娜", lesson="5A & #1 <b>")
    assert open_link(code.text, storage=pupil.host.storage).mirror["marks"] == ["retried"]


def test_a_lessons_name_changes_no_digest_and_only_its_own_format(capsys):
    assert main(["link", "--game", "climb", "--seed", "class", "--lesson", "五班"]) == 0
    pupil = open_link(capsys.readouterr().out.strip())
    assert pupil.mirror["digest"] == open_link("?game=climb&seed=class").mirror["digest"]
    pupil = pupil.reloaded("", reduced_motion=True)
    play_out(pupil)
    pupil.click("share")
    assert pupil.mirror["screen"] == "hand_in" and pupil.says("五班")
    plain, named = pupil.table.session.replay(), pupil.table.run.shared_replay("Ana")
    assert [each.to_json()["format"] for each in (plain, named._replace(lesson=""), named)] == [1, 2, 3]


def test_a_lessons_name_that_is_too_long_is_refused(capsys):
    assert main(["link", "--game", "climb", "--lesson", "a" * 41]) == 2
    assert "longer than 40" in capsys.readouterr().err
    pupil = open_link(f"?game=climb&seed=class&lock&lesson={'a' * 41}")
    assert pupil.says("longer than 40") and pupil.mirror["locked"] and not pupil.table.run.lesson


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (1024, 768), (1440, 800)])
@pytest.mark.parametrize("name", ["", "A steep slope for the Thursday afternoon"])
def test_the_code_fills_the_window(size, name):
    player, link = Player(size=size, reduced_motion=True), "https://example.test/?game=climb&seed=class"
    player.app.open(CodePage(player.app, link, name, "climb"))
    player.settle()
    player.check_layout()
    (code,) = zxingcpp.read_barcodes(pygame.surfarray.array3d(player.picture()).swapaxes(0, 1).copy())
    assert code.text == link
    assert code.position.bottom_left.y - code.position.top_left.y > 0.62 * min(size)


def test_a_link_too_long_for_a_code_says_so():
    player = Player()
    player.app.open(CodePage(player.app, "https://example.test/#" + "a" * 3000))
    player.settle()
    assert player.says("a readable QR code holds") and "share" in player.ids


def test_a_lessons_title_names_its_dials_in_the_readers_language():
    title = shared_settings(Catalogue("zh"), [Entry("", student(0), api.new_run("climb", "class", PARAMS))])
    assert "斜率 2.0" in title and "slope" not in title
