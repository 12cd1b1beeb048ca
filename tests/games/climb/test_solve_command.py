import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from climb.cli import main
from climb.core.work import run_to_end
from climb.games.climb.ai.solver.advice import pick_chances
from climb.games.climb.content.v1.odds_table import STANDARD_ODDS
from tests.games.climb.runs import best_pick, play, start, throw_round

SPRINT = str(Path(__file__).parents[3] / "docs" / "examples" / "sprint.toml")


@pytest.fixture
def solve(capsys, tmp_path):
    def run(*args, replay=None, status=0):
        if replay is not None:
            (tmp_path / "run.json").write_text(json.dumps(replay.replay().to_json()))
            args += ("--replay", str(tmp_path / "run.json"))
        assert main(["solve", *args]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out) if "--json" in args else printed.out

    return run


def test_one_cell(solve):
    assert "0.914341" in solve()
    assert solve("--set", "slope=1,6", "--json")["best"] == pytest.approx(0.998381, abs=5e-7)


def test_fresh_ignores_what_is_stored(solve, monkeypatch):
    monkeypatch.setitem(STANDARD_ODDS, (20, 3), (0.5,) * 5)
    assert solve("--set", "slope=2", "--fresh", "--json")["best"] == pytest.approx(0.956036, abs=5e-7)


def test_the_grid(solve):
    cells = solve("--grid", "--json")
    assert len({(cell["slope"], cell["cards"]) for cell in cells}) == 45
    assert len(solve("--grid", "--set", "cards=2").splitlines()) == 16


def test_the_map_as_svg(solve, tmp_path):
    solve("--svg", str(tmp_path / "map.svg"), "--curves", str(tmp_path / "curves.svg"))
    labels = [text.strip() for text in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()]
    assert sum(label.endswith("%") for label in labels) == 3 * 45
    assert "shield first" in (tmp_path / "curves.svg").read_text(encoding="utf-8")


def test_the_worked_example_prints_what_its_page_says(solve):
    page = (Path(SPRINT).parents[1] / "designer-rules.md").read_text(encoding="utf-8")
    assert solve("--rules", SPRINT) in page


def test_a_replay_gives_the_chance_after_each_card(solve):
    session = play(start(slope=1.8), best_pick, until_round=7)
    result = solve("--json", "--set", "slope=2.0", replay=session)
    session.apply("set slope 2.0")
    assert result["picks"] == pytest.approx(run_to_end(pick_chances(session.state)), abs=1e-12)
    assert result["random"] < result["best"] == max(result["picks"])
    session.apply(f"pick {best_pick(session.state)}")
    assert solve("--json", replay=session)["best"] == pytest.approx(result["best"])


def test_a_finished_replay_is_reviewed(solve):
    session = throw_round(4, "s46", slope=2.0)
    assert "One move lost it (round 4)" in solve(replay=session)
    result = solve("--json", replay=session)
    assert (result["best"], result["picks"], result["review"][3]["grade"]) == (0, [], "blunder")


def test_refusals(solve, tmp_path):
    (tmp_path / "bad.toml").write_text("[camp]\nheel = 3")
    assert 'did you mean "heal"' in solve("--rules", str(tmp_path / "bad.toml"), status=2)
    assert "slope must be" in solve("--set", "slope=9", status=2)
    assert "other rules" in solve("--rules", SPRINT, replay=start(), status=2)
    assert "--grid" in solve("--grid", replay=start(), status=2)
