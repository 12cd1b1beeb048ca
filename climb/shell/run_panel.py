"""What the side panel shows of a run: the coach, the game's own part, and the log of moves."""

from collections import deque
from itertools import islice
from typing import Any, NamedTuple

from climb.core.advisor import Advice, Rating
from climb.core.session import Session
from climb.locales.numbers import rating_text
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Icon
from climb.ui.widgets import meter, panel

_KEPT, _ROW = 48, 24
_MOVE_ROW, _MOST_MOVES = 58, 4
_LEAST_LOG = 112


class Entry(NamedTuple):
    stage: int
    words: str
    gain: int


class RunLog:
    """Follows a run with a view of its own, since a view can describe only the moves that are legal now."""

    def __init__(self, app: App, table: ShellController[Any]) -> None:
        self.table, self.language = table, app.t.language
        self._replayed = Session(table.game, table.session.seed, table.session.start_params)
        self._reader = app.watch_only(self._replayed.branch([]))
        self._reader.leave()
        self._done = 0
        self._entries: deque[Entry] = deque(maxlen=_KEPT)

    def entries(self) -> list[Entry]:
        """The newest first."""
        actions = self.table.session.actions
        # The last action is read afresh each time, as it may still grow into a longer one.
        for action in actions[self._done : -1]:
            self._done += 1
            if len(actions) - self._done > 2 * _KEPT:
                self._replayed.apply(action)
            else:
                self._entries.extendleft(self._read(self._replayed, action))
        last = self._read(self._replayed.branch([]), actions[-1]) if actions else []
        return [*last, *self._entries]

    def _read(self, session: Session[Any], action: str) -> list[Entry]:
        game, state, view = session.game, session.state, self._reader.view
        self._reader.session.state = state
        session.apply(action)
        if not game.is_legal(state, action) or view.automatic():
            return []
        return [Entry(game.stage(state), view.describe(action), session.score - game.score(state))]


class RunPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._log: RunLog | None = None

    def draw(self, ui: Ui, box: Box, table: ShellController[Any]) -> None:
        advice = table.advice
        if advice is not None or (table.coaching and table.session.outcome is None):
            moves = max(1, min(_MOST_MOVES, int(box.h * 0.36 / _MOVE_ROW)))
            top, box = box.cut_top(44 + moves * _MOVE_ROW, 10)
            draw_coach(ui, top, table, advice, moves)
        drawn = len(ui.strokes)
        room = box.cut_bottom(_LEAST_LOG, 10)[1]
        with ui.clip(room):
            table.view.draw_side(ui, room)
        lowest = max((y + h for (_, y, _, h), *_ in ui.strokes[drawn:]), default=None)
        if lowest is not None:
            box = box.cut_top(lowest / ui.render_cache.scale - box.y, 10)[1]
        if self._log is None or self._log.table is not table or self._log.language != ui.t.language:
            self._log = RunLog(self._app, table)
        _draw_log(ui, box, table, self._log.entries())


def _titled_panel(ui: Ui, box: Box, icon: str, title: str) -> Column:
    panel(ui, box)
    column = Column(box.inset(14, 10))
    ui.text((Icon(icon, ui.theme.accent.ink), " ", title), column.take(22, 4), 14, bold=True, ellipsis=True)
    return column


def draw_coach(ui: Ui, box: Box, table: ShellController[Any], advice: Advice | None, moves: int) -> None:
    theme, t = ui.theme, ui.t
    title = t("shell.coach.goal", goal=advice.goal(t)) if advice else t("shell.coach.thinking")
    column = _titled_panel(ui, box, "lightbulb-on", title)
    if advice is None:
        return
    # Two copies of a card are two actions, but one choice.
    choices: dict[tuple[str, float, float], Rating] = {}
    for rating in advice.ratings:
        choices.setdefault((table.view.describe(rating.action), rating.chance, rating.loss), rating)
    for (name, *_), rating in islice(choices.items(), moves):
        hue = theme.gold if rating is advice.ratings[0] else theme.neutral
        chance, words = column.take(_MOVE_ROW, 0).cut_left(52, 10)
        ui.text(rating_text(rating, advice.exact), chance.cut_top(22)[0], 15, hue.ink, bold=True)
        meter(ui, Box(chance.x, chance.y + 25, chance.w, 5), rating.chance * rating.is_known, hue.vivid)
        move, why = words.cut_top(20)
        ui.text(name, move, 13, bold=True, ellipsis=True)
        reason = rating.why(t)
        fits = ui.text_height(reason, why.w, 12) <= why.h
        ui.text(reason, why, 12, theme.muted, valign="top", wrap=fits, ellipsis=not fits)


def _draw_log(ui: Ui, box: Box, table: ShellController[Any], entries: list[Entry]) -> None:
    theme = ui.theme
    column = _titled_panel(ui, box, "history", ui.t("shell.log.title"))
    if not entries:
        ui.text(ui.t("shell.log.empty"), column.take(40), 13, theme.muted, wrap=True, valign="top")
    stage = None
    for entry in entries[: int((box.bottom - 8 - column.y) / _ROW)]:
        badge, row = column.take(_ROW, 0).cut_left(26, 8)
        if entry.stage and entry.stage != stage:
            ui.box(badge.inset(0, 2), theme.accent.soft, 7)
            ui.text(str(entry.stage), badge, 12, theme.accent.ink, bold=True, align="centre")
        if entry.gain > 0:
            taken = ui.text(f"+{table.view.shown_score(entry.gain)}", row, 12, theme.green.ink, align="right")
            row = row.cut_right(taken.w, 8)[1]
        ui.text(entry.words, row, 13, theme.ink if stage is None else theme.muted, ellipsis=True)
        stage = entry.stage
