"""The Infusion, the Forge, the pool and signals."""

import pytest

from climb.core.chance import Chance
from climb.games.merge.content.v1 import STARTERS
from climb.games.merge.rules.events import Spawned
from tests.games.merge.helpers import (
    GAME,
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

SEEDS = [Chance(seed) for seed in range(80)]
SIX = list(STARTERS)[:6]


def offered_at_infusion(**fields):
    return {play(position(target=60, **fields), chance=chance).offers[0] for chance in SEEDS}


def offered_at_forge(run):
    return {item for chance in SEEDS for item in play(run, "take 1", chance=chance).offers}


def test_an_infusion_offers_a_catalyst_and_three_rewards_for_free():
    run = cleared()
    assert run.offers[1:] == ("energy", "steps", "multiplier")
    taken = play(run, "take 0")
    assert (taken.stage, taken.build.catalysts, taken.energy) == ("forge", run.offers[:1], 10)
    assert take(run, "energy").energy == 14
    assert take(run, "multiplier").multiplier == 103


def test_extra_steps_last_for_one_phase():
    longer = play(take(cleared(), "steps"), "leave")
    assert longer.steps == next_phase(cleared()).steps + 3
    assert longer.extra_steps == 0


def test_the_pool_starts_as_the_unlocked_catalysts():
    assert start().pool == tuple(STARTERS) and len(STARTERS) == 8
    assert offered_at_infusion() == set(STARTERS)
    assert offered_at_forge(cleared()) == {*STARTERS, "pulse_boost", *RULESET.supplies}
    custom = cleared(params={"unlocked": "flywheel,grid_clean"})
    assert offered_at_forge(custom) == {"flywheel", "grid_clean", *RULESET.supplies}


def test_an_acquired_catalyst_leaves_the_pool_and_one_only_shown_goes_back():
    bought = play(forge("reserve", "twin_burst"), "buy 0", "leave")
    assert set(STARTERS) - set(bought.pool) == {"reserve"}
    assert take(cleared(), "energy").pool == tuple(STARTERS)


def test_an_empty_pool_leaves_no_catalyst_on_offer():
    run = cleared(pool=())
    assert run.offers == ("energy", "steps", "multiplier")
    assert offered_at_forge(run) == {"pulse_boost", *RULESET.supplies}
    assert "reroll" not in GAME.legal_actions(take(run, "energy"))


def test_the_infusion_after_an_anomaly_offers_a_locked_catalyst():
    offered = offered_at_infusion(anomaly="collapse_field")
    assert len(offered) > 10 and not offered & set(STARTERS)
    assert offered_at_infusion(anomaly="collapse_field", locked=()) == set(STARTERS)
    taken = play(cleared(anomaly="collapse_field"), "take 0")
    assert taken.build.catalysts[0] not in (*taken.locked, *taken.pool)


@pytest.mark.parametrize(("item", "cost"), [("twin_burst", 3), ("reserve", 5), ("flywheel", 7)])
def test_prices_follow_rarity(item, cost):
    assert "buy 0" not in GAME.legal_actions(forge(item, energy=cost - 1))
    bought = play(forge(item, energy=cost), "buy 0")
    assert (bought.energy, bought.build.catalysts, GAME.legal_actions(bought)) == (0, (item,), ("leave",))


def test_a_reroll_costs_one_and_shows_three_new_offers():
    for chance in SEEDS:
        first = play(cleared(), "take 1", chance=chance)
        second = play(first, "reroll", chance=chance)
        assert len({*first.offers, *second.offers}) == 6
        assert second.energy == first.energy - 1


def test_supplies_pay_what_they_promise():
    assert play(forge("amplifier"), "buy 0").multiplier == 103
    assert play(forge("overtime"), "buy 0", "leave").steps == play(forge(), "leave").steps + 3


def test_a_seventh_catalyst_replaces_one_for_good():
    shop = forge("combo_wire", catalysts=SIX)
    waiting = play(shop, "buy 0")
    assert GAME.legal_actions(waiting) == [*(f"replace {slot}" for slot in range(6)), "cancel"]
    assert play(waiting, "cancel") == shop
    after = play(waiting, "replace 2")
    assert after.build.catalysts == (*SIX[:2], "combo_wire", *SIX[3:])
    assert (after.stage, after.energy, after.pool) == ("forge", 5, ("high_tribute",))


def test_a_seventh_catalyst_from_an_infusion_is_free():
    after = play(cleared(*SIX, energy=0), "take 0", "replace 0")
    assert (after.stage, after.energy) == ("forge", 2)  # from Banker's Edge
    assert SIX[0] not in after.build.catalysts


def test_at_most_two_signals_are_held():
    shop = forge("pulse_boost", "grid_clean", "freeze_step", energy=20)
    full = play(shop, "buy 0", "buy 1")
    assert full.signals == ("pulse_boost", "grid_clean")
    assert "buy 2" not in GAME.legal_actions(full)


def queued(signal, tiles=SIDE):
    return play(position(tiles, signals=(signal,)), "signal 0")


def test_a_signal_costs_no_step_and_lasts_one_move():
    run = queued("pulse_boost")
    assert (run.steps, run.signals, run.queued) == (11, (), ("pulse_boost",))
    assert play(run).queued == ()
    twice = play(position(signals=("pulse_boost",) * 2), "signal 0")
    assert "signal 0" not in GAME.legal_actions(twice)


def test_pulse_boost_doubles_the_output():
    assert (play(position()).output, play(queued("pulse_boost")).output) == (100, 200)


def test_grid_clean_removes_the_two_lowest_tiles():
    after = play(queued("grid_clean", "0 0 0 64 / 0 0 0 8 / 0 0 0 32 / 0 0 0 16"))
    assert sorted(tile for tile in after.board if tile > 4) == [32, 64]


def test_grid_clean_never_empties_the_board():
    run = position("0 0 0 64 / 0 0 0 8 / 0 0 0 0 / 0 0 0 0", queued=("grid_clean", "freeze_step"))
    assert [tile for tile in play(run).board if tile] == [64]


def test_chain_trigger_slides_again():
    tiles = "0 0 0 0 / 8 8 16 0 / 0 0 0 0 / 0 0 0 1024"
    plain, again = play(position(tiles)), play(queued("chain_trigger", tiles))
    assert (plain.board[4], plain.last.base) == (16, 16)
    assert (again.board[4], again.last.base, again.last.chain, again.steps) == (32, 48, 120, 10)


def test_freeze_step_skips_the_spawn():
    assert events_of(Spawned, position(QUIET)) and not events_of(Spawned, queued("freeze_step", QUIET))
