"""Reviews of Deck runs that once blamed luck, or left no lesson."""

from statistics import fmean

from climb import api
from climb.lab.review.grades import ERRORS
from tests.games.deck.screens import case
from tests.players import Passive


def test_a_player_who_only_ends_the_turn_is_not_unlucky():
    reviews = [api.review(api.play(api.new_run("deck", f"idle {number}"), Passive)) for number in range(8)]
    assert fmean(abs(review["luck"]) for review in reviews) < 0.1
    for review in reviews:
        ends = [each for each in review["decisions"] if each["action"] == "end"]
        assert not review["verdict"].startswith("Luck") and review["accuracy"] < 20
        assert sum(each["grade"] in ERRORS for each in ends) > len(ends) / 2


def test_a_lost_run_has_lessons_and_only_errors_as_turning_points():
    review = api.review(case("no_lesson"))
    grades = {each["index"]: each["grade"] for each in review["decisions"]}
    assert len(review["lessons"]) == len(review["turning_points"]) == 3
    assert all(grades[index] in ERRORS for index in review["turning_points"])
