"""Each item's picture: an emblem on a patterned ground. An item without a row gets one from its effects."""

from collections.abc import Sequence
from zlib import crc32

from climb.games.merge.rules.effects import Effect, Perk
from climb.ui.patterns import COLOURS, PATTERNS, Art

ART = {
    "corner_crown": Art("crown", "royal", "rays"),
    "twin_burst": Art("flare", "ember", "rings"),
    "lucky_seed": Art("clover", "leaf", "dots"),
    "bankers_edge": Art("bank", "coin", "stripes"),
    "reserve": Art("battery-high", "sea", "tiles"),
    "frozen_cell": Art("snowflake", "ice", "peaks"),
    "combo_wire": Art("cable-data", "volt", "waves"),
    "high_tribute": Art("trophy-variant", "rose", "rays"),
    "edge_runner": Art("run-fast", "ember", "stripes"),
    "lone_wolf": Art("paw", "night", "peaks"),
    "crosswind": Art("weather-windy", "sea", "waves"),
    "gravity_well": Art("arrow-expand-vertical", "royal", "rings"),
    "small_change": Art("circle-multiple", "coin", "dots"),
    "quick_start": Art("rocket-launch", "volt", "stars"),
    "second_wind": Art("lungs", "leaf", "waves"),
    "haggler": Art("sale", "rose", "stripes"),
    "coiled_spring": Art("sine-wave", "iron", "rings"),
    "core_reactor": Art("radioactive", "toxic", "rings"),
    "last_stand": Art("shield-sword", "ember", "peaks"),
    "zigzag": Art("chart-line-variant", "rose", "peaks"),
    "heavy_press": Art("weight", "iron", "stripes"),
    "pressure_cooker": Art("pot-steam", "ember", "dots"),
    "clean_room": Art("shimmer", "ice", "tiles"),
    "storm_rider": Art("weather-lightning", "night", "stripes"),
    "capacitor": Art("battery-charging", "volt", "rays"),
    "nest_egg": Art("egg", "coin", "rings"),
    "mirror_pair": Art("flip-horizontal", "ice", "stripes"),
    "loaded_dice": Art("dice-multiple", "leaf", "tiles"),
    "triple_helix": Art("dna", "sea", "stars"),
    "flywheel": Art("ship-wheel", "iron", "rays"),
    "glass_cannon": Art("glass-fragile", "rose", "stars"),
    "overflow_valve": Art("pipe-valve", "ice", "waves"),
    "time_crystal": Art("timer-sand", "night", "stars"),
    "alchemist": Art("flask", "toxic", "dots"),
    "heirloom": Art("ring", "royal", "stars"),
    "echo_chamber": Art("repeat", "royal", "waves"),
    "hailstorm": Art("weather-hail", "ice", "dots"),
    "patience": Art("tortoise", "leaf", "rings"),
    "greenhouse": Art("flower-tulip", "leaf", "peaks"),
    "care_package": Art("gift", "rose", "dots"),
    "sourdough": Art("bread-slice", "coin", "waves"),
    "scar_tissue": Art("bandage", "ember", "tiles"),
    "stopwatch": Art("timer", "sea", "rays"),
    "mountaineer": Art("hiking", "iron", "peaks"),
    "loyalty_card": Art("card-account-details-star", "volt", "tiles"),
    "broken_record": Art("album", "night", "rings"),
    "slow_burn": Art("candle", "ember", "stars"),
    "tightrope": Art("scale-balance", "iron", "waves"),
    "crescendo": Art("music-note", "royal", "stripes"),
    "avalanche": Art("landslide", "sea", "peaks"),
    # Signals and rewards
    "pulse_boost": Art("pulse", "ember", "rings"),
    "grid_clean": Art("broom", "sea", "rings"),
    "chain_trigger": Art("chevron-double-right", "royal", "rings"),
    "freeze_step": Art("pause-circle", "ice", "rings"),
    "overtime": Art("clock-plus", "leaf", "rays"),
    "amplifier": Art("bullhorn", "rose", "rings"),
    "energy": Art("lightning-bolt", "coin", "rays"),
    "steps": Art("shoe-print", "leaf", "stripes"),
    "multiplier": Art("trending-up", "rose", "rings"),
}

_BY_SUBJECT = {
    "corner": "corner_crown", "edge": "edge_runner", "centre": "core_reactor", "frozen": "frozen_cell",
    "highest": "high_tribute", "largest": "heavy_press", "twins": "mirror_pair", "merges": "twin_burst",
    "combo": "combo_wire", "horizontal": "crosswind", "vertical": "gravity_well", "turn": "zigzag",
    "empty": "clean_room", "move": "quick_start", "steps": "steps", "anomaly": "storm_rider",
    "energy": "capacitor", "cleared": "heirloom", "always": "multiplier", "price": "haggler",
    "fours": "lucky_seed", "spawn_doublings": "alchemist", "frozen_corner": "frozen_cell",
    "phase_energy": "energy", "interest": "nest_egg", "reserve": "reserve", "overflow": "overflow_valve",
    "free_step": "time_crystal", "jackpot": "loaded_dice",
}  # fmt: skip
"""For a fact or a perk, the item whose emblem stands for it."""
_PLAIN_EMBLEM = "atom"


def art_for(item: str, effects: Sequence[Effect] = ()) -> Art:
    """Without a row, the emblem tells what the first effect is about, and the id picks the ground."""
    if item in ART:
        return ART[item]
    subjects = (effect.name if isinstance(effect, Perk) else effect.fact for effect in effects)
    emblem = next((ART[_BY_SUBJECT[each]].emblem for each in subjects if each in _BY_SUBJECT), _PLAIN_EMBLEM)
    pattern, colours = divmod(crc32(item.encode()), len(COLOURS))
    return Art(emblem, list(COLOURS)[colours], list(PATTERNS)[pattern % len(PATTERNS)])
