"""Home: for each game, the run to continue, today's run and puzzle, the streak and the level."""

from functools import partial
from typing import NamedTuple

from climb.host.fit import Shape
from climb.locales import Catalogue, game_title
from climb.registry import specs
from climb.registry.posters import posters
from climb.saves.active import today
from climb.saves.records import SavedRun
from climb.saves.streaks import streaks
from climb.shell.app import App
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import picture, shade, word_button

_LEAST_HEIGHT, _TALLEST, _WIDEST = 150, 184, 1100


def open_game(app: App, game: str, daily: bool = False) -> None:
    def switch() -> None:
        app.runs.open(game, daily=daily)
        app.reset_address()

    if game == app.runs.table.game.id and not daily:
        app.back_to_play()
    else:
        app.need([f"game.{game}"], switch)


class _Standing(NamedTuple):
    tally: tuple[object, object]
    days: list[str]
    level: float | None
    open_run: SavedRun | None

    @classmethod
    def of(cls, app: App, game: str) -> "_Standing":
        """The record is taken as it is stored, since checking it would load its game."""
        stored = app.profile.store.load(f"record.{game}", lambda document: document)
        record, table = stored if isinstance(stored, dict) else {}, app.runs.table
        runs = [run for run in app.profile.saved_runs(game).values() if run.shelf == "open"]
        if game == table.game.id:
            runs = [table.run.as_saved(0)]
        return cls(
            (record.get("win", 0), record.get("lose", 0)),
            list(days) if isinstance(days := record.get("daily"), dict) else [],
            app.profile.practice(game).load().level,
            runs[0] if runs and runs[0].status == "playing" else None,
        )

    def place(self, t: Catalogue) -> str:
        keys = {
            f"shell.runs.place.{key}": n for key, n in (self.open_run.place if self.open_run else {}).items()
        }
        return " · ".join(t(key, n=n) for key, n in keys.items() if key in t)


class Gallery(Page):
    app: App
    name = "gallery"
    shape = Shape(wide=True)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._standings = {game: _Standing.of(app, game) for game in specs()}

    def title(self, ui: Ui) -> str:
        return ui.t("shell.lab")

    def draw_content(self, ui: Ui, box: Box) -> None:
        box, games, across = box.inset(max(0, box.w - _WIDEST) / 2, 0), list(specs()), 1 + ui.is_wide
        rows = max(4 // across, -(-len(games) // across))
        height = max(_LEAST_HEIGHT, min(_TALLEST * (1.4 if ui.is_wide else 1), box.h / rows - 12 * across))
        with ui.scroll("gallery", box) as column:
            for first in range(0, len(games), across):
                cells = column.take(height, 12 * across).columns(across, 28)
                for cell, game in zip(cells, games[first:], strict=False):
                    self._draw_game(ui, cell, game)

    def draw_side(self, ui: Ui, box: Box) -> bool:
        """Blank, rather than the run that lies behind this page."""
        return True

    def _draw_game(self, ui: Ui, box: Box, game: str) -> None:
        theme, t, standing = ui.theme, ui.t, self._standings[game]
        (name, pitch), large = game_title(t, game), ui.is_wide
        buttons, rest = box.cut_bottom(TOUCH + 4 * large, 6)
        art, words = rest.cut_left(min(box.w * 0.52, rest.h * 180 / 110), 10)
        play, others = buttons.cut_left(art.w, 6)
        touched = ui.control(f"game:{game}", name, box, partial(open_game, self.app, game), radius=14)
        if game in posters():
            picture(ui, art, posters()[game][theme.dark])
        else:
            ui.box(art, theme.accent.soft, 14)
            ui.icon(specs()[game].icon, art.cx, art.cy, 64, theme.accent.ink)
        ui.box(play, shade(ui, theme.accent.ink, touched), 12)
        label = t("shell.gallery.continue" if standing.open_run else "shell.gallery.play")
        ui.text((Icon("play"), " ", label), play, 15, theme.on_ink, bold=True, align="centre")
        first, rest = words.inset(2, 0).cut_top(30 if large else 22)
        facts, middle = rest.cut_bottom(36, 0)
        ink = theme.accent.ink if touched.pointed else theme.ink
        ui.text(name, first, 21 if large else 16, ink, bold=True, ellipsis=True)
        size = 14 if middle.h > 60 else 12
        if place := standing.place(t):
            ui.text(place, middle, size, theme.accent.ink, bold=True, wrap=True, valign="top")
        else:
            ui.text(pitch, middle, size, theme.muted, wrap=True, valign="top", ellipsis=True)
        self._draw_facts(ui, facts, standing)
        self._draw_tools(ui, others, game, today() in standing.days)

    def _draw_facts(self, ui: Ui, box: Box, standing: _Standing) -> None:
        t, (upper, lower), (win, lose) = ui.t, box.rows(2), standing.tally
        ui.text(t("shell.record", win=win, lose=lose), lower, 12, ellipsis=True)
        if standing.level is not None:
            level: Content = (Icon("stairs-up"), " ", t("shell.gallery.level", level=standing.level))
            ui.text(level, upper, 13, ui.theme.gold.ink, bold=True)
        if streak := streaks(standing.days, today())[0]:
            ui.text((Icon("fire", ui.theme.orange.vivid), str(streak)), lower, 13, bold=True, align="right")

    def _draw_tools(self, ui: Ui, box: Box, game: str, has_played: bool) -> None:
        navigator, t = self.app.navigator, ui.t
        ui.box(box, ui.theme.surface, 12)
        tools = (
            (
                "daily",
                "check-circle" if has_played else "calendar-star",
                partial(open_game, self.app, game, True),
            ),
            ("puzzle", "puzzle", partial(navigator.open_puzzle, game)),
            ("practice", "dumbbell", partial(navigator.open_practice, game)),
        )
        for cell, (name, icon, use) in zip(box.columns(len(tools)), tools, strict=True):
            word = t(f"shell.gallery.{name}")
            word_button(
                ui, f"{name}:{game}", word, cell, icon, use, label=f"{word}: {game_title(t, game)[0]}"
            )
