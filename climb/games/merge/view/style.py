"""The icon, hue and sound of each thing."""

from climb.games.merge.rules.ruleset import ANOMALIES, COMMON, EPIC, RARE, Ruleset
from climb.host.base import Tone
from climb.ui.sounds import Sound, melody
from climb.ui.theme import Hue, Theme

ENERGY, SHARD, SYNERGY = "lightning-bolt", "cards-diamond", "link-variant"
CATALYST, SIGNAL = "flask-empty-outline", "access-point"
ARROWS = {"left": "arrow-left", "up": "arrow-up", "down": "arrow-down", "right": "arrow-right"}

ICONS = {
    "corner_crown": "crown", "twin_burst": "flare", "lucky_seed": "clover", "bankers_edge": "bank",
    "reserve": "battery-high", "frozen_cell": "snowflake", "combo_wire": "cable-data",
    "high_tribute": "trophy-variant", "edge_runner": "run-fast", "lone_wolf": "paw",
    "crosswind": "weather-windy", "gravity_well": "arrow-expand-vertical", "small_change": "circle-multiple",
    "quick_start": "rocket-launch", "second_wind": "lungs", "haggler": "sale", "coiled_spring": "sine-wave",
    "core_reactor": "radioactive", "last_stand": "shield-sword", "zigzag": "chart-line-variant",
    "heavy_press": "weight", "pressure_cooker": "pot-steam", "clean_room": "shimmer",
    "storm_rider": "weather-lightning", "capacitor": "battery-charging", "nest_egg": "egg",
    "mirror_pair": "flip-horizontal", "loaded_dice": "dice-multiple", "triple_helix": "dna",
    "flywheel": "ship-wheel", "glass_cannon": "glass-fragile", "overflow_valve": "pipe-valve",
    "time_crystal": "timer-sand", "alchemist": "flask", "heirloom": "ring",
    "pulse_boost": "pulse", "grid_clean": "broom", "chain_trigger": "chevron-double-right",
    "freeze_step": "pause-circle", "overtime": "clock-plus", "amplifier": "bullhorn",
    "energy": ENERGY, "steps": "shoe-print", "multiplier": "trending-up",
    "corner": "arrow-bottom-left-thick", "sparse": "dots-triangle", "overload": "speedometer",
    "cascade": "waterfall", "flood": "waves", "entropy_tax": "cancel", "collapse_field": "arrow-collapse-all",
    "ascension": "chevron-triple-up",
}  # fmt: skip

SLIDE = (Tone(220, 0.06, volume=0.05, glide_to=170),)
BLOCKED = (Tone(130, 0.07, volume=0.08),)
COLLAPSE = (Tone(300, 0.25, 0.1, "sawtooth", 0.05, glide_to=90),)
CLEARED = melody(523, 659, 784, gap=0.07)
JACKPOT = melody(784, 988, 1175, 1568, gap=0.05, volume=0.12)

_PENTATONIC = (262, 294, 330, 392, 440)


def merge_sound(tiles: list[int]) -> Sound:
    """A note for each merge, higher for a higher tile, so a chain plays as a run up the scale."""
    notes = (divmod(min(tile.bit_length(), 14), len(_PENTATONIC)) for tile in sorted(tiles)[-4:])
    return melody(*(_PENTATONIC[note] * 2**octave for octave, note in notes), gap=0.045, seconds=0.18)


def icon_of(item: str) -> str:
    """Whatever has no icon of its own is a synergy."""
    return ICONS.get(item, SYNERGY)


def hue_of(theme: Theme, ruleset: Ruleset, item: str) -> Hue:
    if item in ruleset.catalysts:
        return {COMMON: theme.teal, RARE: theme.blue, EPIC: theme.purple}[ruleset.rarity[item]]
    if item in ruleset.signals:
        return theme.orange
    if item in ruleset.synergies:
        return theme.pink
    if item in ANOMALIES:
        return theme.red
    return {"energy": theme.gold, "steps": theme.green, "overtime": theme.green}.get(item, theme.accent)
