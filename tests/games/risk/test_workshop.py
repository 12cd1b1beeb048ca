from statistics import fmean

import pytest

from climb.core.chance import Chance
from climb.core.session import IllegalAction
from climb.games.risk.rules.workshop import Bankrupted, Build, Charged, Delayed, Paid
from tests.games.risk.runs import GAME, finish, variant, workshop

SURE, NEVER = Build("kite", 30, 100, 2, 100), Build("rocket", 100, 500, 1, 0)
FIXED = variant(bench={"catalogues": ((SURE, NEVER),)})


def fixed(*actions, **params):
    return workshop(*actions, game=FIXED, **params)


def books(session):
    return session.data["karma"], session.data["debt"]


def test_a_safe_job_pays_the_wage_and_takes_a_cycle():
    session = workshop("work", "work")
    assert (books(session), session.data["cycle"]) == ((30, 0), 3)


def test_a_build_is_bought_when_affordable_and_borrowed_for_otherwise():
    assert fixed("work").legal == ("work", "borrow 0", "borrow 1")
    session = fixed("work", "work")
    assert session.legal == ("work", "build 0", "borrow 1")
    session.apply("build 0")
    assert books(session) == (0, 0) and session.legal == ("work", "borrow 1")
    assert Paid(0, 100) in session.apply("work")
    assert books(session) == (110, 0) and "build 0" in session.legal


def test_the_shortfall_counts_once_and_debt_is_the_fee_plus_interest():
    assert books(fixed("borrow 0")) == (-20, 10 + 1)


def test_karma_that_is_already_negative_is_not_charged_a_fee_again():
    session = fixed(*["work"] * 5, "borrow 1")
    assert books(session) == (-40, 21)
    session.apply("borrow 0")
    assert books(session) == (-70, 21 + 15 + 1)


@pytest.mark.parametrize("interest", [1, 2, 3, 4, 5])
def test_interest_applies_in_every_cycle_that_ends_with_negative_karma(interest):
    session = fixed(*["work"] * 5, "borrow 1", interest=interest)
    debts = [session.data["debt"]]
    for _ in range(5):
        charged = any(type(event) is Charged for event in session.apply("work"))
        assert charged == (session.data["karma"] < 0)
        debts.append(session.data["debt"])
    assert debts == [20 + interest * cycles for cycles in (1, 2, 3, 4, 4, 4)]


def test_the_interest_dial_acts_from_the_next_cycle():
    assert fixed("borrow 1", "set interest 3", "work").data["debt"] == 45 + 1 + 3


def test_repaying_takes_positive_karma_and_no_time():
    session = fixed("borrow 0")
    with pytest.raises(IllegalAction):
        session.apply("repay")
    session.apply("work")
    assert books(session) == (90, 11)
    session.apply("repay")
    assert (books(session), session.data["cycle"], "repay" in session.legal) == ((79, 0), 3, False)
    state = session.state._replace(karma=5, debt=20).step("repay", Chance(0))[0]
    assert (state.karma, state.debt) == (0, 15)


def test_debt_50_is_safe_and_51_wipes_out_the_run():
    session = fixed("borrow 1", *["work"] * 4)
    assert (books(session), session.data["bankrupt"], session.outcome) == ((-50, 50), False, None)
    assert session.data["builds"]
    assert session.apply("work")[-1] == Bankrupted(51)
    assert (books(session), session.data["builds"], session.data["bankrupt"]) == ((0, 0), [], True)
    assert (session.outcome, session.score, session.legal) == ((False, 0), 0, ())


def test_a_fee_alone_can_bankrupt():
    session = fixed("borrow 1")
    assert session.state.dooms(0)
    session.apply("borrow 0")
    assert session.data["bankrupt"]


@pytest.mark.parametrize("jobs", range(9))
@pytest.mark.parametrize("interest", [1, 4])
def test_the_worst_case_is_what_happens_when_nothing_pays(jobs, interest):
    session = fixed(*["work"] * jobs, interest=interest)
    debt, ruin = session.state.with_build(1).worst_case()
    session.apply("borrow 1")
    finish(session, lambda state: "work")
    assert session.data["bankrupt"] == (ruin is not None)
    assert (session.data["cycle"] == ruin) if ruin else (session.data["debt"] == debt)


def test_a_build_pays_as_often_as_it_says_and_is_late_otherwise():
    state = workshop().state._replace(timers=(0, 0, 1))
    build, fates = state.builds[2], [state.step("work", Chance(seed))[1][1] for seed in range(3000)]
    assert set(fates) == {Paid(2, build.payoff), Delayed(2)}
    assert fmean(type(fate) is Delayed for fate in fates) == pytest.approx(state.unpaid_by(2, 1), abs=0.03)


@pytest.mark.parametrize(("debt", "won"), [(10, True), (11, False)])
def test_the_target_counts_karma_after_debt_once_the_last_cycle_ends(debt, won):
    state = workshop().state._replace(karma=600, debt=debt, elapsed=11)
    assert state.outcome is None
    assert state.step("work", Chance(0))[0].outcome == (won, 610 - debt)


def test_seeds_bring_every_catalogue():
    assert {workshop(seed=str(seed)).state.builds for seed in range(30)} == set(GAME.workshop.catalogues)
