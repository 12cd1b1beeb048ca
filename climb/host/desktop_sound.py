"""Synthesises tones for pygame's mixer, as Web Audio does in the browser."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from climb.host.base import Tone

RATE = 44_100
_ATTACK_SECONDS = 0.005
_FADE_TO = 0.001


def synthesise(tones: Sequence[Tone]) -> NDArray[np.int16]:
    mixed = np.zeros(max(round(tone.delay * RATE) + round(tone.seconds * RATE) for tone in tones))
    for tone in tones:
        time = np.arange(round(tone.seconds * RATE)) / RATE
        share = time / tone.seconds
        turns = np.cumsum(tone.hertz * ((tone.glide_to or tone.hertz) / tone.hertz) ** share) / RATE
        sine, saw = np.sin(2 * np.pi * turns), 2 * (turns % 1) - 1
        wave = {"sine": sine, "square": np.sign(sine), "sawtooth": saw, "triangle": 2 * np.abs(saw) - 1}[
            tone.wave
        ]
        start = round(tone.delay * RATE)
        mixed[start : start + len(time)] += (
            wave * tone.volume * np.minimum(1, time / _ATTACK_SECONDS) * _FADE_TO**share
        )
    return np.asarray(np.clip(mixed, -1, 1) * 32767, dtype=np.int16)


@lru_cache(maxsize=64)
def _sound(tones: tuple[Tone, ...]) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=synthesise(tones).tobytes())


class Speaker:
    def __init__(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        except pygame.error:
            self._present = False  # a machine without sound still plays the game
        else:
            self._present = True

    def play(self, tones: Sequence[Tone]) -> None:
        if self._present and tones:
            _sound(tuple(tones)).play()
