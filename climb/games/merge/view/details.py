"""The page with the round's plan and everything that is in force."""

from collections.abc import Iterable
from functools import partial

from climb.games.merge import wording
from climb.games.merge.rules.rewards import high_output
from climb.games.merge.rules.schedule import round_plan
from climb.games.merge.rules.state import State
from climb.games.merge.view.cards import card_for
from climb.games.merge.view.collection import collection_button, open_collection
from climb.games.merge.view.gauges import PLAN_HEIGHT, draw_plan
from climb.games.merge.view.news import milestone_goal
from climb.games.merge.wording import Wording
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import heading, paragraph


class Details(Page):
    name = "details"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table

    @property
    def _words(self) -> Wording:
        return Wording.of(self._table.state, self.app.t)

    def title(self, ui: Ui) -> str:
        return ui.t("merge.details.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        collection, box = box.cut_bottom(TOUCH, 6)
        with ui.scroll("details", box) as column:
            for section in (self._draw_round, self._draw_in_force, self._draw_bonuses, self._draw_milestones):
                section(ui, column)
                column.take(0)
        collection_button(
            ui, collection, ui.t("merge.collection.title"), partial(open_collection, self._table)
        )

    def _draw_cards(self, ui: Ui, column: Column, items: Iterable[str]) -> None:
        words = self._words
        for item in items:
            card = card_for(words, item)
            card.draw(ui, column.take(card.height(ui, column.w), 5), words)

    def _draw_round(self, ui: Ui, column: Column) -> None:
        run, words = self._table.state, self._words
        number, template = run.phase.round, run.phase.template
        heading(ui, column, ui.t("merge.details.round", round=number, name=words.name(template.id)))
        paragraph(ui, column, words.describe(template.id), 13, gap=6)
        if template.effects:
            paragraph(ui, column, words.effects(template.effects), 13, gap=6)
        draw_plan(ui, column.take(PLAN_HEIGHT, 6), run, number)
        phases = round_plan(run.setup, run.growth, number)
        self._draw_cards(ui, column, dict.fromkeys(phase.anomaly for phase in phases if phase.anomaly))

    def _draw_in_force(self, ui: Ui, column: Column) -> None:
        run, words = self._table.state, self._words
        setup, build = run.setup, run.build
        heading(ui, column, ui.t("merge.details.in_force"))
        self._draw_cards(ui, column, (setup.protocol, *build.catalysts, *build.synergies, *run.signals))
        if run.ruleset.challenges[setup.challenge]:
            paragraph(ui, column, words.titled(setup.challenge), 13, gap=6)
        if setup.ascension:
            penalties = words.effects(run.ruleset.ascension[: setup.ascension])
            paragraph(ui, column, ui.t("merge.details.ascension", level=setup.ascension, text=penalties), 13)

    def _draw_bonuses(self, ui: Ui, column: Column) -> None:
        run, words = self._table.state, self._words
        heading(ui, column, ui.t("merge.help.bonuses.title"))
        paragraph(ui, column, ui.t("merge.details.high", output=wording.output(high_output(run))), 13, gap=6)
        paragraph(ui, column, ui.t("merge.help.bonuses.body", **words.numbers()), 13, gap=4)

    def _draw_milestones(self, ui: Ui, column: Column) -> None:
        run, words, theme = self._table.state, self._words, ui.theme
        heading(ui, column, ui.t("merge.details.milestones"))
        reached = {"output": run.total, "round": run.phase.round, "tile": run.best_tile}
        for measure, milestones in run.ruleset.milestones.items():
            for threshold, reward in milestones:
                is_paid, row = reached[measure] >= threshold, column.take(22, 0)
                mark = (
                    Icon("check-circle", theme.green.ink)
                    if is_paid
                    else Icon("checkbox-blank-circle-outline", theme.muted)
                )
                taken = ui.text(words.promise(reward), row, 13, theme.muted, align="right")
                ui.text((mark, " ", milestone_goal(words, measure, threshold)), row.cut_right(taken.w)[1], 13)
