"""The row that presents any item in a list: its picture, name, kind and effect."""

from typing import NamedTuple

from climb.games.merge.rules.ruleset import ANOMALIES
from climb.games.merge.rules.state import State
from climb.games.merge.view.faces import face_of, small_face
from climb.games.merge.view.style import SYNERGY, hue_of, icon_of
from climb.games.merge.wording import Wording, factor
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Content, Icon, joined
from climb.ui.widgets import panel, shade

_BADGE, _TITLE = 58, 19


class Card(NamedTuple):
    item: str
    title: str
    kind: Content
    text: str
    note: Content = ""
    """A line in another colour, such as a synergy."""
    aside: float = 0
    """The width to leave free on the right, for a price or a status."""
    text_size: float = 12

    @property
    def label(self) -> str:
        return f"{self.title}: {self.text}"

    def _text_width(self, width: float) -> float:
        return width - _BADGE - max(self.aside, 8)

    def height(self, ui: Ui, width: float, padding: float = 7) -> float:
        inner = self._text_width(width)
        lines = sum(ui.text_height(text, inner, self.text_size) for text in (self.text, self.note) if text)
        return 2 * padding + max(54 if padding >= 7 else 38, _TITLE + lines)

    def draw(
        self, ui: Ui, box: Box, words: Wording, touched: Touched | None = None, dim: bool = False
    ) -> None:
        theme = ui.theme
        hue = theme.neutral if dim else hue_of(theme, words.ruleset, self.item)
        panel(ui, box, shade(ui, theme.surface, touched or Touched()))
        if touched is not None:
            ui.box(box, None, 14, hue.vivid if touched.pointed else theme.line, 2 if touched.pointed else 1)
        if self.item in words.ruleset.rarity or self.item in words.ruleset.infusions:
            face = small_face(ui, face_of(words, self.item), 44, 58 if box.h >= 64 else 40)
            ui.place(face, box.x + 28, box.cy)
        else:
            ui.circle(box.x + 28, box.cy, 20, hue.soft)
            ui.icon(icon_of(words.ruleset, self.item), box.x + 28, box.cy, 24, hue.ink)
        width = self._text_width(box.w)
        texts = [(self.text, theme.muted), (self.note, theme.pink.ink)]
        heights = [ui.text_height(text, width, self.text_size) if text else 0 for text, _ in texts]
        column = Column(Box(box.x + _BADGE, box.cy - (_TITLE + sum(heights)) / 2, width, 0))
        title = column.take(_TITLE, 0)
        taken = ui.text(self.title, title, 15, bold=True)
        ui.text(self.kind, title.cut_left(taken.w, 7)[1].move(0, 1), 12, hue.ink)
        for (text, colour), height in zip(texts, heights, strict=True):
            if text:
                ui.text(text, column.take(height, 0), self.text_size, colour, wrap=True)


def card_for(words: Wording, item: str, note: Content = "", aside: float = 0) -> Card:
    ruleset, t = words.ruleset, words.t
    kind = ""
    if item in ruleset.catalysts:
        kind = t("merge.kind.catalyst", rarity=t(f"merge.rarity.{ruleset.rarity[item]}"))
    elif item in ruleset.signals:
        kind = t("merge.kind.signal")
    elif item in ruleset.protocols:
        kind = t("merge.kind.protocol", stakes=t(f"merge.stakes.{ruleset.protocols[item].stakes}"))
        note = t("merge.kind.targets", factor=factor(ruleset.protocols[item].target_percent))
    elif item in ANOMALIES:
        kind = t("merge.kind.anomaly")
    elif item in ruleset.synergies:
        kind = t("merge.kind.synergy")
        note = " + ".join(map(words.name, ruleset.synergies[item].pair))
    return Card(item, words.name(item), kind, words.describe(item), note, aside)


def synergy_note(words: Wording, synergies: dict[str, str]) -> Content:
    """Names each synergy with its partner, and says what it does."""
    return joined("\n", ((Icon(SYNERGY), " ", words.synergy(*pair)) for pair in synergies.items()))


def draw_holdings(ui: Ui, box: Box, run: State, words: Wording) -> None:
    """The rack with every card's text, for the side panel."""
    column, build = Column(box), run.build
    title = ui.t("merge.rack.title", count=len(build.catalysts), slots=build.perks.slots)
    ui.text(title, column.take(22, 4).inset(4, 0), 14, bold=True)
    if not build.catalysts:
        ui.text(ui.t("merge.rack.catalysts"), column.take(20).inset(4, 0), 13, ui.theme.muted)
    for item in (*build.catalysts, *build.synergies, *run.signals):
        card = card_for(words, item)._replace(kind="")
        cell = column.take(card.height(ui, column.w, 4), 4)
        if cell.bottom <= box.bottom:
            card.draw(ui, cell, words)
