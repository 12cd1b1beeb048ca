"""The quiet rooms: rest sites, shops, treasure and events."""

from functools import partial

from climb.games.deck.model import Card
from climb.games.deck.state import Offer
from climb.games.deck.view.desk import Desk
from climb.games.deck.view.faces import draw_cost
from climb.games.deck.view.lists import pick_card, ring
from climb.games.deck.view.notes import about
from climb.games.deck.view.symbols import STORIES, symbol
from climb.games.deck.visit import removable, rest_heal, upgradable
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import button, shade


def _ware(ui: Ui, desk: Desk, box: Box, offer: Offer, action: str) -> None:
    """A card or a relic with its whole text, and its price if it has one."""
    theme, words, item = ui.theme, desk.words, offer.item
    if offer.sold:
        ui.box(box, None, 12, theme.line)
        ui.text(words("ui.sold"), box, 13, theme.muted, align="centre")
        return
    icon, hue = symbol(theme, item)
    legal, name = action in desk.table.session.legal, words.name(item)
    ui.box(box, theme.surface, 12)
    art, rest = box.cut_left(52, 8)
    with ui.clip(art):
        ui.box(box, hue.soft, 12)
    is_card = isinstance(item, Card)
    ui.icon(icon, art.cx + 4 * is_card, art.cy + 5 * is_card, 28, hue.ink)
    if isinstance(item, Card):
        draw_cost(ui, item, art.x + 13, art.y + 13)
    title, text = Box.around(rest.cx - 4, rest.cy, rest.w - 8, 52).cut_top(19)
    kind = words(f"rarity.{item.rarity}") if isinstance(item, Card) else words("ui.relic")
    ui.text((Span(name, bold=True), "  ", Span(kind, theme.muted)), title, 13)
    ui.text(words.text(item), text, 12, wrap=True, valign="top")
    if offer.price:
        ink = theme.gold.ink if legal else theme.red.ink
        ui.text(
            (Icon("circle-multiple" if legal else "lock"), f" {offer.price}"),
            title,
            14,
            ink,
            bold=True,
            align="right",
        )
    if not legal:
        desk.exhibit(ui, action.replace("buy ", "ware:"), name, box, partial(about, words, item))
    elif desk.choice(
        ui, action, f"{words(f'action.{action.split()[0]}', name=name)}. {words.text(item)}", box
    ):
        ring(ui, box, 12)
        notes = words.item_notes(item) + desk.again_note(ui)
        if notes:
            desk.explain(ui, notes, box)


def draw_treasure(ui: Ui, desk: Desk, box: Box) -> None:
    skip, box = box.cut_bottom(TOUCH, 8)
    offers = desk.table.state.offers
    scene, box = box.cut_top(box.h - 72 * len(offers))
    _emblem(ui, scene, "treasure", "treasure-chest")
    column = Column(box)
    for index, offer in enumerate(offers):
        _ware(ui, desk, column.take(66, gap=6), offer, f"take {index}")
    button(ui, "skip", desk.words("action.skip"), skip, partial(desk.table.act, "skip"))


def draw_shop(ui: Ui, desk: Desk, box: Box) -> None:
    run, words = desk.table.state, desk.words
    buttons, box = box.cut_bottom(TOUCH, 8)
    if desk.removing:
        pick_card(ui, desk, box, "remove", removable(run))
        button(ui, "cancel", ui.t("shell.cancel"), buttons, lambda: setattr(desk, "removing", False))
        return
    for index, row in enumerate(box.rows(len(run.offers), 5)):
        _ware(ui, desk, row, run.offers[index], f"buy {index}")
    leave, removal = buttons.cut_right(120, 8)
    on_removal = (lambda: setattr(desk, "removing", True)) if "remove 0" in desk.table.session.legal else None
    label = words("ui.removal", n=run.removal) if run.removal else words("ui.removed")
    button(ui, "removal", label, removal, on_removal, icon="content-cut", size=14)
    button(ui, "leave", words("action.leave"), leave, partial(desk.table.act, "leave"), style="primary")


def draw_rest(ui: Ui, desk: Desk, box: Box) -> None:
    run, words = desk.table.state, desk.words
    scene, box = box.cut_top(92, 4)
    _emblem(ui, scene, "rest", "campfire")
    rest, box = box.cut_top(50, 6)
    healed = min(rest_heal(run), run.player.max_hp - run.player.hp)
    label = words("action.rest", n=healed)
    button(
        ui,
        "rest",
        label,
        rest,
        partial(desk.table.act, "rest"),
        style="soft",
        hue=ui.theme.green,
        icon="heart-plus",
    )
    if upgradable(run):
        title, box = box.cut_top(24, 4)
        ui.text(words("ui.or_upgrade"), title, 14, ui.theme.muted, align="centre")
        pick_card(ui, desk, box, "upgrade", upgradable(run))


def draw_pick(ui: Ui, desk: Desk, box: Box) -> None:
    run = desk.table.state
    pick_card(ui, desk, box, run.phase, upgradable(run) if run.phase == "upgrade" else removable(run))


def draw_story(ui: Ui, desk: Desk, box: Box) -> None:
    story, words, theme = desk.table.state.story, desk.words, ui.theme
    assert story is not None
    choices, box = box.cut_bottom(82 * len(story.choices) - 6, 8)
    text, scene = box.cut_bottom(64)
    _emblem(ui, scene, "event", STORIES.get(story.id, "help"))
    ui.text(words(f"event.{story.id}.text"), text.inset(12, 0), 15, align="centre", wrap=True)
    rows = choices.rows(len(story.choices), 6)
    for index, ((name, changes), row) in enumerate(zip(story.choices.items(), rows, strict=True)):
        action, title = f"choose {index}", words(f"event.{story.id}.{name}")
        outcome = words.sentences(words.commands(changes) or [words("text.nothing")])
        outcome += "".join(words("ui.aside", text=note.text) for note in words.notes(changes))
        legal = action in desk.table.session.legal
        fill = theme.sunken
        if legal:
            fill = shade(
                ui,
                theme.surface,
                ui.control(action, f"{title}. {outcome}", row, partial(desk.table.act, action)),
            )
        ui.box(row, fill, 12, theme.line)
        heading, detail = row.inset(14, 8).cut_top(22)
        ui.text(
            title if legal else (Icon("lock"), f" {title}"),
            heading,
            15,
            theme.accent.ink if legal else theme.muted,
            bold=True,
        )
        ui.text(outcome, detail, 13, None if legal else theme.muted, wrap=True, valign="top")


def _emblem(ui: Ui, box: Box, room: str, icon: str) -> None:
    hue = symbol(ui.theme, room)[1]
    radius = min(box.h / 2 - 4, 58)
    ui.circle(box.cx, box.cy, radius, hue.soft)
    ui.icon(
        icon,
        box.cx,
        box.cy + ui.motion.ease(("deck emblem", icon), 0, 240, start=10),
        radius * 1.2,
        hue.vivid,
    )
