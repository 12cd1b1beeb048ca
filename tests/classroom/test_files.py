"""A teacher's files as they really arrive, and what the class view keeps of them."""

import csv
import io
import multiprocessing
import os
import quopri
import zipfile
from urllib.parse import quote

import pytest

from climb import api
from climb.cli import class_, main
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.host.inputs import FileOpened
from climb.lab.classroom import exports
from climb.lab.classroom.entries import review_now
from climb.lab.classroom.finding import Found, find_runs
from climb.lab.classroom.results import Classroom
from climb.locales import Catalogue
from climb.saves.making import start_link
from climb.saves.storage import StorageError
from climb.shell.classroom import reviewed as reviewing
from climb.shell.classroom import storing
from tests.classroom.chat import CASES, link, student
from tests.classroom.test_class import run_class
from tests.headless import Player

ANA = student(1, "Ana")
BEN = student(2, "Ben")._replace(marks=("coached",))
CODE = ANA.to_code()


def found_in(content, name="f"):
    runs = find_runs(name, content)
    return [(run.source, run.replay.name if isinstance(run, Found) else run.reason.key) for run in runs]


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, inside in files.items():
            archive.writestr(name, inside)
    return content.getvalue()


def class_view(*files, **options):
    player = Player("class", reduced_motion=True, **options)
    for name, text in files:
        player.frame(FileOpened(name, text.encode()))
    player.settle()
    return player


def rows(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("excel_1252.csv", [("f:2", "Zoé"), ("f:3", "Ben")]),
        ("rewritten_link.txt", [("f:1", "Zoé"), ("f:2", "李明"), ("f:3", "Ben")]),
        ("chat_export.zip", [("f/_chat.txt:2", "Zoé"), ("f/_chat.txt:3", "李明"), ("f/_chat.txt:4", "Ben")]),
        ("form.xlsx", [("f:2", "Student 1"), ("f:5", "error.bad_code"), ("f", "Student 3")]),
    ],
)
def test_every_student_is_found_with_their_line(name, expected):
    assert found_in((CASES / name).read_bytes()) == expected


def test_a_rewritten_link_opens_by_itself_too():
    assert Replay.from_code((CASES / "rewritten_link.txt").read_text("utf-8").split("\n")[1]).name == "李明"


@pytest.mark.parametrize(
    "text",
    [
        f"Ana;{CODE};7",
        f"https://x.test/#rep\n> lay={CODE}",
        f"https://x.test/#replay\\u003d{CODE}",
        f"https://x.test/#replay&#x3D;{CODE}",
        f"https://x.test/#回放＝{CODE[:30]}\n{CODE[30:]}谢谢",
        f"https://urldefense.test/v3/__https://x.test/*replay*{CODE}__;Iz0!!abc$",
        f"https://safe.test/?url={quote(quote(link(ANA), ''))}&data=1",
        f'<a href="{link(ANA)}">{link(ANA)}</a>',
        quopri.encodestring(("x" * 49 + link(ANA)).encode()).decode(),
        f"安娜{CODE}".encode("gbk"),
    ],
)
def test_a_code_is_found_by_its_shape(text):
    assert [name for _, name in found_in(text)] == ["Ana"]


def test_a_cut_code_is_reported_and_a_lessons_link_is_not():
    lesson = start_link(api.load_game("climb"), {"design": {"rounds": 3}}, "a")
    text = f"{lesson}\nAna;{CODE[:-20]};7\n{CODE[:50]}\nopeNotes, the replay-3d game"
    assert "design=" in lesson and found_in(text) == [("f:2", "error.bad_code"), ("f:3", "error.bad_code")]


def test_a_zip_of_hand_ins_names_every_file():
    split = f"<w:p><w:t>{link(BEN)[:60]}</w:t><w:t>{link(BEN)[60:]}</w:t></w:p>"
    document = zipped({"[Content_Types].xml": "", "word/document.xml": split})
    files = {"Ana.txt": link(ANA), "Ben.docx": document, "Cy.png": b"\x89PNG\xff", "__MACOSX/._Ana.txt": ""}
    assert found_in(zipped(files)) == [
        ("f/Ana.txt:1", "Ana"),
        ("f/Ben.docx:1", "Ben"),
        ("f/Cy.png", "classroom.no_runs"),
    ]


def test_what_is_too_large_or_damaged_is_refused_by_name():
    sheet = {
        "[Content_Types].xml": "",
        "xl/sharedStrings.xml": f"<si><t>{'a' * 1_000_000}</t></si>",
        "xl/worksheets/sheet1.xml": "<row>" + '<c t="s"><v>0</v></c>' * 1000,
    }
    for content, key in (
        (zipped({"a.txt": " " * 20_000_001}), "big_zip"),
        (zipped(sheet), "big_zip"),
        (b"PK\x03\x04" + bytes(5_000_000), "big_file"),
        (zipped({"a.txt": link(ANA)})[:-30], "bad_zip"),
        ("eNq" * 10_001, "many_links"),
    ):
        assert found_in(content) == [("f", f"classroom.{key}")]


def test_class_writes_over_its_own_report_and_nothing_else(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_bytes(own := f"Ana,{link(ANA)}".encode())
    assert main(["class", "class.csv", "--out", "."]) == 2
    assert "class.csv was not written by climb class" in capsys.readouterr().err
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [own]
    (tmp_path / "class.csv").rename("links.csv")
    assert run_class(capsys, ".", "--out", ".") == run_class(capsys, ".", "--out", ".")
    report = (tmp_path / "class.csv").read_bytes()
    (tmp_path / "empty.txt").touch()
    assert main(["class", "empty.txt", "--out", "."]) == 2
    assert (tmp_path / "class.csv").read_bytes() == report


def crash(replay, language):
    os._exit(3)


def test_a_dead_worker_is_one_line_and_leaves_nothing_behind(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(class_, "_POOL_MOVES", 0)
    monkeypatch.setattr(class_, "review_now", crash)
    (tmp_path / "a.txt").write_text(link(ANA), "utf-8")
    assert main(["class", str(tmp_path / "a.txt"), "--out", str(tmp_path)]) == 2
    assert "crashed or was killed before a.txt:1" in capsys.readouterr().err
    assert not multiprocessing.active_children() and not (tmp_path / "class.csv").exists()


def test_duplicates_do_not_crowd_out_a_broken_link():
    player = class_view(("chat", "\n".join([link(ANA)] * 230 + [link(BEN)[:99]])))
    assert player.says("chat:231: ") and player.mirror["class"]["skipped"][0]["source"] == "chat:231"
    assert len(player.mirror["class"]["skipped"]) == 230


def test_a_file_without_a_run_is_still_listed_after_a_reload_and_a_second_paste_adds_nothing():
    log = ("chat", f"{link(ANA)}\n{link(BEN)[:99]}\n{link(BEN._replace(rules=99))}")
    player = class_view(("Cy.txt", "I forgot"), log, log)
    shown = player.mirror["class"]
    assert [each["source"] for each in shown["skipped"]] == ["chat:2", "chat:3", "Cy.txt"]
    assert player.says("here already") and player.reloaded("class").mirror["class"] == shown


def test_an_export_waits_for_the_reviews_and_has_the_screens_figures():
    player = class_view()
    player.app.screen.on_file("chat", f"{link(ANA)}\n{link(BEN)}")
    player.app.screen._export("csv")
    assert not player.host.files
    player.settle()
    exported = rows(player.host.files["class.csv"])
    assert len(exported) == 2
    for row in exported:
        assert player.says(f"{int(row['luck']):+}".replace("-", "−")) and player.says(row["accuracy"])
    assert [int(row["cost"]) for row in exported] == [
        round(100 * run["cost"]) for run in player.mirror["class"]["runs"]
    ]


def test_a_figure_that_does_not_exist_says_why():
    room, t = Classroom(), Catalogue()
    list(room.add(find_runs("chat", f"{link(ANA)}\n{link(BEN._replace(actions=(), digest=None))}")))
    room.entries[0].review = review_now(ANA, "en")._replace(accuracy=None)
    room.entries[1].review = Refusal("error.load_failed")
    ana, bo = rows(exports.as_csv(room, t))
    assert (ana["accuracy"], bo["won"], bo["luck"]) == ("n/a", "Open", "n/a") and int(ana["luck"])
    report = exports.as_html(room, t)
    assert "…" not in report and "anything at stake" in report and "chat:2: it is in the table" in report


def test_reviews_are_kept_until_the_coach_changes(monkeypatch):
    player = class_view(("chat", f"{link(ANA)}\n{link(BEN)}"))
    shown, reviewed, summarise = player.mirror["class"], [], reviewing.summarise
    monkeypatch.setattr(reviewing, "summarise", lambda *given: reviewed.append(1) or summarise(*given))
    assert player.reloaded("class").mirror["class"] == shown and not reviewed
    monkeypatch.setattr(storing, "coach_stamp", lambda game: "another")
    assert player.reloaded("class").mirror["class"] == shown and len(reviewed) == 2


def test_hidden_names_stay_hidden_everywhere_and_marks_show():
    files = ("Ana.txt", link(ANA)), ("Ben.txt", link(BEN)), ("Ben again.txt", link(BEN))
    player = class_view(*files)
    player.click("class:names")
    player = player.reloaded("class", size=(1440, 800))
    player.click("class:csv")
    player.click("class:html")
    mark = player.app.t("shell.marks.coached")
    for text in (str(player.mirror["text"]), *player.host.files.values()):
        assert (
            "Ana" not in text and "Ben" not in text and "#2" in text and (mark in text or "coached" in text)
        )
    player.check_layout()
    player.click("class:names")
    assert player.says("Ana")


def test_a_class_that_cannot_be_stored_says_so_and_can_be_exported(monkeypatch):
    def full(key, text):
        raise StorageError

    player = class_view()
    monkeypatch.setattr(player.host.storage, "write", full)
    player.type_into("class:paste", link(ANA))
    player.click("class:add")
    assert player.says("This is not saved")
    player.click("class:csv")
    assert [row["name"] for row in rows(player.host.files["class.csv"])] == ["Ana"]


def test_clearing_in_mid_review_leaves_an_empty_class_that_takes_new_runs():
    player = class_view()
    view = player.app.screen
    view.on_file("old", link(ANA))
    view._clear()
    view.on_file("new", link(BEN))
    player.settle()
    (run,) = player.mirror["class"]["runs"]
    assert run["name"] == "Ben" and run["luck"] is not None
