"""What commands write, and what they leave alone."""

import os
import subprocess
import sys

import pytest

from climb.bundle.output import write_site
from climb.bundle.packs import read_folder
from climb.cli import main
from climb.core.errors import InputError
from climb.lab.outputs import OutputFolder

ONE_CELL = ["--set", "slope=1.2", "--set", "cards=3"]


@pytest.fixture
def folder(tmp_path):
    return OutputFolder(tmp_path, ".files", "this test")


def test_solve_keeps_its_input_and_redraws_its_own_figure(tmp_path, capsys):
    rules, figure = tmp_path / "a.toml", tmp_path / "map.svg"
    rules.write_bytes(b"rounds = 3\n")
    assert main(["solve", "--rules", str(rules), "--svg", str(rules)]) == 2
    assert "a.toml was not written by climb solve" in capsys.readouterr().err
    assert read_folder(tmp_path) == {"a.toml": b"rounds = 3\n"}
    assert main(["solve", *ONE_CELL, "--svg", str(figure), "--curves", str(figure)]) == 2
    assert main(["solve", *ONE_CELL, "--svg", str(figure)]) == 0
    first = figure.read_bytes()
    assert main(["solve", *ONE_CELL, "--set", "cards=2", "--svg", str(figure)]) == 0
    assert figure.read_bytes() != first


def test_an_edited_file_is_neither_replaced_nor_removed(folder, tmp_path):
    folder.write({"a.csv": "ours", "b.csv": "ours"})
    (tmp_path / "a.csv").write_bytes(b"with grades")
    with pytest.raises(InputError, match=r"a\.csv has been changed"):
        folder.write({"a.csv": "new"})
    folder.write({"c.csv": "new"}, remove_others=True)
    assert {file.name: file.read_bytes() for file in tmp_path.glob("*.csv")} == {
        "a.csv": b"with grades",
        "c.csv": b"new",
    }


def test_an_interrupted_write_leaves_the_last_result_whole(folder, tmp_path):
    def interrupted():
        yield "half"
        raise KeyboardInterrupt

    folder.write({"a": "old", "b": "old"})
    before = read_folder(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        folder.write({"a": "new", "b": interrupted()})
    assert read_folder(tmp_path) == before


def test_an_inventory_from_release_2_counts_only_inside_its_folder(tmp_path):
    (site := tmp_path / "site").mkdir()
    for file in (tmp_path / "outside", site / "index.html", site / "old.js"):
        file.write_bytes(b"old")
    (site / ".climb-site").write_bytes(b"../outside\nindex.html\nold.js")
    write_site({"index.html": b"new"}, site)
    found = read_folder(tmp_path)
    del found["site/.climb-site"]
    assert found == {"outside": b"old", "site/index.html": b"new"}


def test_a_rebuild_keeps_a_file_of_yours_that_has_a_name_it_needs(tmp_path):
    write_site({"index.html": b"old"}, tmp_path)
    (tmp_path / "climb-lab.zip").write_bytes(b"mine")
    with pytest.raises(InputError, match="not written by climb build"):
        write_site({"index.html": b"new", "climb-lab.zip": b"ours"}, tmp_path)
    assert (tmp_path / "climb-lab.zip").read_bytes() == b"mine"


def test_output_that_windows_sends_to_a_file_reads_back(tmp_path):
    def printed(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
        command = [sys.executable, "-m", "climb", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    (tmp_path / "my.toml").write_bytes(rules := printed("rules", "--game", "merge"))
    assert rules.isascii()
    assert main(["link", "--rules", str(tmp_path / "my.toml")]) == 0
    run = '{"format": 1, "game": "climb", "seed": "五班 é", "actions": []}'
    (tmp_path / "run.json").write_bytes(run.encode())
    assert "五班 é" in printed("replay", str(tmp_path / "run.json")).decode()
