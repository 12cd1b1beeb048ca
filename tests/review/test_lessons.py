"""The verdict, the figures, the graph and the lessons tell one story, in every game."""

from functools import cache

import pytest

from climb import api
from climb.core.work import run_to_end
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.analysis import Review
from climb.lab.review.grades import ERRORS, NOTABLE
from climb.lab.review.lessons import best_find, lessons
from climb.lab.review.report import review_json
from climb.locales import Catalogue
from climb.registry import specs
from climb.shell.review.curve import curve_of
from tests.headless import Player
from tests.players import player_called

PLAYERS = ("casual", "greedy", "passive", "coach")
MOST_MOVES = 90
T = Catalogue()


@cache
def reviewed(name, player):
    game = api.load_game(name)
    run, agent, advisor = api.new_run(game, f"story {player}"), player_called(player, game), advisor_of(game)
    while run.legal and len(run.actions) < MOST_MOVES and not advisor.stretch(run.state):
        run.apply(api.decide(agent, run))
    return run_to_end(Review(game, run.replay()).analyse())


def verdict_kind(text):
    starts = {key: T(f"review.verdict.{key}", **dict.fromkeys(FIELDS, "\0")).split("\0") for key in VERDICTS}
    return max((key for key, parts in starts.items() if all(part in text for part in parts)), key=len)


FIELDS = ("where", "before", "after", "loss", "points", "chance", "luck", "cost")
BLAMING = ("so_far", "so_far_loss", "despite", "despite_loss", "move", "slips")
BLAMELESS = ("open", "safe", "clean", "loose")
VERDICTS = (*BLAMING, *BLAMELESS, "odds", "luck", "small", "unplaced")


@pytest.mark.parametrize("name", specs())
@pytest.mark.parametrize("player", PLAYERS)
def test_nothing_contradicts_anything_else(name, player):
    review = reviewed(name, player)
    stretch, report = review.stretches[0], review_json(review, T)
    kind, found = verdict_kind(report["verdict"]), lessons(stretch)
    errors = [decision for decision in stretch.decisions if decision.is_error]
    grades = {each["index"]: each["grade"] for each in report["decisions"] if each["grade"] in ERRORS}

    assert report["start"] + report["luck"] + report["dials"] - report["cost"] == pytest.approx(report["end"])
    assert len(report["turning_points"]) == min(3, len(errors)) and set(report["turning_points"]) <= set(
        grades
    )
    assert sum(each["cost"] for each in report["kinds"]) == pytest.approx(report["cost"] - report["unplaced"])
    assert len(found) <= 3 and [each.weight for each in found] == sorted(
        (e.weight for e in found), reverse=True
    )
    taught = [id(decision) for lesson in found for decision in lesson.decisions]
    assert len(taught) == len(set(taught))
    assert sum(lesson.amount for lesson in found if not lesson.by_loss) <= stretch.placed + 1e-9
    assert any(lesson.example.is_error for lesson in found) == bool(errors)
    assert all(lesson.example.is_error or lesson.amount >= NOTABLE for lesson in found)
    assert sum(point.grade in ERRORS for point in curve_of(stretch).known) == len(errors)

    if kind in BLAMING:
        named = [lesson for lesson in found if lesson.example.index == report["turning_points"][0]]
        assert review.advisor.where(named[0].example.state, T) in report["verdict"]
    assert not (kind in BLAMELESS and errors)
    assert not (errors and report["accuracy"] is None)
    if kind in ("safe", "clean"):
        assert stretch.reached and (report["accuracy"] is None or report["accuracy"] >= 80)
    if kind in ("move", "slips", "small"):
        assert stretch.reached is False and stretch.placed >= -stretch.luck
    if kind == "luck":
        assert stretch.reached is False and -stretch.luck >= stretch.placed
    if player == "coach":
        assert not found and (best_find(stretch) is None or best_find(stretch).grade == "best")


@pytest.mark.parametrize("name", specs())
def test_no_answer_is_on_screen_before_it_is_asked_for(name):
    review = reviewed(name, "greedy" if name != "risk" else "casual")
    player = Player(fragment=f"replay={review.replay.to_code()}", reduced_motion=True, size=(1440, 800))
    player.click("review")
    examples = [lesson.example for lesson in lessons(review.stretches[0])]
    found = {number: decision for number, decision in enumerate(examples) if decision.is_error}
    assert found
    for number, decision in found.items():
        better, why = review.advisor.describe(decision.state, decision.best.action, T), decision.best.why(T)
        where = review.advisor.where(decision.state, T)
        assert not player.says(why) and not player.says(f"{where[1:]}: {better}")
        player.click(f"try:{number}")
        assert player.mirror["advice"] is None and player.table.suggestion is None
        assert not player.says(why) and player.says("Find a better move")
        player.click("reveal")
        assert player.says(why)
        player.click("back")
