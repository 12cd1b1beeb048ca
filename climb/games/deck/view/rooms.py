"""The rooms without a fight: rest sites, shops, treasure and events."""

from collections.abc import Sequence
from functools import partial
from zlib import crc32

from climb.games.deck.rules.model import Card, Change, Potion, Relic
from climb.games.deck.rules.visit import removable, rest_heal, upgradable
from climb.games.deck.view.belt import draw_bottle
from climb.games.deck.view.faces import face
from climb.games.deck.view.lists import pick_card, ring
from climb.games.deck.view.notes import about
from climb.games.deck.view.pictures.pen import INK
from climb.games.deck.view.reward import draw_take_or_skip
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.stage import LEAST_HEIGHT, draw_stage
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Note, Wording
from climb.ui.badges import badge
from climb.ui.controls import Drag
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Painter
from climb.ui.patterns import COLOURS
from climb.ui.typeset import Content, Icon, Span, plain
from climb.ui.widgets import button, panel, shade

_CHOICE_INSET = 14


def _ware(ui: Ui, selection: Selection, box: Box, verb: str, index: int) -> None:
    """An offer as the control `take I` or `buy I`; one that cannot be had only explains itself."""
    words, run, action = selection.words, selection.table.state, f"{verb} {index}"
    offer = run.offers[index]
    item, name = offer.item, words.name(offer.item)
    if offer.sold:
        return
    if action not in selection.table.session.legal:
        key = "ui.short_of_gold" if offer.price > run.gold else "ui.belt_full"
        why = Note("refusal", "", words(key, price=offer.price, gold=run.gold))
        selection.inspectable(ui, f"ware:{index}", name, box, lambda: [*about(words, item), why])
    elif selection.choice(ui, action, f"{words(f'action.{verb}', name=name)}. {words.text(item)}", box):
        ring(ui, box, 10)
        notes = (
            [*about(words, item), *selection.second_tap_note(ui, verb)]
            if verb == "buy"
            else words.item_notes(item)
        )
        if notes:
            selection.explain(ui, notes, box)


def _draw_trinket(ui: Painter, box: Box, item: Relic | Potion) -> None:
    if isinstance(item, Potion):
        draw_bottle(ui, item, box)
        return
    icon, hue = symbol(ui.theme, item)
    # A medal, whose enamel tells it from its neighbours.
    enamel, glow = list(COLOURS.values())[crc32(item.id.encode()) % len(COLOURS)]
    ui.circle(box.cx, box.cy, box.w / 2 - 1, hue.vivid, INK, 1.5)
    ui.circle(box.cx, box.cy, box.w * 0.41, enamel)
    ui.icon(icon, box.cx, box.cy, box.w * 0.54, glow)


def _point_at(selection: Selection, action: str, drag: Drag) -> None:
    if drag.phase == "end":
        selection.selected = action


def draw_treasure(ui: Ui, selection: Selection, box: Box) -> None:
    offers, words = selection.table.state.offers, selection.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    wares, scene = box.cut_bottom(min(76 * len(offers), box.h - LEAST_HEIGHT - 8), 8)
    draw_stage(ui, selection, scene)
    if scene.h >= 300 and offers:
        halo = Box(scene.x + 60, scene.bottom - 268, scene.w - 60, 72)
        for index, (offer, cell) in enumerate(zip(offers, halo.columns(len(offers)), strict=True)):
            assert isinstance(offer.item, Relic)
            _draw_trinket(ui, Box.around(cell.cx, cell.cy, min(72, cell.w - 6)), offer.item)
            ui.gesture(cell, partial(_point_at, selection, f"take {index}"))
    for index, (offer, row) in enumerate(zip(offers, wares.rows(max(1, len(offers)), 6), strict=False)):
        assert isinstance(offer.item, Relic)
        panel(ui, row)
        art, rest = row.inset(8, 3).cut_left(50, 10)
        _draw_trinket(ui, Box.around(art.cx, art.cy, 50), offer.item)
        text = (Span(words.name(offer.item), bold=True), "\n", words.text(offer.item))
        ui.text(text, rest, 14, wrap=True)
        _ware(ui, selection, row, "take", index)
    draw_take_or_skip(ui, selection, buttons)


def draw_shop(ui: Ui, selection: Selection, box: Box) -> None:
    run, words = selection.table.state, selection.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    if selection.removing:
        _draw_picking(ui, selection, box, "remove", removable(run))
        button(ui, "cancel", ui.t("shell.cancel"), buttons, lambda: setattr(selection, "removing", False))
        return
    cards = [index for index, offer in enumerate(run.offers) if isinstance(offer.item, Card)]
    trinkets = [index for index in range(len(run.offers)) if index not in cards]
    lower, box = box.cut_bottom(100 if box.h < 560 else 122, 11)
    upper, scene = box.cut_bottom(min(236 if box.h > 450 else 196, box.h - LEAST_HEIGHT - 8), 8)
    draw_stage(ui, selection, scene)
    for shelf, indexes in ((upper, cards), (lower, trinkets)):
        plank, goods = shelf.cut_bottom(22, 2)
        ui.box(plank, "#7d4a26", 5)
        for index, cell in zip(indexes, goods.columns(max(1, len(indexes)), 5), strict=False):
            _draw_on_shelf(ui, selection, cell, index)
    leave, removal = buttons.cut_right(120, 8)
    removals = [action for action in selection.table.session.legal if action.startswith("remove")]
    on_removal = (lambda: setattr(selection, "removing", True)) if removals else None
    label = words("ui.removal", n=run.removal) if run.removal else words("ui.removed")
    button(ui, "removal", label, removal, on_removal, icon="content-cut", size=14)
    badge(ui, selection.table, removals, removal, corner=True)
    button(ui, "leave", words("action.leave"), leave, partial(selection.table.act, "leave"), style="primary")
    selection.tag(ui, "leave", leave)


def _draw_on_shelf(ui: Ui, selection: Selection, box: Box, index: int) -> None:
    words, theme, offer = selection.words, ui.theme, selection.table.state.offers[index]
    if offer.sold:
        ui.text(words("ui.sold"), box, 13, theme.muted, align="centre")
        return
    if isinstance(offer.item, Card):
        ui.place(face(ui, words, offer.item, size=(min(box.w, 100), box.h)), box.cx, box.cy)
    else:
        name, art = box.cut_bottom(28)
        _draw_trinket(ui, Box.around(art.cx, art.cy, min(64, art.h - 2)), offer.item)
        ui.text(words.name(offer.item), name, 12, bold=True, align="centre", wrap=True)
    affordable = f"buy {index}" in selection.table.session.legal
    price = (Icon("circle-multiple" if affordable else "lock"), f" {offer.price}")
    ink = "#ffd964" if affordable else "#e4d6c8"
    ui.text(price, Box(box.x, box.bottom + 2, box.w, 22), 15, ink, bold=True, align="centre")
    _ware(ui, selection, box, "buy", index)


def _stage_above(ui: Ui, selection: Selection, box: Box, needed: float) -> Box:
    """The stage takes what the room's contents leave. Returns their box."""
    scene, rest = box.cut_top(max(LEAST_HEIGHT, min(300, box.h - needed - 8)), 8)
    draw_stage(ui, selection, scene)
    return rest


def _list_height(count: int) -> float:
    return (TOUCH + 5) * -(-count // 3)


def _draw_picking(ui: Ui, selection: Selection, box: Box, verb: str, indexes: Sequence[int]) -> None:
    pick_card(ui, selection, _stage_above(ui, selection, box, _list_height(len(indexes))), verb, indexes)


def draw_rest(ui: Ui, selection: Selection, box: Box) -> None:
    run, words = selection.table.state, selection.words
    box = _stage_above(ui, selection, box, min(box.h - 120, 84 + _list_height(len(upgradable(run)))))
    rest, box = box.cut_top(50, 6)
    label, on_rest = words("action.rest", n=rest_heal(run)), partial(selection.table.act, "rest")
    button(ui, "rest", label, rest, on_rest, style="primary", hue=ui.theme.green, icon="heart-plus")
    selection.tag(ui, "rest", rest)
    if upgradable(run):
        title, box = box.cut_top(19, 9)
        ui.text(words("ui.or_upgrade"), title, 14, ui.theme.muted, align="centre")
        pick_card(ui, selection, box, "upgrade", upgradable(run))


def draw_pick(ui: Ui, selection: Selection, box: Box) -> None:
    run = selection.table.state
    _draw_picking(
        ui, selection, box, run.phase, upgradable(run) if run.phase == "upgrade" else removable(run)
    )


def draw_story(ui: Ui, selection: Selection, box: Box) -> None:
    story, words = selection.table.state.story, selection.words
    assert story is not None
    outcomes = [_outcome(ui, words, changes) for changes in story.choices.values()]
    heights = [ui.text_height(outcome, box.w - 2 * _CHOICE_INSET, 13) + 38 for outcome in outcomes]
    choices, scene = box.cut_bottom(sum(heights) + 6 * (len(heights) - 1), 8)
    text = words(f"event.{story.id}.text")
    caption, scene = scene.cut_bottom(ui.text_height(text, box.w - 8, 15), 8)
    draw_stage(ui, selection, scene)
    ui.text(text, caption.inset(4, 0), 15, align="centre", wrap=True)
    column = Column(choices)
    for index, name in enumerate(story.choices):
        row, title = column.take(heights[index], gap=6), words(f"event.{story.id}.{name}")
        _story_choice(ui, selection, row, f"choose {index}", title, outcomes[index])
        selection.tag(ui, f"choose {index}", row)


def _outcome(ui: Ui, words: Wording, changes: Sequence[Change]) -> Content:
    """What a choice does, and then what any curse in it does."""
    asides = [words("ui.aside", name=note.name, text=note.text) for note in words.notes(changes)]
    text = words.sentences(words.commands(changes) or [words("text.nothing")])
    return (text, *[Span(f"\n{aside}", ui.theme.muted) for aside in asides])


def _story_choice(ui: Ui, selection: Selection, box: Box, action: str, title: str, outcome: Content) -> None:
    theme, legal = ui.theme, action in selection.table.session.legal
    heading, detail = box.inset(_CHOICE_INSET, 7).cut_top(23)
    if legal:
        touched = ui.control(action, f"{title}. {plain(outcome)}", box, partial(selection.table.act, action))
        ui.box(box, shade(ui, theme.surface, touched), 12, theme.line)
        ui.text(title, heading, 15, theme.accent.ink, bold=True)
    else:
        ui.box(box, theme.sunken, 12)
        ui.text((Icon("lock"), f" {title}"), heading, 15, theme.muted, bold=True)
    ui.text(outcome, detail, 13, theme.ink if legal else theme.muted, wrap=True, valign="top")
