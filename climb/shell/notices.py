"""Short messages that float under the top bar without stopping play."""

from typing import NamedTuple

from climb.errors import Refusal
from climb.ui.frame import Ui
from climb.ui.geometry import CONTENT, TOUCH, Box

_MOST_SHOWN = 3
_BASE_MS, _MS_PER_CHARACTER, _WARNING_MS = 1800, 45, 12_000
_GLANCE_MS = 1200


class Notice(NamedTuple):
    message: str | Refusal
    """A refusal is a warning. It stays longer, can be dismissed, and follows the language."""
    icon: str
    since: float
    until: float

    @property
    def is_warning(self) -> bool:
        return isinstance(self.message, Refusal)


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def add(self, message: str | Refusal, icon: str, now: float) -> None:
        duration = (
            _WARNING_MS if isinstance(message, Refusal) else _BASE_MS + _MS_PER_CHARACTER * len(message)
        )
        self.keep_only_warnings()
        self.shown.append(Notice(message, icon, now, now + duration))

    def keep_only_warnings(self) -> None:
        self.shown = [notice for notice in self.shown if notice.is_warning]

    def give_way(self) -> None:
        """The player has moved on, so all but warnings leave as soon as they have had a glance."""
        self.shown = [
            notice if notice.is_warning else notice._replace(until=notice.since + _GLANCE_MS)
            for notice in self.shown
        ]

    def expire(self, now: float) -> bool:
        before = self.shown
        # Those that wait for a place have not been seen yet, so their time starts over.
        waiting = [notice._replace(until=now + _WARNING_MS) for notice in before[_MOST_SHOWN:]]
        self.shown = [notice for notice in before[:_MOST_SHOWN] if notice.until > now] + waiting
        return len(self.shown) != len(before)

    def dismiss(self) -> None:
        self.shown = self.shown[_MOST_SHOWN:]

    @property
    def next_due(self) -> float | None:
        return min((notice.until for notice in self.shown[:_MOST_SHOWN]), default=None)

    def draw(self, ui: Ui) -> None:
        theme, top, dismissable = ui.theme, CONTENT.y, True
        for notice in self.shown[:_MOST_SHOWN]:
            message, icon, warning = notice.message, notice.icon, notice.is_warning
            text = message.describe(ui.t) if isinstance(message, Refusal) else message
            width = CONTENT.w - 42 - (TOUCH if warning else 12)
            box = Box(CONTENT.x, top, CONTENT.w, max(TOUCH, ui.text_height(text, width, 13) + 18))
            fill, ink = (theme.gold.soft, theme.ink) if warning else (theme.ink, theme.background)
            ui.cover(box, blocks=False)
            ui.box(box, fill, 12, theme.gold.ink if warning else None)
            ui.icon(icon, box.x + 22, box.cy, 20, theme.gold.ink if warning else ink)
            ui.text(text, Box(box.x + 42, box.y, width, box.h), 13, ink, wrap=True)
            if warning and dismissable:
                close = Box.around(box.right - TOUCH / 2, box.cy, TOUCH)
                ui.control("dismiss", ui.t("shell.dismiss"), close, self.dismiss)
                ui.icon("close", close.cx, close.cy, 20, theme.ink)
                dismissable = False
            top = box.bottom + 6
