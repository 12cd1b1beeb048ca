"""The screens between phases: the Infusion, the Forge, and the choice of a catalyst to give up."""

from functools import partial
from typing import TYPE_CHECKING

from climb.games.merge import wording
from climb.games.merge.rules.market import has_room, partners, price
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.rules.state import FORGE
from climb.games.merge.view.cards import Card, card_for, synergy_note
from climb.games.merge.view.news import anomaly_text
from climb.games.merge.view.style import ENERGY, SYNERGY
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import button, chip

if TYPE_CHECKING:
    from climb.games.merge.view.play import MergeView

_GAP = 6
_PRICE_WIDTH = 72
_LEAD_HEIGHT = 24
_TALLEST_CARD = 98
_SOLD = Card("", "", "", "")
_DENSITIES = ((14, 7), (12, 3))
"""Text size and padding, from roomy to tight."""


def draw_shop(ui: Ui, box: Box, view: "MergeView") -> None:
    """The Infusion or the Forge."""
    run = view.state
    head, rest = box.cut_top(48, 4)
    _draw_head(
        ui,
        head,
        view,
        ui.t(f"merge.shop.{run.stage}"),
        ui.t(f"merge.shop.{run.stage}_lead", phase=run.phase.number),
    )
    preview, rest = rest.cut_top(56, _GAP)
    _draw_preview(ui, preview, view)
    rack, rest = rest.cut_bottom(TOUCH, _GAP)
    if run.stage == FORGE:
        buttons, rest = rest.cut_bottom(46, _GAP)
        _draw_offers(ui, rest, view)
        reroll, leave = buttons.columns(2, 8)
        on_reroll = partial(view.table.act, "reroll") if "reroll" in view.table.session.legal else None
        button(ui, "reroll", view.describe("reroll"), reroll, on_reroll, icon="dice-multiple", size=14)
        on_leave = partial(view.table.act, "leave")
        button(ui, "leave", view.describe("leave"), leave, on_leave, style="primary", icon="play")
    else:
        news, rest = rest.cut_bottom(34, 2) if view.news else (None, rest)
        _draw_offers(ui, rest, view)
        if news:
            view.draw_news(ui, news)
    view.rack.draw(ui, rack, run, view.words)


def _draw_head(ui: Ui, box: Box, view: "MergeView", title: str, lead: str) -> None:
    run = view.state
    top, bottom = box.inset(4, 0).cut_top(29)
    energy = (Icon(ENERGY), str(ui.motion.count("energy", run.energy)))
    pill = chip(ui, energy, top.inset(0, 1), ui.theme.gold, 15, "right")
    rest = top.cut_right(pill.w, 6)[1]
    multiplier = ui.t("merge.shop.global", factor=wording.factor(run.multiplier))
    pill = chip(ui, multiplier, rest.inset(0, 1), ui.theme.accent, 13, "right")
    ui.text(title, rest.cut_right(pill.w, 6)[1], 22, bold=True)
    if view.just_unlocked:
        news = ui.t("merge.news.unlocked", name=view.words.name(view.just_unlocked))
        ui.text((Icon("lock-open-variant"), " ", news), bottom, 13, ui.theme.green.ink, bold=True)
    else:
        ui.text(lead, bottom, 13, ui.theme.muted)


def _draw_preview(ui: Ui, box: Box, view: "MergeView") -> None:
    """The coming phase, which is what a choice is made for."""
    phase, words = upcoming(view.state), view.words
    hue = ui.theme.red if phase.anomaly else ui.theme.neutral
    ui.box(box, hue.soft, 12)
    credit, about = view.state.credit, ui.t("merge.shop.same_board")
    if credit and view.state.stage == FORGE:  # the Infusion shows it as news
        about = ui.t("merge.news.credit", output=wording.output(credit))
    elif phase.template.effects:
        about = words.effects(phase.template.effects)
    detail = anomaly_text(words, phase.anomaly) if phase.anomaly else about
    height = 19 + ui.text_height(detail, box.w - 20, 12)
    top, bottom = Box.around(box.cx, box.cy, box.w - 20, height).cut_top(19)
    figures = {"phase": phase.number, "target": wording.output(phase.target), "steps": phase.steps}
    ui.text(ui.t("merge.shop.next", **figures), top, 13, bold=True)
    ui.text(detail, bottom, 12, hue.ink, wrap=True)


def _offer_card(view: "MergeView", item: str) -> Card:
    run, words = view.state, view.words
    card = card_for(
        words, item, synergy_note(words, partners(run, item)), _PRICE_WIDTH * (run.stage == FORGE)
    )
    if item in run.ruleset.catalysts and item not in view.table.progress["unlocked"]:
        rarity = words.t(f"merge.rarity.{run.ruleset.rarity[item]}")
        return card._replace(kind=words.t("merge.shop.new", rarity=rarity))
    return card


def _fit(ui: Ui, box: Box, cards: list[Card]) -> list[tuple[Card, float]]:
    """Each card with its height, as roomy as lets all of them show without scrolling."""
    for size, padding in _DENSITIES:
        cards = [card._replace(text_size=size) for card in cards]
        heights = [card.height(ui, box.w, padding) for card in cards]
        spare = (box.h - sum(heights)) / len(cards) - _GAP
        if spare >= 0:
            break
    grown = (max(height, min(_TALLEST_CARD, int(height + spare))) for height in heights)
    return list(zip(cards, grown, strict=True))


def _draw_offers(ui: Ui, box: Box, view: "MergeView") -> None:
    run, legal = view.state, view.table.session.legal
    cards = _fit(ui, box, [_offer_card(view, item) if item else _SOLD for item in run.offers])
    with ui.scroll(("offers", run.stage), box) as column:
        for index, (card, height) in enumerate(cards):
            cell = column.take(height, _GAP)
            if not card.item:
                ui.box(cell, None, 14, ui.theme.line)
                ui.text(ui.t("merge.shop.sold"), cell, 14, ui.theme.muted, align="centre")
                continue
            key = ("offer", run.stage, run.rerolls, index)
            cell = cell.move(0, round(ui.motion.ease(key, 0, 160 + 30 * index, start=14)))
            action = f"{'buy' if run.stage == FORGE else 'take'} {index}"
            touched = None
            if action in legal:
                label = f"{view.describe(action)}. {card.text}"
                touched = ui.control(action, label, cell, partial(view.table.act, action), radius=14)
            card.draw(ui, cell, view.words, touched, dim=action not in legal)
            if run.stage == FORGE:
                _draw_price(ui, cell.cut_right(_PRICE_WIDTH)[0], view, card.item)


def _draw_price(ui: Ui, box: Box, view: "MergeView", item: str) -> None:
    run = view.state
    cost = price(run, item)
    problem = "full" if not has_room(run, item) else "short" if cost > run.energy else None
    pill = Box.around(box.cx, box.cy - 8 * bool(problem), box.w, 28)
    chip(ui, (Icon(ENERGY), str(cost)), pill, ui.theme.neutral if problem else ui.theme.gold, 15, "centre")
    if problem:
        ui.text(ui.t(f"merge.shop.{problem}"), pill.move(0, 24), 12, ui.theme.muted, align="centre")


def _held_card(ui: Ui, view: "MergeView", name: str) -> Card:
    """In place of its kind, it names the synergies that would go with it."""
    card, pink = card_for(view.words, name), ui.theme.pink.ink
    lost = ui.t("merge.reward.between").join(map(view.words.name, partners(view.state, name)))
    warning = (Icon(SYNERGY, pink), " ", Span(ui.t("merge.shop.loses", names=lost), pink))
    return card._replace(kind=warning) if lost else card


def draw_replace(ui: Ui, box: Box, view: "MergeView") -> None:
    run, words = view.state, view.words
    assert run.pending is not None
    item = str(run.offers[run.pending[1]])
    cancel, box = box.cut_bottom(TOUCH, _GAP)
    newcomer = card_for(words, item, synergy_note(words, partners(run, item)))
    cards = [newcomer, *(_held_card(ui, view, name) for name in run.build.catalysts)]
    (newcomer, height), *held = _fit(ui, box.cut_top(_LEAD_HEIGHT)[1], cards)
    cell, rest = box.cut_top(height, _GAP)
    newcomer.draw(ui, cell, words)
    ui.box(cell, None, 14, ui.theme.accent.ink, 2)
    lead, rest = rest.cut_top(_LEAD_HEIGHT)
    question = (Icon("swap-vertical"), " ", ui.t("merge.shop.replace_lead"))
    ui.text(question, lead, 14, bold=True, align="centre", valign="top")
    with ui.scroll("replace", rest) as column:
        for slot, (card, height) in enumerate(held):
            cell, action = column.take(height, _GAP), f"replace {slot}"
            on_use = partial(view.table.act, action)
            card.draw(ui, cell, words, ui.control(action, view.describe(action), cell, on_use, radius=14))
    button(ui, "cancel", view.describe("cancel"), cancel, partial(view.table.act, "cancel"))
