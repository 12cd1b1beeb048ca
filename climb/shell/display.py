"""Turns a frame's description into pixels, and keeps the page and its accessible layer in step."""

from math import ceil

from climb.host.base import Control, Host, Page
from climb.host.fit import Shape
from climb.locales import Catalogue
from climb.ui import scene
from climb.ui.controls import Target
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.render_cache import RenderCache
from climb.ui.strokes import Stroke
from climb.ui.theme import Theme
from climb.ui.typeset import Typesetter

_EXPOSE_EVERY_MS = 250


class Display:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.typesetter = Typesetter(host.fonts, host.spare_glyphs)
        self._render_cache: RenderCache | None = None
        self._strokes: list[Stroke] | None = None
        self._exposed_ids: list[str | None] = []
        self._expose_at: float | None = None
        self._page: Page | None = None
        self._pointing = False
        self.invalidations = 0
        """How often the surfaces lost their content."""
        self.painted = 0
        """How many frames changed any pixel."""

    def render_cache(self, theme: Theme, catalogue: Catalogue, shape: Shape) -> RenderCache:
        if shape != self._host.shape:
            self._host.shape = shape
            self._host.fit()
            self.invalidate()
        scale, render_cache = self._host.surface.get_width() / self._host.units, self._render_cache
        if (
            render_cache is None
            or render_cache.scale != scale
            or render_cache.theme != theme
            or render_cache.catalogue is not catalogue
        ):
            if render_cache is not None:
                render_cache.empty()
            render_cache = self._render_cache = RenderCache(scale, theme, catalogue, self.typesetter)
        height = max(shape.shortest, ceil(self._host.surface.get_height() / scale - 0.01))
        canvas = Box(0, 0, self._host.units, height if shape.tallest > shape.shortest else shape.shortest)
        if render_cache.canvas != canvas:
            render_cache.canvas = canvas
        return render_cache

    def invalidate(self) -> None:
        """The surface's content is gone, so the next frame is painted whole."""
        self._strokes = None
        self.invalidations += 1

    def update_page_style(self, ui: Ui, title: str, pointing: bool) -> None:
        page = Page(ui.t.language, title, ui.theme.background, ui.theme.ink, ui.surround)
        if page != self._page:
            self._page = page
            self._host.set_page(page)
        if pointing != self._pointing:
            self._pointing = pointing
            self._host.set_cursor(pointing)

    def show(self, ui: Ui, now: float, settled: bool) -> None:
        regions = scene.repaint(self._host.surface, ui.theme.background, self._strokes, ui.strokes)
        self._strokes = ui.strokes
        if regions:
            self._host.present(regions)
            self.painted += 1
        self._expose(ui, now, settled)

    def _expose(self, ui: Ui, now: float, settled: bool) -> None:
        # The DOM is slow, and moving boxes and counting numbers are of no use to a screen reader.
        ids = [target.id for target in ui.targets]
        self._expose_at = self._expose_at or now + _EXPOSE_EVERY_MS
        if settled or ids != self._exposed_ids or now > self._expose_at:
            self._exposed_ids, self._expose_at = ids, None
            controls = [_control(target.id, target, ui.canvas) for target in ui.targets if target.id]
            self._host.expose(controls, [label.text for label in ui.labels])


def _control(target_id: str, target: Target, canvas: Box) -> Control:
    # A text field takes real taps, so only the part that is on show may lie over the canvas.
    x, y, w, h = (target.shown or Box(0, 0, 0, 0)) if target.typing else target.box
    _, _, width, height = canvas
    w, h = min(w, width), min(h, height)
    box = (max(0, min(x, width - w)) / width, max(0, min(y, height - h)) / height, w / width, h / height)
    typing, slider = target.typing, target.notches[:3] if target.notches else None
    field = typing and (typing.text, typing.limit, typing.lines, typing.change is not None, typing.keypad)
    return Control(target_id, target.label, box, target.selected, slider, field)
