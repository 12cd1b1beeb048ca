"""The quiet rooms: rest sites, shops, treasure and events."""

from collections.abc import Sequence
from functools import partial

from climb.games.deck.model import Card, Change
from climb.games.deck.state import Offer
from climb.games.deck.view.desk import Desk
from climb.games.deck.view.faces import draw_cost
from climb.games.deck.view.lists import pick_card, ring
from climb.games.deck.view.notes import about
from climb.games.deck.view.reward import draw_take_or_skip
from climb.games.deck.view.symbols import STORIES, symbol
from climb.games.deck.visit import removable, rest_heal, upgradable
from climb.games.deck.wording import Note, Wording
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Icon, Span, plain
from climb.ui.widgets import button, panel, shade

_CHOICE_INSET = 14


def _ware(ui: Ui, desk: Desk, box: Box, verb: str, index: int) -> None:
    """An offer as the control `take I` or `buy I`; one that is too dear only explains itself."""
    words, run, action = desk.words, desk.table.state, f"{verb} {index}"
    offer, legal = run.offers[index], action in desk.table.session.legal
    _draw_offer(ui, box, offer, legal)
    if offer.sold:
        return
    item, name = offer.item, words.name(offer.item)
    if not legal:
        why = Note("refusal", "", words("ui.short_of_gold", price=offer.price, gold=run.gold))
        desk.exhibit(ui, f"ware:{index}", name, box, lambda: [*about(words, item), why])
    elif desk.choice(ui, action, f"{words(f'action.{verb}', name=name)}. {words.text(item)}", box):
        ring(ui, box, 12)
        notes = words.item_notes(item) + (desk.again_note(ui, verb) if verb == "buy" else [])
        if notes:
            desk.explain(ui, notes, box)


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


def draw_treasure(ui: Ui, desk: Desk, box: Box) -> None:
    buttons, box = box.cut_bottom(TOUCH, 8)
    count = len(desk.table.state.offers)
    wares, scene = box.cut_bottom(72 * count - 6, 8)
    _scene(ui, scene, "treasure", "treasure-chest", desk.words("ui.relics_help"))
    column = Column(wares)
    for index in range(count):
        _ware(ui, desk, column.take(66, gap=6), "take", index)
    draw_take_or_skip(ui, desk, buttons)


def draw_shop(ui: Ui, desk: Desk, box: Box) -> None:
    run, words = desk.table.state, desk.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    if desk.removing:
        pick_card(ui, desk, box, "remove", removable(run))
        button(ui, "cancel", ui.t("shell.cancel"), buttons, lambda: setattr(desk, "removing", False))
        return
    for index, row in enumerate(box.rows(len(run.offers), 5)):
        _ware(ui, desk, row, "buy", index)
    leave, removal = buttons.cut_right(120, 8)
    on_removal = (lambda: setattr(desk, "removing", True)) if "remove 0" in desk.table.session.legal else None
    label = words("ui.removal", n=run.removal) if run.removal else words("ui.removed")
    button(ui, "removal", label, removal, on_removal, icon="content-cut", size=14)
    button(ui, "leave", words("action.leave"), leave, partial(desk.table.act, "leave"), style="primary")


def draw_rest(ui: Ui, desk: Desk, box: Box) -> None:
    run, words = desk.table.state, desk.words
    scene, box = box.cut_top(84, 8)
    _scene(ui, scene, "rest", "campfire", words("ui.rest_help"))
    rest, box = box.cut_top(50, 6)
    label, on_rest = words("action.rest", n=rest_heal(run)), partial(desk.table.act, "rest")
    button(ui, "rest", label, rest, on_rest, style="soft", hue=ui.theme.green, icon="heart-plus")
    if upgradable(run):
        title, box = box.cut_top(24, 4)
        ui.text(words("ui.or_upgrade"), title, 14, ui.theme.muted, align="centre")
        pick_card(ui, desk, box, "upgrade", upgradable(run))


def draw_pick(ui: Ui, desk: Desk, box: Box) -> None:
    run = desk.table.state
    pick_card(ui, desk, box, run.phase, upgradable(run) if run.phase == "upgrade" else removable(run))


def draw_story(ui: Ui, desk: Desk, box: Box) -> None:
    story, words = desk.table.state.story, desk.words
    assert story is not None
    outcomes = [_outcome(ui, words, changes) for changes in story.choices.values()]
    heights = [ui.text_height(outcome, box.w - 2 * _CHOICE_INSET, 13) + 44 for outcome in outcomes]
    choices, scene = box.cut_bottom(sum(heights) + 6 * (len(heights) - 1), 8)
    _scene(ui, scene, "event", STORIES.get(story.id, "help"), words(f"event.{story.id}.text"))
    column = Column(choices)
    for index, name in enumerate(story.choices):
        row, title = column.take(heights[index], gap=6), words(f"event.{story.id}.{name}")
        _story_choice(ui, desk, row, f"choose {index}", title, outcomes[index])


def _outcome(ui: Ui, words: Wording, changes: Sequence[Change]) -> Content:
    """What a choice does, and then what any curse in it does."""
    asides = [words("ui.aside", name=note.name, text=note.text) for note in words.notes(changes)]
    text = words.sentences(words.commands(changes) or [words("text.nothing")])
    return (text, *[Span(f"\n{aside}", ui.theme.muted) for aside in asides])


def _story_choice(ui: Ui, desk: Desk, box: Box, action: str, title: str, outcome: Content) -> None:
    theme, legal = ui.theme, action in desk.table.session.legal
    heading, detail = box.inset(_CHOICE_INSET, 10).cut_top(23)
    if legal:
        touched = ui.control(action, f"{title}. {plain(outcome)}", box, partial(desk.table.act, action))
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
