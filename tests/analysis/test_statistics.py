import json
import statistics

import pytest

from climb.api import Agent, benchmark
from climb.core.chance import Chance
from climb.lab.bench import estimates
from climb.lab.bench.tally import Tally
from tests.analysis.toys import Maze


def moments(values):
    tally = Tally()
    for value in values:
        tally.add(("x",), value)
    return tally["x",]


def test_merging_is_exact_in_any_order():
    values = [0.1, 1e9, -0.3, 7, 1 / 3, -1e9]
    for order in (values, values[::-1]):
        merged = Tally()
        for value in order:
            part = Tally()
            part.add(("x",), value)
            merged.merge_json(json.loads(json.dumps(part.to_json())))
        assert merged["x",] == moments(values)
    assert moments(values).variance == pytest.approx(statistics.variance(values))


def test_intervals_match_textbook_values():
    assert estimates.rate(moments([1] * 81 + [0] * 182)).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert estimates.rate(moments([0] * 20)).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert estimates.mean(moments([5])).interval is None
    for size, t_score in [(2, 12.706), (3, 4.303), (4, 3.182), (11, 2.228), (101, 1.984)]:
        estimate = estimates.mean(moments(range(size)))
        error = statistics.stdev(range(size)) / size**0.5
        assert (estimate.interval[1] - estimate.value) / error == pytest.approx(t_score, rel=0.01)


def test_paired_intervals_cover_the_truth():
    stream = Chance("coverage").stream("pairs")
    covered = 0
    for _ in range(400):
        differences = [(1, -1, 0)[stream.weighted([15, 5, 80])] for _ in range(60)]
        low, high = estimates.rate_difference(moments(differences)).interval
        covered += low <= 0.1 <= high
    assert 0.92 <= covered / 400 <= 0.99
    assert estimates.rate_difference(moments([0] * 60)).interval[1] > 0


@pytest.fixture
def stats(toy, no_charts, tmp_path):
    def run(agents, runs):
        benchmark("toy", agents, runs=runs, out=tmp_path, quiet=True)
        return {
            name: item
            for topic in ("gift", "foe")
            for name, item in json.loads((tmp_path / f"{topic}_stats.json").read_text())["items"].items()
        }

    return run


def test_items_are_measured_without_survivorship_bias(stats, tmp_path):
    items = stats(["random"], 3000)
    assert items["curse"]["effect"]["high"] < 0 < items["charm"]["effect"]["low"]
    assert items["charm"]["verdicts"] == items["curse"]["verdicts"] == []
    assert items["unicorn"]["verdicts"] == ["never seen"]
    # Runs that take the crown win twice as often as the average run, but not because of it.
    assert items["crown"]["verdicts"] == []
    assert items["crown"]["effect"]["low"] < 0 < items["crown"]["effect"]["high"]
    assert items["crown"]["take_rate"]["value"] == pytest.approx(0.5, abs=0.06)
    assert items["charm"]["per_run"] == {"weight": 2}
    assert (items["wolf"]["verdicts"], items["rat"]["verdicts"]) == (["deadly"], [])
    assert items["wolf"]["per_encounter"] == {"bites": 3}
    report = (tmp_path / "balance_report.md").read_text(encoding="utf-8")
    assert not any(words in report for words in ("dominate", "unicorn", "could be luck"))
    assert "The worst, stage 1, takes" in report


def test_skill_shows_in_the_score_where_all_runs_end_alike(tmp_path, no_charts):
    game = Maze({"start": {"poor": [("end", 1)], "rich": [("end", 50)]}})
    benchmark(game, ["random", "greedy"], runs=40, out=tmp_path, quiet=True)
    assert "**Skill pays.** Score: 50.0 for `greedy`" in (tmp_path / "balance_report.md").read_text("utf-8")


def test_an_agents_twin_adds_no_certainty(stats):
    class First(Agent):
        def choose(self, state, legal, chance):
            return legal[0]

    class Twin(First):
        pass

    alone, together = stats([First], 300), stats([First, Twin], 300)
    assert together["charm"]["taken"] == 2 * alone["charm"]["taken"]
    assert together["charm"]["effect"] == pytest.approx(alone["charm"]["effect"], abs=1e-5)
    assert together["wolf"]["death_rate"] == pytest.approx(alone["wolf"]["death_rate"], abs=1e-5)
