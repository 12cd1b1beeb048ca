"""Which puzzle comes next, and what two devices make of each other's practice."""

from itertools import permutations

import pytest

from climb.core.days import DAY
from climb.core.errors import Refusal
from climb.lab.practice.ladder import ladders
from climb.lab.practice.puzzles import stock
from climb.lab.practice.ratings import FIRST_RATING, performance, rating_history
from climb.lab.practice.stream import due_errors, next_puzzle, weakest_themes
from climb.registry import load_game
from climb.saves.practice import Grades, OwnError, Practice, Result, Try

STOCK = [each._replace(rating=500 + 7 * place) for place, each in enumerate(stock("climb"))]
OWN = STOCK[0]
ERRORS = {OWN.id: OwnError(5, OWN.replay.to_code(), "def", OWN.answers)}


def on(day):
    return 1000 * DAY * day + 10


def days_due(solved_from):
    practice, days = Practice(errors=ERRORS), []
    for day in range(70):
        if due_errors(practice, on(day)):
            days.append(day)
            practice = practice.merged(Practice(tries=(Try(on(day), OWN.id, day >= solved_from, "def"),)))
    return days


def test_an_error_comes_back_at_growing_intervals_until_it_is_solved_on_a_later_day():
    assert days_due(solved_from=99) == [0, 1, 4, 11, 25, 55]
    assert days_due(solved_from=2) == [0, 1, 4]
    assert days_due(solved_from=0) == [0, 1]


def test_an_error_that_is_due_comes_first_unless_it_was_skipped_or_is_of_another_theme():
    practice = Practice(errors=ERRORS)
    assert next_puzzle(practice, STOCK, on(0))[2:4] == ("def", None)
    assert next_puzzle(practice, STOCK, on(0), skipped=[OWN.id]).rating
    assert next_puzzle(practice, STOCK, on(0), "lower").theme == "lower"


@pytest.mark.parametrize("solves", [True, False])
def test_the_stream_follows_the_rating_and_never_ends(solves):
    practice, met = Practice(), []
    for number in range(len(STOCK) + 3):
        met.append(puzzle := next_puzzle(practice, STOCK, number))
        practice = practice._replace(
            tries=(*practice.tries, Try(number, puzzle.id, solves, "", puzzle.rating))
        )
    assert len({puzzle.id for puzzle in met[: len(STOCK)]}) == len(STOCK)
    assert (
        abs(met[0].rating - FIRST_RATING) <= 100 and (met[12].rating - met[0].rating) * (2 * solves - 1) > 200
    )
    assert len(rating_history(practice.tries)) == len(STOCK) + 1


def test_a_puzzle_that_more_agents_fail_is_rated_higher():
    assert performance({1000: 1, 1400: 0}) == pytest.approx(1200, abs=2)
    assert performance({1000: 1, 1400: 1, 1800: 0}) > performance({1000: 1, 1400: 0, 1800: 0}) + 300


def test_the_weakest_themes_come_from_runs_and_from_puzzles():
    results = {"a": Result(1, False, "slope", 1.2, grades=Grades(1, 1, {"gold": 80, "atk": 60}))}
    tries = (Try(2, "p", False, "atk", 900), Try(3, "q", True, "lower", 900))
    assert weakest_themes(Practice(results, {}, tries)) == [("atk", 110), ("gold", 80)]


def test_each_hero_has_a_ladder_that_only_wins_without_help_climb():
    runs = [
        Result(1, True, "slope", 1.4, {"hero": "jade"}),
        Result(2, True, "slope", 1.0, {"hero": "jade"}),
        Result(3, True, "slope", 2.0, {"hero": "jade"}, helped=True),
        Result(4, False, "slope", 1.8),
        Result(5, True, "slope", 1.9, {"acts": 1}),
    ]
    found = ladders(load_game("deck"), Practice(dict(zip("abcde", runs, strict=True))))
    assert [(each.others, each.best) for each in found] == [
        ({}, None),
        ({"hero": "jade"}, 1.4),
        ({"hero": "azure"}, None),
        ({"acts": 1}, 1.9),
    ]


def test_merging_in_any_order_and_twice_gives_the_same():
    bare = Result(1, True, "slope", 1.2)
    graded = bare._replace(grades=Grades(10, 90), level=1.7)
    sides = [
        Practice({"a": bare, "b": bare._replace(helped=True)}, ERRORS, (Try(1, "p", True, "atk", 900),)),
        Practice({"a": graded}, {OWN.id: ERRORS[OWN.id]._replace(when=9)}, (Try(1, "p", True, "atk", 900),)),
        Practice({"b": bare._replace(when=7)}, {}, (Try(1, "q", False, "atk"),)),
    ]
    first, *others = (a.merged(b).merged(c).merged(a) for a, b, c in permutations(sides))
    assert all(each == first for each in others) and first == Practice.from_json(first.to_json())
    assert first.results == {"a": graded, "b": bare._replace(when=7)}
    assert (len(first.tries), first.errors[OWN.id].when, first.level) == (2, 9, 1.7)


def test_a_damaged_document_is_refused():
    document = Practice({"a": Result(1, True, "slope", 1.2)}).to_json()
    document["results"]["a"]["value"] = "steep"
    with pytest.raises(Refusal, match="value must be a number"):
        Practice.from_json(document)
