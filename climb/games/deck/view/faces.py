"""Cards as pictures: full faces, the slim faces of a crowded hand, tokens in flight and tiles in lists."""

from typing import Literal

from climb.games.deck import effects as do
from climb.games.deck.model import Card, Effect
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording, traits
from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.theme import mix
from climb.ui.typeset import Content, Icon, Span

WIDTH, HEIGHT = 82, 116
RADIUS = 9
_UNCOVERED = 65
"""The room for a name in a hand of five."""

Style = Literal["brief", "slim", "full"]

_SIMPLE = {
    do.Draw: ("cards", "teal"), do.Energy: ("lightning-bolt", "gold"), do.Heal: ("heart-plus", "green"),
    do.Bleed: ("heart-minus", "red"), do.Scrap: ("fire", "orange"), do.Repeat: ("repeat", "gold"),
}  # fmt: skip


def shorthand(ui: Painter, effect: Effect, live: int | None = None) -> tuple[str | Span | Icon, ...]:
    """An effect as an icon and a number. `live` is the number that it would come to right now."""
    theme = ui.theme
    match effect:
        case do.Damage() | do.Block():
            attacks = isinstance(effect, do.Damage)
            icon, hue = symbol(theme, "attack" if attacks else "defend")
            printed = effect.base if effect.per else effect.amount
            text = (f"{printed}+" if printed else "?") if effect.per else str(printed)
            number = Span(text) if live is None else Span(str(live))
            if live is not None and live != printed:
                number = Span(str(live), (theme.green if live > printed else theme.red).ink)
            if isinstance(effect, do.Damage):
                hits = [Span(f"×{effect.hits}")] * (effect.hits > 1)
                return (
                    Icon(icon, hue.ink),
                    number,
                    *hits,
                    *[Icon("account-group", theme.muted)] * effect.everyone,
                )
            return (Icon(icon, hue.ink), number)
        case do.Gain() | do.Inflict():
            icon, hue = symbol(theme, effect.status)
            return (
                Icon(icon, hue.ink),
                str(effect.amount),
                *[Icon("account-group", theme.muted)] * effect.everyone,
            )
        case do.Multiply():
            icon, hue = symbol(theme, effect.status)
            return (Icon(icon, hue.ink), f"×{effect.amount}")
        case do.Create():
            icon, hue = symbol(theme, effect.card)
            return (Icon(icon, hue.ink), str(effect.amount))
        case do.If():
            return (*shorthand(ui, effect.effect, live), Span(ui.t("deck.word.if"), theme.muted, bold=False))
        case do.BurnHand():
            return (*shorthand(ui, effect.effect, live), "×", Icon("fire", theme.orange.ink))
        case do.Simple() if type(effect) in _SIMPLE:
            icon, colour = _SIMPLE[type(effect)]
            return (Icon(icon, getattr(theme, colour).ink), str(effect.amount))
    return (Icon("star-four-points", theme.muted),)


def face(
    ui: Painter,
    card: Card,
    style: Style = "brief",
    live: tuple[int | None, ...] = (),
    dim: bool = False,
    size: tuple[float, float] = (WIDTH, HEIGHT),
) -> Sprite:
    """`live` has an entry for each effect, and `dim` marks a card that cannot be played now."""
    return ui.sprite(
        ("face", card, style, live, dim),
        *size,
        lambda painter, box: _face(painter, box, card, style, live, dim),
    )


def _face(ui: Painter, box: Box, card: Card, style: Style, live: tuple[int | None, ...], dim: bool) -> None:
    theme, words = ui.theme, Wording(ui.t)
    icon, hue = symbol(theme, card)
    hue = theme.neutral if dim else hue
    paper = mix(theme.surface, theme.background, 0.6) if dim else theme.surface
    ink = theme.muted if dim else theme.green.ink if card.upgraded else theme.ink
    edge = theme.line if dim else theme.gold.vivid if card.rarity == "rare" else hue.vivid
    ui.box(box, paper, RADIUS)
    art_height = 34.0 if style == "brief" else 26.0
    if style == "full":  # the picture gives way to a long text
        art_height = max(28, min(62, box.h - 41 - ui.text_height(words.card(card), box.w - 10, 12)))
    art, rest = box.cut_top(art_height)
    with ui.clip(art):
        ui.box(box, hue.soft, RADIUS)
    ui.box(box, None, RADIUS, edge, 1.5)
    draw_cost(ui, card, box.x + 14, box.y + 14, dim)
    # On a small face the plus stands by the cost, where it cannot be covered.
    plain_name = words(f"card.{card.id}")
    if card.upgraded and style != "full":
        ui.circle(box.x + 24, box.y + 8, 6, theme.green.ink)
        ui.icon("plus-thick", box.x + 24, box.y + 8, 10, theme.on_ink)
    effects = card.effects or card.held
    rows = [
        shorthand(ui, effect, number) for effect, number in zip(effects, live or [None] * 9, strict=False)
    ]
    if style == "slim":
        ui.icon(icon, box.x + 39, art.cy + 1, 16, hue.ink if dim else hue.vivid)
        for row in rows[:1]:
            ui.text(row[:2], Box(2, 27, 60, 15), 12, bold=True)
        _spine(ui, plain_name, Box(6, 46, 16, box.h - 49), ink)
        return
    ui.icon(
        icon,
        art.cx + 4 * (style == "brief"),
        art.cy + 1,
        min(42, art.h * 0.78),
        hue.ink if dim else hue.vivid,
    )
    name, rest = rest.inset(5, 2).cut_top(16 if style == "brief" else 21)
    if style == "full":
        ui.text(words.name(card), name, 14, ink, bold=True, align="centre")
        label, rest = rest.cut_bottom(16)
        ui.text(words.card(card), rest, 12, align="centre", wrap=True)
        ui.text(words(f"rarity.{card.rarity}"), label, 12, hue.ink, bold=True, align="centre")
        return
    ui.text(plain_name, name._replace(w=_UNCOVERED), 12, ink, bold=True)
    worded = len(rows) < 3
    for index, (effect, row) in enumerate(zip(effects, rows, strict=True)):
        line = Box(rest.x, rest.y + index * (28 if worded else 18), rest.w, 17)
        ui.text(row, line, 15 if worded else 14, theme.muted if dim else None, bold=True)
        if worded:
            ui.text(_word(words, effect), Box(line.x, line.bottom - 1, _UNCOVERED, 12), 12, theme.muted)
    for index, trait in enumerate(traits(card)):
        mark, mark_hue = symbol(theme, trait)
        ui.icon(mark, box.right - 11, box.y + 8 + 10 * index, 11, mark_hue.ink)


def _word(words: Wording, effect: Effect) -> str:
    """What an effect's number is of."""
    match effect:
        case do.If() | do.BurnHand():
            return _word(words, effect.effect)
        case do.Gain() | do.Inflict() | do.Multiply():
            return words.name(effect.status)
        case do.Create():
            return words.name(effect.card)
    known = isinstance(effect, do.Damage | do.Block) or type(effect) in _SIMPLE
    return words(f"word.{type(effect).__name__.lower()}") if known else ""


def _spine(ui: Painter, name: str, box: Box, ink: str) -> None:
    """A name down the edge of a card, as on the spine of a book."""
    if not name.isascii():
        for index, character in enumerate(name):
            ui.text(
                character, Box(box.x, box.y + 2 + 13 * index, box.w, 13), 12, ink, bold=True, align="centre"
            )
        return
    turned = ui.sprite(
        ("spine", name, ink), box.h, box.w, lambda painter, area: painter.text(name, area, 12, ink)
    )
    ui.place(turned, box.cx, box.cy, angle=90)


def draw_cost(ui: Painter, card: Card, x: float, y: float, dim: bool = False) -> None:
    theme = ui.theme
    if card.cost is None:
        ui.icon("cancel", x, y, 20, theme.muted)
        return
    # A quick card's cost is hollow, since it is not spent.
    fill = theme.muted if dim else theme.accent.ink
    ui.circle(x, y, 10, theme.surface if card.quick else fill, fill, 1.5)
    ink = fill if card.quick else theme.on_ink
    ui.text(str(card.cost), Box.around(x, y, 18), 13, ink, bold=True, align="centre")


def token(ui: Painter, card: Card | None) -> Sprite:
    """A card in flight between piles; with None, its back."""

    def draw(painter: Painter, box: Box) -> None:
        icon, hue = symbol(painter.theme, card) if card else ("cards", painter.theme.accent)
        painter.box(box, hue.soft, 5, hue.vivid, 1.5)
        painter.icon(icon, box.cx, box.cy, 20, hue.ink)

    return ui.sprite(("token", card), 30, 40, draw)


def tile(ui: Painter, box: Box, card: Card, copies: int = 1, caption: str | None = None) -> None:
    """A card in a list: its name over a caption, by default its effects in shorthand."""

    def draw(painter: Painter, area: Box) -> None:
        theme = painter.theme
        icon, hue = symbol(theme, card)
        painter.box(area, theme.surface, RADIUS)
        art, rest = area.cut_left(30, 5)
        with painter.clip(art):
            painter.box(area, hue.soft, RADIUS)
        painter.icon(icon, art.cx, art.cy if copies == 1 else art.y + 14, 20, hue.ink)
        if copies > 1:
            painter.text(f"×{copies}", art.cut_bottom(20)[0], 12, hue.ink, bold=True, align="centre")
        name, below = rest.inset(0, 4).rows(2)
        painter.text(
            Wording(painter.t).name(card), name, 13, theme.green.ink if card.upgraded else None, bold=True
        )
        cost: Content = (Icon("lightning-bolt", theme.accent.ink), f"{card.cost} ") if card.cost else ()
        line: Content = caption or (
            *cost,
            *[part for effect in (card.effects or card.held)[:1] for part in shorthand(painter, effect)[:3]],
        )
        painter.text(line, below, 12, theme.muted)

    ui.place(ui.sprite(("tile", card, copies, caption), box.w, box.h, draw), box.cx, box.cy)
