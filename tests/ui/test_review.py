"""The review's screens, reached as a player reaches them."""

import pytest

from climb import api
from climb.host.inputs import Pointer
from climb.lab.review.grades import ERRORS
from climb.registry import specs
from climb.shell.review.curve import curve_of
from tests.classroom.chat import student
from tests.headless import SIZES, Player

TABLET = (1024, 768)


def shared(run, query="", **options):
    return Player(query, fragment=f"replay={run.replay().to_code()}", reduced_motion=True, **options)


def watch_to_the_end(player):
    while getattr(player.app.screen, "cursor", None) and player.app.screen.cursor.playing:
        player.frame(ms=250)
    player.settle()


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
    for size in (TABLET, (390, 844)):
        player.resize(size)
        player.check_layout()
    player.tap("review")
    review = player.mirror["review"]
    assert player.mirror["screen"] == "review" and player.says(review["verdict"])
    assert lang != "en" or review == api.review(run)
    for size in (*SIZES, TABLET):
        player.resize(size)
        player.check_layout()
    player.resize((390, 664))
    for step in ("try:0", "reveal", "line:played", "mistake", "moves", "back", "step:forward"):
        player.tap(step)
        watch_to_the_end(player)
        for size in ((320, 568), (1440, 800), (390, 664)):
            player.resize(size)
            player.check_layout()
    player.tap("back")
    player.tap("back")
    assert (player.mirror["screen"], player.mirror["review"]) == ("replay", None)


def opened_lesson(**options):
    """The player, and the decision of the first lesson."""
    player = shared(lost_climb(), **options)
    player.tap("review")
    review = player.mirror["review"]
    player.tap("try:0")
    return player, next(
        each for each in review["decisions"] if each["index"] == review["lessons"][0]["index"]
    )


def test_a_lesson_keeps_its_answer_until_it_is_found_and_can_be_played_on_from():
    player, first = opened_lesson()
    position = player.mirror["digest"]
    assert (player.mirror["screen"], player.mirror["advice"]) == ("board", None)
    assert not player.says(first["why"])
    player.tap(first["action"])
    assert player.says("There is better") and (player.mirror["advice"], player.mirror["digest"]) == (
        None,
        position,
    )
    player.check_layout()
    player.tap(first["best"])
    assert player.says("Right!") and player.mirror["actions"][first["index"]] == first["best"]
    player.check_layout()
    player.tap("step:back")
    assert (player.mirror["digest"], player.mirror["advice"]["moves"][0]["action"]) == (
        position,
        first["best"],
    )
    player.tap("takeover")
    mirror = player.mirror
    assert (mirror["screen"], mirror["marks"], mirror["digest"]) == ("play", ["retried"], position)


def test_show_me_acts_out_the_better_line_and_what_happened():
    player, first = opened_lesson(size=(1440, 800))
    assert (player.mirror["W"], player.mirror["side"]) == (1440, None)
    for control, move in (("reveal", first["best"]), ("line:played", first["action"])):
        player.tap(control)
        watch_to_the_end(player)
        assert player.mirror["actions"][first["index"] :] == [move]
        assert player.says("What happened") == (control == "reveal")


def test_a_side_line_has_the_coachs_figures_and_changes_no_run_or_record():
    player = played("seed=a&slope=1.6", [1] * 3)
    player.table.review()
    player.settle()
    stored = {key: player.host.storage.read(key) for key in player.host.storage.keys()}  # noqa: SIM118
    player.tap("board")
    player.press("home")
    if player.mirror["advice"] is None:
        player.tap("reveal")
        player.press("home")
    player.tap("pick 1")
    player.tap("pick 2")
    line = player.mirror
    assert line["actions"] == ["pick 1", "next", "pick 2", "next"]
    twin = api.new_run("climb", "a", {"slope": 1.6})
    for action in line["actions"]:
        twin.apply(action)
    assert line["advice"] == api.advise(twin)
    player.press("left")
    assert player.mirror["actions"] == ["pick 1", "next"]
    player.tap("run")
    player.press("right")
    assert player.mirror["actions"] == ["pick 0", "next"]
    assert stored == {key: player.host.storage.read(key) for key in player.host.storage.keys()}  # noqa: SIM118


def test_the_position_the_graph_and_the_moves_follow_one_cursor():
    player, _ = opened_lesson(size=(1440, 800))

    def cursor():
        chosen = [target.id for target in player.app.ui.targets if target.selected and "graded:" in target.id]
        return player.mirror["data"]["round"], player.app.controls.find("seek").notches.text, chosen

    player.tap("graded:3")
    assert cursor() == (4, "round 4", ["graded:3"])
    player.tap("seek", along=0.01)
    assert cursor() == (1, "round 1", ["graded:0"])
    player.press("right")
    assert cursor() == (2, "round 2", ["graded:1"])
    errors = [each["index"] for each in player.mirror["review"]["decisions"] if each["grade"] in ERRORS]
    player.press("m")
    assert len(player.mirror["actions"]) == next(index for index in errors if index > 2)


def test_a_double_tap_on_next_mistake_skips_none():
    player, _ = opened_lesson()
    player.press("home")
    errors = [e["index"] for e in player.mirror["review"]["decisions"] if e["grade"] in ERRORS and e["index"]]
    point = player.point("mistake")
    for _ in range(2):
        player.frame(Pointer("down", *point, True), Pointer("up", *point, True))
        player.frame(ms=150)
    assert len(errors) > 1 and len(player.mirror["actions"]) == errors[0]


def test_a_fatal_dial_change_is_blamed_stays_on_the_chart_and_is_undone_by_the_retry():
    player = played("seed=s24", [2, 1, 1, 3, 3, 1, 3, {"slope": 2.0, "cards": 4}, 2, 1])
    finished = player.mirror["digest"]
    player.tap("review")
    assert player.says("The dials lost it: your change (round 8)")
    assert all(0 <= point.height <= 1 for point in curve_of(player.app.screen._stretch).known)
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
