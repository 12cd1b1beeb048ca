"""`climb run`, `climb bench` and the API's example."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from climb.api import RunFailed, new_run, play
from climb.cli import main
from climb.core.replay import Replay
from climb.core.session import restore
from climb.lab.bench import playing
from climb.registry import load_game, specs

pytestmark = pytest.mark.usefixtures("no_charts", "workdir")

DOCS = Path(__file__).parents[2] / "docs"
SPRINT = shlex.quote(str(DOCS / "examples/sprint.toml"))
AGENTS = """
import sys
from climb.api import Agent

print("importing")

class Chatty(Agent):
    def choose(self, state, legal, chance):
        print("thinking")
        return legal[0]

class Flaky(Agent):
    def choose(self, state, legal, chance):
        return {mistake} if state.round == 2 and state.cards[0].kind == "gold" else legal[0]

class Idle(Agent):
    pass

class Stranger:
    pass
"""


def write_agents(mistake="None"):
    Path("mine.py").write_text(AGENTS.format(mistake=mistake))


@pytest.mark.parametrize("agent", ["Heuristic", "mine:Chatty", "mine.py:chatty"])
def test_run_prints_nothing_but_a_replay(agent, capsys):
    write_agents()
    assert main(["run", "--game", "climb", "--agent", agent, "--seed", "种子", "--set", "slope=1,6"]) == 0
    replay = Replay.from_file(capsys.readouterr().out)
    assert (replay.seed, replay.params["slope"]) == ("种子", 1.6)
    assert replay.digest and restore(load_game("climb"), replay).outcome is not None


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero (mine.py, line 14)"),
        ("sys.exit()", "SystemExit"),
        ("'pick 9'", "illegal move 'pick 9'; the legal ones are pick 0, pick 1, pick 2"),
        ("'set slope 0.6'", "illegal move 'set slope 0.6'"),
        ("None", "illegal move None"),
    ],
)
def test_a_failing_agent_is_reported_with_its_seed_and_other_runs_are_kept(
    mistake, message, capsys, read_csv
):
    write_agents(mistake)
    arguments = "bench --agents random,mine:Flaky --runs 12 --set cards=3 --set slope=1.5 --jobs 1 --out out"
    assert main(arguments.split()) == 1
    output, errors = capsys.readouterr()
    failures, runs = read_csv(Path("out/failures.csv")), read_csv(Path("out/runs.csv"))
    assert 0 < len(failures) < 12
    assert len(failures) + len(runs) == 24
    assert json.loads(Path("out/summary.json").read_text())["failed"] == {"mine:Flaky": len(failures)}
    assert f"first on seed '{failures[0]['seed']}': move 3: {message}" in errors
    assert output.startswith("agent ")

    assert main(shlex.split(errors.partition("to repeat it: climb")[2])) == 1
    output, errors = capsys.readouterr()
    assert message in errors
    assert json.loads(output)["params"]["slope"] == 1.5


def test_a_designers_rules_are_benchmarked_and_a_failure_under_them_repeats(capsys, read_csv):
    write_agents()
    assert (
        main(shlex.split(f"bench --rules {SPRINT} --agents optimal,mine:Flaky --runs 12 --jobs 1 --out out"))
        == 1
    )
    assert {
        row["stage"]
        for row in read_csv(Path("out/runs.csv"))
        if row["won"] == "1" and row["setting"] == "base"
    } == {"8"}
    assert main(shlex.split(capsys.readouterr().err.partition("to repeat it: climb")[2])) == 1
    assert json.loads(capsys.readouterr().out)["params"]["design"]["rounds"] == 8


def test_an_agent_that_always_fails_still_gets_a_report():
    Path("broken.py").write_text("from climb.api import Agent\nclass A(Agent):\n choose = None")
    assert main(["bench", "--agents", "broken:A", "--suite", "balance", "--runs", "1", "--jobs", "1"]) == 1
    assert "No run finished" in Path("artifacts/benchmark/latest/balance_report.md").read_text("utf-8")


def test_a_run_that_never_ends_is_a_failure(monkeypatch):
    monkeypatch.setattr(playing, "MAX_ACTIONS", 3)
    with pytest.raises(RunFailed, match="still not over after 3 moves"):
        play(new_run("climb", "seed"), "random")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bench --game clmb", 'did you mean "climb"'),
        ("bench --suite smok", 'did you mean "smoke"'),
        ("bench --agents random,mtcs", 'did you mean "mcts"'),
        ("bench --agents ,", "at least one agent"),
        ("bench --agents absent:A", "No module named 'absent'"),
        ("bench --agents absent.py:A", "there is no file absent.py"),
        ("bench --agents mine:Chatty,old/mine.py:Chatty", "another module is called mine"),
        ("bench --agents typo:A", "SyntaxError"),
        ("bench --agents mine:Chaty", 'did you mean "Chatty"'),
        ("bench --agents mine:Stranger", "subclass of climb.api.Agent"),
        ("bench --agents mine:Idle", "must define choose"),
        ("bench --runs 0", "runs must be a whole number"),
        ("bench --jobs many", "jobs must be a whole number"),
        ("bench --set slope=9", "slope must be from"),
        ("bench --out mine.py", "cannot use mine.py as the output folder"),
        (f"bench --seed {'x' * 60}", "48 characters"),
        ("run --agent :", "cannot import"),
        ("run --set cards", "NAME=VALUE"),
        ("run --starters tank.toml --set own_profile=tnak", 'did you mean "tank"'),
        ("run --game deck --set own_profile=tank", "file of --starters"),
        ("run --agent mine.py", "as in mine.py:Name"),
        (f"bench --game deck --rules {SPRINT}", '"rounds" is unknown'),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, capsys):
    write_agents()
    Path("old").mkdir()
    Path("old/mine.py").touch()
    Path("typo.py").write_text("def")
    Path("tank.toml").write_text("[profiles.tank]\ndefense = 7")
    assert main(shlex.split(arguments)) == 2
    output, errors = capsys.readouterr()
    (line,) = errors.replace("importing\n", "").splitlines()
    assert cause in line
    assert not output
    assert not Path("artifacts").exists()


def test_the_example_runs_without_pygame_and_is_the_one_in_the_docs():
    example = DOCS / "examples/own_agent.py"
    check = (
        "import runpy, sys, climb.cli.bench, climb.registry as registry;"
        f"runpy.run_path({str(example)!r}, run_name='__main__');"
        f"[registry.game_module(name, part) for name in {list(specs())} for part in ('strategy', 'study')];"
        "assert 'pygame' not in sys.modules"
    )
    result = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    blocks = re.findall(r"```\w+\n(.*?)```", (DOCS / "api.md").read_text(encoding="utf-8"), re.DOTALL)
    assert example.read_text(encoding="utf-8") in blocks
    assert result.stdout in blocks
