"""The workshop's builds as cards, and the prompt that a loan must pass."""

from collections.abc import Callable, Mapping

from climb.games.risk.view.flood import ICONS, signed
from climb.games.risk.view.situation import hedged
from climb.games.risk.workshop import Workshop, shortfall
from climb.locales import Catalogue
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import CONTENT, TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import button, chip, icon_button, panel, shade


def build_name(t: Catalogue, state: Workshop, slot: int) -> str:
    return t(f"risk.builds.{state.builds[slot].id}")


def describe(t: Catalogue, state: Workshop, action: str) -> str:
    verb, _, slot = action.partition(" ")
    return t(f"risk.moves.{verb}", name=build_name(t, state, int(slot or 0)))


def draw_offer(ui: Ui, box: Box, state: Workshop, slot: int, choose: Callable[[], object]) -> None:
    """A card that needs a loan only opens the prompt, so its id is `offer:SLOT`."""
    t, build, timer = ui.t, state.builds[slot], state.timers[slot]
    action, name = state.start_action(slot), build_name(t, state, slot)
    target = action if action.startswith("build") else f"offer:{slot}"
    status, hue = _status(ui, state, slot)
    terms = t("risk.offer.terms", cycles=build.cycles, percent=build.percent)
    label = t("risk.offer.label", name=name, cost=build.cost, payoff=build.payoff, terms=terms, status=status)
    touched = Touched() if timer or state.outcome else ui.control(target, label, box, choose)
    face = box.move(0, -2 if touched.hovered and not touched.pressed else 0)
    _draw_card(ui, face, state, slot, touched, status, hue)


@steady
def _draw_card(
    ui: Painter, face: Box, state: Workshop, slot: int, touched: Touched, status: str, hue: Hue
) -> None:
    theme, build, timer = ui.theme, state.builds[slot], state.timers[slot]
    name, terms = (
        build_name(ui.t, state, slot),
        ui.t("risk.offer.terms", cycles=build.cycles, percent=build.percent),
    )
    ui.box(face, shade(ui, theme.surface, touched), 12, hue.vivid if timer else theme.line, 2 if timer else 1)
    column = Column(face.inset(6))
    colour = (theme.teal, theme.purple, theme.orange)[slot].ink
    ui.text((Icon(ICONS[build.id], colour), " ", name), column.take(22, 1), 14, bold=True, align="centre")
    deal = (
        Span(f"−{build.cost} ", theme.muted),
        Icon("arrow-right-thin"),
        Span(f" +{build.payoff}", theme.green.ink),
    )
    ui.text(deal, column.take(22, 1), 15, theme.muted, bold=True, align="centre")
    ui.text(terms, column.take(32), 12, theme.muted, align="centre", wrap=True)
    footer = face.inset(5).cut_bottom(28)[0]
    ui.box(footer, hue.soft, 8)
    ui.text(status, footer.inset(2, 0), 13, hue.ink, bold=True, align="centre")


def _status(ui: Ui, state: Workshop, slot: int) -> tuple[str, Hue]:
    t, theme, build, timer = ui.t, ui.theme, state.builds[slot], state.timers[slot]
    if timer == 1:
        return t("risk.offer.due", percent=build.percent), theme.gold
    if timer:
        return t("risk.offer.under_way", cycle=state.cycle + timer - 1), theme.blue
    if build.cycles > state.cycles_left:
        return t("risk.offer.too_late"), theme.neutral
    if build.cost <= state.karma:
        return t("risk.offer.build"), theme.green
    fee = state.rules.fee(state.karma, build.cost)
    return t("risk.offer.borrow", fee=fee), theme.red if state.dooms(slot) else theme.orange


def draw_chance(ui: Ui, control: Box, chance: float, best: bool) -> None:
    """The hint's chance to win, on the top edge of a control."""
    box = Box(control.x, control.y - 10, control.w - 4, 18)
    text = ui.t("risk.hint.chance", chance=hedged(chance))
    pill = Box(box.right - ui.text_width(text, 12, bold=True) - 16, box.y, box.w, box.h).overlap(box) or box
    ui.cover(pill, blocks=False)
    hue = ui.theme.gold if best else ui.theme.neutral
    chip(ui, text, box, hue._replace(soft=hue.ink, ink=ui.theme.on_ink), align="right")


def draw_loan(
    ui: Ui,
    state: Workshop,
    slot: int,
    act: Callable[[str], object],
    close: Callable[[], object],
    chances: Mapping[str, float] | None,
) -> None:
    t, theme, build, rules = ui.t, ui.theme, state.builds[slot], state.rules
    started = state.with_build(slot)
    ui.veil(close)
    box = Box.around(CONTENT.cx, CONTENT.cy + ui.motion.ease("loan", 0, 160, start=14), 354, 384)
    panel(ui, box, radius=20)
    ui.cover(box)
    column = Column(box.inset(16, 10))
    dismiss, title = column.take(TOUCH, 2).cut_right(TOUCH - 10)
    ui.text(t("risk.loan.title"), title, 20, bold=True)
    cost = t(
        "risk.loan.cost",
        name=build_name(t, state, slot),
        cost=build.cost,
        short=shortfall(state.karma, build.cost),
        karma=signed(started.karma),
        fee=started.debt - state.debt,
        debt=started.debt,
    )
    payday = state.cycle + build.cycles - 1
    key = "risk.loan.payoff" if payday <= rules.cycles else "risk.loan.no_payoff"
    payoff = t(key, payoff=build.payoff, percent=build.percent, cycle=payday)
    worst, hue = _worst_case(ui, state, slot)
    for name, icon, body, tint in (
        ("cost_label", "hand-coin", cost, theme.blue),
        ("payoff_label", "star-four-points", payoff, theme.green),
        ("worst_label", "skull", worst, hue),
    ):
        row = column.take(80, 6)
        ui.box(row, tint.soft, 12)
        first, second = row.inset(10, 5).cut_top(18)
        ui.text((Icon(icon), " ", t(f"risk.loan.{name}")), first, 13, tint.ink, bold=True)
        ui.text(body, second, 13, wrap=True)
    column.y += 4
    wait, borrow = column.take(52).columns(2, 8)
    action = state.start_action(slot)
    button(ui, "work", t("risk.loan.wait", wage=rules.wage), wait, lambda: act("work"), style="soft")
    button(
        ui,
        action,
        t("risk.loan.borrow"),
        borrow,
        lambda: act(action),
        style="primary",
        hue=hue,
        icon="hand-coin",
    )
    icon_button(ui, "cancel", t("shell.cancel"), dismiss._replace(w=TOUCH), "close", close)
    if chances:
        for name, place in ("work", wait), (action, borrow):
            draw_chance(ui, place, chances[name], chances[name] == max(chances.values()))


def _worst_case(ui: Ui, state: Workshop, slot: int) -> tuple[str, Hue]:
    started, limit = state.with_build(slot), state.rules.debt_limit
    debt, ruin = started.worst_case()
    if started.debt > limit:
        return ui.t("risk.loan.instant_ruin", debt=started.debt, limit=limit), ui.theme.red
    if ruin is None:
        return ui.t("risk.loan.survives", interest=state.interest, debt=debt, limit=limit), ui.theme.orange
    if state.dooms(slot):
        return ui.t("risk.loan.early_ruin", interest=state.interest, limit=limit, cycle=ruin), ui.theme.red
    odds = hedged(started.unpaid_by(slot, ruin))
    return ui.t(
        "risk.loan.ruin", interest=state.interest, limit=limit, cycle=ruin, odds=odds
    ), ui.theme.orange
