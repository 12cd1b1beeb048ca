"""The game chooser, the tools that every game has, and the settings."""

from functools import partial

from climb import __version__
from climb.locales import game_name, game_title
from climb.registry import specs
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.screens.autoplay import AgentChooser
from climb.shell.screens.gallery import open_game
from climb.shell.screens.saved_runs import SavedRuns
from climb.shell.screens.statistics import Statistics
from climb.ui import sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import Action, button, segmented, shade

_GAME_HEIGHT, _ROOMY = 76, 650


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
            cells = column.take(rows * ((_GAME_HEIGHT if roomy else 46) + 8) - 8, gap=12).grid(2, rows, 8)
            for cell, game in zip(cells, specs(), strict=False):
                self._draw_game(ui, cell, game)
            self._draw_tools(
                ui, column.take(248, 12).grid(3, 4, 8) if roomy else column.take(174, 12).grid(4, 3, 6)
            )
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

    def _draw_tools(self, ui: Ui, cells: list[Box]) -> None:
        app, session = self.app, self.app.runs.table.session
        daily, autoplay, stats, share, replay, runs, design, lesson, class_, puzzle, challenge, rules = cells
        run, is_free = app.runs.table.run, not app.runs.table.in_lesson
        on_autoplay = self._choose_agent if session.legal and is_free else None
        on_share = partial(app.share, session)
        on_watch = self._watch if session.actions and is_free else None
        _tool(ui, "daily", "shell.daily.label", daily, "calendar-star", self._open_daily)
        _tool(ui, "autoplay", "shell.autoplay.label", autoplay, "robot", on_autoplay)
        _tool(ui, "stats", "shell.stats.label", stats, "chart-bar", lambda: app.open(Statistics(app)))
        _tool(ui, "share", "shell.share.label", share, "share-variant", on_share)
        _tool(ui, "watch", "shell.viewer.label", replay, "movie-open-play", on_watch)
        _tool(ui, "runs", "shell.runs.label", runs, "content-save", lambda: app.open(SavedRuns(app)))
        _tool(ui, "design", "shell.menu.design", design, "flask", app.navigator.open_designer)
        _tool(ui, "lesson", "shell.menu.lesson", lesson, "qrcode", app.navigator.open_lesson)
        _tool(ui, "class", "shell.menu.class", class_, "account-group", app.navigator.open_class)
        _tool(ui, "puzzle", "shell.menu.puzzle", puzzle, "puzzle", app.navigator.open_puzzle)
        if run.rival and session.outcome:
            _tool(
                ui,
                "compare",
                "shell.challenge.compare",
                challenge,
                "sword-cross",
                partial(app.navigator.open_compare, run),
            )
        else:
            on_challenge = partial(app.navigator.open_challenge, run) if session.outcome else None
            _tool(ui, "challenge", "shell.challenge.label", challenge, "sword-cross", on_challenge)
        on_rules = app.navigator.open_changes if run.design else None
        _tool(ui, "changes", "shell.menu.changes", rules, "format-list-checks", on_rules)

    def _draw_settings(self, ui: Ui, column: Column) -> None:
        settings = self.app.settings
        rows = (
            ("theme", ("system", "light", "dark"), settings.theme, self._set_theme),
            ("motion", ("system", "full", "reduced"), settings.motion, self._set_motion),
            ("sound", ("on", "off"), "off" if settings.muted else "on", self._set_sound),
        )
        for name, values, chosen, choose in rows:
            label, control = column.take(44, gap=6).cut_left(84)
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


def _tool(ui: Ui, target_id: str, key: str, box: Box, icon: str, on_use: Action | None) -> None:
    """An icon over its label. Without `on_use` it is disabled."""
    theme, label = ui.theme, ui.t(key)
    fill, tint, ink = theme.sunken, theme.muted, theme.muted
    if on_use is not None:
        fill = shade(ui, theme.surface, ui.control(target_id, label, box, on_use))
        tint, ink = theme.accent.ink, theme.ink
    ui.box(box, fill, 12)
    ui.icon(icon, box.cx, box.y + 19, 22, tint)
    ui.text(label, box.inset(2, 4).cut_bottom(19)[0], 13, ink, align="centre")
