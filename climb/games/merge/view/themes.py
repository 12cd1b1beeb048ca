"""The page on which a tile theme is chosen."""

from functools import partial
from typing import TYPE_CHECKING

from climb.games.merge.view.tiles import RANKS, THEMES, TIERS, TILE_H, tile_sprite
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import segmented

if TYPE_CHECKING:
    from climb.games.merge.view.play import MergeView


class Themes(Page):
    name = "themes"

    def __init__(self, view: "MergeView") -> None:
        super().__init__(view.app)
        self.view = view

    def title(self, ui: Ui) -> str:
        return ui.t("merge.themes.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        view = self.view
        tabs, rest = box.cut_top(TOUCH, 12)
        choices = [(name, ui.t(f"merge.theme.{name}.title")) for name in THEMES]
        segmented(ui, "tiles", tabs, choices, view.tile_theme, partial(view.table.set_preference, "tiles"))
        note, rest = rest.cut_bottom(40)
        # One tile beyond the ladder too, to show that it goes on.
        for rank, cell in enumerate(rest.grid(4, 4)[: RANKS + 1]):
            ui.place(tile_sprite(ui, view.tile_theme, 2 << rank), cell.cx, cell.y + 8 + TILE_H / 2)
            tier = ui.t(f"merge.rarity.{TIERS[min(rank, RANKS - 1)]}")
            ui.text(tier, Box(cell.x, cell.y + TILE_H + 12, cell.w, 18), 12, ui.theme.muted, align="centre")
        ui.text(ui.t("merge.themes.note"), note, 13, ui.theme.muted, align="centre", wrap=True)
