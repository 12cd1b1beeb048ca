"""Turns a frame's description into pixels, and keeps the page and its accessible layer in step."""

from climb.host.base import Control, Host, Page
from climb.locales import Catalogue
from climb.ui import scene
from climb.ui.controls import Target
from climb.ui.frame import Ui
from climb.ui.geometry import HEIGHT, WIDTH
from climb.ui.render_cache import RenderCache
from climb.ui.theme import Theme
from climb.ui.typeset import Typesetter

_EXPOSE_EVERY_MS = 250


class Display:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.typesetter = Typesetter(host.fonts)
        self._render_cache: RenderCache | None = None
        self._strokes: list[scene.Stroke] | None = None
        self._exposed_ids: list[str | None] = []
        self._drawn_ids: list[str | None] = []
        self._exposed_at = 0.0
        self._page: Page | None = None
        self._pointing = False
        self.painted = 0
        """How many frames changed any pixel."""

    def render_cache(self, theme: Theme, catalogue: Catalogue) -> RenderCache:
        scale, render_cache = self._host.surface.get_width() / WIDTH, self._render_cache
        if (
            render_cache is None
            or render_cache.scale != scale
            or render_cache.theme is not theme
            or render_cache.catalogue is not catalogue
        ):
            render_cache = self._render_cache = RenderCache(scale, theme, catalogue, self.typesetter)
        return render_cache

    def forget(self) -> None:
        """The surface's content is gone, so the next frame is painted whole."""
        self._strokes = None

    def dress_page(self, ui: Ui, title: str, pointing: bool) -> None:
        page = Page(ui.t.language, title, ui.theme.background, ui.theme.ink, ui.surround)
        if page != self._page:
            self._page = page
            self._host.set_page(page)
        if pointing != self._pointing:
            self._pointing = pointing
            self._host.set_cursor(pointing)

    def show(self, ui: Ui, now: float, settled: bool) -> None:
        surface = self._host.surface
        if self._strokes is None:
            surface.fill(ui.theme.background)  # rounding can leave the last row outside the canvas
            regions = [surface.get_rect()]
        else:
            regions = scene.changed_regions(self._strokes, ui.strokes)
        self._strokes = ui.strokes
        if regions:
            scene.paint(surface, ui.strokes, regions)
            self._host.present(regions)
            self.painted += 1
        self._expose(ui, now, settled)

    def _expose(self, ui: Ui, now: float, settled: bool) -> None:
        # Moving boxes and counting numbers are of no use to a screen reader, and the DOM is slow. New
        # controls wait for one frame, since the frame that brings them is the busiest.
        ids = [target.id for target in ui.targets]
        is_new, self._drawn_ids = ids != self._drawn_ids, ids
        is_due = ids != self._exposed_ids or now - self._exposed_at > _EXPOSE_EVERY_MS
        if settled or (is_due and not is_new):
            self._exposed_ids, self._exposed_at = ids, now
            controls = [_control(target.id, target) for target in ui.targets if target.id]
            self._host.expose(controls, [label.text for label in ui.labels])


def _control(target_id: str, target: Target) -> Control:
    x, y, w, h = target.box
    w, h = min(w, WIDTH), min(h, HEIGHT)
    box = (max(0, min(x, WIDTH - w)) / WIDTH, max(0, min(y, HEIGHT - h)) / HEIGHT, w / WIDTH, h / HEIGHT)
    return Control(
        target_id, target.label, box, target.selected, target.notches[:3] if target.notches else None
    )
