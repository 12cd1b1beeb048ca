"""Users' own text on the desktop, from the whole of the installed Chinese font."""

from functools import lru_cache
from pathlib import Path

import pygame

_MEASURED_AT = 100


class NotoGlyphs:
    def __init__(self, file: Path) -> None:
        self._font = lru_cache(maxsize=16)(lambda pixels: pygame.font.Font(file, pixels))

    def ems(self, char: str) -> float | None:
        metrics = self._font(_MEASURED_AT).metrics(char)[0]
        return metrics[4] / _MEASURED_AT if metrics and metrics[4] else None

    def draw(self, char: str, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
        return self._font(pixels).render(char, True, colour), self._font(pixels).get_ascent()
