"""The screens between phases: the Infusion, the Forge, and the choice of a catalyst to give up."""

from functools import partial

from climb.games.merge import wording
from climb.games.merge.rules.market import has_room, partners, price
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.rules.state import FORGE
from climb.games.merge.view import scenes
from climb.games.merge.view.base import BaseView
from climb.games.merge.view.cards import Card, card_for, synergy_note
from climb.games.merge.view.faces import RADIUS, Face, face_of, text_size, whole_face
from climb.games.merge.view.news import anomaly_text, news_text
from climb.games.merge.view.palette import BRASS, CHALK, DEEP, HAZE
from climb.games.merge.view.style import ENERGY, SYNERGY
from climb.ui.badges import badge
from climb.ui.frame import Touched, Ui
from climb.ui.geometry import NOTICE_HEIGHT, TOUCH, Box
from climb.ui.theme import Hue
from climb.ui.typeset import Content, Icon, Span
from climb.ui.widgets import button, chip

_GAP = 6
_LEAD_HEIGHT, _PRICE_HEIGHT, _LEAST_SCENE = 24, 28, 60
_TALLEST_ROW, _TALLEST_WARES = 98, 290
_DENSITIES = ((14, 7), (12, 3))
"""Text size and padding, from roomy to tight."""


def draw_shop(ui: Ui, box: Box, view: BaseView) -> None:
    """The Infusion or the Forge."""
    run, rest = view.state, box
    if run.stage == FORGE:
        buttons, rest = rest.cut_bottom(46, _GAP)
        ui.part(_draw_buttons, buttons, view)
    rack, rest = rest.cut_bottom(70 if box.h > 640 else 46, _GAP)
    preview, rest = rest.cut_bottom(56, 2)
    place, rest = rest.cut_bottom(NOTICE_HEIGHT, 2)
    wares, scene = rest.cut_bottom(min(_TALLEST_WARES, rest.h - _LEAST_SCENE - 10), 10)
    ui.part(_draw_scene, scene, view)
    ui.part(_draw_counter if run.stage == FORGE else _draw_gifts, wares, view)
    if ui.notice_place(place):
        ui.part(_draw_note, place, view)
    ui.part(_draw_preview, preview, view)
    ui.part(_draw_rack, rack, view)


def _draw_rack(ui: Ui, box: Box, view: BaseView) -> None:
    view.rack.draw(ui, box, view.words)


def _draw_buttons(ui: Ui, box: Box, view: BaseView) -> None:
    table = view.table
    reroll, leave = box.columns(2, 8)
    on_reroll = partial(table.act, "reroll") if "reroll" in table.session.legal else None
    button(ui, "reroll", view.describe("reroll"), reroll, on_reroll, icon="dice-multiple", size=14)
    button(
        ui, "leave", view.describe("leave"), leave, partial(table.act, "leave"), style="primary", icon="play"
    )
    badge(ui, table, "reroll", reroll, corner=True)
    badge(ui, table, "leave", leave, corner=True)


def _draw_scene(ui: Ui, box: Box, view: BaseView) -> None:
    run = view.state
    scenes.draw_scene(ui, box, scenes.forge() if run.stage == FORGE else scenes.infusion())
    row = box.inset(8).cut_top(30)[0]
    labels: tuple[tuple[Content, str, int], ...] = (
        (ui.t(f"merge.shop.{run.stage}"), CHALK, 19),
        ((Icon(ENERGY), str(ui.motion.count("energy", run.energy))), BRASS, 17),
        (ui.t("merge.shop.global", factor=wording.factor(run.multiplier)), HAZE, 12),
    )
    for text, ink, size in labels:
        row = row.cut_left(chip(ui, text, row, Hue(ink, DEEP, ink), size).w, 5)[1]


def _draw_note(ui: Ui, box: Box, view: BaseView) -> None:
    note, hue = _note(ui, view)
    ui.text(note, box, 13, hue.ink, align="centre", wrap=True)


def _note(ui: Ui, view: BaseView) -> tuple[Content, Hue]:
    """News, or else the synergy of the ware that is pointed at or of the first that has one."""
    run, words, theme = view.state, view.words, ui.theme
    if view.just_unlocked:
        news = ui.t("merge.news.unlocked", name=words.name(view.just_unlocked))
        return (Icon("lock-open-variant"), " ", news), theme.green
    pointed = (ui.controls.hovered or ui.controls.focused or "").partition(" ")[2]
    for index in sorted(range(len(run.offers)), key=lambda index: str(index) != pointed):
        for pair in partners(run, run.offers[index] or "").items():
            return (Icon(SYNERGY), " ", words.synergy(*pair)), theme.pink
    if view.news and run.stage != FORGE:
        return news_text(words, view.news), theme.gold
    return ui.t(f"merge.shop.{run.stage}_lead", phase=run.phase.number), theme.neutral


def _draw_preview(ui: Ui, box: Box, view: BaseView) -> None:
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


def _ware(ui: Ui, box: Box, view: BaseView, index: int, text: str) -> tuple[int, Touched | None]:
    """Makes an offer a control, if it can be had, and says how far down from its place it lies."""
    run = view.state
    action = f"{'buy' if run.stage == FORGE else 'take'} {index}"
    touched = None
    if action in view.table.session.legal:
        label = f"{view.describe(action)}. {text}"
        touched = ui.control(action, label, box, partial(view.table.act, action), radius=RADIUS)
    badge(ui, view.table, action, box.move(0, -1), corner=True)
    dealt = ui.motion.ease(("offer", run.stage, run.rerolls, index), 0, 160 + 40 * index, start=-10)
    return round(dealt) - 2 * bool(touched and touched.pointed), touched


def _face(view: BaseView, item: str) -> Face:
    return face_of(view.words, item)._replace(text=view.words.offer(view.state, item))


def _draw_card(ui: Ui, box: Box, view: BaseView, index: int, text_height: float = 0) -> None:
    run, item = view.state, str(view.state.offers[index])
    face = _face(view, item)
    down, touched = _ware(ui, box, view, index, face.text)
    picture = whole_face(ui, face, box.w, box.h, text_height)
    ribbon = Box(box.x + 7, box.y + 7, box.w - 14, 20)
    with ui.shifted(0, down):
        ui.place(picture, box.cx, box.cy, alpha=1 if touched or ui.is_inert else 0.7)
        if partners(run, item):
            chip(ui, (Icon(SYNERGY), ui.t("merge.kind.synergy")), ribbon, ui.theme.pink)
        elif item in run.ruleset.catalysts and item not in view.table.progress["unlocked"]:
            chip(ui, ui.t("merge.shop.new"), ribbon, ui.theme.green)


def _draw_counter(ui: Ui, box: Box, view: BaseView) -> None:
    run = view.state
    cells = [cell.cut_bottom(_PRICE_HEIGHT, 4) for cell in box.columns(max(len(run.offers), 3), _GAP)]
    faces = [_face(view, item) for item in run.offers if item]
    height = text_size(ui, faces, *cells[0][1][2:])[1] if faces else 0
    for index, ((tag, cell), item) in enumerate(zip(cells, run.offers, strict=False)):
        if item:
            _draw_card(ui, cell, view, index, height)
            ui.part(_draw_price, tag, view, item)
        else:
            ui.box(cell, None, RADIUS, ui.theme.line)
            ui.text(ui.t("merge.shop.sold"), cell, 15, ui.theme.muted, align="centre")


def _draw_gifts(ui: Ui, box: Box, view: BaseView) -> None:
    """The catalyst leads, with the plain rewards beside it."""
    run, words = view.state, view.words
    rewards = [index for index, item in enumerate(run.offers) if item not in run.ruleset.catalysts]
    if len(rewards) < len(run.offers):
        card, box = box.cut_left(142, 8)
        _draw_card(ui, card, view, 0)
    for cell, index in zip(box.rows(len(rewards), _GAP), rewards, strict=True):
        item = str(run.offers[index])
        card_row = Card(item, words.name(item), "", words.offer(run, item))
        down, touched = _ware(ui, cell, view, index, card_row.text)
        with ui.shifted(0, down):
            card_row.draw(ui, cell, words, touched)


def _fit(ui: Ui, box: Box, cards: list[Card]) -> list[tuple[Card, float]]:
    """Each card with its height, as roomy as lets all of them show without scrolling."""
    for size, padding in _DENSITIES:
        cards = [card._replace(text_size=size) for card in cards]
        heights = [card.height(ui, box.w, padding) for card in cards]
        spare = (box.h - sum(heights)) / len(cards) - _GAP
        if spare >= 0:
            break
    grown = (max(height, min(_TALLEST_ROW, int(height + spare))) for height in heights)
    return list(zip(cards, grown, strict=True))


def _draw_price(ui: Ui, box: Box, view: BaseView, item: str) -> None:
    run = view.state
    cost = price(run, item)
    problem = "full" if not has_room(run, item) else "short" if cost > run.energy else None
    if problem:
        chip(
            ui, (Icon(ENERGY), f"{cost} ", ui.t(f"merge.shop.{problem}")), box, ui.theme.neutral, 12, "centre"
        )
    else:
        chip(ui, (Icon(ENERGY), f"{cost} "), box, Hue(DEEP, BRASS, BRASS), 17, "centre")


def _held_card(ui: Ui, view: BaseView, name: str) -> Card:
    """In place of its kind, it names the synergies that would go with it."""
    card, pink = card_for(view.words, name), ui.theme.pink.ink
    lost = ui.t("merge.reward.between").join(map(view.words.name, partners(view.state, name)))
    warning = (Icon(SYNERGY, pink), " ", Span(ui.t("merge.shop.loses", names=lost), pink))
    return card._replace(kind=warning) if lost else card


def draw_replace(ui: Ui, box: Box, view: BaseView) -> None:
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
            badge(ui, view.table, action, cell.move(0, -2), corner=True)
    button(ui, "cancel", view.describe("cancel"), cancel, partial(view.table.act, "cancel"))
    badge(ui, view.table, "cancel", cancel.move(0, cancel.h / 2), corner=True)
