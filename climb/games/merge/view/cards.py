"""The card that presents any item: its icon, name, kind and effect."""

from typing import NamedTuple

from climb.games.merge.rules.ruleset import ANOMALIES
from climb.games.merge.view.style import SYNERGY, hue_of, icon_of
from climb.games.merge.wording import Wording, factor
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Content, Icon, joined
from climb.ui.widgets import panel, shade

_BADGE, _TITLE = 56, 19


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
        return 2 * padding + max(38, _TITLE + lines)

    def draw(
        self, ui: Ui, box: Box, words: Wording, touched: Touched | None = None, dim: bool = False
    ) -> None:
        theme = ui.theme
        hue = theme.neutral if dim else hue_of(theme, words.ruleset, self.item)
        panel(ui, box, shade(ui, theme.surface, touched or Touched()))
        if touched is not None:
            ui.box(box, None, 14, hue.vivid if touched.pointed else theme.line, 2 if touched.pointed else 1)
        ui.circle(box.x + 28, box.cy, 20, hue.soft)
        ui.icon(icon_of(self.item), box.x + 28, box.cy, 24, hue.ink)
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
