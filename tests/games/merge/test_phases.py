"""Phases and rounds, and the options that shape them: the dial, protocols, challenges and ascension."""

import pytest

from climb.core.chance import Chance
from climb.core.session import Session
from climb.games.merge.rules.events import Spawned
from climb.games.merge.rules.market import price
from climb.games.merge.rules.rewards import gain_energy
from climb.games.merge.rules.schedule import scheduled
from tests.games.merge.helpers import (
    CHANCE,
    CORNER,
    DOUBLE,
    GAME,
    JAMMING,
    QUIET,
    RULESET,
    SIDE,
    cleared,
    events_of,
    forge,
    next_phase,
    play,
    position,
    start,
    take,
)


def plan(round_number, **params):
    run = start(**params)
    return [scheduled(run.setup, run.growth, 6 * (round_number - 1) + index) for index in range(6)]


def anomalies(round_number, **params):
    return [phase.number for phase in plan(round_number, **params) if phase.anomaly]


def output(tiles, *catalysts, **params):
    return play(position(tiles, catalysts, params)).output


def tiles(run):
    return 16 - run.board.count(0)


def test_a_phase_ends_exactly_when_its_target_is_met():
    assert play(position(target=101)).stage == "play"
    assert play(position(target=100)).stage == "infusion"
    assert play(position(target=100, steps=1)).stage == "infusion"


def test_the_board_carries_over_and_the_output_does_not():
    before = cleared()
    after = next_phase(before)
    assert (after.board, after.output, after.phase.number) == (before.board, 0, 2)


def test_running_out_of_steps_or_moves_ends_the_run():
    assert GAME.outcome(play(position(steps=2))) is None
    for over in (play(position(steps=1)), play(position(JAMMING))):
        assert GAME.outcome(over) is not None and not GAME.legal_actions(over)


def test_a_phase_met_on_a_jammed_board_still_counts():
    over = play(position(JAMMING, target=1, output=1))
    assert (over.stage, over.cleared) == ("over", 1)


@pytest.mark.parametrize(("phases", "won"), [(5, False), (6, True)])
def test_a_run_is_won_once_a_round_is_cleared(phases, won):
    assert GAME.outcome(play(position(steps=1, cleared=phases, total=2000))) == (won, 2100)


def test_the_sixth_phase_ends_a_round_with_a_reward():
    run = position(cleared=5)
    run.phase = plan(1)[5]._replace(target=60)
    ended = play(run)
    assert (GAME.legal_actions(ended), ended.energy, ended.multiplier) == (("next",), 14, 104)
    assert next_phase(play(ended, "next")).phase[:2] == (2, 1)


def test_three_templates_rotate():
    names = [plan(number)[0].template.id for number in range(1, 5)]
    assert names == ["standard_circuit", "pressure_gauntlet", "economic_surge", "standard_circuit"]
    assert [anomalies(number) for number in (1, 2, 3)] == [[3, 6], [1, 2, 4], [5]]
    assert plan(3)[0].steps > plan(1)[0].steps


def test_economic_surge_pays_interest_on_savings():
    def income(round_number, energy):
        run = position(energy=energy)
        run.phase = plan(round_number)[0]._replace(target=60, anomaly=None)
        return play(run).energy - energy

    assert [income(3, 3), income(3, 8), income(3, 40), income(1, 40)] == [0, 2, 3, 0]


@pytest.mark.parametrize("growth", [4, 12, 24])
def test_targets_compound_by_the_dial_after_the_opening_ramp(growth):
    early, late = (plan(number, growth=growth)[0].target for number in (10, 13))
    assert late / early == pytest.approx((1 + growth / 100) ** 3, rel=1e-3)


def test_collapse_field_comes_with_a_higher_target():
    calm, stormy = plan(1)[1], plan(1, challenge="anomaly_storm")[1]
    assert (calm.anomaly, stormy.anomaly) == (None, "collapse_field")
    assert stormy.target == pytest.approx(1.75 * calm.target, abs=2)


def test_targets_ignore_the_build():
    rich = cleared("corner_crown", "flywheel", multiplier=900, energy=90)
    assert next_phase(rich).phase.target == next_phase(cleared()).phase.target


def test_the_dial_moves_the_target_in_play_and_can_end_the_phase():
    run = play(forge(), "leave")
    run.cleared, run.phase = 12, plan(3)[0]
    run.output = run.phase.target - 1
    assert (
        GAME.set_dial(run, "growth", 24, CHANCE).phase.target
        == plan(3, growth=24)[0].target
        > run.phase.target
    )
    assert GAME.set_dial(run, "growth", 4, CHANCE).stage == "infusion"


def test_corner_protocol():
    assert (output(CORNER, protocol="corner"), output(SIDE, protocol="corner")) == (180, 100)


def test_sparse_protocol():
    params = {"protocol": "sparse"}
    assert (tiles(start(**params)), output(SIDE, **params)) == (1, 120)
    assert [len(events_of(Spawned, position(QUIET, params=params, moves=n))) for n in range(4)] == [
        1,
        0,
        1,
        0,
    ]


def test_overload_protocol():
    assert (output(SIDE, protocol="overload"), start(protocol="overload").steps) == (140, start().steps - 2)


def test_cascade_protocol():
    assert (output(SIDE, protocol="cascade"), output(DOUBLE, protocol="cascade")) == (80, 204)


def test_flood_protocol():
    assert len(events_of(Spawned, position(QUIET, params={"protocol": "flood"}))) == 2
    assert start(protocol="flood").steps == start().steps - 6


@pytest.mark.parametrize("name", RULESET.protocols)
def test_each_protocol_scales_targets_by_the_factor_on_its_card(name):
    ratio = plan(4, protocol=name)[0].target / plan(4)[0].target
    assert ratio == pytest.approx(RULESET.protocols[name].target_percent / 100, rel=0.01)


def test_no_corners_removes_every_corner_bonus():
    build, frozen = ("corner_crown", "frozen_cell"), "0 0 0 1024 / 0 0 0 0 / 0 0 0 0 / 50 50 0 0"
    assert output(frozen, *build) > 600
    assert output(frozen, *build, challenge="no_corners") == 100


def test_energy_starved_keeps_three_tenths_of_gains_even_small_ones():
    run = start(challenge="energy_starved")
    assert run.energy == 10
    assert sum(gain_energy(run, 1) for _ in range(20)) == 6
    assert take(cleared(params={"challenge": "energy_starved"}), "energy").energy == 11


def test_chain_master_scores_only_two_or_more_merges():
    assert (output(SIDE, challenge="chain_master"), output(DOUBLE, challenge="chain_master")) == (0, 120)


@pytest.mark.parametrize("round_number", [1, 2, 3])
def test_anomaly_storm_doubles_the_anomalies(round_number):
    assert len(anomalies(round_number, challenge="anomaly_storm")) == 2 * len(anomalies(round_number))


def measures(level):
    run = start(ascension=level)
    full = play(
        forge("reserve", catalysts=list(RULESET.catalysts)[5:10], params={"ascension": level}, energy=20),
        "buy 0",
    )
    return {
        "steps": run.steps,
        "target": run.phase.target,
        "price": price(run, "reserve"),
        "anomalies": len(anomalies(1, ascension=level)),
        "energy": run.energy,
        "room for a sixth": full.stage == "forge",
    }


PENALTIES = [
    ("steps", -1), ("target", 7), ("price", 1), ("anomalies", 1),
    ("energy", -3), ("target", 7), ("room for a sixth", -1), ("steps", -2),
]  # fmt: skip


@pytest.mark.parametrize("level", range(1, 9))
def test_each_ascension_level_adds_one_penalty(level):
    before, after = measures(level - 1), measures(level)
    changes = [(name, after[name] - before[name]) for name in before if after[name] != before[name]]
    assert changes == [PENALTIES[level - 1]]


@pytest.mark.parametrize("protocol", RULESET.protocols)
@pytest.mark.parametrize("challenge", RULESET.challenges)
def test_random_runs_keep_the_invariants_and_end(protocol, challenge):
    luck = Chance(protocol + challenge).stream("play")
    params = {
        "protocol": protocol,
        "challenge": challenge,
        "unlocked": [*RULESET.catalysts, *RULESET.signals],
    }
    for seed in range(6):
        session = Session(GAME, str(seed), params)
        session.state.multiplier = 400  # so that random play sees some shops
        while session.legal:
            before, copy = session.state, session.state.copy()
            session.apply(luck.choice(session.legal))
            run = session.state
            assert before == copy
            assert run.energy >= 0 and run.steps >= 0 and any(run.board)
            assert len({*run.build.catalysts}) == len(run.build.catalysts) <= 6
            assert len(run.signals) <= 2 and not {*run.build.catalysts} & {*run.pool, *run.locked}
        assert not run.steps or not run.slides
