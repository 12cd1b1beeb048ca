"""The screens. A move takes two taps: a card, then a cairn."""

from collections.abc import Sequence
from functools import partial

from climb.ui import sounds
from climb.ui.badges import badge
from climb.ui.cards import Face, Held, hand, pile
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.grid import grid
from climb.ui.hand import deal
from climb.ui.parts import dial_slider, end_buttons, review_button, verdict
from climb.ui.patterns import COLOURS, Art
from climb.ui.view import GameView
from climb.ui.widgets import chip, figure

from .game import CAIRNS, SUITS, Card, State, stacked
from .wording import card_name, describe

ARTS = (Art("fire", "ember", "rays"), Art("water", "ice", "waves"), Art("leaf", "leaf", "peaks"))


def face(card: Card) -> Face:
    return Face(str(card.rank), ARTS[card.suit])


class WaymarkView(GameView[State]):
    tall = True
    chosen: int | None = None

    def draw(self, ui: Ui, box: Box) -> None:
        state, column, spare = self.state, Column(box), (box.h - 523) / 6
        left, score, dial = column.take(48, 8 + spare).columns(3, 8)
        figure(ui, left, ui.t("waymark.left"), str(state.turns - state.turn))
        figure(ui, score, ui.t("waymark.score"), str(ui.motion.count("score", state.score)))
        dial_slider(ui, self.table, "target", ui.t("waymark.target"), dial)
        self.draw_deck(ui, column, 8 + spare)
        self.draw_cairns(ui, column.take(162 + 2 * spare), self.chosen)
        if ui.notice_place(place := column.take(40, 14)):
            prompt = "waymark.pick_card" if self.chosen is None else "waymark.pick_cairn"
            ui.text(ui.t(prompt), place, 13, ui.theme.muted, align="centre", wrap=True)
        held = [Held(face(card), card_name(ui.t, card), self.moves(at)) for at, card in enumerate(state.hand)]
        hand(ui, self.table, column.take(min(150, box.bottom - column.y)), held, self.chosen, self.choose)

    def draw_deck(self, ui: Ui, column: Column, gap: float) -> None:
        """Which cards are still to come. A view must never show their order."""
        ranks = self.state.ranks
        ui.text(ui.t("waymark.deck"), column.take(16, 3), 12, ui.theme.muted)
        cells = grid(ui, column.take(82, gap), ranks, SUITS)
        for card in sorted(self.state.deck):
            cell, art = cells[card.suit * ranks + card.rank - 1], ARTS[card.suit]
            ui.box(cell, COLOURS[art.colours][0], 6)
            ui.icon(art.emblem, cell.cx - 7, cell.cy, 13, COLOURS[art.colours][1])
            ui.text(str(card.rank), cell.move(7, 0), 13, "#ffffff", bold=True, align="centre")

    def draw_cairns(self, ui: Ui, box: Box, chosen: int | None) -> None:
        for place, (cairn, cell) in enumerate(zip(self.state.cairns, box.columns(CAIRNS, 8), strict=True)):
            foot, stack = cell.cut_bottom(22, 6)
            pile(ui, stack, face(cairn.top), cairn.height)
            words, hue = ui.t("waymark.height", height=cairn.height), ui.theme.neutral
            if chosen is not None:
                action = f"play {chosen} {place}"
                after, points = stacked(self.state, self.state.hand[chosen], cairn)
                grows = after.height > cairn.height
                words = ui.t("waymark.grows" if grows else "waymark.topples", points=points)
                hue = ui.theme.green if grows else ui.theme.red
                ui.control(action, f"{self.describe(action)}: {words}", cell, partial(self.table.act, action))
                badge(ui, self.table, action, stack.move(0, 8))
            chip(ui, words, foot, hue, 13, "centre")

    def draw_end(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        verdict(ui, self.table, column.take(110, 24), ui.t("waymark.result", **self.state._asdict()))
        self.draw_cairns(ui, column.take(190, 24), None)
        review_button(ui, self.table, column.take(48))
        end_buttons(ui, self.table, column.take(48))

    def choose(self, index: int) -> None:
        self.chosen = index

    def moves(self, index: int) -> list[str]:
        return [action for action in self.table.session.legal if action.startswith(f"play {index} ")]

    def describe(self, action: str) -> str:
        return describe(self.app.t, self.state, action)

    def way_to(self, action: str) -> str:
        return f"card:{action.split()[1]}"

    def on_action(self, action: str, before: State, events: Sequence[int]) -> None:
        self.chosen = None
        deal(self.app.motion, [at for at, card in enumerate(self.state.hand) if card not in before.hand])
        self.app.sound(sounds.COIN if events[0] > 1 else sounds.PICK)
        self.app.announce(self.app.t("waymark.scored", points=events[0], score=self.state.score))


VIEW = WaymarkView
