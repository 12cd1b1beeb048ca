import json
import random
from statistics import fmean

import pytest

from climb import api
from climb.cli import main
from climb.core.advisor import Rating, Unit
from climb.core.difficulty import setting_of
from climb.games.climb.content.stored import standard_odds
from climb.lab.agents.model import Model, logistic
from climb.lab.learn.levels import fit_part
from climb.lab.practice.grading import MEASURES
from climb.lab.practice.level import estimate_level, evidence, table_of
from climb.lab.practice.pupils import Habit, Pupil
from climb.registry import load_game, specs
from climb.saves.practice import Grades, Result


def runs_of(agent, count=8, player=0, **params):
    return [api.play(api.new_run("climb", f"{player} {number}", params), agent) for number in range(count)]


@pytest.mark.parametrize("slope", [0.8, 1.2, 2.0])
def test_a_random_player_is_offered_dials_that_the_solver_puts_near_60_percent(slope):
    """Eight runs hold under 100 decisions, so one player's accuracy can be off by a tenth."""
    levels = [api.level(runs_of("random", player=player, slope=slope)) for player in range(10)]
    truths = [standard_odds(round(10 * e["params"]["slope"]), e["params"]["cards"]).random for e in levels]
    assert sum(abs(truth - 0.6) for truth in truths) / len(truths) <= 0.15
    bounds = [(each["win_rate"]["low"], each["win_rate"]["high"]) for each in levels]
    assert sum(low < truth < high for truth, (low, high) in zip(truths, bounds, strict=True)) >= 9


def test_a_weak_deck_player_is_promised_about_what_it_wins():
    game = load_game("deck")

    def played(seed, params):
        return api.play(api.new_run(game, seed, params), Pupil(game, Habit("heuristic", 6)))

    levels = [api.level(played(f"weak {player} {number}", {}) for number in range(8)) for player in range(4)]
    assert all(level["params"] == {"slope": 0.6, "cards": 3} for level in levels)
    wins = fmean(played(f"fresh {number}", levels[0]["params"]).outcome.won for number in range(200))
    assert fmean(level["win_rate"]["value"] for level in levels) == pytest.approx(wins, abs=0.1)


def test_perfect_play_is_not_promised_more_than_the_solver_wins():
    level = api.level(runs_of("coach", slope=2.0))
    best = standard_odds(round(10 * level["params"]["slope"]), level["params"]["cards"]).best
    assert level["win_rate"]["low"] < best and level["win_rate"]["value"] == pytest.approx(best, abs=0.08)


def test_no_result_is_promised_for_certain():
    game = load_game("deck")
    level = api.level(api.play(api.new_run(game, number), "random") for number in "abcd")
    assert level["win_rate"]["low"] == 0.01 <= level["win_rate"]["value"] < 0.05


def test_decisions_count_where_every_run_is_won():
    weak, strong = (runs_of(agent, slope=0.6) for agent in ("random", "coach"))
    assert all(run.outcome.won for run in weak + strong)
    assert api.level(weak)["params"]["slope"] < 1.8 and api.level(strong)["params"]["slope"] == 2.0


@pytest.mark.parametrize("name", specs())
def test_more_skill_and_more_wins_never_lower_the_level_and_more_runs_narrow_it(name):
    game = load_game(name)
    dial, value, others = setting_of(api.new_run(game, "a"))

    def level(harm, won, count=6):
        return estimate_level(game, [Result(0, won, dial, value, others, grades=Grades(harm, 2000))] * count)

    assert table_of(name) is not None
    assert (
        level(1500, None).value <= level(700, None).value <= level(50, None).value > level(1900, None).value
    )
    assert level(400, False).value <= level(400, None).value <= level(400, True).value
    few, many = level(400, None, 1), level(400, None, 12)
    assert many.high - many.low < few.high - few.low


def test_a_runs_setting_is_the_easiest_at_which_a_move_was_made():
    run = api.new_run("climb", "a", {"slope": 0.6})
    for action in (
        "set slope 1.8",
        "pick 0",
        "next",
        "set slope 0.7",
        "set slope 1.5",
        "set cards 4",
        "pick 0",
    ):
        run.apply(action)
    assert setting_of(run) == ("slope", 1.5, {"cards": 4})
    assert setting_of(api.new_run("risk", "a", {"scenario": "workshop"})) == (
        "interest",
        1,
        {"scenario": "workshop"},
    )


def test_the_command_agrees_with_the_api_and_leaves_out_runs_with_help(tmp_path, capsys):
    runs = runs_of("greedy", 3)
    for number, run in enumerate(runs):
        (tmp_path / f"{number}.json").write_text(json.dumps(run.replay().to_json()))
    helped = runs_of("coach", 1)[0].replay()._replace(marks=("coached",))
    (tmp_path / "chat.txt").write_text(f"mine: https://example.test/#replay={helped.to_code()}")
    assert main(["level", str(tmp_path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == api.level(runs)
    assert main(["level", str(tmp_path / "chat.txt")]) == 2
    assert "without help" in capsys.readouterr().err


def test_runs_of_no_game_or_of_two_are_refused():
    for runs in ([], [api.new_run("climb", "a"), api.new_run("merge", "a")]):
        with pytest.raises(api.InputError, match="runs of one game"):
            api.level(runs)


def test_a_loss_counts_beyond_the_coachs_error_and_a_gap_counts_in_log_odds():
    best, unit = Rating("a", 0.60, 0.0, None), Unit("hp", 2.0)
    unlike = Rating("b", 0.57, 0.1, None, loss=1.0, loss_error=1.0)
    worse = Rating("c", 0.45, 0.1, None, loss=9.0, loss_error=1.0)
    assert [MEASURES["loss"](best, each, unit) for each in (unlike, worse)] == [0, 4]
    assert MEASURES["gaps"](best, worse, unit) == pytest.approx(0.606, abs=0.01)
    assert MEASURES["gaps"](best._replace(chance=0.99), worse._replace(chance=0.98), unit) > 0.6


def test_a_slip_and_a_blunder_are_one_lapse_each():
    ratings = [Rating("a", 0.5, 0.0, None, loss=loss) for loss in (0, 0.3, 2, 50)]
    assert [MEASURES["lapses"](ratings[0], each, Unit("hp", 2.0)) for each in ratings] == [0, 0.5, 1, 1]


def test_merge_reads_a_player_who_differs_from_the_coach_by_the_errors_that_matter():
    game = load_game("merge")

    def growth(harm, loss, gaps):
        grades = Grades(harm, 6000, measures={"loss": (loss, 6000), "gaps": (gaps, 6000)})
        return estimate_level(game, [Result(0, None, "growth", 12, grades=grades)] * 8).value

    assert growth(4000, 2400, 2400) >= growth(2400, 4000, 4000) + 8
    assert growth(4000, 4000, 2400) >= growth(2400, 2400, 4000) + 7  # gaps outweigh the loss


def test_a_fit_finds_the_skills_and_the_measure_that_shows_them():
    game, luck = load_game("merge"), random.Random(1)

    def made(skill, is_graded=True):
        growth = luck.choice(game.dials[0].values)
        measures = {"gaps": (round(luck.gauss(700 - 70 * skill, 35) ** 2 / 1000), 1000)}
        won = luck.random() < logistic(skill - (growth - 14) / 5)
        grades = Grades(500, 1000, measures=measures) if is_graded else None
        return Result(0, won, "growth", growth, grades=grades)

    tables = fit_part(game, [[made(skill, n < 80) for n in range(1500)] for skill in (-2, 0, 2)])
    model = Model(tables)
    assert tables[""]["growth"] == pytest.approx(-2, abs=0.3)
    for skill in (-1.5, 1.5):
        sittings = [evidence([made(skill) for _ in range(8)], game.dials) for _ in range(30)]
        assert fmean(model.log_odds("/skill", each) for each in sittings) == pytest.approx(skill, abs=0.3)
    assert tables["/scatter"]["run"] == pytest.approx(0.25, abs=0.1)


@pytest.mark.parametrize("in_legs", [True, False])
def test_a_lopsided_player_lapses_only_in_phases_or_only_between_them(in_legs):
    run, lapsed = api.new_run("merge", "lopsided", {"growth": 4}), set()
    pupil = Pupil(run.game, Habit("heuristic", 100, in_legs=in_legs))
    while run.legal and len(run.actions) < 80:
        move = api.decide("heuristic", run)
        if api.decide(pupil, run) != move:
            lapsed.add(run.state.stage == "play")
        run.apply(move)
    assert lapsed == {in_legs}
