"""Short messages that show in the screen's place for notices without stopping play."""

from functools import partial
from typing import NamedTuple

from climb.core.errors import Refusal
from climb.shell.strip import Message, Strip
from climb.ui.context import NoticeAction
from climb.ui.frame import Ui
from climb.ui.geometry import NOTICE_HEIGHT, TOUCH

_MOST_SHOWN = 3
_BASE_MS, _MS_PER_CHARACTER, _LASTING_MS = 1800, 45, 12_000
_GLANCE_MS = 1200
_PAGE_MS = 4000


class Notice(NamedTuple):
    message: str | Refusal
    """A refusal is a warning. It stays longer, can be dismissed, and follows the language."""
    icon: str
    since: float
    until: float
    action: NoticeAction | None = None

    @property
    def is_warning(self) -> bool:
        return isinstance(self.message, Refusal)


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []
        self._strip = Strip()
        self._page = (0, 0.0)
        """The strip's page, and since when it has been on show."""

    def add(self, message: str | Refusal, icon: str, now: float, action: NoticeAction | None = None) -> None:
        if isinstance(message, Refusal) or action:
            duration = _LASTING_MS
        else:
            duration = _BASE_MS + _MS_PER_CHARACTER * len(message)
        self.keep_only_warnings()
        self.shown = [notice for notice in self.shown if str(notice.message) != str(message)]
        self.shown.append(Notice(message, icon, now, now + duration, action))
        self._page = (0, now)

    def keep_only_warnings(self) -> None:
        self.shown = [notice for notice in self.shown if notice.is_warning]

    def drop(self, message: str) -> None:
        self.shown = [notice for notice in self.shown if notice.message != message]

    def give_way(self) -> None:
        """The player has moved on, so plain notices leave as soon as they have had a glance."""
        self.shown = [
            notice
            if notice.is_warning or notice.action or self._strip.pages > 1
            else notice._replace(until=notice.since + _GLANCE_MS)
            for notice in self.shown
        ]

    def expire(self, now: float) -> bool:
        if self._page[0] != self._strip.page:
            self._page = (self._strip.page, now)
        if self._turn_due is not None:
            # None leaves before its last page has been on show.
            self.shown = [notice._replace(until=max(notice.until, now + _PAGE_MS)) for notice in self.shown]
            if now < self._turn_due:
                return False
            self._strip.turn()
            self._page = (self._strip.page, now)
            return True
        before = self.shown
        # Those that wait for a place have not been seen yet, so their time starts over.
        waiting = [notice._replace(until=now + _LASTING_MS) for notice in before[_MOST_SHOWN:]]
        self.shown = [notice for notice in before[:_MOST_SHOWN] if notice.until > now] + waiting
        return len(self.shown) != len(before)

    def dismiss(self) -> None:
        self.shown = self.shown[_MOST_SHOWN:]

    @property
    def _turn_due(self) -> float | None:
        more = self.shown and self._strip.page < self._strip.pages - 1
        return self._page[1] + _PAGE_MS if more else None

    @property
    def next_due(self) -> float | None:
        return self._turn_due or min((notice.until for notice in self.shown[:_MOST_SHOWN]), default=None)

    def draw(self, ui: Ui, floating: bool) -> None:
        """`floating` is for a view that keeps no place free, over whose top the notice then lies."""
        shown = self.shown[:_MOST_SHOWN]
        if not shown:
            return
        texts = [n.message.describe(ui.t) if isinstance(n.message, Refusal) else n.message for n in shown]
        warns = any(notice.is_warning for notice in shown)
        action = next((self._action_of(notice, notice.action) for notice in shown if notice.action), None)
        hue = ui.theme.gold if warns else ui.theme.accent
        box = ui.notice_box
        if box is None and floating:
            box = ui.content.cut_top(TOUCH + 10)[0]
        else:
            box = box or ui.content.cut_bottom(NOTICE_HEIGHT)[0]
            ui.check_notice(box)
        self._strip.draw(
            ui, box, Message(texts, hue, shown[0].icon, None, action, self.dismiss if warns else None)
        )

    def _action_of(self, notice: Notice, action: NoticeAction) -> NoticeAction:
        return action[0], action[1], partial(self._use, notice.since, action)

    def _use(self, since: float, action: NoticeAction) -> None:
        self.shown = [notice for notice in self.shown if notice.is_warning or notice.since != since]
        action[2]()
