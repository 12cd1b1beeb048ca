"""Every game with its picture, its record and its daily run."""

from functools import partial

from climb.core.documents import Json
from climb.locales import game_title
from climb.registry import specs
from climb.registry.posters import posters
from climb.saves.active import today
from climb.saves.streaks import streaks
from climb.shell.app import App
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import button, picture, shade

_LEAST_HEIGHT = 150


def open_game(app: App, game: str, daily: bool = False) -> None:
    def switch() -> None:
        app.runs.open(game, daily=daily)
        app.reset_address()

    if game == app.runs.table.game.id and not daily:
        app.back_to_play()
    else:
        app.need([f"game.{game}"], switch)


class Gallery(Page):
    app: App
    name = "gallery"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # As they are stored, since checking a record would load its game.
        stored = {
            game: app.profile.store.load(f"record.{game}", lambda document: document) for game in specs()
        }
        self._records: dict[str, Json] = {
            game: each if isinstance(each, dict) else {} for game, each in stored.items()
        }

    def title(self, ui: Ui) -> str:
        return ui.t("shell.lab")

    def draw_content(self, ui: Ui, box: Box) -> None:
        height = max(_LEAST_HEIGHT, min(184, box.h / max(4, len(specs())) - 12))
        with ui.scroll("gallery", box) as column:
            for game in specs():
                self._draw_game(ui, column.take(height, 12), game)

    def _draw_game(self, ui: Ui, box: Box, game: str) -> None:
        theme, t, record = ui.theme, ui.t, self._records[game]
        (name, pitch), days = game_title(t, game), record.get("daily")
        buttons, rest = box.cut_bottom(TOUCH, 6)
        art, words = rest.cut_left(min(200, rest.h * 180 / 110), 10)
        play, daily = buttons.cut_left(art.w, 10)
        touched = ui.control(f"game:{game}", name, box, partial(open_game, self.app, game), radius=14)
        if game in posters():
            picture(ui, art, posters()[game][theme.dark])
        else:
            ui.box(art, theme.accent.soft, 14)
            ui.icon(specs()[game].icon, art.cx, art.cy, 64, theme.accent.ink)
        ui.box(play, shade(ui, theme.accent.ink, touched), 12)
        ui.text((Icon("play"), " ", t("shell.play")), play, 15, theme.on_ink, bold=True, align="centre")
        first, rest = words.inset(2, 0).cut_top(22)
        third, second = rest.cut_bottom(18, 0)
        ui.text(name, first, 16, theme.accent.ink if touched.pointed else theme.ink, bold=True, ellipsis=True)
        ui.text(pitch, second, 14 if second.h > 60 else 12, theme.muted, wrap=True, valign="top")
        ui.text(
            t("shell.record", win=record.get("win", 0), lose=record.get("lose", 0)), third, 12, ellipsis=True
        )
        days = days if isinstance(days, dict) else {}
        if streak := streaks(days, today())[0]:
            ui.text((Icon("fire", theme.orange.vivid), str(streak)), third, 13, bold=True, align="right")
        icon, start = (
            "check-circle" if today() in days else "calendar-star",
            partial(open_game, self.app, game, True),
        )
        button(ui, f"daily:{game}", t("shell.daily.label"), daily, start, style="soft", icon=icon, size=14)
