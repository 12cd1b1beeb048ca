"""The game's sounds."""

from climb.host.base import Tone
from climb.ui.sounds import Sound, melody

ROAR = (
    Tone(320, 0.7, wave="sawtooth", volume=0.22, glide_to=45, buzz=0.12),
    Tone(339, 0.6, wave="square", volume=0.1, glide_to=52),
    *(Tone(1400 - 190 * index, 0.1, 0.25 + 0.07 * index, "triangle", 0.07) for index in range(6)),
)
FIRESIDE = (Tone(392, 0.5, volume=0.09), Tone(494, 0.5, 0.06, volume=0.07))
RELIEF = (
    *melody(523, 659, 784, 1047, 1319, gap=0.055, seconds=0.5, volume=0.12),
    Tone(262, 0.9, volume=0.14),
)
HAMMER = tuple(Tone(520, 0.06, 0.09 * index, "square", 0.05, glide_to=260) for index in range(3))
LOAN = (Tone(260, 0.45, wave="triangle", glide_to=130),)
LATE = (Tone(330, 0.16, 0.2, "triangle", 0.1), Tone(311, 0.3, 0.34, "triangle", 0.1))
SINKING = (
    Tone(240, 1.3, wave="sawtooth", volume=0.16, glide_to=30),
    *(Tone(300 + 70 * (index % 3), 0.12, 0.3 + 0.13 * index, volume=0.1, glide_to=700) for index in range(7)),
)


def heartbeat(danger_level: float) -> Sound:
    """Two thumps under a whine. Both grow with `danger_level`, from 0 to 1, and the whine climbs."""
    volume = 0.08 + 0.24 * danger_level
    return (
        Tone(130, 0.13, wave="triangle", volume=volume, glide_to=60),
        Tone(110, 0.13, 0.13, "triangle", volume * 0.7, glide_to=52),
        Tone(
            220 * 2 ** (2 * danger_level),
            0.4,
            wave="sawtooth",
            volume=0.004 + 0.03 * danger_level * danger_level,
        ),
    )


def treasure(depth: float) -> Sound:
    """Higher for each cache further along the trail, whose end is at 1."""
    root = 660 * 2**depth
    return melody(root, root * 4 / 3, gap=0.06, seconds=0.22, volume=0.11)
