"""The end screen: where the climb stopped, the verdict, and HP round by round."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from climb.games.climb.rules.engine import State
from climb.games.climb.view.art.guardians import portrait
from climb.games.climb.view.finale import draw_finale
from climb.games.climb.view.outlook import Suggestion
from climb.games.climb.view.stair import draw_foot
from climb.games.climb.view.style import ICONS, PLATE, health_hue, hue, palette
from climb.locales.numbers import chance_text, signed
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import MARGIN, TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.parts import end_buttons, review_button, verdict
from climb.ui.theme import DARK
from climb.ui.widgets import button, panel

_PAGE_ICONS = {"log": "format-list-numbered", "map": "grid"}
_GAP = 6


class EndLayout(NamedTuple):
    scene: Box
    head: Box
    chart: Box
    links: Box
    buttons: Box


def end_layout(box: Box) -> EndLayout:
    buttons, rest = box.cut_bottom(48, _GAP)
    links, rest = rest.cut_bottom(TOUCH, _GAP)
    # The nudge takes its room from the chart, so that the scene stays as it is when the solver answers late.
    chart, rest = rest.cut_bottom(round(132 + 0.2 * (box.h - 523)), _GAP)
    head, scene = rest.cut_bottom(100, _GAP)
    return EndLayout(scene.inset(-MARGIN, 0), head, chart, links, buttons)


def draw_end(
    ui: Ui,
    box: Box,
    table: RunController[State],
    pages: Mapping[str, Callable[[], object]],
    suggestion: Suggestion | None,
) -> None:
    """`pages` opens each page by its control's id."""
    t, state = ui.t, table.state
    scene, head, chart, links, buttons = end_layout(box)
    draw_foot(ui, scene.bottom)
    ui.part(draw_finale, scene, state)
    ui.notice_place(scene.inset(MARGIN, 4).cut_top(40)[0])
    ui.part(_draw_score, Box(box.x, scene.y + 48, 148, 72), state, table.session.score)
    guardian = t(f"climb.guardians.{portrait(state.round, state.ruleset.rounds).name}")
    detail = t("climb.end.won" if state.won else "climb.end.lost", round=state.round, guardian=guardian)
    if table.watching:  # no button here can be used in a replay
        chart = chart._replace(h=links.bottom - chart.y)
    elif suggestion is not None:
        nudge, chart = chart.cut_bottom(56, _GAP)
        ui.part(_draw_suggestion, nudge, table, suggestion)
    ui.part(_draw_history, chart, state)
    if not table.watching:
        ui.part(_draw_links, links, table, pages)
    ui.part(end_buttons, table, buttons)
    verdict(ui, table, head, detail)


def _draw_links(
    ui: Ui, box: Box, table: RunController[State], pages: Mapping[str, Callable[[], object]]
) -> None:
    review, *places = box.columns(len(pages) + 1, 8)
    review_button(ui, table, review)
    for (name, open_page), place in zip(pages.items(), places, strict=True):
        button(ui, name, ui.t(f"climb.end.{name}"), place, open_page, icon=_PAGE_ICONS[name])


def _draw_suggestion(ui: Ui, box: Box, table: RunController[State], suggestion: Suggestion) -> None:
    gold, slope = ui.theme.gold, suggestion.slope / 10
    panel(ui, box, ui.theme.surface, 12)
    action, words = box.inset(6).cut_right(116, 6)
    ui.text(
        ui.t("climb.end.easy", random=chance_text(suggestion.random, fine=True)),
        words.cut_left(5)[1],
        13,
        wrap=True,
    )
    harder = partial(table.restart, {"slope": slope, "cards": suggestion.hand_size})
    button(
        ui,
        "harder",
        ui.t("climb.end.harder", slope=slope),
        action,
        harder,
        style="primary",
        hue=gold,
        size=14,
    )


def _draw_score(ui: Ui, box: Box, state: State, score: int) -> None:
    ruleset, player = state.ruleset, state.player
    if state.won:
        sum_ = ui.t("climb.end.won_sum", base=ruleset.victory_score, gold=player.gold, hp=player.hp)
    else:
        sum_ = ui.t("climb.end.lost_sum", each=ruleset.round_score, count=state.survived, gold=player.gold)
    box = box._replace(w=max(box.w, ui.text_width(sum_, 12) + 16))
    ui.box(box, PLATE, 12)
    title, rest = box.inset(6, 5).cut_top(16)
    number, working = rest.cut_top(30)
    ui.text(ui.t("climb.end.score"), title, 12, DARK.muted, align="centre")
    counted = ui.motion.count("score", score, start=0)
    ui.text(str(counted), number.inset(0, -4), 28, DARK.gold.ink, bold=True, align="centre")
    ui.text(sum_, working, 12, DARK.ink, align="centre")


@steady
def _draw_history(ui: Painter, box: Box, state: State) -> None:
    """HP after each round as bars, with the card taken under each."""
    theme, ruleset = ui.theme, state.ruleset
    ui.box(box, palette(theme).tablet, 12)
    title, rest = box.inset(10, 4).cut_top(16)
    ui.text(ui.t("climb.end.history"), title, 12, theme.muted)
    cards, chart = rest.cut_bottom(17, 1)
    slots = chart.columns(ruleset.rounds, 3)
    for slot in slots[len(state.log) :]:
        ui.box(slot.cut_bottom(3)[0], palette(theme).groove, 2)
    for report, slot in zip(state.log, slots, strict=False):
        hp, kind = report.player.hp, report.card.kind
        bar = slot.cut_bottom(max(3, (slot.h - 16) * max(0, hp) / ruleset.max_hp))[0]
        ui.box(bar, health_hue(theme, hp, ruleset.max_hp).vivid, 5)
        if ui.text_width(signed(hp), 12) <= slot.w + 2:
            ui.text(signed(hp), Box(slot.x - 1, bar.y - 16, slot.w + 2, 16), 12, align="centre")
        ui.icon(ICONS[kind], slot.cx, cards.cy, min(16, slot.w), hue(theme, kind).ink)
