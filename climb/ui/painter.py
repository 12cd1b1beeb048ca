"""Drawing in units. Nothing is painted at once: each call adds strokes to the frame's list."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

import pygame

from climb.ui.fitting import UNBOUNDED, Layout, fit
from climb.ui.geometry import Box
from climb.ui.panels import Panel, Pixels, render_panel
from climb.ui.raster import OPAQUE, Cropped, cropped, render_svg, surface_cost, transformed, transparent
from climb.ui.render_cache import RenderCache
from climb.ui.scene import paint_sprite, repaint
from climb.ui.strokes import Stroke
from climb.ui.theme import Colour
from climb.ui.typeset import LINE_HEIGHT, Content

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Label(NamedTuple):
    """A text that was drawn, for the mirror, screen readers and the layout check."""

    text: str
    box: Box | None
    """Where its ink lies, or None if it is covered, scrolled away or meant to float over other text."""
    fault: str | None = None


class Sprite(NamedTuple):
    surface: pygame.Surface
    labels: Sequence[Label]


def steady(
    draw: Callable[Concatenate["Painter", Arguments], Result],
) -> Callable[Concatenate["Painter", Arguments], Result]:
    """Reuse a recent drawing when the arguments are the same.

    For functions that depend only on their hashable arguments, and so use neither motion nor controls.
    """

    @wraps(draw)
    def memoised(ui: "Painter", /, *args: Arguments.args, **options: Arguments.kwargs) -> Result:
        key = (draw, ui.clipped_to, args, *options.items())
        memo = ui.render_cache.memos.get(key)
        if memo is None:
            strokes, labels = len(ui.strokes), len(ui.labels)
            result = draw(ui, *args, **options)
            ui.render_cache.memos.put(key, (ui.strokes[strokes:], ui.labels[labels:], result))
            return result
        ui.strokes += memo[0]
        ui.labels += memo[1]
        return memo[2]  # type: ignore[no-any-return]

    return memoised


class Painter:
    def __init__(self, render_cache: RenderCache, area: Box | None = None) -> None:
        self.render_cache = render_cache
        self.theme = render_cache.theme
        self.t = render_cache.catalogue
        """Looks up text: `ui.t("shell.new")`."""
        self.strokes: list[Stroke] = []
        self.labels: list[Label] = []
        self.canvas = render_cache.canvas
        self.clipped_to = area = area or self.canvas
        self._scale = render_cache.scale
        self._clip_pixels = pygame.Rect(self._pixels(area))

    def _pixels(self, box: Box) -> Pixels:
        # Rounding the size apart from the place keeps a moving thing's size, and so its cached image.
        scale = self._scale
        return round(box[0] * scale), round(box[1] * scale), round(box[2] * scale), round(box[3] * scale)

    def _add(self, what: pygame.Surface | Panel, x: int, y: int, w: int, h: int, alpha: float) -> None:
        shown = self._clip_pixels.clip(x, y, w, h)
        if shown and alpha > 0:
            opacity = OPAQUE if alpha >= 1 else round(alpha * OPAQUE)
            self.strokes.append(((shown.x, shown.y, shown.w, shown.h), what, x, y, opacity))

    def _add_centred(self, surface: pygame.Surface, cx: float, cy: float, alpha: float) -> None:
        w, h = surface.get_size()
        self._add(surface, round(cx * self._scale - w / 2), round(cy * self._scale - h / 2), w, h, alpha)

    def _unclipped(self, box: Box) -> Box | None:
        """The part of a text that shows. The canvas's own edge does not count: crossing it is a fault."""
        return box if self.clipped_to is self.canvas else box.overlap(self.clipped_to)

    @contextmanager
    def clip(self, box: Box) -> Iterator[None]:
        """Within this block, nothing is drawn outside `box`."""
        outer = self.clipped_to, self._clip_pixels
        self.clipped_to = box.overlap(self.clipped_to) or Box(box.x, box.y, 0, 0)
        self._clip_pixels = self._clip_pixels.clip(self._pixels(box))
        try:
            yield
        finally:
            self.clipped_to, self._clip_pixels = outer

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        """What is drawn within this block is then moved, so a `steady` drawing can be reused on its way.

        Controls stay where they are, and the drawing must lie inside the clip before it is moved.
        """
        first_stroke, first_label = len(self.strokes), len(self.labels)
        yield
        right, down = round(dx * self._scale), round(dy * self._scale)
        if right or down:
            clip = self._clip_pixels.clip
            self.strokes[first_stroke:] = [
                ((shown.x, shown.y, shown.w, shown.h), what, x + right, y + down, opacity)
                for (left, top, w, h), what, x, y, opacity in self.strokes[first_stroke:]
                if (shown := clip(left + right, top + down, w, h))
            ]
            self.labels[first_label:] = [
                Label(text, box and self._unclipped(box.move(dx, dy)), fault)
                for text, box, fault in self.labels[first_label:]
            ]

    # Shapes

    @steady
    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        border: Colour | None = None,
        thickness: float = 1,
        alpha: float = 1,
    ) -> None:
        x, y, w, h = self._pixels(box)
        if w <= 0 or h <= 0:
            return
        corner = min(round(radius * self._scale), w // 2, h // 2)
        if fill is not None:
            self._panel(Panel(fill, w, h, corner), x, y, alpha)
        if border is not None:
            self._panel(Panel(border, w, h, corner, max(1, round(thickness * self._scale))), x, y, alpha)

    def _panel(self, panel: Panel, x: int, y: int, alpha: float) -> None:
        what: pygame.Surface | Panel = panel
        if alpha < 1 and (panel.radius or panel.stroke):
            what = self.render_cache.images.get(panel)
            if what is None:
                what = self.render_cache.images.put_surface(panel, render_panel(panel))
        self._add(what, x, y, panel.width, panel.height, alpha)

    @steady
    def circle(
        self,
        cx: float,
        cy: float,
        radius: float,
        fill: Colour | None,
        border: Colour | None = None,
        thickness: float = 1,
        alpha: float = 1,
    ) -> None:
        even = round(radius * self._scale) * 2 / self._scale
        self.box(Box.around(cx, cy, even), fill, even, border, thickness, alpha)

    def svg(self, body: str, box: Box, view: tuple[float, float] | None = None, alpha: float = 1) -> None:
        """SVG elements with flat fills and no text, in coordinates that span `view` or else the box."""
        x, y, w, h = self._pixels(box)
        key = (body, view, w, h)
        art: Cropped | None = self.render_cache.images.get(key)
        if art is None:
            art = cropped(render_svg(body, view or (box.w, box.h), w, h))
            self.render_cache.images.put(key, art, surface_cost(art.surface))
        surface, left, top = art
        self._add(surface, x + left, y + top, surface.width, surface.height, alpha)

    def line(
        self, points: Sequence[tuple[float, float]], colour: Colour, thickness: float = 2, dash: float = 0
    ) -> None:
        """A smooth line through points. It is rasterised whenever its shape changes."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-thickness)
        path = " ".join(f"{x - box.x:.1f},{y - box.y:.1f}" for x, y in points)
        dashes = f' stroke-dasharray="{dash} {dash + thickness}"' if dash else ""
        style = f'stroke="{colour}" stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"'
        self.svg(f'<polyline points="{path}" fill="none" {style}{dashes}/>', box)

    @steady
    def icon(
        self,
        name: str,
        cx: float,
        cy: float,
        size: float = 22,
        colour: Colour | None = None,
        alpha: float = 1,
    ) -> None:
        """A Material Design icon. Its name must stand in the source as a whole string, to be shipped."""
        key = (name, round(size * self._scale), colour or self.theme.ink)
        image = self.render_cache.images.get(key)
        if image is None:
            image = self.render_cache.images.put_surface(key, self.render_cache.typesetter.icon(*key))
        self._add_centred(image, cx, cy, alpha)

    # Text

    @steady
    def text(
        self,
        content: Content,
        box: Box,
        size: float = 14,
        colour: Colour | None = None,
        *,
        bold: bool = False,
        align: Align = "left",
        valign: VerticalAlign = "middle",
        wrap: bool = False,
        ellipsis: bool = False,
        alpha: float = 1,
        floating: bool = False,
    ) -> Box:
        """Draw text in a box, shrunk as far as 12 to fit, and return the box that it really took.

        `ellipsis` cuts a line that is still too long, for text that users supply. `floating` text, such as
        a rising damage number, may cross other text.
        """
        layout = self._layout(content, box.w, box.h, size, bold, wrap, ellipsis)
        scale, images = self._scale, self.render_cache.images
        colour = colour or self.theme.ink
        pitch, share = layout.size * LINE_HEIGHT, _SHARE[align]
        height, widest = pitch * len(layout.lines), max(layout.widths)
        top = box.y + (box.h - height) * _SHARE[valign]
        taken = Box(box.x + (box.w - widest) * share, top, widest, height)
        shown = self._unclipped(taken)
        if shown is not None:
            for row, (line, width) in enumerate(zip(layout.lines, layout.widths, strict=True)):
                key = (content, bold, layout.size, colour, box.w if wrap or ellipsis else 0, row)
                surface = images.get(key)
                if surface is None:
                    surface = self.render_cache.typesetter.render(line, layout.size * scale, colour)
                    images.put_surface(key, surface)
                x, y = (
                    round((box.x + (box.w - width) * share) * scale) - 1,
                    round((top + row * pitch) * scale),
                )
                self._add(surface, x, y, surface.get_width(), surface.get_height(), alpha)
        if layout.text and alpha > 0:
            ink = None if floating or shown is None else shown.inset(0, min(layout.size * 0.17, shown.h / 2))
            self.labels.append(Label(layout.text, ink, layout.fault))
        return taken

    def text_width(self, content: Content, size: float = 14, bold: bool = False) -> float:
        return max(self._layout(content, UNBOUNDED, UNBOUNDED, size, bold, False, False).widths)

    def text_height(self, content: Content, width: float, size: float = 14, bold: bool = False) -> float:
        """The height of the text when it is wrapped to `width`."""
        lines = self._layout(content, width, UNBOUNDED, size, bold, True, False).lines
        return len(lines) * size * LINE_HEIGHT

    def _layout(
        self, content: Content, w: float, h: float, size: float, bold: bool, wraps: bool, ellipsis: bool
    ) -> Layout:
        key = (content, w, h, size, bold, wraps, ellipsis)
        layout: Layout | None = self.render_cache.layouts.get(key)
        if layout is None:
            layout = fit(self.render_cache.typesetter, *key)
            self.render_cache.layouts.put(key, layout)
        return layout

    # Sprites

    def sprite(
        self,
        key: Hashable,
        w: float,
        h: float,
        draw: Callable[["Painter", Box], object],
        opaque: bool = False,
    ) -> Sprite:
        """A drawing made once and kept as one image. `key` must hold all that the drawing depends on.

        An `opaque` one, such as a landscape, lies on the background colour. It is copied instead of blended.
        """
        sprite: Sprite | None = self.render_cache.images.get(("sprite", key, w, h))
        if sprite is None:
            area = Box(0, 0, w, h)
            painter = Painter(self.render_cache, area)
            draw(painter, area)
            size = self._pixels(area)[2:]
            if opaque:
                surface = pygame.Surface(size, 0, 32)
                repaint(surface, self.theme.background, None, painter.strokes)
            else:
                surface = transparent(*size, self.theme.line)
                paint_sprite(surface, painter.strokes)
            sprite = Sprite(surface, painter.labels)
            self.render_cache.images.put(("sprite", key, w, h), sprite, surface_cost(surface))
        return sprite

    def place(
        self,
        sprite: Sprite,
        cx: float,
        cy: float,
        *,
        angle: float = 0,
        zoom: float = 1,
        alpha: float = 1,
        floating: bool = False,
    ) -> None:
        """Draw a sprite, turned clockwise by whole degrees and zoomed in steps of 2%.

        Moving is free, but each new angle or zoom costs a rasterisation.
        """
        surface, turn, percent = sprite.surface, round(angle), round(zoom * 50) * 2
        if percent <= 0 or alpha <= 0:
            return
        if turn or percent != 100:
            key = (surface, turn, percent)
            surface = self.render_cache.images.get(key)
            if surface is None:
                surface = self.render_cache.images.put_surface(
                    key, transformed(sprite.surface, turn, percent / 100)
                )
            floating = True
        self._add_centred(surface, cx, cy, alpha)
        w, h = sprite.surface.get_size()
        dx, dy = cx - w / self._scale / 2, cy - h / self._scale / 2
        for text, box, fault in sprite.labels:
            ink = None if floating or box is None else box.move(dx, dy)
            self.labels.append(Label(text, ink and self._unclipped(ink), fault))
