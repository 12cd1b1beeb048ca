"""The review's screens, reached as a player reaches them."""

import pytest

from climb import api
from climb.registry import specs
from climb.shell.review.curve import curve_of
from tests.classroom.chat import student
from tests.headless import SIZES, Player


def shared(run, query="", **options):
    return Player(query, fragment=f"replay={run.replay().to_code()}", reduced_motion=True, **options)


def lost_climb():
    return api.play(api.new_run("climb", "a", {"slope": 1.6}), "random")


def played(query, steps):
    player = Player(query, reduced_motion=True)
    for step in steps:
        if isinstance(step, dict):
            for name, value in step.items():
                player.table.set_dial(name, value)
        else:
            player.table.act(f"pick {step - 1}")
        player.settle()
    return player


@pytest.mark.parametrize("game", specs())
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_any_shared_replay_is_one_tap_from_its_review_and_every_screen_of_it_fits(game, lang):
    runs = (api.play(api.new_run(game, f"lost{number}"), "random") for number in range(10))
    run = min(runs, key=lambda run: len(run.actions))
    player = shared(run, f"lang={lang}", dark=lang == "zh")
    player.check_layout()
    player.tap("review")
    review = player.mirror["review"]
    assert player.mirror["screen"] == "review" and player.says(review["verdict"])
    assert lang != "en" or review == api.review(run)
    for size in SIZES:
        player.resize(size)
        player.check_layout()
    player.resize((390, 664))
    player.tap("moment:0")
    assert player.mirror["advice"]["chance"] in [decision["before"] for decision in review["decisions"]]
    while "later" in player.ids:
        player.check_layout()
        player.tap("later")
    player.tap("done")
    player.tap("back")
    assert (player.mirror["screen"], player.mirror["review"]) == ("replay", None)


def test_a_puzzle_keeps_its_answer_until_it_is_found_and_can_be_played_on_from():
    player = shared(lost_climb())
    player.tap("review")
    first = next(each for each in player.mirror["review"]["decisions"] if each["cost"] >= 0.05)
    player.tap("learn")
    assert (player.mirror["screen"], player.mirror["advice"]) == ("puzzle", None)
    assert not player.says(first["why"])
    player.tap(first["action"])
    assert player.says("There is better") and player.mirror["advice"] is None
    player.check_layout()
    player.tap(first["best"])
    assert player.says("Right!") and player.mirror["advice"]["moves"][0]["action"] == first["best"]
    player.check_layout()
    player.tap("later")
    player.tap("moves")
    player.check_layout()
    player.tap("back")
    player.tap("reveal")
    position = player.mirror["digest"]
    player.tap("takeover")
    mirror = player.mirror
    assert (mirror["screen"], mirror["marks"], mirror["digest"]) == ("play", ["retried"], position)


def test_a_fatal_dial_change_is_blamed_stays_on_the_chart_and_is_undone_by_the_retry():
    player = played("seed=s24", [2, 1, 1, 3, 3, 1, 3, {"slope": 2.0, "cards": 4}, 2, 1])
    finished = player.mirror["digest"]
    player.tap("review")
    assert player.says("The dials lost it: your change (round 8)")
    assert all(0 <= point.chance <= 1 for point in curve_of(player.app.screen._stretch).known)
    player.tap("retry")
    assert (player.mirror["params"]["slope"], player.mirror["data"]["round"]) == (1.2, 8)
    kept = player.app.profile.saved_runs("climb").values()
    assert finished in [run.replay.digest for run in kept]


def test_the_chart_and_the_arrow_keys_choose_a_move():
    player = shared(lost_climb())
    player.tap("review")
    assert player.app.controls.find("round").notches.text == "round 6"
    player.press("left")
    assert player.app.controls.find("round").notches.text == "round 5"
    player.tap("round", along=0.02)
    assert "round:earlier" not in player.ids
    player.tap("retry")
    assert player.mirror["actions"] == []


def test_tables_that_cannot_be_fetched_are_named_as_the_cause():
    player = shared(api.play(api.new_run("climb", "b", {"slope": 1.7}), "random"))
    player.host.unreachable.add("data.climb.slope17")
    player.app._loaded.discard("data.climb.slope17")
    player.tap("review")
    assert player.mirror["review"] is None and player.says("could not be loaded")


def test_the_viewer_steps_on_after_a_review_that_was_opened_during_playback():
    replay = student(0)
    player = Player(fragment=f"replay={replay.to_code()}")
    player.click("pause", wait=False)
    player.frame()
    player.click("review")
    player.click("back")
    player.click("step:forward")
    assert player.mirror["actions"] == list(replay.actions[:2])
