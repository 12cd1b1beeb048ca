"""The rooms without a fight: rest sites, shops, treasure and events."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from climb.games.deck.rules.model import Card, Change, Potion, Relic
from climb.games.deck.rules.visit import removable, rest_heal, upgradable
from climb.games.deck.view.belt import draw_trinket
from climb.games.deck.view.faces import face
from climb.games.deck.view.lists import pick_card
from climb.games.deck.view.notes import about
from climb.games.deck.view.reward import draw_take_or_skip
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.stage import LEAST_HEIGHT, draw_stage
from climb.games.deck.wording import Note, Wording
from climb.ui.badges import badge
from climb.ui.controls import Drag
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Align
from climb.ui.theme import Colour
from climb.ui.typeset import Content, Icon, Span, plain
from climb.ui.widgets import button, panel, shade

_CHOICE_INSET, _ROW, _BADGE, _SMALL_ART = 14, 51, 57, 20


def _ware(ui: Ui, selection: Selection, box: Box, verb: str, index: int, wares: Box) -> None:
    """An offer as the control `take I` or `buy I`; one that cannot be had only explains itself.

    Its note lies clear of all the `wares`, and names it unless a button does.
    """
    words, run, action = selection.words, selection.table.state, f"{verb} {index}"
    offer = run.offers[index]
    item, name = offer.item, words.name(offer.item)
    if offer.sold:
        return
    notes = about(words, item) if verb == "buy" else words.item_notes(item)
    text, is_listed = words.text(item), verb == "buy" and not isinstance(item, Card)
    if action not in selection.table.session.legal:
        key = "ui.short_of_gold" if offer.price > run.gold else "ui.belt_full"
        why = Note("refusal", "", words(key, price=offer.price, gold=run.gold))
        selection.inspectable(ui, f"ware:{index}", f"{name}. {text}", box, lambda: [*notes, why], wares)
    elif selection.choice(ui, action, f"{words(f'action.{verb}', name=name)}. {text}", box, not is_listed):
        ui.box(box.inset(-1), None, 11, ui.theme.gold.vivid, 3.5)
        if notes := notes + (selection.second_tap_note(ui, verb) if verb == "buy" else []):
            selection.explain(ui, notes, wares)


def _point_at(selection: Selection, action: str, drag: Drag) -> None:
    if drag.phase == "end":
        selection.selected = action


def draw_treasure(ui: Ui, selection: Selection, box: Box) -> None:
    offers, words = selection.table.state.offers, selection.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    wares, scene = box.cut_bottom(min(76 * len(offers), box.h - LEAST_HEIGHT - 8), 8)
    places = draw_stage(ui, selection, scene)
    for index, (offer, row) in enumerate(zip(offers, wares.rows(max(1, len(offers)), 6), strict=False)):
        assert isinstance(offer.item, Relic)
        if places:
            draw_trinket(ui, places[index], offer.item)
            ui.gesture(places[index], partial(_point_at, selection, f"take {index}"))
        panel(ui, row)
        if offer.item.drawback:
            ui.box(row, None, 12, ui.theme.pink.vivid, 1.2)
        art, rest = row.inset(6, 3).cut_left(54, 8)
        draw_trinket(ui, Box.around(art.cx, art.cy, 54), offer.item)
        said, gain = words.text(offer.item), words.text(replace(offer.item, drawback=None))
        drawback = Span(said.removeprefix(gain), ui.theme.red.ink)
        text = (Span(words.name(offer.item), bold=True), "\n", gain, drawback)
        ui.text(text, rest, 14, wrap=True)
        _ware(ui, selection, row, "take", index, wares)
    draw_take_or_skip(ui, selection, buttons)


def draw_shop(ui: Ui, selection: Selection, box: Box) -> None:
    run, words = selection.table.state, selection.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    if selection.removing:
        _draw_picking(ui, selection, box, "remove", removable(run))
        button(ui, "cancel", ui.t("shell.cancel"), buttons, lambda: setattr(selection, "removing", False))
        return
    _draw_wares(ui, selection, box)
    leave, removal = buttons.cut_right(120, 8)
    removals = [action for action in selection.table.session.legal if action.startswith("remove")]
    on_removal = (lambda: setattr(selection, "removing", True)) if removals else None
    label = words("ui.removal", n=run.removal) if run.removal else words("ui.removed")
    button(ui, "removal", label, removal, on_removal, icon="content-cut", size=14)
    badge(ui, selection.table, removals, removal, corner=True)
    button(ui, "leave", words("action.leave"), leave, partial(selection.table.act, "leave"), style="primary")
    selection.tag(ui, "leave", leave)


def _draw_wares(ui: Ui, selection: Selection, box: Box) -> None:
    """The cards stand on the counter. Under them each relic has a row, and the potions share one."""
    offers = selection.table.state.offers
    cards, relics, potions = (
        [index for index, offer in enumerate(offers) if isinstance(offer.item, kind)]
        for kind in (Card, Relic, Potion)
    )
    rows = [[index] for index in relics] + [potions] * bool(potions)
    listed, rest = box.cut_bottom(len(rows) * (_ROW + 4), 2)
    shelf, scene = rest.cut_bottom(min(184, rest.h - LEAST_HEIGHT) * bool(cards))
    draw_stage(ui, selection, scene, below=box.bottom + 2 - scene.bottom)
    wares = box.cut_top(scene.h)[1]
    for index, cell in zip(cards, shelf.columns(max(1, len(cards)), 5), strict=False):
        price, card = cell.cut_bottom(20, 1)
        if _draw_price(ui, selection, price, index, "#ffd964", "#e4d6c8", "centre"):
            item = offers[index].item
            assert isinstance(item, Card)
            ui.place(face(ui, selection.words, item, size=(min(card.w, 100), card.h)), card.cx, card.cy)
            _ware(ui, selection, card, "buy", index, wares)
        else:
            ui.box(card, "#452817", 8)
    for indexes, row in zip(rows, listed.rows(max(1, len(rows))), strict=False):
        for index, cell in zip(indexes, row.inset(0, 2).columns(len(indexes), 4), strict=True):
            _draw_listed(ui, selection, cell, index)
            _ware(ui, selection, cell, "buy", index, wares)


def _draw_listed(ui: Ui, selection: Selection, box: Box, index: int) -> None:
    words, theme, offer = selection.words, ui.theme, selection.table.state.offers[index]
    assert not isinstance(offer.item, Card)
    ui.box(box, theme.sunken if offer.sold else theme.surface, 10)
    art, rest = box.inset(3, 1).cut_left(44 if box.w > 200 else 32, 4)
    head, text = rest.cut_right(3)[1].move(0, 1).cut_top(16)
    if ui.text_height(words.text(offer.item), text.w, 12) > text.h + 4:  # the picture gives way
        art, text = art.cut_top(_SMALL_ART)[0], Box(box.x + 5, text.y, box.w - 8, text.h)
    price, name = head.cut_right(46)
    # Rows stand too close for a badge on their edge.
    if selection.table.advice and f"buy {index}" in selection.table.session.legal:
        corner = Box(box.x, box.y + 10, _BADGE, 1)
        badge(ui, selection.table, f"buy {index}", corner)
        name, art = name.cut_left(corner.right + 2 - name.x)[1], art.cut_top(_SMALL_ART)[1]
    ui.text(
        words.name(offer.item), name, 13, theme.muted if offer.sold else theme.ink, bold=True, ellipsis=True
    )
    if _draw_price(ui, selection, price, index, theme.gold.ink, theme.muted, "right"):
        if art.h >= _SMALL_ART:
            draw_trinket(ui, Box.around(art.cx, art.cy, min(art.w, art.h)), offer.item)
        may_cut = words.ruleset.is_designed
        ui.text(words.text(offer.item), text, 12, theme.muted, wrap=True, valign="top", ellipsis=may_cut)


def _draw_price(
    ui: Ui, selection: Selection, box: Box, index: int, ink: Colour, dull: Colour, align: Align
) -> bool:
    """Says whether the offer is still for sale."""
    offer, affordable = selection.table.state.offers[index], f"buy {index}" in selection.table.session.legal
    price: Content = (Icon("circle-multiple" if affordable else "lock"), f" {offer.price}")
    ui.text(
        selection.words("ui.sold") if offer.sold else price,
        box,
        14,
        ink if affordable else dull,
        bold=True,
        align=align,
    )
    return not offer.sold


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
