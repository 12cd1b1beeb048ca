"""Luck is zero on average whatever the model believes, and a deep review corrects the model."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from climb import api
from climb.core.advisor import Advisor, Rating
from climb.core.game import Game, Outcome
from climb.core.work import run_to_end
from climb.lab.review.analysis import Review
from climb.lab.review.report import review_json
from climb.locales import Catalogue


class Dice(Game):
    """Reach 14 in four throws, each of a six-sided or a four-sided die."""

    id, rules = "dice", 1
    options = ()

    def start(self, params, chance):
        return 0, 0

    def legal_actions(self, state):
        return ("six", "four") if state[0] < 4 else ()

    def step(self, state, action, chance):
        throws, total = state
        return (throws + 1, total + chance.stream("die", throws).between(1, 6 if action == "six" else 4)), ()

    def set_dial(self, state, name, value, chance):
        return state

    def outcome(self, state):
        return Outcome(state[1] >= 14, state[1]) if state[0] == 4 else None

    def score(self, state):
        return state[1]

    def data(self, state):
        return {"total": state[1]}

    def fingerprint(self, state):
        return list(state)


def true_chance(state, sides=6):
    throws, total = state
    if throws == 4:
        return float(total >= 14)
    return fmean(true_chance((throws + 1, total + face)) for face in range(1, sides + 1))


class Optimist(Advisor):
    """It overrates every position, and can hardly tell the dice apart."""

    def value(self, state):
        return 0.5 + true_chance(state) / 2

    def rate(self, state, legal, chance):
        yield
        value = self.value(state)
        return [Rating("six", value, 0.1, lambda t: "a"), Rating("four", value - 0.02, 0.1, lambda t: "b")]


def review_of(seed, moves, deep=False):
    run = api.new_run(Dice(), seed)
    for move in moves:
        run.apply(move)
    return run_to_end(Review(run.game, run.replay(), Optimist(run.game)).analyse(deep))


def is_zero_on_average(values):
    return abs(fmean(values)) <= 2 * stdev(values) / sqrt(len(values))


@pytest.mark.parametrize("move", ["six", "four"])
def test_a_wrong_model_shows_as_unplaced_and_not_as_luck(move):
    stretches = [review_of(str(seed), [move] * 4).stretches[0] for seed in range(120)]
    assert is_zero_on_average([stretch.luck for stretch in stretches])
    assert stdev(stretch.luck for stretch in stretches) > 0.1
    assert fmean(stretch.unplaced for stretch in stretches) > 0.15
    for stretch in stretches:
        assert stretch.start + stretch.luck - stretch.cost == pytest.approx(stretch.end)


def test_a_deep_review_finds_what_a_doubtful_move_cost():
    quick, deep = (review_of("a", ["four", "six", "six", "six"], deep).stretches[0] for deep in (False, True))
    assert quick.decisions[0].grade == "unclear"
    settled = deep.decisions[0]
    assert settled.rollouts and settled.is_error
    assert settled.cost == pytest.approx(
        true_chance((0, 0)) - true_chance((0, 0), 4), abs=settled.played.error
    )
    assert deep.cost == pytest.approx(quick.cost) and deep.unplaced < quick.unplaced


def test_a_coach_with_no_signal_says_so():
    class Hopeless(Dice):
        def outcome(self, state):
            return Outcome(False, 0) if state[0] == 4 else None

    class Pointless(Hopeless):
        def score(self, state):
            return 0

    by_score, review = (api.review(api.play(api.new_run(g(), "a"), "random")) for g in (Hopeless, Pointless))
    assert by_score["trust"] == "rough" and by_score["turning_points"]
    assert (review["trust"], review["accuracy"], review["turning_points"]) == ("none", None, [])


def test_costs_are_added_up_by_kind():
    found = review_json(review_of("a", ["four"] * 4), Catalogue())
    assert found["kinds"] == [
        {"kind": "move", "count": 4, "cost": pytest.approx(0.08), "error": pytest.approx(0.2)}
    ]
