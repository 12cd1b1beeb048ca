"""Every number and item of rules version 1. Factors are in percent, and output is raw.

Saves and replays depend on this ruleset: a rebalance copies it under a new version.
"""

from climb.games.merge.rules.effects import Boost, Perk, Perks, Scale
from climb.games.merge.rules.ruleset import (
    CHAIN_TRIGGER,
    COLLAPSE_FIELD,
    COMMON,
    ENTROPY_TAX,
    EPIC,
    FREEZE_STEP,
    GRID_CLEAN,
    PULSE_BOOST,
    RARE,
    Catalyst,
    Protocol,
    Reward,
    Ruleset,
    Shards,
    Supply,
    Synergy,
    Template,
)

STARTERS = {
    "corner_crown": Catalyst(RARE, (Boost("corner", 200),)),
    "twin_burst": Catalyst(COMMON, (Boost("merges", 150, least=2),)),
    "lucky_seed": Catalyst(COMMON, (Perk("fours", 15),)),
    "bankers_edge": Catalyst(COMMON, (Perk("phase_energy", 2),)),
    "reserve": Catalyst(RARE, (Perk("reserve", 20),)),
    "frozen_cell": Catalyst(COMMON, (Perk("frozen_corner"), Boost("frozen", 160))),
    "combo_wire": Catalyst(RARE, (Boost("combo", 130, least=3),)),
    "high_tribute": Catalyst(RARE, (Boost("highest", 140),)),
}

CATALYSTS = STARTERS | {
    "edge_runner": Catalyst(COMMON, (Boost("edge", 150),)),
    "lone_wolf": Catalyst(COMMON, (Boost("merges", 145, most=1),)),
    "crosswind": Catalyst(COMMON, (Boost("horizontal", 140),)),
    "gravity_well": Catalyst(COMMON, (Boost("vertical", 140),)),
    "small_change": Catalyst(COMMON, (Boost("largest", 150, most=8),)),
    "quick_start": Catalyst(COMMON, (Boost("move", 200, most=4),)),
    "second_wind": Catalyst(COMMON, (Perk("steps", 3),)),
    "haggler": Catalyst(COMMON, (Perk("price", -2), Perk("phase_energy", 1))),
    "coiled_spring": Catalyst(COMMON, (Boost("combo", 190, most=1),)),
    "core_reactor": Catalyst(RARE, (Boost("centre", 260),)),
    "last_stand": Catalyst(RARE, (Boost("steps", 200, most=5),)),
    "zigzag": Catalyst(RARE, (Boost("turn", 135),)),
    "heavy_press": Catalyst(RARE, (Boost("largest", 160, least=16),)),
    "pressure_cooker": Catalyst(RARE, (Boost("empty", 165, least=0, most=7),)),
    "clean_room": Catalyst(RARE, (Boost("empty", 160, least=8),)),
    "storm_rider": Catalyst(RARE, (Boost("anomaly", 260),)),
    "capacitor": Catalyst(RARE, (Scale("energy", 2, most=20),)),
    "nest_egg": Catalyst(COMMON, (Perk("interest", 6),)),
    "mirror_pair": Catalyst(COMMON, (Boost("twins", 500),)),
    "loaded_dice": Catalyst(RARE, (Perk("jackpot", 13),)),
    "triple_helix": Catalyst(EPIC, (Scale("merges", 22, most=3),)),
    "flywheel": Catalyst(EPIC, (Scale("combo", 11, most=8),)),
    "glass_cannon": Catalyst(EPIC, (Boost("always", 185), Perk("steps", -4))),
    "overflow_valve": Catalyst(RARE, (Perk("overflow", 100), Perk("steps", 2))),
    "time_crystal": Catalyst(EPIC, (Perk("free_step", 2),)),
    "alchemist": Catalyst(EPIC, (Perk("spawn_doublings"), Boost("always", 65))),
    "heirloom": Catalyst(EPIC, (Scale("cleared", 2, most=20),)),
}

SYNERGIES = {
    "ice_throne": Synergy(("corner_crown", "frozen_cell"), (Boost("corner", 115),)),
    "live_wire": Synergy(("twin_burst", "combo_wire"), (Boost("merges", 120, least=3),)),
    "trust_fund": Synergy(("bankers_edge", "reserve"), (Scale("energy", 1, most=20),)),
    "golden_harvest": Synergy(("lucky_seed", "high_tribute"), (Boost("largest", 125, least=16),)),
    "compass_rose": Synergy(("crosswind", "gravity_well"), (Boost("turn", 120),)),
    "bookends": Synergy(("quick_start", "last_stand"), (Perk("steps", 2),)),
    "power_grid": Synergy(("capacitor", "nest_egg"), (Boost("energy", 110, least=20),)),
    "ambush": Synergy(("lone_wolf", "coiled_spring"), (Boost("largest", 130, least=16),)),
    "cold_storage": Synergy(("frozen_cell", "clean_room"), (Scale("empty", 2, most=10),)),
    "high_roller": Synergy(("loaded_dice", "haggler"), (Perk("jackpot", 10),)),
}

PROTOCOLS = {
    "corner": Protocol("standard", 100, (Boost("corner", 150),)),
    "sparse": Protocol("tactical", 29, (Perk("start_tiles", -1), Perk("spawn_pause"), Boost("always", 120))),
    "overload": Protocol("overclocked", 90, (Boost("always", 140), Perk("steps", -2))),
    "cascade": Protocol("tactical", 84, (Boost("merges", 170, least=2), Boost("merges", 80, most=1))),
    "flood": Protocol("overclocked", 145, (Perk("extra_spawns"), Perk("steps", -6))),
}

_TAX, _COLLAPSE = ENTROPY_TAX, COLLAPSE_FIELD
TEMPLATES = (
    Template(
        "standard_circuit",
        targets=(92, 102, 106, 110, 112, 112),
        steps=(18, 18, 18, 18, 18, 18),
        hazards=((3, _TAX), (6, _COLLAPSE), (2, _COLLAPSE), (5, _TAX), (4, _COLLAPSE), (1, _TAX)),
        anomalies=2,
    ),
    Template(
        "pressure_gauntlet",
        targets=(86, 86, 88, 88, 92, 94),
        steps=(16, 16, 16, 16, 16, 16),
        hazards=((1, _TAX), (2, _COLLAPSE), (4, _TAX), (5, _COLLAPSE), (3, _TAX), (6, _COLLAPSE)),
        anomalies=3,
    ),
    Template(
        "economic_surge",
        targets=(146, 148, 150, 152, 154, 156),
        steps=(24, 24, 24, 24, 24, 24),
        hazards=((5, _COLLAPSE), (3, _COLLAPSE), (2, _TAX), (6, _TAX), (4, _TAX), (1, _COLLAPSE)),
        anomalies=1,
        effects=(Perk("interest", 3),),
    ),
)

MILESTONES = {
    "output": (
        (1_000, Reward(energy=2)),
        (5_000, Reward(multiplier=3)),
        (20_000, Reward(energy=5)),
        (100_000, Reward(multiplier=5)),
    ),
    "round": ((3, Reward(energy=4)), (5, Reward(multiplier=5)), (10, Reward(multiplier=10))),
    "tile": (
        (64, Reward(energy=2)),
        (128, Reward(energy=3)),
        (256, Reward(multiplier=3)),
        (512, Reward(multiplier=5)),
        (1024, Reward(multiplier=10)),
    ),
}

SIGNALS = {PULSE_BOOST: COMMON, GRID_CLEAN: COMMON, CHAIN_TRIGGER: RARE, FREEZE_STEP: COMMON}

RULESET = Ruleset(
    phases=6,
    winning_rounds=1,
    perks=Perks(start_tiles=2, start_energy=10, slots=6, fours=10, jackpot=2),
    chain=(100, 100, 120, 150, 200),
    conditions=(Boost("corner", 120), Boost("highest", 120)),
    templates=TEMPLATES,
    ramp=(100, 720, 950, 1180, 1370, 1540, 1700),
    growth_lead=0,
    gradual_growth=False,
    # A halved tile can be merged again, so without a higher target Collapse Field would be a gift.
    anomaly_targets={ENTROPY_TAX: 100, COLLAPSE_FIELD: 175},
    catalysts=CATALYSTS,
    synergies=SYNERGIES,
    signals=SIGNALS,
    supplies={"overtime": Supply(RARE, Reward(steps=3)), "amplifier": Supply(EPIC, Reward(multiplier=3))},
    protocols=PROTOCOLS,
    challenges={
        "none": (),
        "no_corners": (Perk("no_corners"),),
        "energy_starved": (Perk("energy_loss", 70),),
        "chain_master": (Perk("least_merges", 2),),
        "anomaly_storm": (Perk("anomaly_doublings"),),
    },
    ascension=(
        Perk("steps", -1),
        Perk("targets", 8),
        Perk("price", 1),
        Perk("anomalies", 1),
        Perk("start_energy", -3),
        Perk("targets", 8),
        Perk("slots", -1),
        Perk("steps", -2),
    ),
    milestones=MILESTONES,
    infusions={"energy": Reward(energy=4), "steps": Reward(steps=3), "multiplier": Reward(multiplier=3)},
    round_reward=Reward(energy=4, multiplier=4),
    prices={COMMON: 3, RARE: 5, EPIC: 7},
    weights={COMMON: 6, RARE: 4, EPIC: 2},
    offers=3,
    reroll_price=1,
    signal_slots=2,
    pulse_factor=2,
    cleaned_tiles=2,
    collapse_period=4,
    ripening_period=3,
    gift_tile=8,
    frozen_cell=12,
    savings_per_interest=4,
    high_percent=5,
    jackpot_percent=25,
    jackpot_energy=2,
    streak_length=5,
    streak_energy=2,
    shards=Shards(
        run=10,
        phase=5,
        anomaly=10,
        output_from=200,
        output_each=100,
        catalyst={COMMON: 15, RARE: 25, EPIC: 40},
        protocol=30,
        signal=20,
        ascension=20,
    ),
    free=(*STARTERS, PULSE_BOOST, "corner", "sparse", "overload"),
    daily_pool=(*STARTERS, "crosswind", "gravity_well", "quick_start", "last_stand", "flywheel", *SIGNALS),
)
