"""A reader who follows docs/adding-a-game.md gets a game that passes every shared test."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from climb import games
from climb.errors import InputError
from climb.locales import LANGUAGES

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
SHARED_TESTS = (
    "tests/test_contract.py",
    "tests/test_locales.py",
    "tests/analysis/test_bench.py",
    "tests/analysis/test_fairness.py",
    "tests/ui/test_every_game.py",
)


def add_line(file, after, line):
    text = file.read_text(encoding="utf-8")
    assert after in text
    file.write_text(text.replace(after, f"{after}\n{line}", 1), encoding="utf-8")


def follow_the_guide(root):
    (root / "climb/games/pig").mkdir()
    (root / "climb/games/pig/__init__.py").touch()
    for path, code in re.findall(r"```\w+\n# (climb/\S+)\n(.*?)```", GUIDE, re.DOTALL):
        for language in LANGUAGES:
            (root / path.replace("/en/", f"/{language}/")).write_text(code, encoding="utf-8")
    add_line(root / "climb/games/__init__.py", "\nGAMES = {", re.search(r'Add `("pig": .*?)`', GUIDE)[1])
    for language in LANGUAGES:
        add_line(
            root / f"climb/locales/{language}/shell.toml", "\n[games]", re.search(r"\n(pig = .*)", GUIDE)[1]
        )


@pytest.mark.skipif("pig" in games.GAMES, reason="the guide has been followed in this checkout")
def test_the_guides_game_passes_the_shared_tests(tmp_path):
    for folder in ("climb", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    follow_the_guide(tmp_path)
    command = [sys.executable, "-m", "pytest", *SHARED_TESTS, "-k", "pig or locales", "--update-playthroughs"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert "roll" in (tmp_path / "tests/playthroughs/pig.txt").read_text(encoding="utf-8")


def test_a_part_that_is_not_written_yet_is_named():
    with pytest.raises(InputError, match=r"climb\.games\.climb\.sequel is missing"):
        games.game_module("climb", "sequel")
