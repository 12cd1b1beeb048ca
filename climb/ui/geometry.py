"""Layout is in units: the canvas is always 390 wide, so a unit is a CSS pixel on a common phone."""

from functools import partial
from typing import NamedTuple

WIDTH, HEIGHT = 390, 585
"""The shortest canvas. `ui.canvas` is the real one, which may be up to 867 high."""
BAR_HEIGHT = 48
MARGIN = 12
NOTICE_HEIGHT = 40
TOUCH = 44
"""The least width and height of a control."""


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(cx: float, cy: float, w: float, h: float | None = None) -> "Box":
        height = w if h is None else h
        return _box((cx - w / 2, cy - height / 2, w, height))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def move(self, dx: float, dy: float) -> "Box":
        return _box((self.x + dx, self.y + dy, self.w, self.h))

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return _box((self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy))

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip that is cut off, and the rest. The other cuts answer in the same order."""
        x, y, w, h = self
        return _box((x, y, w, height)), _box((x, y + height + gap, w, h - height - gap))

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return _box((x, y + h - height, w, height)), _box((x, y, w, h - height - gap))

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return _box((x, y, width, h)), _box((x + width + gap, y, w - width - gap, h))

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return _box((x + w - width, y, width, h)), _box((x, y, w - width - gap, h))

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [_box((self.x + index * (width + gap), self.y, width, self.h)) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [_box((self.x, self.y + index * (height + gap), self.w, height)) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """The cells, in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def overlap(self, other: "Box") -> "Box | None":
        (x, y, w, h), (left, top, width, height) = self, other
        if y >= top + height or top >= y + h:
            return None
        if left <= x < x + w <= left + width and top <= y < y + h <= top + height:
            return self  # the usual case, many times a frame
        right, bottom = min(x + w, left + width), min(y + h, top + height)
        x, y = max(x, left), max(y, top)
        return _box((x, y, right - x, bottom - y)) if right > x and bottom > y else None


_box = partial(tuple.__new__, Box)
"""Skips a named tuple's constructor, which is written in Python. A frame makes hundreds of boxes."""


def content_of(canvas: Box) -> Box:
    """The canvas under the top bar, less the margins."""
    return Box(MARGIN, BAR_HEIGHT + 2, canvas.w - 2 * MARGIN, canvas.h - BAR_HEIGHT - 2 - MARGIN)


CANVAS = Box(0, 0, WIDTH, HEIGHT)
BAR, BODY = CANVAS.cut_top(BAR_HEIGHT)
CONTENT = content_of(CANVAS)
