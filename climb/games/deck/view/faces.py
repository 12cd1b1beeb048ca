"""Cards as pictures: their faces, tokens in flight and tiles in lists."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Literal

from climb.games.deck.rules.effects import If
from climb.games.deck.rules.model import Card
from climb.games.deck.view.figures import Figure, figure
from climb.games.deck.view.foresight import Live
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording, spelt_out, traits
from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.theme import Colour, Hue, mix
from climb.ui.typeset import LINE_HEIGHT, Content, Span, joined

WIDTH, HEIGHT = 74, 126
RADIUS = 9
_BAND = 26
"""The height of a small face's coloured top."""
_FIGURE, _LONE_FIGURE = 15, 21
_CAPTION = 12 * LINE_HEIGHT - 2
"""The height of a caption of one line."""

Style = Literal["full", "brief", "slim"]
"""`full` has the whole text, and `brief` a figure and a caption for each effect. `slim` is for a card of
which only a strip shows."""


def face(
    ui: Painter,
    card: Card,
    style: Style = "brief",
    live: Live = (),
    dim: bool = False,
    size: tuple[float, float] = (WIDTH, HEIGHT),
    covered: int = 0,
) -> Sprite:
    """`dim` marks a card that cannot be played now. A neighbour hides the `covered` units on its right."""

    def draw(painter: Painter, box: Box) -> None:
        if style == "full":
            _full_face(painter, box, card)
        elif style == "slim":
            _slim_face(painter, box, card, live, dim)
        else:
            _brief_face(painter, box, card, live, dim, covered)

    return ui.sprite(("face", card, style, live, dim, covered), *size, draw)


def _name_ink(ui: Painter, card: Card, dim: bool = False) -> Colour:
    return ui.theme.muted if dim else ui.theme.green.ink if card.upgraded else ui.theme.ink


def _blank(ui: Painter, box: Box, card: Card, band: float, dim: bool) -> tuple[str, Hue]:
    """Paper, a band of the card's colour, and its cost. Returns its icon and hue."""
    theme = ui.theme
    icon, hue = symbol(theme, card)
    hue = theme.neutral if dim else hue
    ui.box(box, mix(theme.surface, theme.background, 0.6) if dim else theme.surface, RADIUS)
    with ui.clip(box.cut_top(band)[0]):
        ui.box(box, hue.soft, RADIUS)
    edge = theme.line if dim else theme.gold.vivid if card.rarity == "rare" else hue.vivid
    ui.box(box, None, RADIUS, edge, 1.5)
    draw_cost(ui, card, box.x + 14, box.y + 14, dim)
    return icon, hue


def _draw_plus(ui: Painter, box: Box) -> None:
    """A small face marks an upgrade by the cost, where it cannot be covered."""
    ui.circle(box.x + 24, box.y + 8, 6, ui.theme.green.ink)
    ui.icon("plus-thick", box.x + 24, box.y + 8, 10, ui.theme.on_ink)


def _full_face(ui: Painter, box: Box, card: Card) -> None:
    theme, words = ui.theme, Wording(ui.t)
    text = words.card(card)
    # The picture gives way to a long text.
    art, rest = box.cut_top(max(28, min(62, box.h - 46 - ui.text_height(text, box.w - 10, 12))))
    icon, hue = _blank(ui, box, card, art.h, dim=False)
    ui.icon(icon, art.cx, art.cy + 1, min(42, art.h * 0.78), hue.vivid)
    name, rest = rest.inset(5, 2).cut_top(21)
    rarity, rest = rest.cut_bottom(16)
    ui.text(words.name(card), name, 14, _name_ink(ui, card), bold=True, align="centre")
    ui.text(text, rest, 12, align="centre", wrap=True)
    ink = theme.gold.ink if card.rarity == "rare" else theme.muted
    ui.text(words(f"rarity.{card.rarity}"), rarity, 12, ink, bold=True, align="centre")


def _brief_face(ui: Painter, box: Box, card: Card, live: Live, dim: bool, covered: int) -> None:
    theme, words = ui.theme, Wording(ui.t)
    icon, hue = _blank(ui, box, card, _BAND, dim)
    ui.icon(icon, box.cx + 4 - covered / 6, box.y + 14, 20, hue.vivid)
    if card.upgraded:
        _draw_plus(ui, box)
    # A quick card has no mark here, since its hollow cost says so.
    marks = [symbol(theme, trait) for trait in traits(card) if trait != "quick" and not covered]
    for place, (icon, hue) in enumerate(marks):
        ui.icon(icon, box.right - 11, box.y + 14 + 11 * place - 5.5 * (len(marks) - 1), 12, hue.ink)
    paper = box.cut_top(_BAND)[1]
    paper = paper.inset(2, 2).cut_right(covered - 2)[1] if covered else paper.inset(3.5, 2)
    name, body = paper.cut_top(16)
    ink = _name_ink(ui, card, dim)
    ui.text(words(f"card.{card.id}"), name, 12, ink, bold=True, align="centre", ellipsis=covered > 0)
    lines = [
        (figure(theme, spelt_out(effect)[1], number), words.caption(effect, held=effect in card.held))
        for effect, number in zip_longest(card.effects or card.held, live)
    ]
    if lines:
        _draw_effects(ui, body, lines, theme.muted if dim else theme.ink, cramped=covered > 0)
    else:
        text = words("brief.unplayable" if card.cost is None else "brief.useless")
        cut = _has_wide_word(ui, text, body.w)
        ui.text(text, body, 12, theme.muted, align="centre", wrap=not cut, ellipsis=cut)


def _has_wide_word(ui: Painter, text: str, width: float) -> bool:
    return any(word.isascii() and ui.text_width(word, 12) > width for word in text.split())


def _draw_effects(
    ui: Painter, box: Box, lines: Sequence[tuple[Figure, str]], ink: Colour, cramped: bool
) -> None:
    """Each figure over its caption. On a `cramped` card, a caption that cannot fit is cut to one line."""
    size = _LONE_FIGURE if len(lines) == 1 else _FIGURE
    room = box.h - (size + 1) * len(lines)
    # Less the leading, which may overlap.
    whole = [ui.text_height(caption, box.w, 12) - 2 for _, caption in lines]
    heights = list(whole)
    if cramped:
        wide = [_has_wide_word(ui, caption, box.w) for _, caption in lines]
        heights = [_CAPTION if cut else height for cut, height in zip(wide, whole, strict=True)]
        while sum(heights) > room and max(heights) > _CAPTION:
            heights[heights.index(max(heights))] = _CAPTION
    if sum(heights) > room:
        _draw_run_on(ui, box, lines, ink, cramped)
        return
    gap = (room - sum(heights)) / (len(lines) + 2)
    box = box.move(0, gap)
    for (shown, caption), height, wanted in zip(lines, heights, whole, strict=True):
        top, box = box.cut_top(size + 1)
        below, box = box.cut_top(height, gap)
        cut = height < wanted
        ui.text(shown, top, size, ink, bold=True, align="centre", ellipsis=cramped)
        ui.text(caption, below, 12, ui.theme.muted, align="centre", wrap=not cut, ellipsis=cut)


def _draw_run_on(
    ui: Painter, box: Box, lines: Sequence[tuple[Figure, str]], ink: Colour, cramped: bool
) -> None:
    """Each figure running on into its caption, for a card with too many effects to stack them."""
    rows = [(*shown, Span(f" {caption}", ui.theme.muted, False)) for shown, caption in lines]
    if cramped:
        for row, place in zip(rows, box.rows(len(rows)), strict=True):
            ui.text(row, place, 12, ink, bold=True, ellipsis=True)
    else:
        ui.text(joined("\n", rows), box, 12, ink, bold=True, align="centre", wrap=True)


def _slim_face(ui: Painter, box: Box, card: Card, live: Live, dim: bool) -> None:
    _blank(ui, box, card, _BAND, dim)
    if card.upgraded:
        _draw_plus(ui, box)
    for effect in (card.effects or card.held)[:1]:
        ui.text(figure(ui.theme, effect, *live[:1]), Box(2, _BAND + 3, box.w - 4, 15), 12, bold=True)
    name = Wording(ui.t)(f"card.{card.id}")
    _spine(ui, name, Box(7, _BAND + 23, 16, box.h - _BAND - 26), _name_ink(ui, card, dim))


def _spine(ui: Painter, name: str, box: Box, ink: Colour) -> None:
    """A name down the edge of a card, as on the spine of a book."""
    if not name.isascii():
        for index, character in enumerate(name):
            ui.text(character, Box(box.x, box.y + 14 * index, box.w, 14), 12, ink, bold=True, align="centre")
        return
    turned = ui.sprite(
        ("spine", name, ink), box.h, box.w, lambda painter, area: painter.text(name, area, 12, ink, bold=True)
    )
    ui.place(turned, box.cx, box.cy, angle=90)


def draw_cost(ui: Painter, card: Card, x: float, y: float, dim: bool = False, radius: float = 10) -> None:
    theme = ui.theme
    if card.cost is None:
        ui.icon("cancel", x, y, 2 * radius, theme.muted)
        return
    # A quick card's cost is hollow, since it is not spent.
    fill = theme.muted if dim else theme.accent.ink
    ui.circle(x, y, radius, theme.surface if card.quick else fill, fill, 1.5)
    ink = fill if card.quick else theme.on_ink
    ui.text(str(card.cost), Box.around(x, y, 18), max(12, radius + 3), ink, bold=True, align="centre")


def token(ui: Painter, card: Card | None) -> Sprite:
    """A card in flight between piles; with None, its back."""

    def draw(painter: Painter, box: Box) -> None:
        icon, hue = symbol(painter.theme, card) if card else ("cards", painter.theme.accent)
        painter.box(box, hue.soft, 5, hue.vivid, 1.5)
        painter.icon(icon, box.cx, box.cy, 20, hue.ink)

    return ui.sprite(("token", card), 30, 40, draw)


def tile(ui: Painter, box: Box, card: Card, copies: int = 1, caption: Content | None = None) -> None:
    """A card in a list: its name over a caption, by default its cost and first two sure figures."""
    if box.overlap(ui.clipped_to):
        # A sprite, because lists scroll.
        draw = partial(_tile, card=card, copies=copies, caption=caption)
        ui.place(ui.sprite(("tile", card, copies, caption), box.w, box.h, draw), box.cx, box.cy)


def _tile(ui: Painter, box: Box, card: Card, copies: int, caption: Content | None) -> None:
    theme = ui.theme
    icon, hue = symbol(theme, card)
    ui.box(box, theme.surface, RADIUS)
    art, rest = box.cut_left(30, 5)
    with ui.clip(art):
        ui.box(box, hue.soft, RADIUS)
    ui.icon(icon, art.cx, art.cy if copies == 1 else art.y + 14, 20, hue.ink)
    if copies > 1:
        ui.text(f"×{copies}", art.cut_bottom(20)[0], 12, hue.ink, bold=True, align="centre")
    name, below = rest.inset(0, 4).rows(2)
    ui.text(Wording(ui.t).name(card), name, 13, _name_ink(ui, card), bold=True)
    if caption is None:
        cost, below = below.cut_left(16, 4)
        draw_cost(ui, card, cost.cx, cost.cy, radius=8)
        effects = [effect for effect in card.effects or card.held if not isinstance(effect, If)][:2]
        caption = joined(" ", (figure(theme, effect) for effect in effects))
    ui.text(caption, below, 12, theme.muted)
