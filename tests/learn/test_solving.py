import json
import resource
import subprocess
import sys
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import pytest

from climb.core.game import Game, Outcome
from climb.core.options import resolve_params
from climb.games.climb.ai.solver import bulk
from climb.lab.agents.general.outcomes import Unsolvable, outcomes
from climb.lab.agents.general.solver import Solver
from climb.lab.learn.solving import solve
from tests.games.climb.runs import GAME as CLIMB
from tests.games.climb.runs import start


def pig_by_hand(target, turns, sides):
    """The best chance, in fractions. It shares no code with the rules or the solver."""

    @cache
    def chance(left, banked, pot):
        if banked + pot >= target and left:
            return Fraction(1)
        if not left:
            return Fraction(banked >= target)
        rolled = chance(left - 1, banked, 0) + sum(chance(left, banked, pot + n) for n in range(2, sides + 1))
        return max(rolled / sides, chance(left - 1, banked + pot, 0))

    return chance


@pytest.mark.parametrize(("target", "turns", "sides"), [(20, 3, 6), (30, 4, 8), (10, 6, 3)])
def test_the_solver_equals_a_dynamic_program_on_pig(pig, target, turns, sides):
    design = {"turns": turns, "sides": sides}
    found = solve(pig, resolve_params(pig.options, {"target": target, "design": design}))
    assert 0.05 < found.chance < 0.95
    assert found.chance == pytest.approx(pig_by_hand(target, turns, sides)(turns, 0, 0), abs=1e-12)


SHORT = {
    "rounds": 3,
    "player": {"hp": 5, "max_hp": 9},
    "attack": {"weight": 1, "spread": 1},
    "shield": {"weight": 1, "spread": 0},
    "economy": {"weight": 2, "spread": 0},
}


@pytest.mark.parametrize(("slope", "cards"), [(2.0, 2), (2.0, 3)])
def test_the_solver_equals_the_climbs_own(slope, cards):
    session = start(design=SHORT, slope=slope, cards=cards)
    exact = bulk.start_odds(session.state.ruleset, session.state.slope, [cards])[cards].best
    assert 0.05 < exact < 0.95
    assert solve(CLIMB, session.params).chance == pytest.approx(exact, abs=1e-12)


def test_deck_is_refused_under_a_cap_on_memory_and_cpu():
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 29, 1 << 29))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    command = [sys.executable, "-m", "climb", "solve", "--game", "deck"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert done.returncode == 2
    assert "deck cannot be solved: " in done.stderr


def test_a_shuffle_gives_each_order_once_with_its_probability():
    orders = dict(outcomes(lambda chance: "".join(chance.stream("deal").shuffled("aab"))))
    assert orders == pytest.approx({"aab": 1 / 3, "aba": 1 / 3, "baa": 1 / 3})


def test_a_stream_that_is_asked_for_twice_rolls_the_same():
    pairs = dict(outcomes(lambda chance: (chance.stream("die").below(3), chance.stream("die").below(3))))
    assert pairs == pytest.approx({(n, n): 1 / 3 for n in range(3)})


class Purse(NamedTuple):
    coins: int
    tosses: int = 0


class Ruin(Game):
    """Stake one coin or two on a toss that is won two times in five, until there are four or none."""

    id, rules, options = "ruin", 1, ()

    def start(self, params, chance):
        return Purse(1)

    def legal_actions(self, state):
        return [f"stake {n}" for n in (1, 2) if n <= state.coins < 4]

    def step(self, state, action, chance):
        sign = 1 if self.toss(state, chance).happens(2, 5) else -1
        return Purse(state.coins + sign * int(action[-1]), state.tosses + 1), ()

    def toss(self, state, chance):
        return chance.stream("toss", state.tosses)

    def set_dial(self, state, name, value, chance):
        return state

    def outcome(self, state):
        return None if 0 < state.coins < 4 else Outcome(state.coins >= 4, state.coins)

    def score(self, state):
        return state.coins

    def data(self, state):
        return {"coins": state.coins}

    def fingerprint(self, state):
        return state.coins


def test_play_that_goes_round_in_a_circle_is_solved():
    # Bold play is best: two wins in a row.
    assert Solver(Ruin()).of_start({}) == pytest.approx(0.4 * 0.4, abs=1e-9)


def test_rules_whose_moves_share_a_stream_are_refused():
    class SameToss(Ruin):
        def toss(self, state, chance):
            return chance.stream("toss")

    with pytest.raises(Unsolvable, match="same stream"):
        solve(SameToss(), {})


def test_a_solved_game_gets_an_exact_coach_until_its_rules_change(author):
    assert author.advice()["exact"] is False
    assert json.loads(author.climb("solve", "--game", "pig", "--set", "target=20", "--json"))["best"] > 0.9
    advice, chance = author.advice(target=20), pig_by_hand(20, 6, 6)
    assert (advice["exact"], advice["trust"]) == (True, "exact")
    stated = {move["action"]: move["chance"] for move in advice["moves"]}
    assert stated == pytest.approx({"roll": chance(6, 0, 0), "bank": chance(5, 0, 0)}, abs=1e-4)
    review = author.review(target=20)
    assert (review["trust"], review["unplaced"]) == ("exact", pytest.approx(0, abs=1e-3))
    assert author.advice(target=70)["exact"] is False

    author.edit("face == 1", "face <= 2")
    assert author.advice(target=20)["exact"] is False
