"""The expedition's big moments, played over the trail: a find, a bank, an ambush and the end of time."""

import math
from collections.abc import Sequence

from climb.core.game import Event
from climb.games.risk.rules.expedition import Ambushed, Arrived, Banked, Cache, Expedition, Found, TimeUp
from climb.games.risk.view import art, sounds
from climb.games.risk.view.trail import CAMP, RADIUS, danger_level, screen_y, spot
from climb.ui import sounds as shared
from climb.ui.context import Context
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import ease_out, lerp, shake

LAST_SECONDS = 10
_COINS = 10
_SLOWEST_BEAT, _FASTEST_BEAT = 62, 17
"""In ticks."""
_VEIL = "#7a0018"


class Animations:
    """Remembers what just happened, which the state does not."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._beat = 0.5
        """How far through a heartbeat."""
        self._found: Found | None = None
        self._banked = 0
        self._ambush: Ambushed | None = None
        self._forfeit: int | None = None

    @property
    def pulse(self) -> float:
        return 0.0 if self._app.motion.reduced else max(0.0, 1 - 3 * self._beat)

    def follow(self, before: Expedition, after: Expedition, events: Sequence[Event]) -> None:
        app, t = self._app, self._app.t
        self._sound_clock(before, after)
        for event in events:
            match event:
                case Found(cache):
                    self._found = event
                    app.motion.start("found", 650)
                    app.sound(sounds.treasure(cache.depth / after.rules.length))
                    app.announce(t("risk.announce.found", xp=cache.xp, carried=after.unbanked))
                case Arrived():
                    app.sound(sounds.FIRESIDE)
                    app.announce(t("risk.camp.title", xp=after.unbanked))
                case Banked(xp):
                    self._banked = xp
                    app.motion.start("banked", 1000)
                    app.sound(sounds.RELIEF)
                    app.announce(t("risk.announce.banked", xp=xp, total=after.banked))
                case Ambushed(lost=lost):
                    self._ambush = event
                    app.motion.start("ambush", 900)
                    app.sound(sounds.ROAR)
                    app.announce(t("risk.announce.ambush", xp=lost))
                case TimeUp(lost):
                    self._forfeit = lost
                    # Also with nothing lost, so that a last hurried tap does not land on the end screen.
                    app.motion.start("late", 1200)

    def _sound_clock(self, before: Expedition, after: Expedition) -> None:
        if 0 < after.seconds_left <= LAST_SECONDS and after.seconds_left != before.seconds_left:
            self._app.sound(shared.TICK)
        if after.heading == "camp":
            self._beat = 0.5
            return
        fear = danger_level(after)
        self._beat += (after.tick - before.tick) / lerp(_SLOWEST_BEAT, _FASTEST_BEAT, fear)
        if self._beat >= 1:
            self._beat %= 1
            self._app.sound(sounds.heartbeat(fear))

    def draw(self, ui: Ui, box: Box, state: Expedition, store: tuple[float, float]) -> None:
        """`store` is where banked XP flies to."""
        if self._found and (progress := ui.motion.progress("found")) < 1:
            _draw_find(ui, box, self._found.cache, state.rules.length, progress)
        if (progress := ui.motion.progress("banked")) < 1:
            self._draw_bank(ui, box, store, progress)
        if self._forfeit is not None:
            amount = (
                ui.t("risk.xp_lost", xp=self._forfeit) if self._forfeit else ui.t("risk.seconds", seconds=0)
            )
            _banner(ui, box, ui.t("risk.time_up"), amount, art.BLOOD)
        elif state.recovering:
            self._draw_ambush(ui, box, state)

    def _draw_bank(self, ui: Ui, box: Box, store: tuple[float, float], progress: float) -> None:
        if progress < 0.85:
            _banner(ui, box, ui.t("risk.safe"), ui.t("risk.xp_gained", xp=self._banked), art.RELIEF)
        for index in range(_COINS):
            flight = progress * 2.2 - index / _COINS
            if 0 < flight < 1:
                sway = math.sin(math.pi * flight) * (index % 4 - 1) * 14
                x, y = (
                    lerp(box.x + CAMP[0] + 30, store[0], flight),
                    lerp(box.y + screen_y(box.h, CAMP[1]), store[1], flight),
                )
                _coin(ui, x + sway, y)

    def _draw_ambush(self, ui: Ui, box: Box, state: Expedition) -> None:
        progress, ambush = ui.motion.progress("ambush"), self._ambush
        ui.box(box, _VEIL, RADIUS, alpha=0.5)
        if progress < 0.12:
            ui.box(box, _VEIL, RADIUS, alpha=0.5)  # twice as dense, for a flash
        jolt = 9 * shake(progress)
        lost = ui.t("risk.xp_lost", xp=ambush.lost) if ambush else ui.t("risk.haul_lost")
        ui.cover(box, blocks=False)
        ui.svg(art.STALKER + art.FANGS, Box.around(box.cx + jolt, box.cy - 45, 116), (28, 28))
        _banner(ui, box.move(-jolt, 48), ui.t("risk.ambushed"), lost, art.BLOOD)
        if ambush is None or progress == 1:
            return
        x, y, _ = spot(box, ambush.depth / state.rules.length)
        with ui.clip(box):
            if progress < 0.45:
                ui.svg(art.CLAWS, Box.around(x, y - 14, 84), (100, 100))
            for index in range(_COINS):
                speed, angle = 110 + 30 * (index % 3), math.pi * (index + 0.5) / _COINS
                fall = 260 * progress * progress - speed * math.sin(angle) * progress
                _coin(ui, x + speed * math.cos(angle) * progress, y - 16 + fall)


def _draw_find(ui: Ui, scene: Box, cache: Cache, length: int, progress: float) -> None:
    x, y, _ = spot(scene, cache.depth / length)
    x, y = min(max(x, scene.x + 40), scene.right - 40), max(scene.y + 12, y - 40 - 18 * ease_out(progress))
    place, fade = Box.around(x, y, 90, 24), min(1.0, 3 * (1 - progress))
    ui.text(f"+{cache.xp:,}", place, 19, art.GOLD, bold=True, align="centre", alpha=fade, floating=True)


def _coin(ui: Ui, x: float, y: float) -> None:
    ui.circle(x, y, 6, art.GOLD, "#c98a1b", 1.5)


def _banner(ui: Ui, scene: Box, title: str, amount: str, colour: str) -> None:
    box = Box.around(scene.cx, scene.cy - 6, 200, 66)
    ui.cover(box, blocks=False)
    ui.box(box, art.NIGHT, 14, colour, 2)
    top, bottom = box.inset(8, 6).cut_top(20)
    ui.text(title, top, 14, art.MOONLIGHT, bold=True, align="centre")
    ui.text(amount, bottom, 26, colour, bold=True, align="centre")
