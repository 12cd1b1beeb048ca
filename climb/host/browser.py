"""The host in a web page. web/bridge.js is its other half.

pygame paints a plain surface, and the page copies the changed rectangles to its canvas. SDL's display
and events are left alone: they would swallow the browser's keys and report each tap twice.
"""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context, copy_context
from pathlib import Path

import climb_bridge as bridge
import pygame
from pyodide.ffi import JsException, create_proxy

from climb.core.documents import Json
from climb.host import inputs
from climb.host.base import Control, Environment, Host, Launch, LoadError, Page, Shared, Tone
from climb.host.browser_storage import WebStorage
from climb.host.fit import fit_window
from climb.host.inputs import Changed, FileOpened, Input

XRGB = (0xFF0000, 0xFF00, 0xFF, 0)
_WIDEST_SURFACE = 1440
"""Sharp on any phone and on a 4K monitor. Beyond that the browser scales the picture up."""
_NARROWEST_SURFACE = 120
"""Keeps a collapsed iframe from asking for a surface that nothing fits on."""

# Every frame or move calls these, and looking one up costs as much as calling it.
_request_frame, _take_inputs = bridge.requestFrame, bridge.takeInputs
_paint, _mark_mirror_changed = bridge.paint, bridge.markMirrorChanged
_play, _announce = bridge.play, bridge.announce


class _Frame(asyncio.Future[None]):
    """Resumes the frame loop the moment it is due.

    An ordinary future would post a task, which the browser holds back until after its next picture.
    """

    _waiter: tuple[Callable[..., object], Context] | None = None

    def add_done_callback(self, fn: Callable[..., object], /, *, context: Context | None = None) -> None:
        self._waiter = (fn, context or copy_context())

    def begin(self) -> None:
        if not self.done():
            self.set_result(None)
            if self._waiter is not None:
                resume, context = self._waiter
                context.run(resume, self)


class _SystemGlyphs:
    def ems(self, char: str) -> float | None:
        return float(bridge.measureGlyph(char)) or None

    def draw(self, char: str, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
        size, ascent = (2 * pixels, 2 * pixels), round(1.4 * pixels)
        pixel_bytes = bridge.drawGlyph(char, pixels, colour, ascent).to_bytes()
        return pygame.image.frombytes(pixel_bytes, size, "BGRA"), ascent


class BrowserHost(Host):
    can_choose_file = True

    def __init__(self) -> None:
        launch = json.loads(bridge.launch())
        self.launch = Launch(**launch | {"query": [(key, value) for key, value in launch["query"]]})
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.fonts = Path(__file__).parents[2] / "fonts"
        self.address, self.spare_glyphs = bridge.address(), _SystemGlyphs()
        self._frame: _Frame | None = None
        self._mirror: Callable[[], Json] = dict
        self._exposed: tuple[list[Control], list[str]] = ([], [])
        bridge.connect(create_proxy(self._wake), create_proxy(lambda: json.dumps(self._mirror())))
        self.surface = pygame.Surface((0, 0), 0, 32, XRGB)
        self.fit()

    def fit(self) -> None:
        width, height, ratio, dark, reduced_motion = json.loads(bridge.screen())
        canvas, side, self.side_units, self.units = fit_window(width, height, ratio, self.shape)
        bridge.arrange(json.dumps([[*canvas], side and [*side]]))
        self.environment = Environment(canvas.w / ratio, canvas.h / ratio, dark, reduced_motion)
        self.surface = _surface_for(canvas, self.surface)
        self.side = _surface_for(side, self.side) if side else None

    def _wake(self) -> None:
        if self._frame is not None:
            self._frame.begin()

    def now(self) -> float:
        return time.monotonic() * 1000

    async def next_frame(self, sleep: float | None) -> list[Input]:
        self._frame = _Frame()
        _request_frame(sleep)
        await self._frame
        queued = _take_inputs()
        if queued == "[]":
            return []
        arrived = [_read_input(*entry) for entry in json.loads(queued)]
        if any(isinstance(entry, Changed) for entry in arrived):
            self.fit()
        return arrived

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        _copy_to_canvas("canvas", self.surface, changed)

    def present_side(self, changed: Sequence[pygame.Rect]) -> None:
        if self.side is not None:
            _copy_to_canvas("side", self.side, changed)

    def play(self, tones: Sequence[Tone]) -> None:
        _play(json.dumps(tones))

    def set_page(self, page: Page) -> None:
        bridge.setPage(*page)

    def set_cursor(self, pointing: bool) -> None:
        bridge.setCursor(pointing)

    def share(self, text: str) -> Awaitable[Shared]:
        result: Awaitable[Shared] = bridge.shareText(text)
        return result

    async def copy(self, text: str) -> bool:
        return bool(await bridge.copyText(text))

    async def keep_storage(self) -> bool:
        return bool(await bridge.keepStorage())

    def save_file(self, name: str, text: str) -> str:
        bridge.saveFile(name, text)
        return name

    def choose_file(self) -> None:
        bridge.chooseFile()

    async def load(self, pack: str) -> None:
        if bridge.open(pack):
            return
        try:
            await bridge.install(pack)
        except JsException as error:
            raise LoadError(error.message) from None
        # The finders remember folders without the new files. `invalidate_caches` would cost a large import.
        sys.path_importer_cache.clear()

    def set_query(self, query: Sequence[tuple[str, str]], fragment: str = "") -> None:
        bridge.setQuery(json.dumps(list(query)), fragment)

    def set_depth(self, depth: int) -> None:
        bridge.setDepth(depth)

    def set_focus(self, control_id: str | None) -> None:
        bridge.setFocus(control_id)

    def publish(self, mirror: Callable[[], Json]) -> None:
        self._mirror = mirror
        _mark_mirror_changed()

    def expose(self, controls: Sequence[Control], text: Sequence[str]) -> None:
        old_controls, old_text = self._exposed
        new_controls, new_text = self._exposed = list(controls), list(text)
        if new_controls != old_controls:
            bridge.exposeControls(json.dumps(new_controls))
        if new_text != old_text:
            bridge.exposeText(json.dumps(new_text))

    def announce(self, text: str) -> None:
        _announce(text)


def _surface_for(area: pygame.Rect, old: pygame.Surface | None) -> pygame.Surface:
    width = min(max(area.w, _NARROWEST_SURFACE), _WIDEST_SURFACE)
    size = (width, round(area.h * width / area.w))
    return old if old is not None and old.get_size() == size else pygame.Surface(size, 0, 32, XRGB)


def _copy_to_canvas(element: str, surface: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
    whole = surface.get_rect()
    rectangles = [[*visible] for rect in changed if (visible := rect.clip(whole))]
    _paint(element, *surface.size, surface._pixels_address, surface.get_pitch(), json.dumps(rectangles))


def _read_input(kind: str, *fields: Json) -> Input:
    if kind == "FileOpened":
        return FileOpened(fields[0], bridge.takeFile().to_bytes())
    entry: Input = getattr(inputs, kind)(*fields)
    return entry
