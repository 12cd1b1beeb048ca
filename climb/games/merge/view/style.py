"""The icon, hue and sound of each thing."""

from climb.games.merge.rules.ruleset import ANOMALIES, COMMON, EPIC, RARE, Ruleset
from climb.host.base import Tone
from climb.ui.sounds import Sound, buzzing, melody
from climb.ui.theme import Hue, Theme

ENERGY, SHARD, SYNERGY = "lightning-bolt", "cards-diamond", "link-variant"
CATALYST, SIGNAL = "flask-empty-outline", "access-point"
ANOMALY, PROTOCOL, CHALLENGE = "alert-rhombus", "speedometer", "sword-cross"
ARROWS = {"left": "arrow-left", "up": "arrow-up", "down": "arrow-down", "right": "arrow-right"}

ICONS = {
    "corner": "arrow-bottom-left-thick", "sparse": "dots-triangle", "overload": "speedometer",
    "cascade": "waterfall", "flood": "waves", "entropy_tax": "cancel", "collapse_field": "arrow-collapse-all",
    "ascension": "chevron-triple-up",
}  # fmt: skip
"""Of the things that are not cards."""

SLIDE = (Tone(220, 0.06, volume=0.05, glide_to=170),)
BLOCKED = (Tone(130, 0.07, volume=0.08),)
COLLAPSE = (Tone(300, 0.25, 0.1, "sawtooth", 0.05, glide_to=90),)
CLEARED = melody(523, 659, 784, gap=0.07)
JACKPOT = melody(784, 988, 1175, 1568, gap=0.05, volume=0.12)

_PENTATONIC = (262, 294, 330, 392, 440)


def merge_sound(tiles: list[int]) -> Sound:
    """A note for each merge, higher for a higher tile, so a chain plays as a run up the scale."""
    notes = (divmod(min(tile.bit_length(), 14), len(_PENTATONIC)) for tile in sorted(tiles)[-4:])
    tones = melody(*(_PENTATONIC[note] * 2**octave for octave, note in notes), gap=0.045, seconds=0.18)
    return (*buzzing(tones[:1], 0.012), *tones[1:])


def count_sound(beats: list[float]) -> Sound:
    """A tick for each factor as it fires, each higher than the last."""
    return tuple(Tone(660 * 1.12**beat, 0.06, ms / 1000, volume=0.05) for beat, ms in enumerate(beats[:-1]))


def icon_of(ruleset: Ruleset, item: str) -> str:
    plain = SYNERGY if item in ruleset.synergies else ANOMALY if item in ANOMALIES else PROTOCOL
    return ICONS.get(item, plain)


def hue_of(theme: Theme, ruleset: Ruleset, item: str) -> Hue:
    if item in ruleset.catalysts:
        return {COMMON: theme.neutral, RARE: theme.blue, EPIC: theme.gold}[ruleset.rarity[item]]
    if item in ruleset.signals:
        return theme.orange
    if item in ruleset.synergies:
        return theme.pink
    if item in ANOMALIES:
        return theme.red
    return theme.accent
