"""The end screen."""

from collections.abc import Callable, Mapping
from functools import partial

from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import percent
from climb.games.climb.view.arena import draw_ladder
from climb.games.climb.view.guardians import portrait
from climb.games.climb.view.outlook import Suggestion
from climb.games.climb.view.style import ICONS, health_hue, hue, signed
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.parts import end_buttons, verdict
from climb.ui.widgets import button, panel

_PAGE_ICONS = {"review": "chart-waterfall", "log": "format-list-numbered", "map": "grid"}


def draw_end(
    ui: Ui,
    box: Box,
    table: RunController[State],
    pages: Mapping[str, Callable[[], object]],
    suggestion: Suggestion | None,
) -> None:
    """`pages` opens each page by its control's id."""
    t, state = ui.t, table.state
    head, rest = box.cut_top(104, 8)
    score, rest = rest.cut_top(70, 8)
    buttons, rest = rest.cut_bottom(48, 8)
    links, chart = rest.cut_bottom(44, 8)
    guardian = t(f"climb.guardians.{portrait(state.round, state.design.rounds).name}")
    detail = t("climb.end.won" if state.won else "climb.end.lost", round=state.round, guardian=guardian)
    verdict(ui, table, head, detail)
    _draw_score(ui, score, state, table.session.score)
    if suggestion is not None:
        nudge, chart = chart.cut_bottom(58, 8)
        _draw_suggestion(ui, nudge, table, suggestion)
    _draw_history(ui, chart, state)
    for (name, open_page), place in zip(pages.items(), links.columns(len(pages), 8), strict=True):
        label, icon = t(f"climb.end.{name}"), _PAGE_ICONS[name]
        button(ui, name, label, place, open_page, style="soft" if name == "review" else "plain", icon=icon)
    end_buttons(ui, table, buttons)


def _draw_suggestion(ui: Ui, box: Box, table: RunController[State], suggestion: Suggestion) -> None:
    gold, slope = ui.theme.gold, suggestion.slope / 10
    panel(ui, box, gold.soft)
    action, words = box.inset(7).cut_right(116, 6)
    ui.text(ui.t("climb.end.easy", random=percent(suggestion.random)), words.cut_left(5)[1], 13, wrap=True)
    label, harder = ui.t("climb.end.harder", slope=slope), partial(table.restart, {"slope": slope})
    button(ui, "harder", label, action, harder, style="primary", hue=gold, size=14)


def _draw_score(ui: Ui, box: Box, state: State, score: int) -> None:
    design, player, theme = state.design, state.player, ui.theme
    panel(ui, box)
    number, words = box.inset(16, 12).cut_right(96)
    title, formula = words.rows(2)
    ui.text(ui.t("climb.end.score"), title, 15, bold=True)
    if state.won:
        sum_ = ui.t("climb.end.won_sum", base=design.victory_score, gold=player.gold, hp=player.hp)
    else:
        sum_ = ui.t("climb.end.lost_sum", each=design.round_score, count=state.survived, gold=player.gold)
    ui.text(sum_, formula, 13, theme.muted)
    counted = ui.motion.count("score", score, start=0)
    ui.text(str(counted), number, 34, theme.accent.ink, bold=True, align="right")


@steady
def _draw_history(ui: Painter, box: Box, state: State) -> None:
    """HP after each round as bars over the ladder, with the card taken under each."""
    theme, design = ui.theme, state.design
    panel(ui, box)
    title, rest = box.inset(12, 10).cut_top(20, 2)
    ui.text(ui.t("climb.end.history"), title, 13, theme.muted)
    ladder, rest = rest.cut_bottom(22, 2)
    cards, chart = rest.cut_bottom(22, 2)
    draw_ladder(ui, ladder, state)
    for report, slot in zip(state.log, chart.columns(design.rounds, 3), strict=False):
        hp = report.player.hp
        bar = slot.cut_bottom(max(3, (slot.h - 18) * max(0, hp) / design.max_hp))[0]
        ui.box(bar, health_hue(theme, hp, design.max_hp).vivid, 5)
        if ui.text_width(signed(hp), 12) <= slot.w + 2:
            ui.text(signed(hp), Box(slot.x - 1, bar.y - 17, slot.w + 2, 16), 12, align="centre")
        kind = report.card.kind
        ui.icon(ICONS[kind], slot.cx, cards.cy, min(17, slot.w), hue(theme, kind).ink)
