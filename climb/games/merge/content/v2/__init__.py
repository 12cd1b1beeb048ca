"""Rules version 2: a run is won by clearing round 3, and growth raises every target from the first on.

It states what differs from version 1, which is frozen.
"""

from dataclasses import replace

from climb.games.merge.content import v1
from climb.games.merge.rules.effects import Boost, Perk, Scale
from climb.games.merge.rules.ruleset import COMMON, EPIC, RARE, Catalyst, Protocol, Reward, Supply, Synergy

_STARTER_RARITIES = {"corner_crown": EPIC, "combo_wire": COMMON, "high_tribute": COMMON}
"""The starters keep their effects. Rarity sets their price and how often they are offered."""

CATALYSTS = v1.CATALYSTS | {
    **{name: v1.CATALYSTS[name]._replace(rarity=rarity) for name, rarity in _STARTER_RARITIES.items()},
    "heirloom": Catalyst(EPIC, (Scale("cleared", 7, most=14),)),
    "glass_cannon": Catalyst(EPIC, (Boost("always", 200), Perk("steps", -4))),
    "alchemist": Catalyst(EPIC, (Perk("spawn_doublings"), Boost("always", 70))),
    "edge_runner": Catalyst(COMMON, (Boost("edge", 140),)),
    "triple_helix": Catalyst(EPIC, (Scale("merges", 30, most=3),)),
    "storm_rider": Catalyst(RARE, (Boost("anomaly", 300),)),
    "last_stand": Catalyst(RARE, (Boost("steps", 200, most=7),)),
    "heavy_press": Catalyst(RARE, (Boost("largest", 150, least=16),)),
    # These change how the board is played.
    "echo_chamber": Catalyst(EPIC, (Perk("second_slide"), Boost("always", 135))),
    "hailstorm": Catalyst(EPIC, (Perk("extra_spawns"), Boost("always", 52))),
    "patience": Catalyst(RARE, (Perk("free_idling"), Perk("idle_spawns"), Boost("always", 70))),
    "greenhouse": Catalyst(RARE, (Perk("ripened_tiles"),)),
    "care_package": Catalyst(COMMON, (Perk("gift_tiles"),)),
    # These grow over a run.
    "sourdough": Catalyst(RARE, (Perk("phase_multiplier", 4),)),
    "scar_tissue": Catalyst(RARE, (Scale("survived", 10, most=8),)),
    "stopwatch": Catalyst(RARE, (Scale("spared", 1, most=60),)),
    "mountaineer": Catalyst(COMMON, (Scale("rank", 4, most=10),)),
    "loyalty_card": Catalyst(COMMON, (Scale("bought", 4, most=12),)),
    # These reward a habit.
    "broken_record": Catalyst(COMMON, (Boost("repeat", 170),)),
    "slow_burn": Catalyst(COMMON, (Boost("move", 150, least=9),)),
    "tightrope": Catalyst(RARE, (Boost("always", 150), Perk("price", 2))),
    "crescendo": Catalyst(RARE, (Scale("move", 5, most=16),)),
    "avalanche": Catalyst(EPIC, (Boost("merges", 500, least=3),)),
}

SYNERGIES = v1.SYNERGIES | {
    "live_wire": Synergy(("twin_burst", "combo_wire"), (Boost("merges", 125, least=2),)),
    "cold_storage": Synergy(("frozen_cell", "clean_room"), (Scale("empty", 3, most=10),)),
    "harvest_moon": Synergy(("greenhouse", "care_package"), (Boost("largest", 120, least=16),)),
    "long_game": Synergy(("slow_burn", "crescendo"), (Perk("steps", 2),)),
    "landslide": Synergy(("avalanche", "echo_chamber"), (Boost("merges", 115, least=2),)),
}

PROTOCOLS = v1.PROTOCOLS | {
    # A smaller bonus, since it multiplies Corner Crown's and made the corner the only way to play.
    "corner": Protocol("standard", 85, (Boost("corner", 120),)),
}

RULESET = replace(
    v1.RULESET,
    winning_rounds=3,
    ramp=(70, 390, 670, 930, 1080, 1190, 1280),
    growth_lead=2,
    gradual_growth=True,
    catalysts=CATALYSTS,
    synergies=SYNERGIES,
    protocols=PROTOCOLS,
    supplies={"overtime": Supply(COMMON, Reward(steps=3)), "amplifier": Supply(RARE, Reward(multiplier=3))},
    daily_pool=(*v1.RULESET.daily_pool, "greenhouse", "mountaineer", "broken_record", "avalanche"),
)
