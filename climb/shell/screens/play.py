"""The game under its top bar."""

from abc import abstractmethod
from functools import cache
from typing import Any

from climb.host.inputs import Key
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.ui.context import Screen
from climb.ui.frame import Ui
from climb.ui.geometry import BAR, CONTENT, MARGIN, TOUCH, Box
from climb.ui.screen import language_button
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import icon_button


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

    @property
    def ended(self) -> bool:
        """Whether the end screen is up. It waits for the last move's effects, but not for later ones."""
        over = self.table.session.outcome is not None
        self._ended = over and (self._ended or not self.app.motion.effects_running)
        return self._ended

    @abstractmethod
    def draw_bar(self, ui: Ui, box: Box) -> None: ...

    def draw(self, ui: Ui) -> None:
        self.draw_bar(ui, BAR.inset(2))
        with ui.inert(self.table.hands_off):
            if self.ended:
                self.table.view.draw_end(ui, CONTENT)
            else:
                self.table.view.draw(ui, CONTENT)


class PlayScreen(TableScreen):
    @property
    def name(self) -> str:  # type: ignore[override]
        return "end" if self.ended else self.table.view.screen

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        for target in ui.targets:
            if target.id and target.id == self.table.suggestion:
                ui.box(target.box.inset(-2), None, target.radius + 2, ui.theme.gold.vivid, 3)

    def draw_bar(self, ui: Ui, box: Box) -> None:
        table, t = self.table, ui.t
        (hint, new, language, help_, menu), name, subtitle = _bar_layout(box)
        ui.text(t(f"shell.games.{table.game.id}.name"), name, 16, bold=True)
        ui.text(self._with_badge(table.view.subtitle(t)), subtitle, 12, ui.theme.muted)
        on_hint = table.view.hint if self._can_hint else None
        icon_button(
            ui, "hint", t("shell.hint.label"), hint, "lightbulb-outline", on_hint, selected=table.view.hinting
        )
        icon_button(ui, "new", t("shell.new"), new, "refresh", self._new_run)
        language_button(ui, self.app, language)
        icon_button(ui, "help", t("shell.help.label"), help_, "help-circle-outline", self.app.open_help)
        icon_button(ui, "menu", t("shell.menu.label"), menu, "menu", self.app.open_menu)

    def _with_badge(self, subtitle: Content) -> Content:
        run = self.table.run
        if not (run.daily or run.marks):
            return subtitle
        badge = Icon("school" if run.marks else "calendar-star", self.app.theme.accent.ink)
        return (badge, " ", *((subtitle,) if isinstance(subtitle, str) else subtitle))

    @property
    def _can_hint(self) -> bool:
        return self.table.session.outcome is None and self.table.view.screen != "start"

    def on_key(self, key: Key) -> bool:
        if self.table.view.on_key(key):
            return True
        shortcuts = {"escape": self.app.open_menu, "?": self.app.open_help, "n": self._new_run}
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
        if table.view.confirm_restart and table.session.status == "playing":
            self.app.confirm(t("shell.restart.title"), t("shell.restart.body"), t("shell.new"), table.restart)
        else:
            table.restart()
