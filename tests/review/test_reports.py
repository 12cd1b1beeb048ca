"""`api.advise`, `api.review` and `climb review`, for every game."""

import json

import pytest

from climb import api
from climb.cli import main
from climb.core.chance import Chance
from climb.core.work import run_to_end
from climb.lab.agents.general.rollouts import RolloutAdvisor
from climb.lab.review.grades import accuracy, grade
from climb.locales import Catalogue
from climb.registry import specs, versions

EVERY_VERSION = [game for name in specs() for game in versions(name).values()]
every_version = pytest.mark.parametrize("game", EVERY_VERSION, ids=lambda game: f"{game.id}{game.rules}")


def after(game, moves, agent="greedy", seed="review", params=None):
    run = api.new_run(game, seed, params)
    while run.legal and len(run.actions) < moves:
        run.apply(api.decide(agent, run))
    return run


@every_version
def test_advice_rates_every_legal_move_and_the_coach_plays_the_first(game):
    run = after(game, 4)
    advice = api.advise(run)
    chances = [move["chance"] for move in advice["moves"]]
    assert sorted(move["action"] for move in advice["moves"]) == sorted(run.legal)
    assert advice["chance"] == max(chances) == chances[0] and 0 <= min(chances) <= max(chances) <= 1
    assert all(move["why"] and (move["error"] == 0) == advice["exact"] for move in advice["moves"])
    assert api.decide("coach", run) == advice["moves"][0]["action"]
    assert api.advise(run) == advice


@every_version
@pytest.mark.parametrize("moves", [0, 12])
def test_an_unfinished_run_adds_up_to_its_present_chance(game, moves):
    run = after(game, moves)
    review = api.review(run)
    assert review["start"] + review["luck"] + review["dials"] - review["cost"] == pytest.approx(review["end"])
    assert review["end"] == pytest.approx(api.advise(run)["chance"])
    assert review["cost"] == pytest.approx(
        sum(each["cost"] for each in review["decisions"]) + review["unplaced"]
    )


@every_version
def test_a_lost_run_adds_up_to_nothing_and_is_judged_without_hindsight(game):
    runs = (api.play(api.new_run(game, f"lost{number}"), "random") for number in range(30))
    run = min((run for run in runs if not run.outcome.won), key=lambda run: len(run.actions))
    review = api.review(run)
    assert (
        review["end"]
        == 0
        == pytest.approx(review["start"] + review["luck"] + review["dials"] - review["cost"], abs=1e-9)
    )
    decision, earlier = review["decisions"][1], api.new_run(game, run.seed)
    for action in run.actions[: decision["index"]]:
        earlier.apply(action)
    assert decision["before"] == api.advise(earlier)["chance"]


def test_there_is_no_advice_after_the_end():
    with pytest.raises(api.InputError, match="the run is over"):
        api.advise(api.play(api.new_run("climb", "a"), "random"))


def test_the_command_prints_what_the_api_returns(capsys):
    run = api.play(api.new_run("climb", "a", {"slope": 1.6}), "random")
    review, code = api.review(run), run.replay().to_code()
    assert main(["review", code, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == review
    assert main(["review", code]) == 0
    text = capsys.readouterr().out
    assert review["verdict"] == "One move lost it (round 6): your chance fell from 94% to 21%."
    assert review["verdict"] in text and "round 6: Blunder" in text and "Shield +4" in text
    assert main(["review", code, "--lang", "zh"]) == 0
    assert "输在一步上（第 6 回合）" in capsys.readouterr().out


def test_plain_rollouts_come_near_the_exact_chances():
    game = api.load_game("climb")
    run = after(game, 20, "optimal", "r47", {"slope": 2.0})
    exact = {move["action"]: move["chance"] for move in api.advise(run)["moves"]}
    ratings = run_to_end(RolloutAdvisor(game).rate(run.state, run.legal, Chance("own")))
    assert max(exact.values()) - min(exact.values()) > 0.2
    for rating in ratings:
        assert rating.chance == pytest.approx(exact[rating.action], abs=0.15)
        assert rating.error > 0 and "trial runs" in rating.why(Catalogue())


def test_a_cost_within_the_error_is_too_close_to_call():
    costs = [(0, 0.1), (0.09, 0.1), (0.04, 0.01), (0.05, 0), (0.1, 0), (0.15, 0.1)]
    assert [grade(*cost) for cost in costs] == ["best", "unclear", "fine", "slip", "mistake", "blunder"]
    assert [accuracy([lost], [0.4]) for lost in (0, 0.1, 0.4, 0.9)] == [100, 75, 0, 0]
