"""The faces of collectible cards: the small one in the rack, and the whole one with its name and text."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from climb.games.merge import wording
from climb.games.merge.rules.effects import Boost, Effect, Scale
from climb.games.merge.rules.ruleset import COMMON, EPIC, RARE, Catalyst, Ruleset
from climb.games.merge.view.art import art_for
from climb.games.merge.view.palette import CHALK, DEEP
from climb.games.merge.wording import Wording
from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.patterns import Art, draw_art
from climb.ui.theme import Colour, mix
from climb.ui.typeset import Icon

RADIUS = 8
FOOT = 17
"""The height of the strip under a small face's picture."""
_FRAMES = {COMMON: "#e9dcc3", RARE: "#8fd0ff", EPIC: "#ffc83d"}
_GEMS = {COMMON: 1, RARE: 2, EPIC: 3}
_OTHER_FRAME = "#ffb98a"
_EDGE, _LEAST_ART, _KIND = 4, 30, 17


class Face(NamedTuple):
    art: Art
    rarity: str | None
    """None for what is not a catalyst."""
    headline: str
    """The gist in a few characters, such as ×2."""
    title: str
    kind: str
    text: str

    @property
    def frame(self) -> Colour:
        return _FRAMES.get(self.rarity or "", _OTHER_FRAME)


def _headline(words: Wording, effects: Sequence[Effect]) -> str:
    """Only for one multiplier, which a number can stand for, and not if it is the price of a perk."""
    match [effect for effect in effects if isinstance(effect, Boost | Scale)]:
        case [Boost() as boost] if boost.percent > 100 or len(effects) == 1:
            return wording.factor(100 if wording.is_void(boost, words.perks) else boost.percent)
        case [Scale() as scale]:
            return f"+{scale.percent}%"
    return ""


def catalyst_face(words: Wording, item: str, title: str, catalyst: Catalyst) -> Face:
    art, kind = art_for(item, catalyst.effects), words.t(f"merge.rarity.{catalyst.rarity}")
    headline = _headline(words, catalyst.effects)
    return Face(art, catalyst.rarity, headline, title, kind, words.effects(catalyst.effects))


@lru_cache(maxsize=64)
def face_of(words: Wording, item: str) -> Face:
    """Of a catalyst, a signal, a supply or an Infusion's reward."""
    if item in words.ruleset.catalysts:
        return catalyst_face(words, item, words.name(item), words.ruleset.catalysts[item])
    kind = words.t("merge.kind.signal") if item in words.ruleset.signals else ""
    return Face(art_for(item), None, "", words.name(item), kind, words.describe(item))


def draw_catalyst(ui: Painter, box: Box, ruleset: Ruleset, item: str, title: str, catalyst: Catalyst) -> None:
    """A catalyst's card as the Forge shows it, from its definition alone. 116 by 200 or more suits it."""
    face = catalyst_face(Wording(ruleset, ui.t), item, title, catalyst)
    ui.place(whole_face(ui, face, box.w, box.h), box.cx, box.cy)


def small_face(ui: Painter, face: Face, w: float, h: float) -> Sprite:
    return ui.sprite(("merge small face", face[:3]), w, h, partial(_draw_small, face))


def whole_face(ui: Painter, face: Face, w: float, h: float, text_height: float = 0) -> Sprite:
    """`text_height` is the room to keep for text, so that cards side by side have equal pictures."""
    return ui.sprite(("merge face", face, text_height), w, h, partial(_draw_whole, face, text_height))


def _draw_stock(ui: Painter, box: Box, face: Face) -> Box:
    """The blank card with its thickness. Returns its front."""
    front = box.cut_bottom(2)[1]
    ui.box(box, mix(face.frame, DEEP, 0.5), RADIUS)
    ui.box(front, face.frame, RADIUS)
    return front


def _draw_picture(ui: Painter, box: Box, face: Face) -> None:
    draw_art(ui, box, face.art)
    ui.box(box.inset(-2), None, RADIUS - 1, face.frame, 2.5)


def _gems(face: Face) -> tuple[Icon, ...]:
    return (Icon("rhombus"),) * _GEMS.get(face.rarity or "", 0)


def _draw_small(face: Face, ui: Painter, box: Box) -> None:
    front = _draw_stock(ui, box, face)
    if face.rarity is None or box.h < 48:
        _draw_picture(ui, front.inset(3), face)
        return
    foot, picture = front.cut_bottom(FOOT)
    _draw_picture(ui, Box(picture.x + 3, picture.y + 3, picture.w - 6, picture.h - 3), face)
    if face.headline:
        ui.text(face.headline, foot, 12, DEEP, bold=True, align="centre", ellipsis=True)
        return
    count = len(_gems(face))
    for gem in range(count):
        ui.icon("rhombus", foot.cx + 10 * gem - 5 * (count - 1), foot.cy, 9, DEEP)


def text_size(ui: Painter, faces: Sequence[Face], w: float, h: float) -> tuple[float, float]:
    """The largest size of text that leaves each of these cards a good picture, and the height it takes."""
    for size in (14, 13, 12):
        height = max(ui.text_height(face.text, w - 2 * _EDGE - 8, size) for face in faces) + 8
        if h - height >= w + 40:
            break
    return size, height


def _draw_whole(face: Face, kept: float, ui: Painter, box: Box) -> None:
    inner = _draw_stock(ui, box, face).inset(_EDGE)
    text_height = kept or text_size(ui, [face], box.w, box.h)[1]
    title_height = 34 if ui.text_width(face.title, 12, bold=True) > inner.w else 22
    art_height = max(_LEAST_ART, min(inner.w * 1.15, inner.h - text_height - title_height - _KIND))
    picture, rest = inner.cut_top(art_height)
    _draw_picture(ui, picture, face)
    title, rest = rest.cut_top(title_height)
    kind, text = rest.cut_bottom(_KIND - 2, 2)
    ui.text(face.title, title, 15, DEEP, bold=True, align="centre", wrap=title_height > 22)
    ui.box(text, CHALK, RADIUS - 3)
    size = (
        14
        if kept == 0
        else next((size for size in (14, 13) if ui.text_height(face.text, text.w - 8, size) + 8 <= kept), 12)
    )
    ui.text(face.text, text.inset(4, 3), size, DEEP, align="centre", wrap=True)
    ui.text((*_gems(face), " " * bool(face.rarity), face.kind), kind.move(0, 1), 12, DEEP, align="centre")
