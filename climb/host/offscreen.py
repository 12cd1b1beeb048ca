"""A host with no window, no sound and no saves, for pictures of the program."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from climb.host.base import Environment, Host, Launch, Page, Tone
from climb.host.desktop_glyphs import NotoGlyphs
from climb.host.fit import fit_window
from climb.host.inputs import Input
from climb.saves.storage import MemoryStorage


class OffscreenHost(Host):
    can_choose_file = False

    def __init__(
        self, launch: Launch, fonts: Path, spare_font: Path, size: tuple[int, int], ratio: float = 1
    ) -> None:
        self.launch, self.fonts, self.size, self.ratio = launch, fonts, size, ratio
        self.environment = Environment(0, 0, reduced_motion=True)
        self.storage, self.tab_storage = MemoryStorage(), MemoryStorage()
        self.spare_glyphs = NotoGlyphs(spare_font)
        self.time = 0.0
        self.clipboard: str | None = None
        self.files: dict[str, str] = {}
        self.fit()

    def fit(self) -> None:
        ratio, (width, height) = self.ratio, self.size
        canvas, side, self.side_units, self.units = fit_window(
            round(width * ratio), round(height * ratio), ratio, self.shape
        )
        self.environment = self.environment._replace(width=canvas.w / ratio, height=canvas.h / ratio)
        self.surface = pygame.Surface(canvas.size, 0, 32)
        self.side = pygame.Surface(side.size, 0, 32) if side else None

    def now(self) -> float:
        self.time += 0.05  # so that a slice of thinking comes to an end
        return self.time

    async def next_frame(self, sleep: float | None) -> list[Input]:
        raise NotImplementedError("whoever holds an offscreen host calls the loop's frames")

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        self.presented = changed

    def present_side(self, changed: Sequence[pygame.Rect]) -> None:
        pass

    def play(self, tones: Sequence[Tone]) -> None:
        pass

    def set_page(self, page: Page) -> None:
        self.page = page

    def set_cursor(self, pointing: bool) -> None:
        self.pointing = pointing

    async def copy(self, text: str) -> bool:
        self.clipboard = text
        return True

    def save_file(self, name: str, text: str) -> str:
        self.files[name] = text
        return name
