from fractions import Fraction
from math import floor, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from climb.core.chance import Chance
from climb.games.merge.rules.events import Collapsed, Jackpot, Reached, Spawned, Streak
from climb.games.merge.rules.sources import sources
from tests.games.merge.helpers import (
    CORNER,
    DOUBLE,
    GAME,
    HIGHEST,
    QUIET,
    RULESET,
    SIDE,
    TRIPLE,
    cleared,
    events_of,
    next_phase,
    play,
    position,
    start,
)


def last(run):
    return GAME.data(play(run))["last"]


@pytest.mark.parametrize(
    ("tiles", "chain"),
    [(SIDE, 1), (DOUBLE, 1.2), (TRIPLE, 1.5), ("0 0 0 0 / 10 10 15 15 / 5 5 20 20 / 0 0 0 1024", 2)],
)
def test_chain_rises_with_the_number_of_merges(tiles, chain):
    factors = {"base": 100, "chain": chain, "condition": 1, "catalyst": 1, "global": 1, "output": 100 * chain}
    assert last(position(tiles)) == factors


def test_more_than_four_merges_chain_like_four():
    assert last(position("2 2 4 4 / 2 2 4 4 / 2 2 0 0 / 0 0 0 1024"))["chain"] == 2


def test_conditions_for_a_corner_and_for_the_highest_tile():
    assert last(position(CORNER, params={"protocol": "flood"}))["condition"] == 1.2
    assert last(position(HIGHEST))["condition"] == 1.2
    assert last(position("0 0 0 0 / 50 50 0 0 / 0 0 0 0 / 0 0 0 100"))["condition"] == 1.2
    assert last(position("0 0 0 0 / 50 50 0 0 / 0 0 0 0 / 0 0 0 101"))["condition"] == 1


def test_output_is_exact_where_floats_would_round_down():
    assert floor(100 * 1.15) == 114
    assert last(position(multiplier=115))["output"] == 115


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([0, 2, 2, 4, 8, 16]), min_size=14, max_size=14),
    st.lists(st.sampled_from(list(RULESET.catalysts)), max_size=6, unique=True),
    st.integers(100, 400),
)
def test_output_is_the_floor_of_its_factors(tiles, catalysts, multiplier):
    score = play(position(" ".join(map(str, [2, 2, *tiles])), catalysts, multiplier=multiplier)).last
    factors = Fraction(score.chain, 100) * Fraction(*score.condition) * Fraction(*score.catalyst)
    assert score.output == floor(score.base * factors * Fraction(multiplier, 100)) > 0


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([0, 2, 2, 4, 8, 16]), min_size=14, max_size=14),
    st.lists(st.sampled_from([synergy.pair for synergy in RULESET.synergies.values()]), max_size=3),
    st.sampled_from(list(RULESET.protocols)),
    st.sampled_from([(), ("pulse_boost",)]),
)
def test_the_named_sources_account_for_their_factors(tiles, pairs, protocol, queued):
    catalysts = dict.fromkeys(name for pair in pairs for name in pair)
    run = play(position(" ".join(map(str, [2, 2, *tiles])), catalysts, {"protocol": protocol}, queued=queued))
    for factor in ("condition", "catalyst"):
        percents = sources(run)[factor].values()
        assert prod(percent / 100 for percent in percents) == pytest.approx(run.last.factors()[factor])


def test_a_challenge_that_voids_a_move_is_named():
    assert sources(play(position(params={"challenge": "chain_master"})))["chain"] == {"chain_master": 0}


def test_a_move_that_changes_nothing_is_not_a_step():
    assert GAME.legal_actions(position("2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0")) == (
        "slide right",
        "slide down",
    )


def test_a_move_costs_a_step_and_spawns_a_two_nine_times_in_ten():
    run = position(QUIET)
    assert play(run).steps == run.steps - 1
    spawns = [events_of(Spawned, run, chance=Chance(seed))[0] for seed in range(2000)]
    assert sum(spawn.value == 2 for spawn in spawns) / 2000 == pytest.approx(0.9, abs=0.02)
    assert {spawn.value for spawn in spawns} == {2, 4}
    assert {spawn.cell for spawn in spawns} == set(range(16)) - {4, 12}


def test_entropy_tax_voids_a_merge_on_its_cell_and_no_other():
    assert last(position(SIDE, anomaly="entropy_tax", taxed_cell=4))["output"] == 0
    taxed = last(position(DOUBLE, anomaly="entropy_tax", taxed_cell=4))
    assert (taxed["base"], taxed["chain"], taxed["output"]) == (60, 1, 60)


def test_entropy_tax_keeps_spawns_off_its_cell_and_moves_every_time():
    run = position(QUIET, anomaly="entropy_tax", taxed_cell=9)
    afters = [play(run, chance=Chance(seed)) for seed in range(200)]
    assert not any(after.board[9] for after in afters)
    assert {after.taxed_cell for after in afters} == set(range(16)) - {9}


def test_the_mark_comes_and_goes_with_its_phase():
    taxed = next_phase(cleared(cleared=1))
    assert taxed.phase.anomaly == "entropy_tax" and GAME.data(taxed)["taxed_cell"] in range(16)
    assert GAME.data(cleared(anomaly="entropy_tax", taxed_cell=0))["taxed_cell"] is None


@pytest.mark.parametrize("move", range(1, 10))
def test_collapse_field_halves_the_highest_tile_every_fourth_move(move):
    after = play(position(anomaly="collapse_field", phase_moves=move - 1))
    assert after.board[12] == (512 if move in (4, 8) else 1024)


def test_collapse_field_spares_a_two():
    run = position("0 0 0 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", anomaly="collapse_field", phase_moves=3)
    assert events_of(Collapsed, run) == []


def test_a_jackpot_pays_output_and_energy_on_two_high_moves_in_a_hundred():
    high, low = position(target=2000), position(target=2001)
    lucky = [Chance(seed) for seed in range(3000) if events_of(Jackpot, high, chance=Chance(seed))]
    assert 40 <= len(lucky) <= 80
    after = play(high, chance=lucky[0])
    assert (after.output, after.energy) == (100 + 500, 12)
    assert not any(events_of(Jackpot, low, chance=chance) for chance in lucky)


@pytest.mark.parametrize("length", range(1, 12))
def test_every_fifth_high_move_in_a_row_pays_energy(length):
    run = position(target=2000, streak=length - 1)
    assert events_of(Streak, run) == ([Streak(length, 2)] if length in (5, 10) else [])
    assert play(run).energy == (12 if length in (5, 10) else 10)


def test_a_low_move_ends_a_streak():
    assert play(position(target=2001, streak=4)).streak == 0
    assert play(position(QUIET, target=2000, streak=4)).streak == 0


def about_to_reach(measure, threshold):
    if measure == "output":
        return position(total=threshold - 100), "slide left"
    if measure == "tile":
        half = threshold // 2
        return position(f"0 0 0 0 / {half} {half} 0 0 / 0 0 0 0 / 0 0 0 0", best_tile=half), "slide left"
    return position(stage="forge", cleared=6 * (threshold - 1)), "leave"


@pytest.mark.parametrize(
    ("measure", "threshold", "reward"),
    [(measure, *milestone) for measure, milestones in RULESET.milestones.items() for milestone in milestones],
)
def test_each_milestone_pays_once(measure, threshold, reward):
    run, action = about_to_reach(measure, threshold)
    after = play(run, action)
    assert reward.energy or reward.multiplier
    assert (after.energy, after.multiplier) == (10 + reward.energy, 100 + reward.multiplier)
    assert events_of(Reached, run, action) == [Reached(measure, threshold, reward)]
    after.board, after.slides, after.stage = run.board, run.slides, run.stage
    after.cleared += measure == "round"
    assert events_of(Reached, after, action) == []


def test_a_run_starts_with_two_tiles_and_ten_energy():
    data = GAME.data(start())
    assert sum(tile > 0 for row in data["board"] for tile in row) == 2
    assert (data["round"], data["phase"], data["output"], data["energy"], data["catalysts"]) == (
        1,
        1,
        0,
        10,
        [],
    )
