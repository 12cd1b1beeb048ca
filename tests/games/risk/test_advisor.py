from functools import partial

import pytest

from climb.core.chance import Chance
from climb.core.work import run_to_end
from climb.games.risk.ai import habits
from climb.games.risk.ai.advisor import RiskAdvisor
from climb.games.risk.rules.expedition import wait_ticks
from climb.lab.review.analysis import Review
from climb.locales import LANGUAGES, Catalogue
from tests.games.risk.runs import GAME, best, finish, play, workshop

ADVISOR = RiskAdvisor(GAME)


def ratings(state):
    return run_to_end(ADVISOR.rate(state, state.legal_actions(), Chance("coach")))


def reviewed(session):
    (stretch,) = run_to_end(Review(GAME, session.replay()).analyse()).stretches
    assert stretch.start + stretch.luck + stretch.dials - stretch.cost == pytest.approx(stretch.end)
    return stretch


@pytest.mark.parametrize("start", [play, workshop])
def test_following_the_coach_wins_and_every_move_on_the_way_has_a_chance_and_words(start):
    session, turns = start(seed="c" if start is workshop else "1"), 0
    while session.outcome is None:
        state = session.state
        rated = ratings(state)
        chances = [rating.chance for rating in rated]
        actions = {rating.action for rating in rated}
        assert actions >= set(session.legal) and all(GAME.is_legal(state, action) for action in actions)
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        assert all((rating.error == 0) == ADVISOR.exact(state) == (start is workshop) for rating in rated)
        for t in map(Catalogue, LANGUAGES):
            assert all(each.why(t) and ADVISOR.describe(state, each.action, t) for each in rated)
            assert ADVISOR.where(state, t) and ADVISOR.goal(state, t)
        turns = turns + 1 if rated[0].action in ("out", "home") else 0
        assert turns < 2, "the coach turns on the spot"
        session.apply(rated[0].action)
    assert session.outcome.won


def test_a_turn_is_rated_with_the_walk_that_it_starts():
    early, late = (ratings(play("out", f"wait {ticks}", seed="b").state) for ticks in (150, 560))
    assert (early[0].action, late[0].action) == ("wait 30", "home")
    assert early[0].chance > early[1].chance + 0.02
    assert "odds of no ambush" in late[0].why(Catalogue())


@pytest.mark.parametrize("before", [(), ("out",), ("out", "wait 250"), ("out", "wait 250", "home")])
@pytest.mark.parametrize("ticks", [1, 200, 1234, 999_999])
def test_the_parts_of_a_wait_add_up_to_it(before, ticks):
    parts = ADVISOR.steps(play(*before).state, f"wait {ticks}")
    assert all(map(wait_ticks, parts))
    assert play(*before, *parts).digest == play(*before, f"wait {ticks}").digest


@pytest.mark.parametrize(("ticks", "played", "better"), [(800, "wait", "home"), (220, "home", "wait")])
def test_the_review_tells_greed_from_caution(ticks, played, better):
    stretch = reviewed(finish(play(), partial(habits.bank_after, ticks=ticks)))
    worst = max(stretch.decisions, key=lambda decision: decision.cost)
    assert stretch.cost > 0.2
    assert (worst.played.action.split()[0], worst.best.action.split()[0]) == (played, better)


def test_the_review_of_a_wasted_run_blames_the_waiting_for_all_of_the_chance():
    stretch = reviewed(play("wait 999999"))
    assert stretch.cost == pytest.approx(ratings(play().state)[0].chance) and stretch.accuracy == 0


def test_the_review_finds_next_to_no_fault_with_the_best_policy():
    assert reviewed(finish(workshop(), best)).cost == 0
    assert reviewed(finish(play(), best)).cost < 0.03


@pytest.mark.parametrize("seed", "bc")
def test_the_review_never_blames_the_move_that_it_recommends(seed):
    session = finish(play("out", "wait 400", "home", "wait 200", "out", seed=seed), best)
    decisions = reviewed(session).decisions
    same = [d for d in decisions if d.played.action.split()[0] == d.best.action.split()[0]]
    assert len(same) > 5 and [d.played.action for d in same if d.is_error] == []
    assert {d.cost for d in decisions if d.played.action == d.best.action} == {0}


def test_turning_on_the_spot_is_not_charged_for_walks_that_were_never_made():
    steady, dithering = (
        reviewed(play("out", "wait 100", *turns, "wait 30")) for turns in ((), ("home", "out") * 5)
    )
    assert dithering.placed == pytest.approx(steady.placed, abs=0.01)


def test_the_review_names_the_loan_that_lost_the_workshop():
    worst = max(reviewed(workshop("work", "borrow 2")).decisions, key=lambda decision: decision.cost)
    assert (worst.played.action, ADVISOR.where(worst.state, Catalogue())) == ("borrow 2", "cycle 2")
    assert worst.played.why(Catalogue()) == "takes the debt to 85, past the limit of 50"
