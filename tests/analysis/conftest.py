import csv
import sys
from types import SimpleNamespace

import pytest

from climb.core.strategy import Strategy
from climb.lab.bench import report
from climb.registry import specs
from climb.spec import GameSpec
from tests.analysis.toys import Gifts, GiftsStudy


@pytest.fixture
def toy(monkeypatch):
    """Registers `Gifts` as the game `toy`, in this process only."""
    monkeypatch.setitem(specs(), "toy", GameSpec("toy", "climb.games.toy"))
    parts = SimpleNamespace(VERSIONS={1: Gifts()}, STRATEGY=Strategy, STUDY=GiftsStudy)
    for part in ("game", "strategy", "study"):
        monkeypatch.setitem(sys.modules, f"climb.games.toy.{part}", parts)


@pytest.fixture
def no_charts(monkeypatch):
    """Charts take longer to draw than most of these benchmarks take to play."""
    monkeypatch.setattr(report, "draw_charts", lambda results, topics: {})


@pytest.fixture
def workdir(tmp_path, monkeypatch):
    """An empty current folder, whose modules are forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield tmp_path
    for file in tmp_path.rglob("*.py"):
        sys.modules.pop(file.stem, None)


@pytest.fixture
def read_csv():
    def read(path):
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture
def contents():
    return lambda folder: {
        str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }
