"""Small pictures of positions, drawn by the game's own view between frames."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

import pygame

from climb.core.session import Session
from climb.core.work import Work
from climb.shell.app import App
from climb.ui import scene
from climb.ui.controls import Controls
from climb.ui.frame import Ui
from climb.ui.geometry import BODY, CANVAS, WIDTH, Box
from climb.ui.jobs import Job
from climb.ui.motion import Motion
from climb.ui.painter import Sprite
from climb.ui.render_cache import RenderCache
from climb.ui.theme import Colour

_KEPT = 6


class Pictures:
    ASPECT = BODY.h / BODY.w

    def __init__(self, app: App) -> None:
        self._app = app
        self._made: dict[Hashable, pygame.Surface | Job] = {}

    def cancel(self) -> None:
        for each in self._made.values():
            if isinstance(each, Job):
                each.cancel()
        self._made = {}

    def draw(
        self,
        ui: Ui,
        box: Box,
        key: Hashable,
        session: Callable[[], Session[Any]],
        rings: Mapping[str, Colour],
    ) -> None:
        """As wide as `box`, at its top. `rings` marks the controls that stand for these moves."""
        frame, shown = box._replace(h=box.w * self.ASPECT), ui.render_cache
        key = (key, shown, width := round(box.w * shown.scale))
        if key not in self._made:
            if len(self._made) >= _KEPT:
                self.cancel()
            work = self._take(session, shown, width, rings)
            self._made[key] = self._app.jobs.think(work, partial(self._made.__setitem__, key))
        ui.box(frame, ui.theme.sunken)
        if isinstance(picture := self._made[key], pygame.Surface):
            ui.place(Sprite(picture, ()), frame.cx, frame.cy)
        ui.box(frame.inset(-2), None, 7, ui.theme.line, 2.5)

    def _take(
        self, session: Callable[[], Session[Any]], shown: RenderCache, width: int, rings: Mapping[str, Colour]
    ) -> Work[pygame.Surface]:
        # Drawn larger and then shrunk, since type of a few pixels is only noise.
        scale, motion = max(0.8, min(1.5 * width / WIDTH, shown.scale)), Motion()
        motion.reduced = True
        table = self._app.watch_only(session())
        yield None
        ui = Ui(RenderCache(scale, shown.theme, shown.catalogue, shown.typesetter), Controls(), motion)
        ui.box(CANVAS, ui.theme.background)
        table.view.draw(ui, ui.content)
        table.leave()
        for target in ui.targets:
            if target.id and target.id in rings:
                ui.box(target.box.inset(-3), None, target.radius + 3, rings[target.id], 8)
        ui.release()
        yield None
        frame = pygame.Surface((round(CANVAS.w * scale), round(CANVAS.h * scale)), 0, 32)
        scene.repaint(frame, ui.theme.background, None, ui.strokes)
        yield None
        body = frame.subsurface(frame.get_rect().clip(pygame.Rect([round(side * scale) for side in BODY])))
        return pygame.transform.smoothscale(body, (width, round(width * self.ASPECT)))
