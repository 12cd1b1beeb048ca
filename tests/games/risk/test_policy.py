from functools import cache, partial
from itertools import product
from math import prod
from statistics import fmean

import pytest

from climb import api
from climb.core.chance import Chance
from climb.core.work import run_to_end
from climb.games.risk.ai import habits
from climb.games.risk.ai.policy.expedition import ExpeditionPolicy, Grain, expedition_policy
from climb.games.risk.ai.policy.outings import Outing, last_useful_tick
from climb.games.risk.ai.policy.workshop import WorkshopPolicy, workshop_policy
from climb.games.risk.rules.expedition import Ambushed
from climb.games.risk.rules.workshop import Build
from climb.games.risk.study import RiskStudy
from tests.games.risk.runs import GAME, PEACEFUL, best, finish, play, variant, workshop


class Scripted:
    """A `Chance` under which exactly the chosen builds pay."""

    def __init__(self, pays):
        self.pays = pays

    def stream(self, name, cycle, slot):
        self.slot = slot
        return self

    def happens(self, times, out_of):
        return self.pays[self.slot]


@cache
def brute_force(state, action):
    """The chance to win after an action, through the game's own `step` and with no pruning."""
    total = 0.0
    for pays in product((True, False), repeat=len(state.builds)):
        odds = prod(
            b.percent / 100 if pay else 1 - b.percent / 100 for b, pay in zip(state.builds, pays, strict=True)
        )
        after = state.step(action, Scripted(pays))[0]
        onward = (brute_force(after, move) for move in after.legal_actions())
        total += odds * (after.outcome.won if after.outcome else max(onward))
    return total


@pytest.mark.parametrize("interest", [1, 5])
def test_the_workshop_policy_is_exact(interest):
    builds = Build("kite", 60, 130, 1, 70), Build("rocket", 110, 300, 2, 45)
    game = variant(bench={"cycles": 6, "target": 380, "catalogues": (builds,)})
    policy, seen = WorkshopPolicy(game.workshop, interest, builds), set()
    for seed in "abcdef":
        session = workshop(game=game, seed=seed, interest=interest)
        while session.legal:
            chances = run_to_end(policy.chances(session.state))
            assert chances == pytest.approx(
                {move: brute_force(session.state, move) for move in session.legal}
            )
            seen |= {move for move, chance in chances.items() if 0 < chance < 1}
            session.apply(max(chances, key=chances.get))
    assert {"work", "repay", "borrow 0", "borrow 1"} <= seen


def test_the_workshop_has_its_tension():
    runs = [finish(workshop(seed=str(seed)), best) for seed in range(300)]
    wins = fmean(run.outcome.won for run in runs)
    starts = [workshop().state._replace(builds=builds) for builds in GAME.workshop.catalogues]
    exact = [max(run_to_end(workshop_policy(s.rules, 1, s.builds).chances(s)).values()) for s in starts]
    assert all(0.6 < chance < 0.85 for chance in exact) and wins == pytest.approx(fmean(exact), abs=0.07)
    assert fmean(any("borrow" in action for action in run.actions) for run in runs) > 0.5
    assert 0.02 < fmean(run.data["bankrupt"] for run in runs) < 0.2
    for habit in habits.safe, habits.push:
        assert fmean(finish(workshop(seed=str(seed)), habit).outcome.won for seed in range(300)) < wins / 2


@pytest.mark.parametrize(("risk", "cover", "ticks"), [(1000, 0, 420), (1000, 0, 700), (7000, 150, 200)])
def test_a_planned_outing_is_as_safe_as_the_real_one(risk, cover, ticks):
    state = play("out").state._replace(risk=risk, cover=cover)
    plan = Outing(state).wait(ticks)
    events = [state.step(f"wait {ticks}", Chance(seed))[1] for seed in range(1500)]
    ambushes = [event.tick for run in events for event in run if type(event) is Ambushed]
    assert plan.survival == pytest.approx(1 - len(ambushes) / len(events), abs=0.03)
    assert plan.restart - state.rules.recovery == pytest.approx(fmean(ambushes), rel=0.08)


@pytest.mark.parametrize("need", [1, 300, 1000, 5000])
def test_the_last_useful_tick_is_the_first_with_a_winning_haul(need):
    state = play("out", game=PEACEFUL).state._replace(banked=GAME.expedition.target - need)
    ticks = last_useful_tick(state)
    assert state.pass_safely(ticks - 1).unbanked < need <= state.pass_safely(ticks).unbanked


def test_the_last_useful_tick_just_beats_the_clock():
    state = play("wait 5100", "out").state
    ticks = last_useful_tick(state)
    assert [Outing(state).wait(n).go_home().state.ticks_left > 0 for n in (ticks, ticks + 1)] == [True, False]


@cache
def best_expeditions():
    return [finish(play(seed=str(seed)), best) for seed in range(16)]


def test_the_expedition_policy_wins_most_runs_and_finds_both_answers_in_camp_right():
    runs = best_expeditions()
    fixed = partial(habits.bank_after, ticks=300)
    wins = sum(run.outcome.won for run in runs)
    assert wins >= 10 and wins > sum(finish(play(seed=run.seed), fixed).outcome.won for run in runs)
    assert 0.6 < expedition_policy(GAME.expedition, 10).fresh_chance(0, 0) < 0.85
    answers = [
        after for run in runs for a, after in zip(run.actions, run.actions[2:], strict=False) if a == "home"
    ]
    assert answers.count("bank") > answers.count("out") > 0


def test_a_faster_rise_in_risk_is_harder():
    policies = [ExpeditionPolicy(GAME.expedition, rate, Grain(trails=5)) for rate in (2, 10, 30)]
    for policy in policies:
        list(policy.solve())
    easy, usual, hard = (policy.fresh_chance(0, 0) for policy in policies)
    assert easy > usual + 0.1 > hard + 0.2


def test_thinkers_can_share_a_table_and_give_up_halfway():
    alone, shared = (ExpeditionPolicy(GAME.expedition, 10, Grain(trails=5, columns=10)) for _ in range(2))
    list(alone.solve())
    for _ in zip(range(400), shared.solve(), shared.solve(), strict=False):
        pass
    assert not shared.solved
    list(shared.solve())
    assert shared.fresh_chance(0, 0) == alone.fresh_chance(0, 0)


def cost_of(session, verb):
    return sum(each["cost"] for each in api.review(session)["decisions"] if each["action"].startswith(verb))


@pytest.mark.parametrize(("ticks", "fault", "other"), [(800, "wait", "home"), (220, "home", "wait")])
def test_the_review_tells_greed_from_caution(ticks, fault, other):
    session = finish(play(), partial(habits.bank_after, ticks=ticks))
    assert cost_of(session, fault) > max(0.2, 2 * cost_of(session, other))


def test_the_review_of_a_wasted_run_blames_the_waiting_for_all_of_the_chance():
    session = play("set rate 0.03", "set rate 0.01", "wait 999999")
    chance = run_to_end(expedition_policy(GAME.expedition, 10).advise(play().state)).chance
    assert cost_of(session, "wait") == pytest.approx(chance, abs=0.05)


def test_the_review_finds_next_to_no_fault_with_the_policy_itself():
    for session in best_expeditions()[0], finish(workshop(), best):
        assert api.review(session)["cost"] < 0.02


def test_the_review_names_the_loan_that_lost_the_workshop():
    worst = max(api.review(workshop("work", "borrow 2"))["decisions"], key=lambda each: each["cost"])
    assert (worst["action"], worst["index"]) == ("borrow 2", 1)


def test_the_report_holds_the_tension_of_both_scenarios_as_played():
    seeds = ["0", "1"]
    trail, bench = RiskStudy(GAME, play().params).tables(seeds, {})
    wins = fmean(run.outcome.won for run in best_expeditions()[:2])
    assert list(trail.rows[0]) == ["optimal", f"{wins:.1%}"]
    assert {"safe", "push", "bank after 6.5 s"} <= {row[0] for row in trail.rows}
    assert list(bench.rows[1]) == ["safe", "0.0%", "0.0%", "0.0%"]
