"""The whole program without a window or a browser: real pygame drawing, a made-up clock and made-up input."""

import asyncio
from functools import cache
from urllib.parse import parse_qsl, urlencode

import pygame

from climb.bundle.fonts import build_fonts, spare_font
from climb.host.base import Launch, LoadError
from climb.host.inputs import Changed, Key, Pointer, Typed
from climb.host.offscreen import OffscreenHost
from climb.saves.storage import MemoryStorage
from climb.shell.loop import Loop

SIZES = [(320, 568), (390, 664), (390, 844), (412, 915), (480, 720), (844, 390), (1440, 800)]
FRAME_MS = 1000 / 60

fonts = cache(build_fonts)


class HeadlessHost(OffscreenHost):
    address = "https://example.test/"

    def __init__(self, launch, size, ratio, dark, reduced_motion, storage, tab_storage):
        super().__init__(launch, fonts(), spare_font(), size, ratio)
        self.environment = self.environment._replace(dark=dark, reduced_motion=reduced_motion)
        self.storage, self.tab_storage = storage, tab_storage
        self.query, self.fragment = list(launch.query), launch.fragment
        self.sounds, self.announced = [], []
        self.unreachable = set()

    def play(self, tones):
        self.sounds.append(tones)

    async def load(self, pack):
        if pack in self.unreachable:
            raise LoadError(pack)

    def set_query(self, query, fragment=""):
        self.query, self.fragment = list(query), fragment

    def set_depth(self, depth):
        self.depth = depth

    def publish(self, mirror):
        self.mirror = mirror

    def announce(self, text):
        self.announced.append(text)


class Player:
    """`Player("game=deck&lang=zh")` opens the program as that URL would. Any error in it is raised."""

    def __init__(
        self,
        query="",
        *,
        fragment="",
        size=(390, 844),
        ratio=1,
        dark=False,
        reduced_motion=False,
        storage=None,
        tab_storage=None,
        documents=None,
        languages=(),
        wait=True,
    ):
        launch = Launch(parse_qsl(query, keep_blank_values=True), fragment, languages, documents or {})
        storages = (storage or MemoryStorage(), tab_storage or MemoryStorage())
        self.host = HeadlessHost(launch, size, ratio, dark, reduced_motion, *storages)
        self.loop = Loop(self.host)
        self.app = self.loop.app
        self.expect_crash = False
        asyncio.set_event_loop(_events())  # for what a move made straight on the table starts to load
        _events().run_until_complete(self.loop.start())
        self.frame()
        if wait:
            self.settle()

    def reloaded(self, query=None, **options):
        query = urlencode(self.host.query) if query is None else query
        if query == urlencode(self.host.query) and self.host.fragment.startswith("design="):
            options.setdefault("fragment", self.host.fragment)
        return Player(query, storage=self.host.storage, tab_storage=self.host.tab_storage, **options)

    @property
    def mirror(self):
        return self.host.mirror()

    @property
    def table(self):
        return self.app.shown_table

    @property
    def ids(self):
        return [target.id for target in self.app.ui.targets if target.id]

    def says(self, words):
        return any(words in label.text for label in self.app.ui.labels)

    def frame(self, *inputs, ms=FRAME_MS):
        self.host.time += ms

        async def run():
            self.loop.frame(list(inputs))
            await asyncio.sleep(0)

        _events().run_until_complete(run())
        assert self.expect_crash or self.app.screen.name != "crash", (
            "the program raised; see the captured stderr"
        )

    def wait(self, ms, step=FRAME_MS):
        for _ in range(round(ms / step)):
            self.frame(ms=step)

    def settle(self, frames=20_000):
        """Let animations, timers and thinking finish."""
        for _ in range(frames):
            if not self.app.busy:
                if self.app.stale:
                    self.frame()
                return
            self.frame(ms=130)
        raise AssertionError("the program never came to rest")

    def look(self):
        """Take the moment that a person needs before acting on something new. Each action begins with it."""
        while self.app.guard.next_due is not None:
            self.frame(ms=100)

    def point(self, target_id, along=0.5):
        self.look()
        target = self.app.controls.find(target_id)
        assert target, f"no control {target_id} among {self.ids}"
        if target.shown != target.box and target.scroller:
            self.app.controls.focus(target_id)
            self.app.redraw()
            self.wait(300, step=100)
            target = self.app.controls.find(target_id)
        box = target.shown
        return (box.x + box.w * along) / self.app.ui.canvas.w, box.cy / self.app.ui.canvas.h

    def hover(self, target_id):
        self.frame(Pointer("move", *self.point(target_id)))
        self.settle()

    def click(self, target_id, *, along=0.5, touch=False, wait=True):
        """Press and release, then move the mouse away."""
        point = self.point(target_id, along)
        self.frame(
            Pointer("down", *point, touch), Pointer("up", *point, touch), Pointer("cancel", 0, 0, touch)
        )
        if wait:
            self.settle()

    def tap(self, target_id, **options):
        self.click(target_id, touch=True, **options)

    def drag(self, start, end, *, touch=True, wait=True):
        """Between two points in units, or the centres of two controls."""
        self.look()
        _, _, width, height = self.app.ui.canvas
        a, b = (self.point(p) if isinstance(p, str) else (p[0] / width, p[1] / height) for p in (start, end))
        self.frame(Pointer("down", *a, touch))
        for share in (0.3, 0.6, 1):
            self.frame(Pointer("move", a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, touch))
        self.frame(Pointer("up", *b, touch))
        if wait:
            self.settle()

    def press(self, *keys, wait=True):
        for key in keys:
            self.look()
            self.frame(Key(key))
        if wait:
            self.settle()

    def type_into(self, target_id, text):
        self.point(target_id)
        self.frame(Typed(target_id, text))
        self.settle()

    def resize(self, size):
        self.host.size = size
        self.host.fit()
        self.frame(Changed())
        self.settle()

    def check_layout(self):
        side = self.app.side_ui
        faults = self.app.ui.faults() + (side.faults() if side else [])
        assert not faults, f"on screen {self.app.screen.name}: {faults}"

    def picture(self):
        """The canvas, and beside it the side panel if there is one."""
        canvas, side = self.host.surface, self.host.side
        if side is None:
            return canvas.copy()
        both = pygame.Surface((canvas.get_width() + side.get_width(), canvas.get_height()))
        both.blits([(canvas, (0, 0)), (side, (canvas.get_width(), 0))])
        return both

    def screenshot(self, path):
        pygame.image.save(self.picture(), str(path))


def contact_sheet(pictures, path, columns=4):
    """Save several `Player.picture()`s side by side."""
    width, height = (side + 12 for side in pictures[0].get_size())
    sheet = pygame.Surface((width * min(columns, len(pictures)), height * -(-len(pictures) // columns)))
    sheet.fill("gray50")
    for index, picture in enumerate(pictures):
        sheet.blit(picture, (index % columns * width + 6, index // columns * height + 6))
    pygame.image.save(sheet, str(path))


@cache
def _events():
    return asyncio.new_event_loop()
