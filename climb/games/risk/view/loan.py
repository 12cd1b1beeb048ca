"""The prompt that every loan must pass: its cost, its payoff and its worst case."""

from collections.abc import Callable
from functools import partial

from climb.games.risk.rules.workshop import Workshop, shortfall
from climb.games.risk.view.offers import build_name
from climb.games.risk.view.prompt import Prompt
from climb.locales import Catalogue
from climb.locales.numbers import chance_text, signed
from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.theme import Hue, Theme
from climb.ui.typeset import Icon
from climb.ui.widgets import button, icon_button, panel

_WIDTH, _TEXT_WIDTH = 354, 302


def draw_loan(
    ui: Ui,
    table: RunController[Workshop],
    slot: int,
    close: Callable[[], object],
) -> None:
    t, theme, state, act = ui.t, ui.theme, table.state, table.act
    worst, danger = _worst_case(t, theme, state, slot)
    terms = (
        Prompt("hand-coin", t("risk.loan.cost_label"), _cost(t, state, slot), theme.blue),
        Prompt("star-four-points", t("risk.loan.payoff_label"), _payoff(t, state, slot), theme.green),
        Prompt("skull", t("risk.loan.worst_label"), worst, danger),
    )
    heights = [ui.text_height(term.body, _TEXT_WIDTH, 13) + 36 for term in terms]
    ui.veil(close)
    rise = ui.motion.ease("loan", 0, 160, start=14)
    box = Box.around(ui.content.cx, ui.content.cy + rise, _WIDTH, round(sum(heights)) + 148)
    panel(ui, box, radius=20)
    ui.cover(box)
    column = Column(box.inset(16, 10))
    dismiss, title = column.take(TOUCH, gap=2).cut_right(TOUCH - 10)
    ui.text(t("risk.loan.title"), title, 20, bold=True)
    for term, height in zip(terms, heights, strict=True):
        _draw_term(ui, column.take(height, gap=6), term)
    column.y += 6
    wait, borrow = column.take(52).columns(2, 8)
    action = state.start_action(slot)
    button(ui, "work", t("risk.loan.wait", wage=state.rules.wage), wait, partial(act, "work"), style="soft")
    label, take = t("risk.loan.borrow"), partial(act, action)
    button(ui, action, label, borrow, take, style="primary", hue=danger, icon="hand-coin")
    icon_button(ui, "cancel", t("shell.cancel"), dismiss._replace(w=TOUCH), "close", close)
    for name, place in ("work", wait), (action, borrow):
        badge(ui, table, name, place)


def _draw_term(ui: Ui, box: Box, term: Prompt) -> None:
    hue = term.hue or ui.theme.neutral
    ui.box(box, hue.soft, 12)
    title, body = box.inset((box.w - _TEXT_WIDTH) / 2, 8).cut_top(18, 2)
    ui.text((Icon(term.icon), " ", term.title), title, 13, hue.ink, bold=True)
    ui.text(term.body, body, 13, wrap=True)


def _cost(t: Catalogue, state: Workshop, slot: int) -> str:
    cost, started = state.builds[slot].cost, state.with_build(slot)
    return t(
        "risk.loan.cost",
        name=build_name(t, state, slot),
        cost=cost,
        short=shortfall(state.karma, cost),
        karma=signed(started.karma, ","),
        fee=started.debt - state.debt,
        debt=started.debt,
    )


def _payoff(t: Catalogue, state: Workshop, slot: int) -> str:
    build = state.builds[slot]
    payday = state.cycle + build.cycles - 1
    key = "risk.loan.payoff" if payday <= state.rules.cycles else "risk.loan.no_payoff"
    return t(key, payoff=build.payoff, percent=build.percent, cycle=payday)


def _worst_case(t: Catalogue, theme: Theme, state: Workshop, slot: int) -> tuple[str, Hue]:
    started = state.with_build(slot)
    debt, ruin = started.worst_case()
    facts = {"interest": state.interest, "limit": state.rules.debt_limit}
    if started.debt > state.rules.debt_limit:
        return t("risk.loan.instant_ruin", debt=started.debt, **facts), theme.red
    if ruin is None:
        return t("risk.loan.survives", debt=debt, **facts), theme.orange
    if state.dooms(slot):
        return t("risk.loan.early_ruin", cycle=ruin, **facts), theme.red
    return t(
        "risk.loan.ruin", cycle=ruin, odds=chance_text(round(started.unpaid_by(slot, ruin), 9)), **facts
    ), theme.orange
