"""The sounds that every game shares. A game adds its own as tuples of `Tone`."""

from collections.abc import Sequence

from climb.host.base import Tone

Sound = Sequence[Tone]


def melody(*hertz: float, gap: float = 0.08, seconds: float = 0.3, volume: float = 0.16) -> Sound:
    return tuple(Tone(note, seconds, index * gap, "triangle", volume) for index, note in enumerate(hertz))


def buzzing(sound: Sound, seconds: float) -> Sound:
    """With a vibration as each note starts."""
    return tuple(tone._replace(buzz=seconds) for tone in sound)


TICK = (Tone(880, 0.05, volume=0.07),)
PICK = (Tone(440, 0.14, wave="triangle", glide_to=720),)
HIT = (Tone(190, 0.2, wave="square", volume=0.09, glide_to=60, buzz=0.025),)
COIN = melody(988, 1319, gap=0.06, seconds=0.22, volume=0.1)
HEAL = melody(587, 784, gap=0.07, volume=0.1)
REFUSE = (Tone(170, 0.1, wave="square", volume=0.06), Tone(140, 0.14, 0.09, "square", 0.06))
WIN = buzzing(melody(523, 659, 784, 1047, gap=0.1, seconds=0.55), 0.04)
LOSE = melody(330, 262, 196, gap=0.17, seconds=0.6)
