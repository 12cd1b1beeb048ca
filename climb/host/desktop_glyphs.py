"""Users' own text on the desktop, from the whole of the installed Chinese font."""

from functools import lru_cache

import pygame

from climb.bundle.fonts import LANGUAGE_FONTS

_MEASURED_AT = 100


@lru_cache(maxsize=16)
def _font(pixels: int) -> pygame.font.Font:
    source = LANGUAGE_FONTS["zh"]
    return pygame.font.Font(source.locate(source.file), pixels)


class NotoGlyphs:
    def ems(self, char: str) -> float | None:
        metrics = _font(_MEASURED_AT).metrics(char)[0]
        return metrics[4] / _MEASURED_AT if metrics and metrics[4] else None

    def draw(self, char: str, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
        return _font(pixels).render(char, True, colour), _font(pixels).get_ascent()
