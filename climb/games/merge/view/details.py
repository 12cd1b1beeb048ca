"""Two pages over the board: everything in force in this run, and the tile themes."""

from functools import partial
from typing import TYPE_CHECKING

from climb.games.merge import wording
from climb.games.merge.rewards import high_output
from climb.games.merge.view.cards import card_for
from climb.games.merge.view.gauges import PLAN_HEIGHT, draw_plan
from climb.games.merge.view.news import milestone_goal
from climb.games.merge.view.style import SHARD
from climb.games.merge.view.tiles import RANKS, THEMES, TIERS, TILE_H, tile_sprite
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import button, heading, paragraph, segmented

if TYPE_CHECKING:
    from climb.games.merge.view.play import MergeView


class _ViewPage(Page):
    def __init__(self, view: "MergeView") -> None:
        super().__init__(view.app)
        self.view = view

    def title(self, ui: Ui) -> str:
        return ui.t(f"merge.{self.name}.title")


class Details(_ViewPage):
    name = "details"

    def draw_content(self, ui: Ui, box: Box) -> None:
        view = self.view
        run, words = view.state, view.words
        setup, template = run.setup, run.phase.template
        collection, box = box.cut_bottom(TOUCH, 6)
        with ui.scroll("details", box) as column:
            heading(
                ui, column, ui.t("merge.details.round", round=run.phase.round, name=words.name(template.id))
            )
            paragraph(ui, column, words.describe(template.id), 13, gap=6)
            if template.effects:
                paragraph(ui, column, words.effects(template.effects), 13, gap=6)
            draw_plan(ui, column.take(PLAN_HEIGHT, 14), run, run.phase.round)
            heading(ui, column, ui.t("merge.details.in_force"))
            anomaly = (run.phase.anomaly,) if run.phase.anomaly else ()
            for item in (*anomaly, setup.protocol, *run.build.catalysts, *run.build.synergies, *run.signals):
                card = card_for(words, item)
                card.draw(ui, column.take(card.height(ui, column.w), 5), words)
            if run.table.challenges[setup.challenge]:
                paragraph(ui, column, words.titled(setup.challenge), 13, gap=6)
            if setup.ascension:
                penalties = words.effects(run.table.ascension[: setup.ascension])
                paragraph(
                    ui, column, ui.t("merge.details.ascension", level=setup.ascension, text=penalties), 13
                )
            column.take(4)
            self._draw_bonuses(ui, column)
        label = ui.t("merge.collection.title")
        button(
            ui,
            "collection",
            label,
            collection,
            view.open_collection,
            style="soft",
            icon=SHARD,
            hue=ui.theme.teal,
        )

    def _draw_bonuses(self, ui: Ui, column: Column) -> None:
        run, words, theme = self.view.state, self.view.words, ui.theme
        heading(ui, column, ui.t("merge.help.bonuses.title"))
        paragraph(ui, column, ui.t("merge.details.high", output=wording.output(high_output(run))), 13, gap=6)
        paragraph(ui, column, ui.t("merge.help.bonuses.body", **words.numbers(run.build.perks)), 13)
        heading(ui, column, ui.t("merge.details.milestones"))
        reached = {"output": run.total, "round": run.phase.round, "tile": run.best_tile}
        for measure, milestones in run.table.milestones.items():
            for threshold, reward in milestones:
                is_paid, row = reached[measure] >= threshold, column.take(22, 0)
                mark = (
                    Icon("check-circle", theme.green.ink)
                    if is_paid
                    else Icon("checkbox-blank-circle-outline", theme.muted)
                )
                taken = ui.text(words.reward(reward), row, 13, theme.muted, align="right")
                ui.text((mark, " ", milestone_goal(words, measure, threshold)), row.cut_right(taken.w)[1], 13)


class Themes(_ViewPage):
    name = "themes"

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
