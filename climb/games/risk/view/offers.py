"""The workshop's builds as cards, and the names of its moves."""

from collections.abc import Callable

from climb.games.risk.rules.workshop import Build, Workshop
from climb.games.risk.view.flood import ICONS, build_hue
from climb.locales import Catalogue
from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.patterns import Art, draw_art
from climb.ui.theme import Hue
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import shade


def build_name(t: Catalogue, state: Workshop, slot: int) -> str:
    return t(f"risk.builds.{state.builds[slot].id}")


def _terms(t: Catalogue, build: Build) -> str:
    return t("risk.offer.terms", cycles=build.cycles, percent=build.percent)


def draw_offer(
    ui: Ui, box: Box, table: RunController[Workshop], slot: int, choose: Callable[[], object]
) -> None:
    """A card that needs a loan only opens the prompt, so its id is `offer:SLOT`."""
    state = table.state
    t, build, timer = ui.t, state.builds[slot], state.timers[slot]
    action, name, terms = state.start_action(slot), build_name(t, state, slot), _terms(t, build)
    target = action if action.startswith("build") else f"offer:{slot}"
    status, hue = _status(ui, state, slot)
    label = t("risk.offer.label", name=name, cost=build.cost, payoff=build.payoff, terms=terms, status=status)
    touched = Touched() if timer or state.outcome else ui.control(target, label, box, choose)
    face = box.move(0, -2 if touched.hovered and not touched.pressed else 0)
    _draw_card(ui, face, state, slot, touched, status, hue)
    badge(ui, table, action, box)


@steady
def _draw_card(
    ui: Painter, face: Box, state: Workshop, slot: int, touched: Touched, status: str, hue: Hue
) -> None:
    theme, build, timer = ui.theme, state.builds[slot], state.timers[slot]
    ui.box(face, shade(ui, theme.surface, touched), 12, hue.vivid if timer else theme.line, 2 if timer else 1)
    column = Column(face.inset(6))
    if face.h > 150:
        grounds = (("sea", "waves"), ("royal", "rays"), ("ember", "stars"))
        draw_art(ui, column.take(face.h - 128, 3), Art(ICONS[build.id], *grounds[slot]))
    name = (Icon(ICONS[build.id], build_hue(theme, slot).ink), " ", build_name(ui.t, state, slot))
    ui.text(name, column.take(22, 1), 14, bold=True, align="centre")
    deal = (
        Span(f"−{build.cost} ", theme.muted),
        Icon("arrow-right-thin"),
        Span(f" +{build.payoff}", theme.green.ink),
    )
    ui.text(deal, column.take(22, 1), 15, theme.muted, bold=True, align="centre")
    ui.text(_terms(ui.t, build), column.take(32), 12, theme.muted, align="centre", wrap=True)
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
    if state.dooms(slot):
        return t("risk.offer.ruinous"), theme.red
    return t("risk.offer.borrow", fee=state.rules.fee(state.karma, build.cost)), theme.orange
