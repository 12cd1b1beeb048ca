"""Every catalyst and synergy does what its text says. Numbers are written out, not read from the ruleset."""

from dataclasses import replace

import pytest

from climb.core.chance import Chance
from climb.games.merge.rules.effects import Boost
from climb.games.merge.rules.events import Jackpot, Spawned
from climb.games.merge.rules.market import partners, price
from climb.games.merge.wording import Wording
from climb.locales import LANGUAGES, Catalogue
from tests.games.merge.helpers import (
    CENTRE,
    CORNER,
    DOUBLE,
    HIGHEST,
    QUIET,
    RULESET,
    SIDE,
    SMALL,
    TRIPLE,
    TWINS,
    cleared,
    events_of,
    next_phase,
    play,
    position,
)

FROZEN = "0 0 0 1024 / 0 0 0 0 / 0 0 0 0 / 50 50 0 0"
UPRIGHT = {"tiles": "0 50 0 0 / 0 50 0 0 / 0 0 0 0 / 0 0 0 1024", "action": "slide up"}


def making(tile):
    return {"tiles": f"0 0 0 0 / {tile // 2} {tile // 2} 0 0 / 0 0 0 0 / 0 0 0 1024"}


def with_empty(count):
    return {"tiles": " ".join(map(str, [*range(101, 105), 50, 50, *range(201, 211 - count), *[0] * count]))}


# The situation in which it acts, its factor there, and the nearest situation in which it does not.
BOOSTS = {
    "corner_crown": ({"tiles": CORNER}, 2, {}),
    "twin_burst": ({"tiles": DOUBLE}, 1.5, {}),
    "frozen_cell": ({"tiles": FROZEN}, 1.6, {"tiles": CORNER}),
    "combo_wire": ({"combo": 2}, 1.3, {"combo": 1}),
    "high_tribute": ({"tiles": HIGHEST}, 1.4, {}),
    "edge_runner": ({}, 1.5, {"tiles": CORNER}),
    "lone_wolf": ({}, 1.45, {"tiles": DOUBLE}),
    "crosswind": ({}, 1.4, UPRIGHT),
    "gravity_well": (UPRIGHT, 1.4, {}),
    "small_change": ({"tiles": SMALL}, 1.5, making(16)),
    "quick_start": ({"phase_moves": 3}, 2, {"phase_moves": 4}),
    "coiled_spring": ({"combo": 0}, 1.9, {"combo": 1}),
    "core_reactor": ({"tiles": CENTRE}, 2.6, {}),
    "last_stand": ({"steps": 5}, 2, {"steps": 6}),
    "zigzag": ({"heading": "up"}, 1.35, {"heading": "right"}),
    "heavy_press": (making(16), 1.6, making(8)),
    "pressure_cooker": (with_empty(7), 1.65, with_empty(8)),
    "clean_room": (with_empty(8), 1.6, with_empty(7)),
    "storm_rider": ({"anomaly": "entropy_tax"}, 2.6, {}),
    "capacitor": ({"energy": 10}, 1.2, {"energy": 0}),
    "mirror_pair": ({"tiles": TWINS}, 5, {"tiles": DOUBLE}),
    "triple_helix": ({"tiles": DOUBLE}, 1.44, None),
    "flywheel": ({"combo": 2}, 1.33, None),
    "glass_cannon": ({}, 1.85, None),
    "alchemist": ({}, 0.65, None),
    "heirloom": ({"cleared": 10}, 1.2, {}),
}
CAPS = {
    "capacitor": ({"energy": 50}, 1.4),
    "triple_helix": ({"tiles": "0 0 0 0 / 10 10 15 15 / 5 5 20 20 / 0 0 0 1024"}, 1.66),
    "flywheel": ({"combo": 30}, 1.88),
    "heirloom": ({"cleared": 40}, 1.4),
}
SYNERGY_BOOSTS = {
    "ice_throne": ({"tiles": CORNER}, 1.15, {}),
    "live_wire": ({"tiles": TRIPLE}, 1.2, {"tiles": DOUBLE}),
    "trust_fund": ({"energy": 10}, 1.1, {"energy": 0}),
    "golden_harvest": (making(16), 1.25, making(8)),
    "compass_rose": ({"heading": "up"}, 1.2, {"heading": "left"}),
    "power_grid": ({"energy": 20}, 1.1, {"energy": 19}),
    "ambush": (making(16), 1.3, making(8)),
    "cold_storage": (with_empty(5), 1.1, None),
}


def spawns(*catalysts):
    run = position(QUIET, catalysts)
    return [events_of(Spawned, run, chance=Chance(seed))[0] for seed in range(1500)]


def jackpot_rate(*catalysts):
    run = position(catalysts=catalysts, target=1000)
    return sum(len(events_of(Jackpot, run, chance=Chance(seed))) for seed in range(1500)) / 1500


def next_steps(*catalysts):
    return next_phase(cleared(*catalysts)).steps - next_phase(cleared()).steps


def income(*catalysts, energy=10):
    return cleared(*catalysts, energy=energy).energy - energy


# What is measured, and what it should come to.
PERKS = {
    "lucky_seed": (
        lambda: sum(s.value == 4 for s in spawns("lucky_seed")) / 1500,
        pytest.approx(0.25, abs=0.03),
    ),
    "bankers_edge": (lambda: income("bankers_edge"), 2),
    "reserve": (lambda: next_phase(cleared("reserve", steps=4)).output, 3 * 20),
    "second_wind": (lambda: next_steps("second_wind"), 3),
    "haggler": (lambda: (price(position(catalysts=["haggler"]), "reserve"), income("haggler")), (3, 1)),
    "nest_egg": (lambda: [income("nest_egg", energy=held) for held in (3, 11, 99)], [0, 2, 6]),
    "loaded_dice": (lambda: jackpot_rate("loaded_dice"), pytest.approx(0.15, abs=0.03)),
    "glass_cannon": (lambda: next_steps("glass_cannon"), -4),
    "overflow_valve": (
        lambda: (next_phase(cleared("overflow_valve", target=70)).output, next_steps("overflow_valve")),
        (30, 2),
    ),
    "time_crystal": (lambda: [play(position(t, ["time_crystal"])).steps for t in (SIDE, DOUBLE)], [10, 11]),
    "alchemist": (lambda: {spawn.value for spawn in spawns("alchemist")}, {4, 8}),
    "bookends": (lambda: (next_steps("quick_start"), next_steps("quick_start", "last_stand")), (0, 2)),
    "high_roller": (lambda: jackpot_rate("loaded_dice", "haggler"), pytest.approx(0.25, abs=0.03)),
}


def output(catalysts, action="slide left", **situation):
    """Under a large multiplier, so that rounding down is lost in the noise."""
    return play(position(catalysts=catalysts, multiplier=10**9, **situation), action).output


def gain(catalysts, situation):
    return output(catalysts, **situation) / output([], **situation)


def test_there_is_a_case_for_everything():
    assert {*BOOSTS, *SYNERGY_BOOSTS, *PERKS} == {*RULESET.catalysts, *RULESET.synergies}
    assert len(RULESET.catalysts) >= 30 and len(RULESET.synergies) >= 6


@pytest.mark.parametrize("name", BOOSTS)
def test_a_catalyst_multiplies_output_when_its_condition_holds(name):
    acts, factor, idle = BOOSTS[name]
    assert gain([name], acts) == pytest.approx(factor)
    assert idle is None or gain([name], idle) == 1


@pytest.mark.parametrize("name", CAPS)
def test_a_growing_catalyst_stops_at_its_cap(name):
    assert gain([name], CAPS[name][0]) == pytest.approx(CAPS[name][1])


@pytest.mark.parametrize("name", SYNERGY_BOOSTS)
def test_a_synergy_adds_its_factor_to_those_of_its_pair(name):
    one, other = pair = RULESET.synergies[name].pair
    acts, factor, idle = SYNERGY_BOOSTS[name]
    for situation, extra in [(acts, factor)] + [(idle, 1)] * (idle is not None):
        apart = gain([one], situation) * gain([other], situation)
        assert gain(pair, situation) == pytest.approx(apart * extra)
    assert partners(position(catalysts=[one]), other) == {name: one}


@pytest.mark.parametrize("name", PERKS)
def test_a_perk_changes_the_rules(name):
    measure, expected = PERKS[name]
    assert measure() == expected


def test_frozen_cell_keeps_spawns_out_of_its_corner():
    def cells(*catalysts):
        run = position("0 0 0 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", catalysts)
        return {events_of(Spawned, run, chance=Chance(seed))[0].cell for seed in range(200)}

    assert cells() - cells("frozen_cell") == {12}


def test_a_move_without_a_merge_breaks_a_combo():
    assert play(position(combo=4)).combo == 5
    assert play(position(QUIET, combo=4)).combo == 0


def test_enough_credit_clears_a_phase_without_a_move():
    after = next_phase(cleared("reserve", steps=15))
    assert (after.stage, after.cleared, after.moves) == ("infusion", 2, 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_texts_state_the_factors_that_were_measured(language):
    words = Wording(RULESET, Catalogue(language))
    for name, (_, factor, _) in (BOOSTS | SYNERGY_BOOSTS).items():
        text = words.describe(name)
        if name in CAPS:
            assert f"+{round(CAPS[name][1] * 100) - 100}%" in text
        elif name not in ("trust_fund", "cold_storage"):
            assert f"×{factor}" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_text_follows_a_changed_effect(language):
    crown = RULESET.catalysts["corner_crown"]
    changed = crown._replace(effects=(crown.effects[0]._replace(percent=275),))
    ruleset = replace(RULESET, catalysts={"corner_crown": changed})
    assert "×2.75" in Wording(ruleset, Catalogue(language)).describe("corner_crown")


def test_a_boost_that_no_text_could_state_truly_is_refused():
    with pytest.raises(ValueError, match="two bounds"):
        Wording(RULESET, Catalogue()).effects([Boost("empty", 200, least=4, most=6)])


def test_perks_are_worded_in_the_numbers_that_players_see():
    words = Wording(RULESET, Catalogue())
    assert words.describe("lucky_seed") == "25% of new tiles are 4s, not 10%"
    assert words.describe("bankers_edge") == "+2 energy for each phase cleared"
    assert "200 more output" in words.describe("reserve")
