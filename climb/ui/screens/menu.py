"""The game chooser, the tools that every game has, and the settings."""

from functools import partial

from climb import __version__
from climb.games import GAMES
from climb.ui import sharing, sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.screens.autoplay import AgentChooser
from climb.ui.screens.saved_runs import SavedRuns
from climb.ui.screens.statistics import Statistics
from climb.ui.widgets import Action, button, segmented, shade

_GAME_HEIGHT = 76


class Menu(Page):
    name = "menu"

    def title(self, ui: Ui) -> str:
        return ui.t("shell.lab")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("menu", box) as column:
            rows = (len(GAMES) + 1) // 2
            cells = column.take(rows * (_GAME_HEIGHT + 8) - 8, gap=12).grid(2, rows, 8)
            for cell, game in zip(cells, GAMES, strict=False):
                self._draw_game(ui, cell, game)
            self._draw_tools(ui, column.take(120, gap=12))
            self._draw_settings(ui, column)
            footer = ui.t("shell.menu.footer", version=__version__, seed=self.app.runs.table.session.seed)
            ui.text(footer, column.take(14, gap=0), 12, ui.theme.muted, align="centre", ellipsis=True)

    def _draw_game(self, ui: Ui, box: Box, game: str) -> None:
        theme, name = ui.theme, ui.t(f"shell.games.{game}.name")
        hues = (theme.accent, theme.red, theme.teal, theme.orange)
        hue, current = hues[list(GAMES).index(game) % len(hues)], game == self.app.runs.table.game.id
        touched = ui.control(
            f"game:{game}", name, box, partial(self._open_game, game), selected=current, radius=14
        )
        ui.box(
            box,
            shade(ui, hue.soft if current else theme.surface, touched),
            14,
            hue.ink if current else None,
            1.5,
        )
        top, pitch = box.inset(10, 8).cut_top(26, 2)
        badge, title = top.cut_left(26, 7)
        ui.box(badge, hue.ink, 8)
        ui.icon(GAMES[game], badge.cx, badge.cy, 18, theme.on_ink)
        ui.text(name, title, 14, bold=True)
        ui.text(ui.t(f"shell.games.{game}.pitch"), pitch, 12, theme.muted, wrap=True)

    def _draw_tools(self, ui: Ui, box: Box) -> None:
        app, session = self.app, self.app.runs.table.session

        def choose_agent() -> None:
            app.need(["lab"], lambda: app.open(AgentChooser(app)))

        def watch() -> None:
            app.jobs.spawn(sharing.watch(app, session.replay()))

        tools: list[tuple[str, str, str, Action | None]] = [
            ("daily", "shell.daily.label", "calendar-star", self._open_daily),
            ("autoplay", "shell.autoplay.label", "robot", choose_agent if session.legal else None),
            ("stats", "shell.stats.label", "chart-bar", lambda: app.open(Statistics(app))),
            (
                "share",
                "shell.share.label",
                "share-variant",
                lambda: app.jobs.spawn(sharing.share(app, session.replay())),
            ),
            ("watch", "shell.viewer.label", "movie-open-play", watch if session.actions else None),
            ("runs", "shell.runs.label", "content-save", lambda: app.open(SavedRuns(app))),
        ]
        for cell, (target_id, key, icon, on_use) in zip(box.grid(3, 2, 8), tools, strict=True):
            theme = ui.theme
            fill = (
                shade(ui, theme.surface, ui.control(target_id, ui.t(key), cell, on_use))
                if on_use
                else theme.sunken
            )
            ui.box(cell, fill, 12)
            ui.icon(icon, cell.cx, cell.y + 19, 22, theme.accent.ink if on_use else theme.muted)
            ui.text(
                ui.t(key),
                cell.inset(4).cut_bottom(19)[0],
                13,
                None if on_use else theme.muted,
                align="centre",
            )

    def _draw_settings(self, ui: Ui, column: Column) -> None:
        app, settings = self.app, self.app.settings
        rows = (
            ("theme", ("system", "light", "dark"), settings.theme, self._set_theme),
            ("motion", ("system", "full", "reduced"), settings.motion, self._set_motion),
            ("sound", ("on", "off"), "off" if settings.muted else "on", self._set_sound),
        )
        for name, values, chosen, choose in rows:
            label, control = column.take(44, gap=6).cut_left(84)
            ui.text(ui.t(f"shell.settings.{name}"), label.inset(4, 0), 14)
            segmented(
                ui,
                name,
                control,
                [(value, ui.t(f"shell.settings.{value}")) for value in values],
                chosen,
                choose,
            )
        export, import_ = column.take(44, gap=5).columns(2, 8)
        on_export = lambda: app.jobs.spawn(sharing.export_profile(app))  # noqa: E731
        button(ui, "export", ui.t("shell.menu.export"), export, on_export, icon="download", size=14)
        button(
            ui, "import", ui.t("shell.menu.import"), import_, self._choose_file, icon="folder-open", size=14
        )

    def _open_game(self, game: str) -> None:
        app = self.app

        def switch() -> None:
            app.runs.open(game)
            app.reset_address()

        if game == app.runs.table.game.id:
            self.close()
        else:
            app.need([f"game.{game}"], switch)

    def _open_daily(self) -> None:
        self.app.runs.open(self.app.runs.table.game.id, daily=True)
        self.app.reset_address()

    def _choose_file(self) -> None:
        if self.app.host.can_choose_file:
            self.app.host.choose_file()
        else:
            self.app.notify(self.app.t("shell.menu.drop"))

    def _set_theme(self, theme: str) -> None:
        self.app.change_settings(lambda settings: settings._replace(theme=theme))

    def _set_motion(self, motion: str) -> None:
        self.app.change_settings(lambda settings: settings._replace(motion=motion))

    def _set_sound(self, sound: str) -> None:
        self.app.change_settings(lambda settings: settings._replace(muted=sound == "off"))
        self.app.sound(sounds.COIN)
