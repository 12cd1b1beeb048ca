"""What a benchmark plays and writes."""

import json
import re
import statistics
from xml.etree import ElementTree

import pytest

from climb.api import Agent, InputError, benchmark, new_run, play
from climb.registry import specs
from tests.analysis.toys import GiftsStudy


@pytest.mark.parametrize("name", specs())
def test_every_game_gets_a_report(name, tmp_path, read_csv, no_charts):
    summary = benchmark(name, ["random", "greedy"], suite="smoke", runs=2, out=tmp_path, quiet=True)
    assert summary == json.loads((tmp_path / "summary.json").read_text(encoding="utf-8"))
    assert summary["complete"] and not summary["failures"]
    assert "## What to look at" in (tmp_path / "balance_report.md").read_text(encoding="utf-8")
    row = read_csv(tmp_path / "runs.csv")[-1]
    assert play(new_run(name, row["seed"]), row["agent"]).score == int(row["score"])


def test_climb_win_rates_agree_with_the_solver(tmp_path, no_charts):
    agents = ["random", "greedy", "optimal"]
    summary = benchmark("climb", agents, runs=150, params={"slope": 2.0}, out=tmp_path, quiet=True)
    assert summary["ranking"] == agents[::-1]
    for agent, exact in (("random", 0.138014), ("optimal", 0.956036)):
        rate = summary["agents"][agent]["win_rate"]
        assert rate["low"] < exact < rate["high"]


def test_figures_follow_from_the_rows(toy, tmp_path, read_csv, no_charts):
    summary = benchmark("toy", ["random", "greedy"], runs=200, out=tmp_path, quiet=True)
    rows = read_csv(tmp_path / "runs.csv")
    by_agent = {agent: [row for row in rows if row["agent"] == agent] for agent in summary["ranking"]}
    per_agent = json.loads((tmp_path / "per_agent.json").read_text())
    for agent, own in by_agent.items():
        assert [row["seed"] for row in own] == [f"bench-{number}" for number in range(1, 201)]
        figures = per_agent[agent]
        assert figures["wins"] == sum(int(row["won"]) for row in own)
        assert figures["columns"]["halfway"]["value"] == sum(int(row["halfway"]) for row in own) / 200
        assert figures["median_stage"] == statistics.median_low(int(row["stage"]) for row in own)
        assert figures["stages"][1] == {
            "stage": 2,
            "reached": sum(int(row["stage"]) >= 2 for row in own),
            "lost": sum(row["stage"] == "2" for row in own),
        }
    leads = [
        int(first["score"]) - int(second["score"]) for first, second in zip(*by_agent.values(), strict=True)
    ]
    lead = summary["comparisons"][0]["score"]
    assert lead["value"] == pytest.approx(statistics.mean(leads))
    assert lead["high"] - lead["value"] == pytest.approx(1.972 * statistics.stdev(leads) / 200**0.5, rel=1e-3)


def test_balance_sweeps_each_option_that_is_not_fixed(toy, tmp_path):
    summary = benchmark("toy", suite="balance", runs=60, out=tmp_path, quiet=True)
    rates = {entry["name"]: entry["agents"]["random"]["win_rate"]["value"] for entry in summary["settings"]}
    assert list(rates) == ["base", "danger=10", "danger=20", "danger=40", "danger=50", "path=west"]
    assert rates["danger=10"] > rates["base"] == rates["path=west"] > rates["danger=50"]
    report = (tmp_path / "balance_report.md").read_text(encoding="utf-8")
    assert "## Seeds\n\nAll of them.\n\n| Count |\n| --- |\n| 60 |" in report
    assert "`path` shows no clear effect" in report
    pictures = re.findall(r"\]\((charts/.*)\)", report)
    assert {"charts/sweep_danger.svg", "charts/sweep_path.svg", "charts/deaths.svg"} <= set(pictures)
    assert all(ElementTree.parse(tmp_path / name).getroot().tag.endswith("svg") for name in pictures)


def test_a_fixed_option_is_not_swept(toy, tmp_path, no_charts):
    summary = benchmark("toy", suite="balance", runs=1, params={"danger": 50}, out=tmp_path, quiet=True)
    assert [entry["params"] for entry in summary["settings"]] == [
        {"danger": 50, "path": "east"},
        {"danger": 50, "path": "west"},
    ]


def test_phase_stress_starts_runs_at_each_stage(toy, tmp_path, read_csv, no_charts):
    summary = benchmark("toy", ["random"], suite="phase_stress", runs=20, out=tmp_path, quiet=True)
    _, escorted, built, impossible = summary["settings"]
    assert escorted["agents"]["random"]["runs"] == 20
    rows = [row for row in read_csv(tmp_path / "runs.csv") if row["setting"] == "from stage 3"]
    assert [int(row["stage"]) - int(row["moves"]) for row in rows] == [2] * 20
    assert built["agents"]["random"]["wins"] == 20
    assert (impossible["unreached"], impossible["agents"]) == (20, {})


def test_a_stage_that_no_chart_would_show_is_a_failure(toy, tmp_path, monkeypatch):
    monkeypatch.setattr(GiftsStudy, "stage", lambda self, state: 0)
    [failure] = benchmark("toy", ["random"], runs=1, out=tmp_path, quiet=True)["failures"]
    assert "stages count from 1" in failure["error"]


def test_users_text_stays_text(toy, tmp_path, read_csv):
    def choose(self, state, legal, chance):
        if state.stage == 4:
            raise ValueError("`a` | <script>\nb")
        return legal[0]

    agent = type("<b>&$x$\x01", (Agent,), {"choose": choose})
    benchmark("toy", [agent], runs=8, seed="=1+1", out=tmp_path, quiet=True)
    row = read_csv(tmp_path / "runs.csv")[0]
    assert row["seed"].startswith("'=1+1-")
    assert row["mood"] == "'=sad"
    assert "<b>&$x$ " in ElementTree.parse(tmp_path / "charts/agents.svg").getroot().itertext()
    assert r"`` move 4: ValueError: `a` \| <script> b" in (tmp_path / "comparison.md").read_text("utf-8")


def test_only_the_last_benchmarks_files_are_replaced(toy, tmp_path, no_charts):
    (tmp_path / "charts").mkdir()
    mine = [tmp_path / name for name in ("notes.md", "my_stats.json", "charts/mine.svg")]
    for file in mine:
        file.write_text("mine")
    benchmark("toy", ["random"], runs=1, out=tmp_path, quiet=True)
    assert (tmp_path / "gift_stats.json").exists()
    benchmark("climb", ["random"], runs=1, out=tmp_path, quiet=True)
    assert not (tmp_path / "gift_stats.json").exists()
    assert [file.read_text() for file in mine] == ["mine"] * 3


@pytest.mark.parametrize("name", ["summary.json", "gift_stats.json"])
def test_someone_elses_file_is_not_overwritten(toy, tmp_path, no_charts, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match=f"{name} was not written by a benchmark"):
        benchmark("toy", ["random"], runs=1, out=tmp_path, quiet=True)
    assert (tmp_path / name).read_text() == "mine"
