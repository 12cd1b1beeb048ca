from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from climb.core.chance import Chance
from climb.core.session import IllegalAction, restore
from climb.games.risk.rules.expedition import CERTAIN, SECOND, Ambushed, Banked, Found, TimeUp, lay_trail
from tests.games.risk.runs import GAME, PEACEFUL, play

TRIP = ("out", "wait 240", "home", "wait 120")


def peaceful(*actions, **params):
    return play(*actions, game=PEACEFUL, **params)


def ambush(session):
    session.apply("out")
    return next(event for _ in range(2000) for event in session.apply("wait 1") if type(event) is Ambushed)


@pytest.mark.parametrize("actions", [TRIP[:2], TRIP[:3], (*TRIP[:3], "wait 119"), (*TRIP, "out")])
def test_banking_is_refused_outside_camp(actions):
    session = peaceful(*actions)
    before = session.summary()
    assert (before["data"]["zone"], before["data"]["unbankedXP"] > 0) == ("danger", True)
    with pytest.raises(IllegalAction):
        session.apply("bank")
    assert session.summary() == before


def test_banking_moves_all_unbanked_xp_and_resets_risk():
    session = peaceful(*TRIP)
    carried = session.data
    assert (carried["zone"], carried["riskLevel"], carried["bankedXP"]) == ("camp", 4.6, 0)
    assert session.apply("bank") == [Banked(carried["unbankedXP"])]
    data = session.data
    assert (data["bankedXP"], data["unbankedXP"], data["riskLevel"]) == (carried["unbankedXP"], 0, 1)
    assert "bank" not in session.legal


@pytest.mark.parametrize(("params", "rise"), [({}, 0.01), ({"rate": 0.002}, 0.002), ({"rate": 0.03}, 0.03)])
def test_risk_rises_by_the_rate_each_tick_in_danger_only(params, rise):
    session, ticks_in_danger = peaceful(**params), 0
    for heading, ticks in (None, 20), ("out", 40), ("home", 50):
        if heading:
            session.apply(heading)
        for _ in range(ticks):
            ticks_in_danger += session.data["zone"] == "danger"
            session.apply("wait 1")
            assert session.data["riskLevel"] == pytest.approx(1 + rise * ticks_in_danger)
    assert ticks_in_danger == 60


def test_the_rate_dial_acts_from_the_next_tick():
    assert peaceful("out", "wait 10", "set rate 0.03", "wait 10").data["riskLevel"] == 1.4


def test_each_tick_out_earns_the_risk_level_and_the_walk_home_earns_nothing():
    session = peaceful("out", "wait 100")
    assert session.data["unbankedXP"] == sum(100 + tick for tick in range(1, 101)) // 100 == 150
    session.apply("home")
    session.apply("wait 49")
    assert (session.data["zone"], session.data["unbankedXP"]) == ("danger", 150)


def test_a_cache_pays_once_and_new_ones_are_laid_only_after_one_was_taken():
    session = peaceful()
    first, *others = laid = session.state.caches
    for action in ("out", "wait 10", "home", "wait 5", "bank", "out"):
        session.apply(action)
    assert session.state.caches == laid
    assert session.apply(f"wait {first.depth - 1}") == []
    haul = session.state.unbanked
    assert session.apply("wait 1") == [Found(first)]
    assert session.state.unbanked - haul in range(first.xp, first.xp + 5)
    for action in ("home", "wait 200", "out"):
        session.apply(action)
    assert (session.apply(f"wait {first.depth}"), list(session.state.caches)) == ([], others)
    for action in ("home", "wait 200", "bank"):
        session.apply(action)
    assert len(session.state.caches) == len(laid) and session.state.caches != laid


def test_caches_follow_the_seed_and_are_richer_deeper_in():
    trails = [lay_trail(GAME.expedition, Chance(seed), 0) for seed in range(400)]
    means = [fmean(cache.xp for cache in caches) for caches in zip(*trails, strict=True)]
    assert means == sorted(means) and means[-1] > 3 * means[0]
    assert len(set(trails)) == len(trails)


@pytest.mark.parametrize("seed", "abcdef")
def test_an_ambush_takes_the_haul_and_never_touches_the_bank(seed):
    session = play("out", "wait 20", "home", "wait 10", "bank", seed=seed)
    banked = session.data["bankedXP"]
    assert banked > 0 and ambush(session).lost > 0
    data = session.data
    assert (data["bankedXP"], data["unbankedXP"], data["riskLevel"], data["zone"]) == (banked, 0, 1, "camp")
    assert session.legal == ("wait 180",)
    session.apply("wait 179")
    assert "out" not in session.legal
    session.apply("wait 1")
    assert "out" in session.legal


@pytest.mark.parametrize("heading", ["out", "home"])
def test_ambushes_come_as_often_as_the_formula_says_either_way(heading):
    state = play().state._replace(heading=heading, depth=600, risk=10_000, rate=0, haul=5000)
    assert state.ambush_chance / CERTAIN == 10**2 / 5 / 100
    caught = [state.step(f"wait {SECOND}", Chance(seed))[0].recovering > 0 for seed in range(4000)]
    assert fmean(caught) == pytest.approx(0.2, abs=0.02)


def test_rest_keeps_the_xp_rate_and_lowers_the_ambush_chance_for_a_while():
    hasty, rested = play(*TRIP, "out", seed="b"), play(*TRIP, "wait 30", "out", seed="b")
    assert rested.data["riskLevel"] == hasty.data["riskLevel"] == 4.6
    assert rested.data["ambushChance"] == hasty.data["ambushChance"] / 4
    assert (rested.state.pass_safely(119).cover, rested.state.pass_safely(120).cover) == (1, 0)
    assert peaceful(*TRIP, "wait 1000").data["coverTicks"] == 6 * SECOND
    assert peaceful(*TRIP, "wait 30", "bank", "wait 30").data["coverTicks"] == 0


def test_xp_still_unbanked_when_time_ends_is_lost():
    session = peaceful(*TRIP, "bank", *TRIP)
    banked, carried = session.data["bankedXP"], session.data["unbankedXP"]
    assert session.apply("wait 999999999") == [TimeUp(carried)]
    assert (session.outcome, session.data["unbankedXP"], session.data["ticksLeft"]) == ((False, banked), 0, 0)


def test_only_banking_the_target_wins():
    session = peaceful("out", "wait 2000", "home", "wait 450")
    assert session.data["unbankedXP"] > GAME.expedition.target and session.outcome is None
    session.apply("bank")
    assert session.outcome.won and not session.legal


@pytest.mark.parametrize("action", ["wait", "wait 0", "wait 01", "wait 1.5", "wait ٣", "wait " + "9" * 5000])
def test_a_malformed_wait_is_refused(action):
    with pytest.raises(IllegalAction):
        play(action)


MOVES = st.lists(
    st.one_of(st.sampled_from(["out", "out", "home", "bank"]), st.lists(st.integers(1, 250), max_size=5)),
    max_size=30,
)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(MOVES, st.sampled_from("abcd"), st.sampled_from([0.002, 0.01, 0.03]))
def test_waits_in_a_row_equal_one_long_wait(moves, seed, rate):
    pieces, whole = play(seed=seed, rate=rate), play(seed=seed, rate=rate)
    for move in moves:
        if isinstance(move, str) and move in whole.legal:
            assert pieces.apply(move) == whole.apply(move)
        elif isinstance(move, list) and move and whole.legal:
            events = [event for ticks in move if pieces.legal for event in pieces.apply(f"wait {ticks}")]
            assert events == whole.apply(f"wait {sum(move)}")
        assert pieces.state == whole.state
    assert restore(GAME, pieces.replay()).digest == whole.digest


def test_a_replay_records_each_stretch_of_time_as_one_action():
    assert play("out", *["wait 1"] * 50, "home", "wait 2", "wait 3").actions == [
        "out",
        "wait 50",
        "home",
        "wait 5",
    ]
    assert GAME.coalesce("wait 1", "wait 999999999") is None
