from itertools import islice
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from climb.core.errors import Refusal
from climb.core.work import run_to_end
from climb.games.climb.ai.solver import bulk, generate, sweep, tables
from climb.games.climb.ai.solver.advice import pick_chances
from climb.games.climb.ai.solver.policies import POLICIES, Plan
from climb.games.climb.ai.solver.sweep import Solver
from climb.games.climb.content.stored import LAST_ROUND, standard_odds
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.game import HAND_SIZES, SLOPES
from climb.lab.agents import decide, make_agent
from climb.locales.numbers import chance_text
from tests.games.climb.reference import brute_force, plain_recursion
from tests.games.climb.runs import GAME, best_pick, play, ruleset_of, start

KNOWN = [(12, 0.999998, 0.914341), (16, 0.998381, 0.540889), (20, 0.956036, 0.138014)]
TIGHT = {"rounds": 4, "player": {"hp": 8, "max_hp": 9}, "economy": {"spread": 1}, "shield": {"spread": 0}}
RICH = {
    "rounds": 4,
    "player": {"hp": 2, "max_hp": 6, "gold": 9},
    "guardian": {"min_damage": 0, "atk_base": 3},
    "attack": {"spread": 0, "weight": 10},
    "economy": {"spread": 2, "growth": 0},
    "shield": {"spread": 0},
    "camp": {"price": 6, "heal": 4, "bounty": 1},
}


@pytest.mark.parametrize(("slope", "best", "random"), KNOWN)
def test_the_known_values(slope, best, random):
    assert bulk.start_odds(STANDARD, slope, [3])[3][:2] == pytest.approx((best, random), abs=5e-7)


def test_plain_python_reaches_a_known_value_in_small_rising_steps():
    solver = Solver(STANDARD, 20, 3)
    shares = list(solver.chances(1, [STANDARD.start]))
    assert len(shares) > 500
    assert shares == sorted(shares) and shares[0] >= 0 and shares[-1] <= 1
    assert run_to_end(solver.chances(1, [STANDARD.start])) == pytest.approx([0.956036], abs=5e-7)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(("document", "cards"), [(TIGHT, 2), (RICH, 3)])
def test_both_solvers_match_brute_force_through_step(document, cards, policy):
    state = start(design=document, slope=1.7, cards=cards).state
    exact = brute_force(policy)[0](state)
    assert 0.01 < exact < 0.99
    _, plain = run_to_end(sweep.survey(state.ruleset, 17, [Plan("best", 4), Plan(policy, cards)]))
    in_bulk = getattr(bulk.start_odds(state.ruleset, 17)[cards], policy)
    assert [plain, in_bulk] == pytest.approx([float(exact)] * 2, abs=1e-12)


def test_picks_after_the_dials_moved_match_brute_force():
    picks = brute_force("best")[1]
    moves = ["pick 0", "next", "set slope 1.9", "set cards 2"]
    states = [start(str(seed), moves, design=TIGHT, slope=0.9, cards=4).state for seed in range(4)]
    found = [chance for state in states for chance in run_to_end(pick_chances(state))]
    assert found == pytest.approx([float(chance) for state in states for chance in picks(state)], abs=1e-12)
    assert len(set(found)) > 4


def _section(**ranges):
    return st.fixed_dictionaries({name: st.integers(*bounds) for name, bounds in ranges.items()})


_SUIT = _section(weight=(1, 9), base=(0, 6), growth=(0, 1), spread=(0, 2))
_DOCUMENTS = st.fixed_dictionaries(
    {
        "rounds": st.integers(1, 5),
        "player": _section(hp=(3, 8), max_hp=(8, 12), atk=(1, 6), gold=(0, 20)),
        "guardian": _section(hp_growth=(0, 3), atk_base=(0, 4), min_damage=(0, 2)),
        "attack": _SUIT,
        "shield": _section(weight=(0, 9)),
        "economy": _SUIT,
        "camp": _section(bounty=(0, 4), price=(1, 8), heal=(1, 9)),
    }
)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(_DOCUMENTS, st.sampled_from(SLOPES), st.sampled_from(HAND_SIZES))
def test_any_rules_match_plain_recursion(document, slope, cards):
    design = ruleset_of(document)
    found = run_to_end(Solver(design, slope, cards).chances(1, [design.start]))
    found += bulk.chances(design, slope, 1, [design.start], [Plan("best", cards)])[0]
    assert found == pytest.approx([plain_recursion(design, slope, cards)] * 2, abs=1e-12)


@pytest.mark.parametrize(("agent", "policy", "runs"), [("random", "random", 2000), ("optimal", "best", 400)])
def test_seeded_play_wins_as_often_as_solved(agent, policy, runs):
    wins = 0
    for seed in range(runs):
        session, player = start(str(seed), slope=2.0, cards=2), make_agent(agent, GAME)
        while session.legal:
            session.apply(decide(player, session))
        wins += session.outcome.won
    expected = getattr(standard_odds(20, 2), policy)
    assert wins / runs == pytest.approx(expected, abs=3 * sqrt(expected * (1 - expected) / runs))


@pytest.mark.parametrize("slope", SLOPES)
def test_the_stored_odds_and_tables_are_what_the_generator_writes(slope):
    content, odds = generate.solve(slope)
    stored, fresh = tables.OddsTable(tables.path_of(slope).read_bytes()), tables.OddsTable(content)
    assert stored.keys == fresh.keys
    for size in HAND_SIZES:
        assert standard_odds(slope, size) == pytest.approx(odds[size], abs=2e-9)
        assert max(abs(a - b) for a, b in zip(stored.columns[size], fresh.columns[size], strict=True)) <= 1


def test_tables_answer_early_rounds_at_once_and_agree_with_solving():
    session = start(slope=1.9, cards=4)
    for round_ in range(2, LAST_ROUND):
        state = play(session, best_pick, until_round=round_).state
        assert list(pick_chances(state)) == []
        if round_ > 3:
            assert run_to_end(pick_chances(state)) == pytest.approx(
                run_to_end(pick_chances(state, stored=False)), abs=1e-7
            )


def test_a_missing_table_is_solved_instead(monkeypatch, tmp_path):
    state = play(start(slope=1.7), best_pick, until_round=5).state
    expected = run_to_end(pick_chances(state))
    tables._read.cache_clear()
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    assert run_to_end(pick_chances(state)) == pytest.approx(expected, abs=1e-7)


def test_dropped_work_does_not_spoil_the_next_answer():
    design = ruleset_of({"rounds": 7, "player": {"hp": 12}})
    solver = Solver(design, 20, 3)
    for slices in (3, 10, 30, 60):
        list(islice(solver.chances(1, [design.start]), slices))
    assert run_to_end(solver.chances(1, [design.start])) == pytest.approx([plain_recursion(design, 20, 3)])


def test_a_search_too_large_for_a_browser_is_refused(monkeypatch):
    monkeypatch.setattr(sweep, "MAX_POSITIONS", 500)
    with pytest.raises(Refusal, match="climb solve"):
        run_to_end(Solver(STANDARD, 20, 3).chances(1, [STANDARD.start]))


def test_only_certainty_reads_as_100_or_0_percent():
    chances = (1.0, 1 - 1e-12, 0.9951, 0.99, 0.314, 0.004, 1e-9, 0.0)
    assert [chance_text(each, fine=True) for each in chances] == [
        "100%",
        ">99.9%",
        "99.5%",
        "99%",
        "31%",
        "0.4%",
        "<0.1%",
        "0%",
    ]
    assert bulk.start_odds(STANDARD, 6)[4].best < 1
    assert bulk.start_odds(ruleset_of({"rounds": 2}), 6)[2] == (1.0,) * 5
