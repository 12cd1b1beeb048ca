"""The strip in which notices, the coach and tips speak. What does not fit its two lines turns like pages."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import NamedTuple

from climb.ui.context import NoticeAction
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.theme import Colour, Hue
from climb.ui.typeset import LINE_HEIGHT, Content, Icon, plain
from climb.ui.widgets import meter

_SIZE, _SMALL_SIZE = 13, 12
_ICON_WIDTH, _GAUGE_WIDTH, _PAGER_WIDTH = 38, 62, 24


class Message(NamedTuple):
    texts: Sequence[Content]
    hue: Hue
    icon: str = "information"
    gauge: tuple[str, float] | None = None
    """A chance as text and as a share, shown in the icon's place."""
    action: NoticeAction | None = None
    dismiss: Callable[[], object] | None = None


class Strip:
    def __init__(self) -> None:
        self.page = 0
        self.pages = 1
        self._texts: Hashable = None

    def turn(self) -> None:
        self.page = (self.page + 1) % self.pages

    def draw(self, ui: Ui, box: Box, message: Message) -> None:
        hue, ink = message.hue, ui.theme.ink
        ui.cover(box, blocks=False)
        ui.box(box, hue.soft, 12, hue.ink if message.dismiss else None)
        lead, rest = box.cut_left(_GAUGE_WIDTH if message.gauge else _ICON_WIDTH if message.icon else 10)
        if message.gauge:
            text, share = message.gauge
            ui.text(
                text, Box.around(lead.cx, lead.cy - 5, lead.w - 6, 20), 15, hue.ink, bold=True, align="centre"
            )
            share = ui.motion.ease("chance bar", share, 200)
            meter(ui, Box.around(lead.cx, lead.cy + 10, lead.w - 18, 5), share, hue.ink, ui.theme.surface)
        elif message.icon:
            ui.icon(message.icon, lead.cx + 1, lead.cy, 20, hue.ink)
        if message.dismiss:
            close, rest = rest.cut_right(TOUCH - 6)
            ui.control(
                "dismiss", ui.t("shell.dismiss"), Box.around(close.cx - 3, close.cy, TOUCH), message.dismiss
            )
            ui.icon("close", close.cx, close.cy, 20, ink)
        if message.action:
            rest = _draw_action(ui, rest, message.action, hue)
        self._draw_texts(ui, rest.cut_right(6)[1], message, ink)

    def _draw_texts(self, ui: Ui, box: Box, message: Message, ink: Colour) -> None:
        texts = message.texts
        size = _SIZE if sum(_lines(ui, texts, box.w, _SIZE)) <= _room(box, _SIZE) else _SMALL_SIZE
        room, pitch, whole = _room(box, size), size * LINE_HEIGHT, box
        if sum(_lines(ui, texts, box.w, size)) > room:
            pager, box = box.cut_right(_PAGER_WIDTH)
        lines = _lines(ui, texts, box.w, size)
        self.pages = ceil(sum(lines) / room)
        if self._texts != (said := tuple(map(plain, texts))) or self.page >= self.pages:
            self._texts, self.page = said, 0
        if self.pages > 1:
            target = Box.around(whole.cx, whole.cy, whole.w, max(whole.h, TOUCH))
            ui.control("notice:more", ui.t("shell.more"), target, self.turn)
            more = (f"{self.page + 1}/{self.pages}\n", Icon("chevron-down"))
            ui.text(more, pager.inset(-3, 0), 12, message.hue.ink, align="centre", wrap=True)
        window = Box.around(box.cx, box.cy, box.w, pitch * min(room, sum(lines)))
        y = window.y - self.page * room * pitch
        with ui.clip(window.inset(-2, 0)):
            for text, count in zip(texts, lines, strict=True):
                ui.text(text, Box(box.x, y, box.w, count * pitch + 0.1), size, ink, wrap=True)
                y += count * pitch


def _room(box: Box, size: float) -> int:
    return max(1, int((box.h - 2) / (size * LINE_HEIGHT)))


def _lines(ui: Ui, texts: Sequence[Content], width: float, size: float) -> list[int]:
    return [round(ui.text_height(text, width, size) / (size * LINE_HEIGHT)) for text in texts]


def _draw_action(ui: Ui, box: Box, action: NoticeAction, hue: Hue) -> Box:
    """Draw the button at the right, and return what is left of the box."""
    target_id, label, on_use = action
    place, rest = box.cut_right(max(TOUCH + 8, ui.text_width(label, 13, bold=True) + 28))
    touched = ui.control(target_id, label, Box.around(place.cx, place.cy, place.w, TOUCH), on_use)
    face = Box.around(place.cx, place.cy + touched.pressed, place.w - 10, 30)
    ui.box(face, hue.ink, 9)
    ui.text(label, face, 13, ui.theme.on_ink, bold=True, align="centre")
    return rest
