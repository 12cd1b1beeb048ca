"""The side panel of a wide window. It has its own surface, and is drawn when the game has settled."""

from climb.shell.app import App
from climb.ui import scene
from climb.ui.controls import Controls
from climb.ui.frame import Ui
from climb.ui.geometry import MARGIN, Box
from climb.ui.motion import Motion
from climb.ui.render_cache import RenderCache
from climb.ui.strokes import Stroke

_WHILE_MOVING_MS = 500
"""How often it is drawn during an animation or a real-time game."""


class SidePanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._controls, self._motion = Controls(), Motion()
        self._motion.reduced = True
        self._render_cache: RenderCache | None = None
        self._made_for: object = None
        self._painted_for: object = None
        self._strokes: list[Stroke] = []
        self._due: float | None = None

    def show(self, now: float, settled: bool) -> None:
        app = self._app
        surface = app.host.side
        if surface is None:
            app.side_ui = None
            return
        is_blank = self._painted_for != (surface, app.display.invalidations)
        self._due = self._due or now + _WHILE_MOVING_MS
        if not (settled or is_blank or now >= self._due):
            return
        self._due, self._painted_for = None, (surface, app.display.invalidations)
        ui = app.side_ui = self._draw(*surface.get_size())
        regions = scene.repaint(surface, ui.theme.background, None if is_blank else self._strokes, ui.strokes)
        self._strokes = ui.strokes
        if regions:
            app.host.present_side(regions)

    def _draw(self, width: int, height: int) -> Ui:
        app = self._app
        scale = width / app.host.side_units
        if self._render_cache is None or self._made_for != (scale, app.theme, app.t):
            self._made_for = (scale, app.theme, app.t)
            if self._render_cache is not None:
                self._render_cache.empty()
            self._render_cache = RenderCache(scale, app.theme, app.t, app.display.typesetter)
        canvas = self._render_cache.canvas = Box(0, 0, width / scale, height / scale)
        self._motion.begin_frame()
        ui = Ui(self._render_cache, self._controls, self._motion)
        ui.box(canvas, ui.theme.background)
        with ui.inert():
            any(screen.draw_side(ui, canvas.inset(MARGIN / 2, MARGIN)) for screen in reversed(app.stack))
        ui.draw_overlays()
        ui.release()
        if app.screen.see_through:
            ui.veil()
        return ui
