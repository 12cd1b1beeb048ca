"""The desktop window."""

import asyncio
import string
import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import darkdetect
import pygame
from platformdirs import user_downloads_path

from climb.core.documents import MAX_BYTES
from climb.core.errors import InputError
from climb.host.base import Environment, Host, Launch, Page, Tone
from climb.host.desktop_glyphs import NotoGlyphs
from climb.host.desktop_sound import Speaker
from climb.host.desktop_storage import FileStorage, data_folder
from climb.host.fit import fit_window
from climb.host.inputs import Changed, FileOpened, Input, Key, Pointer, Quit, Typed, Visibility, Wheel
from climb.saves.storage import MemoryStorage

_FRAME_MS = 1000 / 60
_LONGEST_WAIT_MS = 250
"""Python hears Ctrl+C only between waits."""
_WHEEL_PIXELS = 60
_KEY_NAMES = {"return": "enter", "page up": "pageup", "page down": "pagedown"}
_SHOWN = {
    pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWHIDDEN: False,
    pygame.WINDOWRESTORED: True,
    pygame.WINDOWSHOWN: True,
}
_PLACES = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in string.ascii_lowercase + string.digits}
_POINTER_KINDS = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEBUTTONUP: "up"}


class DesktopHost(Host):
    can_choose_file = False

    def __init__(self, launch: Launch, fonts: Path, spare_font: Path | None = None) -> None:
        try:
            pygame.display.init()
            across, down = pygame.display.get_desktop_sizes()[0]
            height = max(480, min(960, down - 120))
            self._window = pygame.Window(
                "Climb Lab", (min(across, height * 5 // 4), height), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise InputError(f"cannot open a window ({error}); `climb serve` plays in a browser") from None
        self._window.minimum_size = (280, 420)
        self.launch = launch._replace(
            languages=[locale["language"] for locale in pygame.system.get_pref_locales()]
        )
        self.fonts, self.spare_glyphs = fonts, NotoGlyphs(spare_font) if spare_font else None
        self.storage = FileStorage(data_folder())
        self.tab_storage = MemoryStorage()
        self._speaker = Speaker()
        self._dark = bool(darkdetect.isDark())
        self._background = "#000000"
        self._last_frame = 0.0
        self._held: set[int] = set()
        self._fingers: set[int] = set()
        pygame.key.set_repeat(350, 70)
        pygame.key.stop_text_input()  # so that an input method does not swallow the letter keys
        self.fit()

    def fit(self) -> None:
        screen = self._window.get_surface().get_rect()
        self._density = screen.width / self._window.size[0]
        self._area, self._side_area, self.side_units, self.units = fit_window(
            *screen.size, self._density, self.shape
        )
        self.side = pygame.Surface(self._side_area.size, 0, 32) if self._side_area else None
        self.surface = pygame.Surface(self._area.size, 0, 32)
        self.environment = Environment(
            self._area.width / self._density, self._area.height / self._density, self._dark
        )
        self._border_stale = True

    def now(self) -> float:
        return time.perf_counter() * 1000

    async def next_frame(self, sleep: float | None) -> list[Input]:
        await asyncio.sleep(max(0.0, self._last_frame + _FRAME_MS - self.now()) / 1000)
        events = pygame.event.get()
        if not events and (sleep is None or sleep > _FRAME_MS):
            events = [pygame.event.wait(round(min(sleep or _LONGEST_WAIT_MS, _LONGEST_WAIT_MS)))]
        self._last_frame = self.now()
        return [translated for event in events for translated in self._translate(event)]

    def _translate(self, event: pygame.event.Event) -> Iterator[Input]:
        # SDL repeats the first finger as a mouse, so finger events only matter for telling a pinch.
        if event.type == pygame.MOUSEMOTION or (event.type in _POINTER_KINDS and event.button == 1):
            x = (event.pos[0] * self._density - self._area.x) / self._area.width
            y = (event.pos[1] * self._density - self._area.y) / self._area.height
            yield Pointer(_POINTER_KINDS.get(event.type, "move"), x, y, getattr(event, "touch", False))  # type: ignore[arg-type]
        elif event.type == pygame.FINGERDOWN:
            self._fingers.add(event.finger_id)
            if len(self._fingers) > 1:
                yield Pointer("cancel", 0, 0, touch=True)
        elif event.type == pygame.FINGERUP:
            self._fingers.discard(event.finger_id)
        elif event.type == pygame.MOUSEWHEEL:
            yield Wheel(-event.precise_y * _WHEEL_PIXELS)
        elif event.type == pygame.KEYDOWN and not event.mod & (
            pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
        ):
            yield Key(
                _key_name(event), event.key in self._held, _PLACES.get(getattr(event, "scancode", 0), "")
            )
            self._held.add(event.key)
        elif event.type == pygame.TEXTINPUT:
            yield Typed(None, event.text)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v:
            yield Typed(None, pygame.scrap.get_text())
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWLEAVE:
            yield Pointer("cancel", 0, 0)
        elif event.type in _SHOWN:
            yield Visibility(_SHOWN[event.type])
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.fit()
            yield Changed()
        elif event.type == pygame.DROPTEXT:
            yield Typed(None, event.text)
        elif event.type == pygame.DROPFILE:
            yield _read_dropped(Path(event.file))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            yield Quit()

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        screen = self._window.get_surface()
        if self._border_stale:
            screen.fill(self._background)
            changed, self._border_stale = [self.surface.get_rect()], False
            self._copy_side()
        for region in changed:
            screen.blit(self.surface, region.move(self._area.topleft), region)
        self._window.flip()

    def present_side(self, changed: Sequence[pygame.Rect]) -> None:
        self._copy_side()
        self._window.flip()

    def _copy_side(self) -> None:
        if self.side is not None and self._side_area is not None:
            self._window.get_surface().blit(self.side, self._side_area)

    def play(self, tones: Sequence[Tone]) -> None:
        self._speaker.play(tones)

    def set_page(self, page: Page) -> None:
        self._window.title = page.title
        self._background, self._border_stale = page.surround, True

    def set_cursor(self, pointing: bool) -> None:
        try:
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW)
        except pygame.error:
            return  # some video drivers have no system cursors

    def set_typing(self, typing: bool) -> None:
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    async def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def save_file(self, name: str, text: str) -> str:
        folder = user_downloads_path() if user_downloads_path().is_dir() else data_folder()
        folder.mkdir(parents=True, exist_ok=True)
        first = folder / name
        candidates = (
            first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1)
        )
        file = next(candidate for candidate in candidates if not candidate.exists())
        file.write_bytes(text.encode())
        return str(file)


def _key_name(event: pygame.event.Event) -> str:
    name = pygame.key.name(event.key).strip("[]") or pygame.key.name(event.key)
    if name == "tab" and event.mod & pygame.KMOD_SHIFT:
        return "shift+tab"
    typed = getattr(event, "unicode", "")
    return typed.lower() if typed.isprintable() and typed.strip() else _KEY_NAMES.get(name, name)


def _read_dropped(file: Path) -> FileOpened:
    try:
        with file.open("rb") as stream:
            return FileOpened(file.name, stream.read(MAX_BYTES + 1))
    except OSError:
        return FileOpened(file.name, b"")
