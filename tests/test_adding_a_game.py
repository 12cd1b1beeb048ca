"""Other people's games: as packages and as objects."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from climb import api, registry
from climb.cli import main
from climb.core.errors import InputError
from climb.games.deck.game import DeckClimb
from tests.packages import PIG, installed

ROOT = Path(__file__).parents[1]


def python(environment, folder, *arguments):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_a_new_package_passes_its_own_tests(tmp_path):
    assert main(["new", "Lucky Dice", "--out", str(tmp_path / "mine")]) == 0
    assert main(["new", "other", "--out", str(tmp_path / "mine")]) == main(["new", "deck"]) == 2
    done = python(installed(tmp_path, tmp_path / "mine"), tmp_path / "mine", "-m", "pytest", "-v")
    assert "lucky_dice-v1] PASSED" in done.stdout


def test_an_installed_game_works_beside_a_broken_one(tmp_path):
    (tmp_path / "broken.py").write_text("raise RuntimeError('no luck')")
    environment = installed(tmp_path, PIG, points="broken = broken:SPEC")
    run = python(
        environment, tmp_path, "-m", "climb", "run", "--game", "pig", "--agent", "heuristic", "--seed", "a"
    )
    assert [line for line in run.stderr.splitlines() if "broken" in line] == [
        "climb: the game broken is left out: RuntimeError: no luck"
    ]
    (tmp_path / "run.json").write_text(run.stdout, "utf-8")
    assert json.loads(python(environment, tmp_path, "-m", "climb", "review", "run.json", "--json").stdout)[
        "decisions"
    ]
    bench = ("bench", "--game", "pig", "--agents", "random,heuristic", "--runs", "20", "--jobs", "2")
    assert "heuristic" in python(environment, tmp_path, "-m", "climb", *bench).stdout
    python(
        environment,
        tmp_path,
        "-c",
        "import climb.gym, gymnasium.utils.env_checker as c, gymnasium as g; "
        "c.check_env(g.make('ClimbLab/Pig-v1').unwrapped)",
    )


def test_a_game_object_is_measured_as_it_is(tmp_path):
    stock = api.load_game("deck", 1).ruleset
    frail = DeckClimb(1, replace(stock, heroes=(replace(stock.heroes[0], hp=1),)))
    rates = [
        api.benchmark(game, "greedy", runs=20, params={"slope": 0.6}, out=tmp_path, quiet=True, jobs=jobs)[
            "agents"
        ]["greedy"]["win_rate"]["value"]
        for game, jobs in ((frail, 2), (api.load_game("deck", 1), 1))
    ]
    assert rates[0] == 0 < rates[1]


def test_a_game_that_is_not_registered_has_the_general_agents(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(PIG)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    from climb_pig.game import Pig

    summary = api.benchmark(Pig(), ["random", "mcts"], runs=3, out=tmp_path, quiet=True)
    assert [agent["runs"] for agent in summary["agents"].values()] == [3, 3]


def test_a_part_that_is_not_written_yet_is_named():
    with pytest.raises(InputError, match=r"climb\.games\.climb\.sequel is missing"):
        registry.game_module("climb", "sequel")
