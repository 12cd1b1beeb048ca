"""The quiet rooms: rest sites, shops, treasure and events."""

from collections.abc import Sequence
from functools import partial

from climb.games.deck.rules.model import Card, Change
from climb.games.deck.rules.state import Offer
from climb.games.deck.rules.visit import removable, rest_heal, upgradable
from climb.games.deck.view.faces import draw_cost
from climb.games.deck.view.lists import pick_card, ring
from climb.games.deck.view.notes import about
from climb.games.deck.view.reward import draw_take_or_skip
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import STORIES, symbol
from climb.games.deck.wording import Note, Wording
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Icon, Span, plain
from climb.ui.widgets import button, panel, shade

_CHOICE_INSET = 14


def _ware(ui: Ui, selection: Selection, box: Box, verb: str, index: int) -> None:
    """An offer as the control `take I` or `buy I`; one that is too dear only explains itself."""
    words, run, action = selection.words, selection.table.state, f"{verb} {index}"
    offer, legal = run.offers[index], action in selection.table.session.legal
    _draw_offer(ui, box, offer, legal)
    if offer.sold:
        return
    item, name = offer.item, words.name(offer.item)
    if not legal:
        why = Note("refusal", "", words("ui.short_of_gold", price=offer.price, gold=run.gold))
        selection.exhibit(ui, f"ware:{index}", name, box, lambda: [*about(words, item), why])
    elif selection.choice(ui, action, f"{words(f'action.{verb}', name=name)}. {words.text(item)}", box):
        ring(ui, box, 12)
        notes = words.item_notes(item) + (selection.again_note(ui, verb) if verb == "buy" else [])
        if notes:
            selection.explain(ui, notes, box)


@steady
def _draw_offer(ui: Painter, box: Box, offer: Offer, affordable: bool) -> None:
    """A card or a relic with its whole text, and its price if it has one."""
    theme, words, item = ui.theme, Wording(ui.t), offer.item
    if offer.sold:
        ui.box(box, None, 12, theme.line)
        ui.text(words("ui.sold"), box, 13, theme.muted, align="centre")
        return
    icon, hue = symbol(theme, item)
    ui.box(box, theme.surface, 12)
    art, rest = box.cut_left(52, 8)
    with ui.clip(art):
        ui.box(box, hue.soft, 12)
    kind = words("ui.relic")
    if isinstance(item, Card):
        draw_cost(ui, item, art.x + 13, art.y + 13)
        kind, art = words(f"rarity.{item.rarity}"), art.move(4, 5)
    ui.icon(icon, art.cx, art.cy, 28, hue.ink)
    title, text = Box.around(rest.cx - 4, rest.cy, rest.w - 8, 52).cut_top(19)
    ui.text((Span(words.name(item), bold=True), "  ", Span(kind, theme.muted)), title, 13)
    ui.text(words.text(item), text, 12, wrap=True, valign="top")
    if offer.price:
        mark, ink = ("circle-multiple", theme.gold.ink) if affordable else ("lock", theme.red.ink)
        ui.text((Icon(mark), f" {offer.price}"), title, 14, ink, bold=True, align="right")


def draw_treasure(ui: Ui, selection: Selection, box: Box) -> None:
    buttons, box = box.cut_bottom(TOUCH, 8)
    count = len(selection.table.state.offers)
    wares, scene = box.cut_bottom(72 * count - 6, 8)
    _scene(ui, scene, "treasure", "treasure-chest", selection.words("ui.relics_help"))
    column = Column(wares)
    for index in range(count):
        _ware(ui, selection, column.take(66, gap=6), "take", index)
    draw_take_or_skip(ui, selection, buttons)


def draw_shop(ui: Ui, selection: Selection, box: Box) -> None:
    run, words = selection.table.state, selection.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    if selection.removing:
        pick_card(ui, selection, box, "remove", removable(run))
        button(ui, "cancel", ui.t("shell.cancel"), buttons, lambda: setattr(selection, "removing", False))
        return
    for index, row in enumerate(box.rows(len(run.offers), 5)):
        _ware(ui, selection, row, "buy", index)
    leave, removal = buttons.cut_right(120, 8)
    on_removal = (
        (lambda: setattr(selection, "removing", True))
        if "remove 0" in selection.table.session.legal
        else None
    )
    label = words("ui.removal", n=run.removal) if run.removal else words("ui.removed")
    button(ui, "removal", label, removal, on_removal, icon="content-cut", size=14)
    button(ui, "leave", words("action.leave"), leave, partial(selection.table.act, "leave"), style="primary")


def draw_rest(ui: Ui, selection: Selection, box: Box) -> None:
    run, words = selection.table.state, selection.words
    scene, box = box.cut_top(84, 8)
    _scene(ui, scene, "rest", "campfire", words("ui.rest_help"))
    rest, box = box.cut_top(50, 6)
    label, on_rest = words("action.rest", n=rest_heal(run)), partial(selection.table.act, "rest")
    button(ui, "rest", label, rest, on_rest, style="soft", hue=ui.theme.green, icon="heart-plus")
    if upgradable(run):
        title, box = box.cut_top(24, 4)
        ui.text(words("ui.or_upgrade"), title, 14, ui.theme.muted, align="centre")
        pick_card(ui, selection, box, "upgrade", upgradable(run))


def draw_pick(ui: Ui, selection: Selection, box: Box) -> None:
    run = selection.table.state
    pick_card(ui, selection, box, run.phase, upgradable(run) if run.phase == "upgrade" else removable(run))


def draw_story(ui: Ui, selection: Selection, box: Box) -> None:
    story, words = selection.table.state.story, selection.words
    assert story is not None
    outcomes = [_outcome(ui, words, changes) for changes in story.choices.values()]
    heights = [ui.text_height(outcome, box.w - 2 * _CHOICE_INSET, 13) + 44 for outcome in outcomes]
    choices, scene = box.cut_bottom(sum(heights) + 6 * (len(heights) - 1), 8)
    _scene(ui, scene, "event", STORIES.get(story.id, "help"), words(f"event.{story.id}.text"))
    column = Column(choices)
    for index, name in enumerate(story.choices):
        row, title = column.take(heights[index], gap=6), words(f"event.{story.id}.{name}")
        _story_choice(ui, selection, row, f"choose {index}", title, outcomes[index])


def _outcome(ui: Ui, words: Wording, changes: Sequence[Change]) -> Content:
    """What a choice does, and then what any curse in it does."""
    asides = [words("ui.aside", name=note.name, text=note.text) for note in words.notes(changes)]
    text = words.sentences(words.commands(changes) or [words("text.nothing")])
    return (text, *[Span(f"\n{aside}", ui.theme.muted) for aside in asides])


def _story_choice(ui: Ui, selection: Selection, box: Box, action: str, title: str, outcome: Content) -> None:
    theme, legal = ui.theme, action in selection.table.session.legal
    heading, detail = box.inset(_CHOICE_INSET, 10).cut_top(23)
    if legal:
        touched = ui.control(action, f"{title}. {plain(outcome)}", box, partial(selection.table.act, action))
        ui.box(box, shade(ui, theme.surface, touched), 12, theme.line)
        ui.text(title, heading, 15, theme.accent.ink, bold=True)
    else:
        ui.box(box, theme.sunken, 12)
        ui.text((Icon("lock"), f" {title}"), heading, 15, theme.muted, bold=True)
    ui.text(outcome, detail, 13, theme.ink if legal else theme.muted, wrap=True, valign="top")


def _scene(ui: Ui, box: Box, room: str, icon: str, text: str) -> None:
    """A room's emblem over a line or two, or beside them where there is little height."""
    hue = symbol(ui.theme, room)[1]
    panel(ui, box, hue.soft, 16)
    inner, tall = box.inset(12, 10), box.h > 150
    caption, art = inner.cut_bottom(48) if tall else inner.cut_right(inner.w - 76, 12)
    radius = min(art.h / 2 - 4 * tall, art.w / 2, 58)
    ui.circle(art.cx, art.cy, radius, ui.theme.surface)
    drop = ui.motion.ease(("deck emblem", icon), 0, 240, start=10)
    ui.icon(icon, art.cx, art.cy + drop, radius * 1.2, hue.vivid)
    ui.text(text, caption, 15, align="centre" if tall else "left", wrap=True)
