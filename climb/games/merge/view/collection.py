"""The Collection: everything in the game with its status, and where shards are spent."""

from collections.abc import Iterator
from functools import partial

from climb.core.errors import Refusal
from climb.games.merge.game import newest_ruleset
from climb.games.merge.rules.progress import ASCENSION, purchase, unlock_price
from climb.games.merge.rules.ruleset import ANOMALIES
from climb.games.merge.rules.state import State
from climb.games.merge.view.cards import Card, card_for
from climb.games.merge.view.style import ANOMALY, ICONS, PROTOCOL, SHARD, SIGNAL
from climb.games.merge.wording import Wording
from climb.ui import sounds
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import Action, button, chip, shade

TABS = {
    "catalysts": "flask",
    "protocols": PROTOCOL,
    "signals": SIGNAL,
    "anomalies": ANOMALY,
    ASCENSION: ICONS[ASCENSION],
}
_STATUS_WIDTH = 78


def collection_button(ui: Ui, box: Box, label: str, on_use: Action) -> None:
    button(ui, "collection", label, box, on_use, style="soft", icon=SHARD, hue=ui.theme.teal)


def open_collection(table: RunController[State], tab: str = "catalysts") -> None:
    table.app.open(Collection(table, tab))


class Collection(Page):
    name = "collection"

    def __init__(self, table: RunController[State], tab: str) -> None:
        super().__init__(table.app)
        self._table, self._rules, self._tab = table, newest_ruleset(), tab
        # What can be bought comes first. Sorted once, so that a purchase moves nothing under the finger.
        self._catalysts = sorted(self._rules.catalysts, key=lambda name: name in table.progress["unlocked"])

    def title(self, ui: Ui) -> str:
        return ui.t("merge.collection.title")

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab

    def draw_content(self, ui: Ui, box: Box) -> None:
        progress, words = self._table.progress, Wording(self._rules, ui.t)
        top, rest = box.cut_top(30, 6)
        balance = ui.t("merge.collection.shards", count=ui.motion.count("balance", progress["shards"]))
        pill = chip(ui, (Icon(SHARD), " ", balance), top, ui.theme.teal, 15, "right")
        ui.text(
            ui.t("merge.collection.lead"),
            top.cut_right(pill.w, 8)[1].inset(4, 0),
            12,
            ui.theme.muted,
            wrap=True,
        )
        tabs, rest = rest.cut_top(50, 4)
        self._draw_tabs(ui, tabs)
        about, rest = rest.cut_top(36, 4)
        owned = sum(name in progress["unlocked"] for name in self._rules.catalysts)
        text = ui.t(f"merge.collection.about_{self._tab}", owned=owned, count=len(self._rules.catalysts))
        ui.text(text, about.inset(4, 0), 13, wrap=True)
        with ui.scroll(("collection", self._tab), rest) as column:
            for card, status in self._entries(words):
                cell = column.take(card.height(ui, column.w), 5)
                if cell.overlap(rest):
                    card.draw(ui, cell, words, dim=status in ("locked", "later", "unmet"))
                aside = Box.around(cell.right - _STATUS_WIDTH / 2, cell.cy, _STATUS_WIDTH - 10, TOUCH)
                if status == "locked":
                    self._draw_price(ui, aside, card)
                elif status and cell.overlap(rest):
                    _draw_status(ui, aside, status)

    def _draw_tabs(self, ui: Ui, box: Box) -> None:
        theme = ui.theme
        ui.box(box, theme.sunken, 12)
        for cell, (tab, icon) in zip(box.inset(2, 0).columns(len(TABS)), TABS.items(), strict=True):
            label, is_open = ui.t(f"merge.collection.{tab}"), tab == self._tab
            touched = ui.control(f"tab:{tab}", label, cell, partial(self._choose_tab, tab), selected=is_open)
            ink = theme.accent.ink if is_open else theme.ink if touched.hovered else theme.muted
            if is_open:
                ui.box(cell.inset(1, 3), theme.surface, 9)
            ui.icon(icon, cell.cx, cell.y + 17, 18, ink)
            ui.text(label, Box(cell.x, cell.y + 28, cell.w, 16), 12, ink, align="centre")

    def _entries(self, words: Wording) -> Iterator[tuple[Card, str]]:
        rules, progress = self._rules, self._table.progress
        if self._tab == ASCENSION:
            for level in range(1, len(rules.ascension) + 1):
                title = words.t("merge.start.ascension", level=level)
                ahead = level - progress[ASCENSION]
                status = "unlocked" if ahead <= 0 else "locked" if ahead == 1 else "later"
                yield Card(ASCENSION, title, "", words.ascension(level), aside=_STATUS_WIDTH), status
        elif self._tab == "anomalies":
            for name in ANOMALIES:
                status = "survived" if name in progress["survived"] else "unmet"
                yield card_for(words, name, aside=_STATUS_WIDTH), status
        else:
            groups = {"catalysts": self._catalysts, "protocols": rules.protocols, "signals": rules.signals}
            for name in groups[self._tab]:
                status = "unlocked" if name in progress["unlocked"] else "locked"
                yield card_for(words, name, aside=_STATUS_WIDTH), status
        if self._tab == "catalysts":
            yield from ((card_for(words, name), "") for name in rules.synergies)

    def _draw_price(self, ui: Ui, box: Box, card: Card) -> None:
        theme, progress = ui.theme, self._table.progress
        cost = unlock_price(self._rules, progress, card.item) or 0
        fill, ink, caption = theme.sunken, theme.muted, "merge.status.locked"
        if cost <= progress["shards"]:
            label = ui.t("merge.collection.unlock_label", name=card.title, price=cost)
            touched = ui.control(f"unlock:{card.item}", label, box, partial(self._buy, card))
            fill, ink, caption = shade(ui, theme.teal.ink, touched), theme.on_ink, "merge.collection.unlock"
        ui.box(box, fill, 12)
        top, bottom = box.inset(2, 4).cut_top(20)
        ui.text((Icon(SHARD), str(cost)), top, 15, ink, bold=True, align="centre")
        ui.text(ui.t(caption), bottom, 12, ink, align="centre")

    def _buy(self, card: Card) -> None:
        try:
            self._table.update_progress(lambda progress: purchase(self._rules, progress, card.item))
        except Refusal as refusal:  # another tab has spent the shards
            self.app.refresh()
            self.app.warn(refusal)
        else:
            self.app.sound(sounds.COIN)
            self.app.announce(self.app.t("merge.news.unlocked", name=card.title))


def _draw_status(ui: Ui, box: Box, status: str) -> None:
    is_done = status in ("unlocked", "survived")
    ink = ui.theme.green.ink if is_done else ui.theme.muted
    icon = "check-circle" if is_done else "lock" if status == "later" else "checkbox-blank-circle-outline"
    ui.icon(icon, box.cx, box.y + 14, 18, ink)
    ui.text(ui.t(f"merge.status.{status}"), box.cut_bottom(20)[0], 12, ink, align="centre")
