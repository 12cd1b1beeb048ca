"""Cards as pictures: their faces, tokens in flight and tiles in lists."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Literal

from climb.games.deck.rules.effects import Block, Damage, Draw, If, Spend
from climb.games.deck.rules.model import Card, Effect
from climb.games.deck.view.card_art import draw_card_art, draw_card_lead, sky_of
from climb.games.deck.view.figures import Figure, figure
from climb.games.deck.view.foresight import Live
from climb.games.deck.view.layout import CARD_WIDTH
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording, spelt_out, traits
from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.theme import Colour, mix
from climb.ui.typeset import Content, Span, joined

WIDTH, HEIGHT = CARD_WIDTH, 126
RADIUS = 8
_EDGE, _LEAST_ART, _NAME = 2.5, 22, 17
_ART_SHARE = 0.38
"""Of a small face's height. The words are cut down before the picture is."""
_FIGURE, _LONE_FIGURE = 15, 21
_FRAMES = {
    "attack": "#b32d40", "defend": "#2260bd", "draw": "#0c7079", "buff": "#9a5a0a", "debuff": "#1f7341",
    "power": "#7739b8", "curse": "#4a4658",
}  # fmt: skip
_TRIMS = {"uncommon": "#bfe3ff", "rare": "#ffcf40"}
_DULL, _WHITE, _ON_GOLD = "#6b6a78", "#ffffff", "#4a3000"

Style = Literal["full", "brief", "slim"]
"""`full` has the whole text, and `brief` a figure and a caption for each effect. `slim` is for a card of
which only a strip shows."""


def face(
    ui: Painter,
    words: Wording,
    card: Card,
    style: Style = "brief",
    live: Live = (),
    dim: bool = False,
    size: tuple[float, float] = (WIDTH, HEIGHT),
) -> Sprite:
    """`dim` marks a card that cannot be played now."""

    def draw(painter: Painter, box: Box) -> None:
        if style == "full":
            _full_face(painter, words, box, card)
        else:
            (_slim_face if style == "slim" else _brief_face)(painter, words, box, card, live, dim)

    return ui.sprite(("face", card, style, live, dim), *size, draw)


def _name_ink(ui: Painter, card: Card) -> Colour:
    return ui.theme.green.ink if card.upgraded else ui.theme.ink


def _frame(card: Card, dim: bool) -> Colour:
    return mix(_FRAMES[card.kind], _DULL, 0.6 * dim)


def _blank(ui: Painter, box: Box, card: Card, art_height: float, banner: float, dim: bool) -> tuple[Box, Box]:
    """A frame by kind and rarity, the picture and the cost. Returns the name's banner and the paper."""
    frame = _frame(card, dim)
    ui.box(box, frame, RADIUS)
    picture, rest = box.inset(_EDGE).cut_top(art_height)
    draw_card_art(ui, picture, card, to_left=not banner)
    if dim:
        ui.box(picture, _DULL, alpha=0.5)
    name, paper = rest.cut_top(banner)
    ui.box(paper, ui.theme.sunken if dim else ui.theme.surface, RADIUS - 3)
    ui.box(box, None, RADIUS, frame if dim else _TRIMS.get(card.rarity, frame), _EDGE)
    ui.box(box, None, RADIUS, mix(frame, "#000000", 0.45), 0.8)
    draw_cost(ui, card, box.x + 12, box.y + 12, dim)
    if card.upgraded:
        ui.circle(box.x + 23, box.y + 7, 6, ui.theme.green.ink)
        ui.icon("plus-thick", box.x + 23, box.y + 7, 10, ui.theme.on_ink)
    return name, paper


def _full_face(ui: Painter, words: Wording, box: Box, card: Card) -> None:
    text = words.card(card)
    size = 13 if box.w > 110 and box.h > 200 else 12
    # The picture gives way to a long text.
    art_height = max(_LEAST_ART, min(box.w * 0.8, box.h - 50 - ui.text_height(text, box.w - 12, size)))
    name, paper = _blank(ui, box, card, art_height, 22, dim=False)
    ui.text(words.name(card), name.inset(2, 0), 14, _WHITE, bold=True, align="centre", ellipsis=True)
    rarity, rest = paper.inset(3, 2).cut_bottom(16)
    ui.text(text, rest, size, align="centre", wrap=True, ellipsis=words.ruleset.is_designed)
    ink = ui.theme.muted
    if card.rarity == "rare":
        ink = _ON_GOLD
        ui.box(rarity.inset(-3, -1).move(0, 1), _TRIMS["rare"], 3)
    ui.text(words(f"rarity.{card.rarity}"), rarity, 12, ink, bold=True, align="centre")


def _brief_face(ui: Painter, words: Wording, box: Box, card: Card, live: Live, dim: bool) -> None:
    theme, width, title = ui.theme, box.w - 2 * _EDGE - 1, words.title(card)
    effects = card.effects or card.held
    lines = [
        (figure(theme, spelt_out(effect)[1], number), words.caption(effect, held=effect in card.held))
        for effect, number in zip_longest(effects, live)
    ]
    # Our own cards must fit, but a designer's can say more than a face holds.
    may_cut = words.ruleset.is_designed
    banner = _NAME if ui.text_width(title, 12, bold=True) <= width else 2 * _NAME - 4
    room = box.h - 2 * _EDGE - banner - 2

    def run_on(skipped: Sequence[bool]) -> tuple[Content, float]:
        captions = (
            Span(f" {caption}" * (not skip), theme.muted, False)
            for (_, caption), skip in zip(lines, skipped, strict=True)
        )
        rows = joined("\n", ((*shown, caption) for (shown, _), caption in zip(lines, captions, strict=True)))
        return rows, ui.text_height(rows, width, 12, bold=True)

    # The fullest way to say it that leaves a picture: stacked, run on, without the captions that only
    # repeat an icon, or as bare figures.
    usual = int(box.h * _ART_SHARE)
    wanted = usual if box.h > HEIGHT + 10 else _LEAST_ART + 4
    needed = sum(_FIGURE + ui.text_height(caption, width, 12) - 1 for _, caption in lines)
    rows = None
    if needed > room - wanted:
        for skipped, least in (
            ([False] * len(lines), wanted),
            ([_speaks_for_itself(effect) for effect in effects], _LEAST_ART),
            ([True] * len(lines), 0),
        ):
            rows, needed = run_on(skipped)
            if needed <= room - least + 2:
                break
    art_height = max(_LEAST_ART, min(usual, room - needed))
    name, paper = _blank(ui, box, card, art_height, banner, dim)
    ui.text(title, name, 12, _WHITE, bold=True, align="centre", wrap=banner > _NAME, ellipsis=may_cut)
    # A quick card has no mark here, since its hollow cost says so.
    for place, trait in enumerate(trait for trait in traits(card) if trait != "quick"):
        icon, hue = symbol(theme, trait)
        ui.circle(box.right - 11 - 15 * place, box.y + 11, 7.5, theme.surface)
        ui.icon(icon, box.right - 11 - 15 * place, box.y + 11, 11, hue.ink)
    body, ink = paper.inset(0.5, 1), theme.muted if dim else theme.ink
    if not lines:
        text = words("brief.unplayable" if card.cost is None else "brief.useless")
        ui.text(text, body, 12, theme.muted, align="centre", wrap=True)
    elif rows is None:
        _draw_stacked(ui, body, lines, ink)
    else:
        ui.text(rows, body, 12, ink, bold=True, align="centre", wrap=True, ellipsis=may_cut)


def _speaks_for_itself(effect: Effect) -> bool:
    if isinstance(effect, Damage | Block):
        return effect.per is None and not getattr(effect, "everyone", False)
    return isinstance(effect, Draw)


def _draw_stacked(ui: Painter, box: Box, lines: Sequence[tuple[Figure, str]], ink: Colour) -> None:
    """Each figure over its caption."""
    # Less the leading, which may overlap.
    heights = [ui.text_height(caption, box.w, 12) - 2 for _, caption in lines]
    size = _LONE_FIGURE if len(lines) == 1 and heights[0] + _LONE_FIGURE < box.h else _FIGURE
    gap = (box.h - sum(heights) - (size + 1) * len(lines)) / (len(lines) + 2)
    box = box.move(0, gap)
    for (shown, caption), height in zip(lines, heights, strict=True):
        if shown is not lines[0][0]:
            ui.box(Box(box.x + 5, box.y - gap / 2 - 0.2, box.w - 10, 0.8), ui.theme.line)
        top, box = box.cut_top(size + 1)
        below, box = box.cut_top(height, gap)
        ui.text(shown, top, size, ink, bold=True, align="centre")
        ui.text(caption, below, 12, ui.theme.muted, align="centre", wrap=True)


def _slim_face(ui: Painter, words: Wording, box: Box, card: Card, live: Live, dim: bool) -> None:
    """The whole name runs down the strip that shows, under the picture and the figures that fit."""
    title, effects = words.title(card), card.effects or card.held
    room = box.h - 12 - (ui.text_width(title, 12, bold=True) if title.isascii() else 14 * len(title))
    rows = max(1, min(len(effects), int(room - _LEAST_ART - 4) // _FIGURE))
    art_height = max(_LEAST_ART, min(int(box.h * _ART_SHARE), room - rows * _FIGURE - 4))
    figures, spine = _blank(ui, box, card, art_height, 0, dim)[1].cut_top(rows * _FIGURE + 4)
    ui.box(spine, _frame(card, dim))
    for (effect, number), row in zip(
        zip_longest(effects, live), figures.inset(0, 2).rows(rows), strict=False
    ):
        ui.text(figure(ui.theme, spelt_out(effect)[1], number), row, 12, bold=True)
    _vertical_name(ui, title, Box(8, spine.y + 1, 16, spine.h - 1), _WHITE)


def _vertical_name(ui: Painter, name: str, box: Box, ink: Colour) -> None:
    """A name down the edge of a card, as on the spine of a book."""
    if not name.isascii():
        for index, character in enumerate(name[: int(box.h // 14) + 1]):
            ui.text(character, Box(box.x, box.y + 14 * index, box.w, 14), 12, ink, bold=True, align="centre")
        return
    turned = ui.sprite(
        ("spine", name, ink),
        box.h,
        box.w,
        lambda painter, area: painter.text(name, area, 12, ink, bold=True, ellipsis=len(name) > 14),
    )
    ui.place(turned, box.cx, box.cy, angle=90)


def draw_cost(ui: Painter, card: Card, x: float, y: float, dim: bool = False, radius: float = 10) -> None:
    theme = ui.theme
    if card.cost is None:
        ui.circle(x, y, radius, theme.surface)
        ui.icon("cancel", x, y, 2 * radius, theme.muted)
        return
    # A quick card's cost is hollow, since it is not spent.
    fill = "#b32d40" if dim else "#1f5f8b"
    ui.circle(x, y, radius, _WHITE if card.quick else fill, fill if card.quick else _WHITE, 1.5)
    ink = fill if card.quick else _WHITE
    ui.text(str(card.cost), Box.around(x, y, 18), max(12, radius + 3), ink, bold=True, align="centre")


def token(ui: Painter, card: Card | None) -> Sprite:
    """A card in flight between piles; with None, its back."""

    def draw(painter: Painter, box: Box) -> None:
        painter.box(box, sky_of(card) if card else "#1f5f8b", 5, _WHITE, 1.5)
        if card:
            draw_card_lead(painter, Box.around(box.cx, box.cy, 28), card)
        else:
            painter.icon("cards", box.cx, box.cy, 20, _WHITE)

    return ui.sprite(("token", card), 30, 40, draw)


def tile(
    ui: Painter, words: Wording, box: Box, card: Card, copies: int = 1, caption: Content | None = None
) -> None:
    """A card in a list: its name over a caption, by default its cost and first two sure figures."""
    if box.overlap(ui.clipped_to):
        # A sprite, because lists scroll.
        draw = partial(_tile, words=words, card=card, copies=copies, caption=caption)
        ui.place(ui.sprite(("tile", card, copies, caption), box.w, box.h, draw), box.cx, box.cy)


def _tile(ui: Painter, box: Box, words: Wording, card: Card, copies: int, caption: Content | None) -> None:
    theme = ui.theme
    ui.box(box, theme.surface, RADIUS)
    art, rest = box.cut_left(32, 4)
    with ui.clip(art):
        ui.box(box, sky_of(card), RADIUS)
    draw_card_lead(ui, Box.around(art.cx, art.cy - 5 * (copies > 1), 32), card)
    if copies > 1:
        count = art.cut_bottom(15)[0]
        ui.box(count, _FRAMES[card.kind], RADIUS - 1)
        ui.text(f"×{copies}", count, 12, _WHITE, bold=True, align="centre")
    name, below = rest.inset(0, 4).rows(2)
    ui.text(words.name(card), name, 13, _name_ink(ui, card), bold=True, ellipsis=True)
    if caption is None:
        cost, below = below.cut_left(16, 4)
        draw_cost(ui, card, cost.cx, cost.cy, radius=8)
        effects = [effect for effect in card.effects or card.held if not isinstance(effect, If | Spend)][:2]
        caption = joined(" ", (figure(theme, effect) for effect in effects))
    ui.text(caption, below, 12, theme.muted, ellipsis=words.ruleset.is_designed)
