"""The game chooser, the tools that every game has, and the settings."""

from collections.abc import Sequence
from functools import partial

from climb import __version__
from climb.locales import game_name, game_title
from climb.registry import specs
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.screens.autoplay import AgentChooser
from climb.shell.screens.gallery import open_game
from climb.shell.screens.saved_runs import SavedRuns
from climb.ui import sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import Action, button, segmented, shade

_GAME_HEIGHT, _ROOMY = 76, 680

_Tool = tuple[str, str, str, Action | None]
"""Its id, the key of its label, its icon and what it does."""


class Menu(Page):
    app: App
    name = "menu"

    def title(self, ui: Ui) -> str:
        return ui.t("shell.lab")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("menu", box) as column:
            rows = (len(specs()) + 1) // 2
            # A 2:3 canvas shows all of it too, without the pitches and with the tools in fewer rows.
            roomy = box.h >= _ROOMY
            cells = column.take(rows * ((_GAME_HEIGHT if roomy else 44) + 6) - 6, gap=6).grid(2, rows, 6)
            for cell, game in zip(cells, specs(), strict=False):
                self._draw_game(ui, cell, game)
            self._draw_tools(ui, column, roomy)
            self._draw_settings(ui, column)
            footer = ui.t("shell.menu.footer", version=__version__, seed=self.app.runs.table.session.seed)
            ui.text(footer, column.take(14, gap=0), 12, ui.theme.muted, align="centre", ellipsis=True)

    def _draw_game(self, ui: Ui, box: Box, game: str) -> None:
        theme, name = ui.theme, game_name(ui.t, game)
        hues = (theme.accent, theme.red, theme.teal, theme.orange)
        hue, current = hues[list(specs()).index(game) % len(hues)], game == self.app.runs.table.game.id
        touched = ui.control(
            f"game:{game}", name, box, partial(open_game, self.app, game), selected=current, radius=14
        )
        fill, border = (hue.soft, hue.ink) if current else (theme.surface, None)
        ui.box(box, shade(ui, fill, touched), 14, border, 1.5)
        top, pitch = box.inset(10, 8).cut_top(26, 2)
        badge, title = top.cut_left(26, 7)
        ui.box(badge, hue.ink, 8)
        ui.icon(specs()[game].icon, badge.cx, badge.cy, 18, theme.on_ink)
        ui.text(name, title, 14, bold=True)
        if pitch.h > 20:
            ui.text(game_title(ui.t, game)[1], pitch, 12, theme.muted, wrap=True)

    def _playing_tools(self) -> list[_Tool]:
        app, table = self.app, self.app.runs.table
        navigator, session, run, is_free = app.navigator, table.session, table.run, not table.in_lesson
        challenge = partial(navigator.open_compare if run.rival else navigator.open_challenge, run)
        duel = (
            ("compare", "challenge.compare")
            if run.rival and session.outcome
            else ("challenge", "challenge.label")
        )
        return [
            ("daily", "daily.label", "calendar-star", self._open_daily),
            ("puzzle", "menu.puzzle", "puzzle", partial(navigator.open_puzzle, table.game.id)),
            ("practice", "menu.practice", "dumbbell", partial(navigator.open_practice, table.game.id)),
            ("stats", "stats.label", "chart-bar", navigator.open_statistics),
            ("runs", "runs.label", "content-save", lambda: app.open(SavedRuns(app))),
            (
                "watch",
                "viewer.label",
                "movie-open-play",
                self._watch if session.actions and is_free else None,
            ),
            (
                "autoplay",
                "autoplay.label",
                "robot",
                self._choose_agent if session.legal and is_free else None,
            ),
            ("share", "share.label", "share-variant", partial(app.share, session)),
            (*duel, "sword-cross", challenge if session.outcome else None),
        ]

    def _draw_tools(self, ui: Ui, column: Column, roomy: bool) -> None:
        navigator, height = self.app.navigator, 54 if roomy else 48
        on_rules = navigator.open_changes if self.app.runs.table.run.design else None
        designing = [
            ("design", "menu.design", "flask", navigator.open_designer),
            ("changes", "menu.changes", "format-list-checks", on_rules),
        ]
        teaching = [
            ("lesson", "menu.lesson", "qrcode", navigator.open_lesson),
            ("class", "menu.class", "account-group", navigator.open_class),
        ]
        playing, rows = self._playing_tools(), ((3, 3, 3) if roomy else (4, 5))
        _draw_group(ui, column.take(17 + len(rows) * (height + 5) - 5, 5), "playing", playing, rows)
        left, right = column.take(17 + height, 10).columns(2, 10)
        _draw_group(ui, left, "designing", designing, (2,))
        _draw_group(ui, right, "teaching", teaching, (2,))

    def _draw_settings(self, ui: Ui, column: Column) -> None:
        settings = self.app.settings
        rows = (
            ("theme", ("system", "light", "dark"), settings.theme, self._set_theme),
            ("motion", ("system", "full", "reduced"), settings.motion, self._set_motion),
            ("sound", ("on", "off"), "off" if settings.muted else "on", self._set_sound),
        )
        for name, values, chosen, choose in rows:
            label, control = column.take(44, gap=4).cut_left(84)
            ui.text(ui.t(f"shell.settings.{name}"), label.inset(4, 0), 14)
            choices = [(value, ui.t(f"shell.settings.{value}")) for value in values]
            segmented(ui, name, control, choices, chosen, choose)
        left, right = column.take(44, gap=5).columns(2, 8)
        button(ui, "export", ui.t("shell.menu.export"), left, self._export, icon="download", size=14)
        button(
            ui,
            "import",
            ui.t("shell.menu.import"),
            right,
            partial(sharing.choose_file, self.app),
            icon="folder-open",
            size=14,
        )

    def _open_daily(self) -> None:
        self.app.runs.open(self.app.runs.table.game.id, daily=True)
        self.app.reset_address()

    def _choose_agent(self) -> None:
        self.app.need(["lab"], lambda: self.app.open(AgentChooser(self.app)))

    def _watch(self) -> None:
        self.app.navigator.open_replay(self.app.runs.table.session.replay())

    def _export(self) -> None:
        self.app.jobs.spawn(sharing.export_profile(self.app))

    def _set_theme(self, theme: str) -> None:
        self.app.change_settings(lambda settings: settings._replace(theme=theme))

    def _set_motion(self, motion: str) -> None:
        self.app.change_settings(lambda settings: settings._replace(motion=motion))

    def _set_sound(self, sound: str) -> None:
        self.app.change_settings(lambda settings: settings._replace(muted=sound == "off"))
        self.app.sound(sounds.COIN)


def _draw_group(ui: Ui, box: Box, name: str, tools: Sequence[_Tool], rows: Sequence[int]) -> None:
    """`rows` says how many tools stand in each."""
    title, rest = box.cut_top(16, 1)
    ui.text(ui.t(f"shell.menu.{name}"), title.inset(4, 0), 12, ui.theme.muted, bold=True)
    cells = [
        cell
        for row, count in zip(rest.rows(len(rows), 5), rows, strict=True)
        for cell in row.columns(count, 5)
    ]
    for cell, tool in zip(cells, tools, strict=True):
        _draw_tool(ui, cell, *tool)


def _draw_tool(ui: Ui, box: Box, target_id: str, key: str, icon: str, on_use: Action | None) -> None:
    """An icon over its label. Without `on_use` it is disabled."""
    theme, label = ui.theme, ui.t(f"shell.{key}")
    fill, tint, ink = theme.sunken, theme.muted, theme.muted
    if on_use is not None:
        fill = shade(ui, theme.surface, ui.control(target_id, label, box, on_use))
        tint, ink = theme.accent.ink, theme.ink
    ui.box(box, fill, 12)
    ui.icon(icon, box.cx, box.cy - 9, 22, tint)
    ui.text(label, box.inset(1, 2).cut_bottom(19)[0], 13, ink, align="centre")
