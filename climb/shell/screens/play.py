"""The game under its top bar."""

from abc import abstractmethod
from collections.abc import Hashable
from functools import cache
from typing import Any

from climb.host.inputs import Key
from climb.locales import game_name
from climb.locales.numbers import rating_text
from climb.shell.app import App
from climb.shell.coaching import coach_sentences
from climb.shell.controller import ShellController
from climb.shell.run_panel import RunPanel
from climb.shell.strip import Message, Strip
from climb.ui.badges import badge
from climb.ui.context import Screen
from climb.ui.frame import Ui
from climb.ui.geometry import BAR, MARGIN, NOTICE_HEIGHT, TOUCH, Box
from climb.ui.screen import language_button
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import icon_button, word_button

_TIPS = 3


@cache
def _bar_layout(box: Box) -> tuple[list[Box], Box, Box]:
    buttons, words = box.cut_right(5 * TOUCH)
    return buttons.columns(5), *Box(MARGIN, words.y + 3, words.right - MARGIN, 38).cut_top(21)


class TableScreen(Screen):
    """Any screen that shows a run: in play, on autoplay or in the replay viewer."""

    app: App

    def __init__(self, app: App, table: ShellController[Any]) -> None:
        super().__init__(app)
        self.table = table
        self._ended = False
        self._strip = Strip()
        self._makes_room = False
        """Whether the view keeps no place for notices, as far as the last frame showed."""
        self._panel = RunPanel(app)

    @property
    def ended(self) -> bool:
        """Whether the end screen is up. It waits for the last move's effects, but not for later ones."""
        over = self.table.session.outcome is not None
        self._ended = over and (self._ended or not self.app.motion.effects_running)
        return self._ended

    @abstractmethod
    def draw_bar(self, ui: Ui, box: Box) -> None: ...

    def draw(self, ui: Ui) -> None:
        ui.part(self.draw_bar, BAR.inset(2))
        view, box = self.table.view, ui.content
        message = None if ui.has_notice or self.app.screen is not self else self.message(ui)
        ui.has_message = message is not None
        needs_room = view.tall and bool(ui.has_notice or message)
        spare, rest = box.cut_bottom(NOTICE_HEIGHT - 6, 6)
        with ui.inert(self.table.hands_off):
            (view.draw_end if self.ended else view.draw)(ui, rest if needs_room and self._makes_room else box)
        if self._makes_room != (ui.notice_box is None) and self.app.screen is self:
            self._makes_room = ui.notice_box is None
            self.app.stale |= needs_room
        if needs_room and ui.notice_box is None:
            ui.notice_place(spare._replace(h=NOTICE_HEIGHT))
        if not view.tall:
            for target in list(ui.targets):
                if target.id:
                    badge(ui, self.table, target.id, target.box)
        if message and not ui.notice_box_taken:
            self._draw_message(ui, message)

    def message(self, ui: Ui) -> Message | None:
        """What the screen says in the place for notices while no notice is there."""
        return None

    def _draw_message(self, ui: Ui, message: Message) -> None:
        if ui.notice_box is not None:
            ui.check_notice(ui.notice_box)
        self._strip.draw(ui, ui.notice_box or ui.content.cut_top(TOUCH)[0], message)

    def draw_side(self, ui: Ui, box: Box) -> bool:
        self._panel.draw(ui, box, self.table)
        return True


class PlayScreen(TableScreen):
    @property
    def name(self) -> str:  # type: ignore[override]
        return "end" if self.ended else self.table.view.screen

    @property
    def scene(self) -> Hashable:
        return self.table.view.scene

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        hinted = self.table.suggestion
        if hinted and all(target.id != hinted for target in ui.targets):
            hinted = self.table.view.way_to(hinted)
        for target in ui.targets:
            if target.id and target.id == hinted:
                ui.box(target.box.inset(-2), None, target.radius + 2, ui.theme.gold.vivid, 3)

    def message(self, ui: Ui) -> Message | None:
        table, view, theme = self.table, self.table.view, ui.theme
        table.tip_shown = False
        if table.session.outcome is not None or not view.tall:
            return (
                table.offer()
                if table.offer and self.ended and view.tall and not view.suggests_dials
                else None
            )
        if table.coaching and view.screen != "start":
            known = table.advice or table.adviser.last
            gauge = None
            if known and (best := known.ratings[0]).is_known:
                gauge = rating_text(best, known.exact), best.chance
            if table.advice is None:
                return Message([ui.t("shell.coach.thinking")], theme.gold, "lightbulb-on", gauge)
            sentences = coach_sentences(table, view, table.advice, table.newly_coached)
            return Message(sentences, theme.gold, "lightbulb-on", gauge)
        step = table.preference("tips", 0)
        tip = view.tip(step, ui.t) if step < _TIPS else None
        table.tip_shown = tip is not None
        return None if tip is None else Message([tip], theme.teal, "gesture-tap")

    def draw_bar(self, ui: Ui, box: Box) -> None:
        table, t = self.table, ui.t
        (hint, new, language, help_, menu), name, subtitle = _bar_layout(box)
        title = game_name(t, table.game.id)
        place = Box(0, box.y, hint.x, TOUCH)
        touched = ui.control("gallery", t("shell.gallery.label"), place, self.app.navigator.open_gallery)
        ink = ui.theme.accent.ink if touched.pointed else ui.theme.ink
        ui.text((title, Icon("menu-down", ui.theme.accent.ink)), name, 16, ink, bold=True)
        ui.text(self._with_mark(table.view.subtitle(t)), subtitle, 12, ui.theme.muted)
        on_hint = table.view.hint if self._can_hint else None
        word_button(
            ui, "hint", t("shell.hint.label"), hint, "lightbulb-outline", on_hint, selected=table.view.hinting
        )
        on_new = None if table.in_lesson else self._new_run
        word_button(ui, "new", t("shell.new_word"), new, "refresh", on_new, label=t("shell.new"))
        language_button(ui, self.app, language)
        icon_button(
            ui, "help", t("shell.help.label"), help_, "help-circle-outline", self.app.navigator.open_help
        )
        icon_button(ui, "menu", t("shell.menu.label"), menu, "menu", self.app.open_menu)

    def _with_mark(self, subtitle: Content) -> Content:
        run = self.table.run
        if not (run.daily or run.marks or run.locked or run.design):
            return subtitle
        mark = Icon(
            "lock" if run.locked else "school" if run.marks else "flask" if run.design else "calendar-star",
            self.app.theme.accent.ink,
        )
        return (mark, " ", *((subtitle,) if isinstance(subtitle, str) else subtitle))

    @property
    def _can_hint(self) -> bool:
        table = self.table
        return table.session.outcome is None and table.view.screen != "start" and not table.in_lesson

    def on_key(self, key: Key) -> bool:
        if self.table.view.on_key(key):
            return True
        shortcuts = {"escape": self.app.open_menu, "?": self.app.navigator.open_help, "n": self._new_run}
        if self._can_hint:
            shortcuts["h"] = self.table.view.hint
        if key.name in shortcuts and not key.repeat:
            shortcuts[key.name]()
            return True
        return False

    def advance(self, elapsed: float) -> bool:
        return self.table.session.outcome is None and self.table.view.tick(elapsed)

    def _new_run(self) -> None:
        table, t = self.table, self.app.t
        if table.view.confirm_restart and table.run.is_in_progress and not table.in_lesson:
            self.app.confirm(t("shell.restart.title"), t("shell.restart.body"), t("shell.new"), table.restart)
        else:
            table.restart()
