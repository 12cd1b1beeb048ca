import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from climb.api import InputError, benchmark

pytestmark = pytest.mark.usefixtures("no_charts")

AGENT = """
import habit
from climb.api import Agent

class Mine(Agent):
    runs, stop_at = 0, None

    def __init__(self, game):
        super().__init__(game)
        Mine.runs += 1
        if Mine.runs == Mine.stop_at:
            raise KeyboardInterrupt

    def choose(self, state, legal, chance):
        return legal[habit.INDEX]
"""


def bench(out="out", **changes):
    """How many runs it took to finish."""
    if "mine" in sys.modules:
        sys.modules["mine"].Mine.runs, sys.modules["mine"].Mine.stop_at = 0, None
    benchmark("climb", ["mine:Mine"], **{"runs": 40, "out": out, "quiet": True} | changes)
    return sys.modules["mine"].Mine.runs


@pytest.fixture
def kept(workdir):
    """The number of runs that an interrupted benchmark in `out` has kept."""
    (workdir / "mine.py").write_text(AGENT)
    (workdir / "habit.py").write_text("INDEX = 0")
    bench("whole")
    sys.modules["mine"].Mine.stop_at = 40 + 30
    with pytest.raises(KeyboardInterrupt):
        benchmark("climb", ["mine:Mine"], runs=40, out="out", quiet=True)
    summary = json.loads((workdir / "out/summary.json").read_text())
    assert not summary["complete"]
    return summary["agents"]["mine:Mine"]["runs"]


def test_resuming_plays_only_the_rest_and_gives_the_same_files(kept, workdir, contents, read_csv):
    assert 0 < kept == len(read_csv(workdir / "out/runs.csv")) < 30
    assert bench() == 40 - kept
    assert contents(workdir / "out") == contents(workdir / "whole")


@pytest.mark.parametrize("change", [{"params": {"slope": 2.0}}, {"seed": "other"}])
def test_other_settings_neither_use_nor_destroy_the_kept_runs(kept, change):
    assert bench(**change) == 40
    assert bench() == 40 - kept


@pytest.mark.parametrize("file", ["mine.py", "habit.py"])
def test_changed_code_starts_again(kept, workdir, file):
    with (workdir / file).open("a") as source:
        source.write("\nCHANGED = True\n")
    assert bench() == 40


def test_an_interruption_leaves_a_finished_report_in_place(kept, workdir, contents):
    before = contents(workdir / "whole")
    sys.modules["mine"].Mine.runs, sys.modules["mine"].Mine.stop_at = 0, 30
    with pytest.raises(KeyboardInterrupt):
        benchmark("climb", ["mine:Mine"], runs=50, out="whole", quiet=True)
    assert before.items() <= contents(workdir / "whole").items()
    assert bench("whole", runs=50) < 50
    assert json.loads((workdir / "whole/summary.json").read_bytes())["agents"]["mine:Mine"]["runs"] == 50


def test_fresh_starts_again(kept):
    assert bench(fresh=True) == 40


def test_a_damaged_journal_is_named(kept, workdir):
    (journal,) = (workdir / "out").glob(".unfinished-*")
    journal.write_text("not a database, but long enough to be read as one" * 9)
    with pytest.raises(InputError, match="delete it to start again"):
        bench()


STUCK = """
import os, pathlib, time
from climb.api import Agent

class Stuck(Agent):
    def choose(self, state, legal, chance):
        pathlib.Path(f"{os.getpid()}.stuck").touch()
        time.sleep(600)
"""


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 130), ("SIGKILL", -9)])
def test_stopping_ends_the_workers_even_in_mid_run(workdir, name, status):
    (workdir / "stuck.py").write_text(STUCK)
    command = [sys.executable, "-m", "climb", "bench", "--agents", "stuck:Stuck", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            while not list(Path().glob("*.stuck")):
                assert process.poll() is None
                time.sleep(0.02)
            process.send_signal(getattr(signal, name))
            # The pipe closes only when every process that inherited it has ended.
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == status
    assert "Traceback" not in errors
