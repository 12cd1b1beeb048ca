"""The page on which a tile theme is chosen."""

from functools import partial

from climb.games.merge.rules.state import State
from climb.games.merge.view.palette import HAZE, SLATE
from climb.games.merge.view.tiles import RANKS, THEMES, TIERS, chosen_theme, tile_sprite
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import segmented

_TILE = 82


class Themes(Page):
    name = "themes"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table

    def title(self, ui: Ui) -> str:
        return ui.t("merge.themes.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        tabs, rest = box.cut_top(TOUCH, 8)
        choices = [(name, ui.t(f"merge.theme.{name}.title")) for name in THEMES]
        theme = chosen_theme(self._table)
        segmented(ui, "tiles", tabs, choices, theme, partial(self._table.set_preference, "tiles"))
        tray, note = rest.cut_top(min(520, rest.h - 30))
        ui.box(tray, SLATE, 18)
        # One tile beyond the ladder too, to show that it goes on.
        for rank, cell in enumerate(tray.inset(4, 8).grid(4, 4)[: RANKS + 1]):
            ui.place(tile_sprite(ui, theme, 2 << rank, _TILE), cell.cx, cell.cy - 9)
            tier = ui.t(f"merge.rarity.{TIERS[min(rank, RANKS - 1)]}")
            ui.text(tier, Box.around(cell.cx, cell.cy + _TILE / 2 + 1, cell.w, 16), 12, HAZE, align="centre")
        ui.text(ui.t("merge.themes.note"), note.cut_top(30)[0], 13, ui.theme.muted, align="centre")
