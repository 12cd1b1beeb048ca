"""A small picture of a position, drawn by the game's own view."""

from collections.abc import Mapping
from typing import Any

import pygame

from climb.core.work import Work
from climb.shell.controller import ShellController
from climb.ui import scene
from climb.ui.controls import Controls
from climb.ui.frame import Ui
from climb.ui.geometry import BODY, CANVAS
from climb.ui.motion import Motion
from climb.ui.raster import filled
from climb.ui.render_cache import RenderCache
from climb.ui.theme import Colour

ASPECT = BODY.h / BODY.w


def snapshot(
    table: ShellController[Any], render_cache: RenderCache, width: int, rings: Mapping[str, Colour]
) -> Work[pygame.Surface]:
    """`width` is in pixels. `rings` marks the controls that stand for these moves."""
    motion = Motion()
    motion.reduced = True
    ui = Ui(render_cache, Controls(), motion)
    ui.box(CANVAS, ui.theme.background)
    table.view.draw(ui, ui.content)
    table.leave()
    for target in ui.targets:
        if target.id and target.id in rings:
            ui.box(target.box.inset(-3), None, target.radius + 3, rings[target.id], 8)
    ui.release()
    yield None
    scale = render_cache.scale
    frame = filled(round(CANVAS.w * scale), round(CANVAS.h * scale), ui.theme.background)
    scene.paint(frame, ui.strokes, [frame.get_rect()])
    yield None
    body = frame.subsurface(frame.get_rect().clip(pygame.Rect([round(side * scale) for side in BODY])))
    return pygame.transform.smoothscale(body, (width, round(width * ASPECT)))
