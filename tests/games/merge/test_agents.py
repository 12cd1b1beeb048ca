"""How agents shop and use signals, and what the benchmark records."""

import json

import pytest

from climb.cli import main
from climb.lab.agents import make_agent
from tests.games.merge.helpers import CHANCE, GAME, RULESET, forge, play, position

THINKERS = ("heuristic", "beam", "mcts")
FULL = ["corner_crown", "frozen_cell", "twin_burst", "bankers_edge", "heavy_press", "zigzag"]


def choice(agent, run):
    return make_agent(agent, GAME).choose(run, GAME.legal_actions(run), CHANCE)


@pytest.mark.parametrize("agent", THINKERS)
def test_an_agent_buys_the_best_offer_and_gives_up_its_weakest_catalyst(agent):
    run = forge("lucky_seed", "flywheel", "overtime", catalysts=FULL)
    assert choice(agent, run) == "buy 1"
    assert choice(agent, play(run, "buy 1")) == "replace 3"


def test_a_synergy_tips_a_purchase():
    assert choice("heuristic", forge("combo_wire", "frozen_cell")) == "buy 0"
    assert choice("heuristic", forge("combo_wire", "frozen_cell", catalysts=["corner_crown"])) == "buy 1"


def test_greedy_buys_the_first_catalyst_and_never_replaces():
    assert choice("greedy", forge("overtime", "lucky_seed", "flywheel")) == "buy 1"
    assert choice("greedy", forge("flywheel", catalysts=FULL)) == "leave"


@pytest.mark.parametrize("agent", THINKERS)
def test_an_agent_spends_a_pulse_only_when_it_needs_it(agent):
    held = {"signals": ("pulse_boost",), "steps": 1}
    assert choice(agent, position(target=190, **held)) == "signal 0"
    assert choice(agent, position(target=90, **held)).startswith("slide")


def test_the_benchmark_writes_statistics_on_catalysts_and_anomalies(tmp_path):
    options = ["--agents", "greedy", "--runs", "6", "--jobs", "1", "--out", str(tmp_path)]
    assert main(["bench", "--game", "merge", "--rules-version", "1", *options]) == 0
    catalysts, anomalies = (
        json.loads((tmp_path / f"{topic}_stats.json").read_text(encoding="utf-8"))["items"]
        for topic in ("catalyst", "anomaly")
    )
    assert set(catalysts) == set(RULESET.catalysts)
    assert 0 < catalysts["corner_crown"]["taken"] <= min(6, catalysts["corner_crown"]["offered"])
    assert anomalies["entropy_tax"]["encounters"] > anomalies["entropy_tax"]["deaths"]
