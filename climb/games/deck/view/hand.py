"""The fan of cards, and how a mouse, a finger and the keys select, aim and play them."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.game import Game
from climb.games.deck.rules.model import Card
from climb.games.deck.rules.state import PLAYER, State
from climb.games.deck.rules.turn import fight_actions
from climb.games.deck.view.animations import Point
from climb.games.deck.view.faces import RADIUS, WIDTH, Style, face
from climb.games.deck.view.foresight import Live, live_numbers
from climb.games.deck.view.layout import Layout, layout_of
from climb.games.deck.view.preview import card_label
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.staging import Held, Staging
from climb.games.deck.wording import Wording
from climb.ui import sounds
from climb.ui.badges import badge
from climb.ui.controls import Drag
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, lerp, shake
from climb.ui.painter import Painter, Sprite, steady

_MOST_CAPTIONED = 5
"""In a larger hand, too little of each card shows for captions."""
_WIDEST_BADGE = 50
_PULL = 28
"""How far up a card must be pulled to leave the fan."""


class Position(NamedTuple):
    x: float
    y: float
    angle: int
    reach: Box
    """The part that its neighbour does not cover."""


class _Appearance(NamedTuple):
    slim: bool
    """Whether the next card hides so much that only a strip shows."""
    live: Live
    dim: bool
    angle: int


def _moves_by_card(_: Wording, run: State) -> dict[int, list[str]]:
    moves: dict[int, list[str]] = {}
    for action in fight_actions(run, run.fight)[:-1] if run.fight and run.phase == "fight" else ():
        if action.startswith("play"):
            moves.setdefault(int(action.split()[1]), []).append(action)
    return moves


def _plan_steps(_: Wording, run: State, game: Game[State], plan: Sequence[str]) -> dict[int, int]:
    """When each card of this hand is played, from 1. A plan of one move needs no numbers."""
    moves = [action for action in plan if action != "end"]
    places, steps = list(range(len(run.in_fight.hand))), {}
    for step, action in enumerate(moves if moves[1:] else (), 1):
        verb, index = action.split()[0], int(action.split()[1])
        burns_itself = verb == "play" and run.in_fight.hand[index].burns
        if verb == "play" and index < len(places):
            steps[places.pop(index)] = step
        run, events = game.step(run, action, Chance(0))
        # Other cards are burnt from the left, and new ones join at the right.
        del places[: max(0, sum(event.kind == "burn" for event in events) - burns_itself)]
    return steps


@cache
def fan(hand: Box, size: int, opened: int | None = None) -> list[Position]:
    """The other cards move aside so that the `opened` one shows whole."""
    area, whole = hand.inset(-7, 0), WIDTH + 1
    step = min(whole, (area.w - WIDTH) / max(1, size - 1))
    span = step * (size - 1)
    gaps = [step] * (size - 1)
    if opened is not None and opened < size - 1 and size > 2:
        gaps = [whole if index == opened else (span - whole) / (size - 2) for index in range(size - 1)]
    positions, x = [], area.cx - span / 2
    for index, gap in zip(range(size), [*gaps, WIDTH], strict=False):
        offset = index * step - span / 2
        y = area.cy + 1 + 4 * (offset / 150) ** 2
        # Few distinct angles, since each costs a rasterisation for each card.
        positions.append(
            Position(
                x, y, round(offset / 75) * (size > _MOST_CAPTIONED), Box(x - WIDTH / 2, area.y, gap, area.h)
            )
        )
        x += gap
    return positions


class Hand:
    def __init__(self, selection: Selection, staging: Staging) -> None:
        self._selection, self._staging = selection, staging
        self.places: dict[int, Point] = {}
        self.pointed: int | None = None
        """The card being inspected, as an index into the real hand."""
        self._appearances: dict[int, _Appearance] = {}
        self._numbers: dict[tuple[int, int | None], Live] = {}
        self._pull: Point | None = None
        self._only_inspects = self._was_chosen = False
        self._pressed_at = -1

    # Selecting and playing

    @property
    def chosen(self) -> int | None:
        name, _, index = (self._selection.selected or "").partition(":")
        return int(index) if name == "card" else None

    def choose(self, index: int) -> None:
        if self.chosen != index:
            self._selection.selected = f"card:{index}"
            self._selection.app.sound(sounds.TICK)

    def browse(self, step: int) -> None:
        """Raise the next card. It takes the focus, so that Enter acts on it."""
        size, now = len(self._selection.table.state.in_fight.hand), self.chosen
        now = self.pointed if now is None else now
        index = (min(step, 0) if now is None else now + step) % size
        self.choose(index)
        self._selection.controls.focus(self._control_id(index))

    def _control_id(self, index: int) -> str:
        moves = self.moves(index)
        return moves[0] if len(moves) == 1 else f"card:{index}"

    def moves(self, index: int | None) -> list[str]:
        """The legal ways to play a card: none, one, or one for each target."""
        return [] if index is None else self.playable.get(index, [])

    @property
    def playable(self) -> dict[int, list[str]]:
        return self._selection.cached(_moves_by_card)

    def reset(self) -> None:
        """Forget what was worked out for the position before."""
        self._pull = None
        self._numbers.clear()
        alive = {held.number for held in self._staging.hand}
        self.places = {number: place for number, place in self.places.items() if number in alive}
        self._appearances = {number: look for number, look in self._appearances.items() if number in alive}

    def use(self, index: int) -> None:
        """Play the card, or take it up to be aimed, or say why not."""
        selection, moves = self._selection, self.moves(index)
        if self._only_inspects:
            self._only_inspects = False
        elif len(moves) == 1:
            selection.table.act(moves[0])
        elif moves:
            self.choose(index)
            selection.app.announce(selection.words("ui.aim"))
        else:
            selection.selected = f"card:{index}"
            selection.app.sound(sounds.REFUSE)
            selection.app.motion.start(("deck refuse", index), 250)

    def aimed_at(self, layout: Layout) -> int | None:
        """The enemy under a card that is being pulled."""
        fight = self._selection.table.state.fight
        if self._pull is None or fight is None or not layout.arena.contains(*self._pull):
            return None
        x = self._pull[0]
        if x < layout.fighter(PLAYER, len(fight.enemies)).right:
            return None
        return min(
            fight.living, key=lambda enemy: abs(layout.fighter(enemy.slot, len(fight.enemies)).cx - x)
        ).slot

    def _drag(self, index: int, drag: Drag) -> None:
        if drag.phase == "start":
            self._pressed_at = self._selection.table.token
            self._was_chosen = self.chosen == index
            self.choose(index)
        elif self._pressed_at != self._selection.table.token or drag.phase == "cancel":
            self._pull = None  # a key has changed the hand under the finger
        elif not drag.moved:
            self._only_inspects = drag.phase == "end" and drag.touch and not self._was_chosen
        else:
            self._move(drag)

    def _move(self, drag: Drag) -> None:
        layout = layout_of(self._selection.controls.canvas)
        self._pull = (drag.x, drag.y) if drag.dy < -_PULL else None
        if self._pull is None and drag.touch and abs(drag.dx) > 1.5 * abs(drag.dy):
            positions = fan(layout.hand, len(self._staging.final_hand))
            self.choose(max(0, sum(position.reach.x <= drag.x for position in positions) - 1))
        if drag.phase != "end":
            return
        index, slot, pulled, self._pull = self.chosen, self.aimed_at(layout), self._pull is not None, None
        table = Box(0, layout.arena.y, layout.arena.w, layout.hand.y + 20 - layout.arena.y)
        if index is None or not pulled or not table.contains(drag.x, drag.y):
            return
        fight = self._selection.table.state.in_fight
        if (
            slot is None
            and fight.is_hostile(fight.hand[index])
            and (layout.arena.contains(drag.x, drag.y) or len(self.moves(index)) > 1)
        ):
            return
        if not self._selection.table.act(f"play {index} {slot}"):
            self.use(index)

    # Drawing

    def draw(self, ui: Ui, slot: int | None) -> None:
        """`slot` is the enemy that is pointed at."""
        ui.part(self._draw, slot, self._staging.done)

    def _draw(self, ui: Ui, slot: int | None, _beats_done: int) -> None:
        staging, layout = self._staging, layout_of(ui.canvas)
        self._only_inspects = False
        real = {held.number: index for index, held in enumerate(staging.final_hand)}
        # Cards that are here to stay go straight to their final positions, however many are still to come.
        settled = all(held.number in real for held in staging.hand)
        order = staging.final_hand if settled and not staging.enemy_turn else staging.hand
        active = not staging.enemy_turn and self._selection.table.state.phase == "fight"
        self.pointed = self.chosen if active else None

        def arrange(opened: int | None) -> dict[int, Position]:
            positions = fan(layout.hand, len(order), opened if order is staging.final_hand else None)
            return dict(zip([held.number for held in order], positions, strict=True))

        # Controls ignore the hover, or they would move away under the mouse.
        positions = arrange(chosen := self.chosen)
        for held in staging.hand if active else ():
            if held.number in real:
                self._control(ui, held, real[held.number], positions[held.number])
        if self.pointed != chosen:
            positions = arrange(self.pointed)
        on_top = None
        for held in staging.hand:
            index = real.get(held.number) if active else None
            if index is not None and index == self.pointed:
                on_top = held
                continue
            slim = held is not order[-1] and len(order) > _MOST_CAPTIONED
            look = self._appearance(held, index, slim, positions[held.number].angle, None)
            self._place(ui, held, look, positions[held.number][:2], index)
        if on_top is not None:
            self._draw_raised(ui, on_top, real[on_top.number], positions[on_top.number], slot)
        if active and self._selection.table.advice:
            reaches = {real[number]: each.reach for number, each in positions.items() if number in real}
            self._draw_badges(ui, self._selection.table.advice.ratings[0].plan, reaches)

    def _draw_badges(self, ui: Ui, plan: Sequence[str], reaches: dict[int, Box]) -> None:
        """At the cards' feet, clear of their costs. In a full hand they take turns at two heights."""
        table = self._selection.table
        steps = self._selection.cached(_plan_steps, table.game, tuple(plan))
        narrowest = min((reach.w for reach in reaches.values()), default=WIDTH)
        rows = 1 + (narrowest < _WIDEST_BADGE)
        for index, reach in reaches.items():
            foot = Box(reach.x, reach.bottom - 5 - 19 * ((len(reaches) - 1 - index) % rows), narrowest, 1)
            badge(ui, table, self.moves(index), foot, step=steps.get(index))

    def _control(self, ui: Ui, held: Held, index: int, position: Position) -> None:
        touched = ui.control(
            self._control_id(index),
            self._selection.cached(card_label, held.card),
            position.reach,
            partial(self.use, index),
            on_drag=partial(self._drag, index),
            compact=True,
        )
        if (touched.hovered or touched.focused) and self._pull is None and len(self.moves(self.chosen)) < 2:
            self.pointed = index

    def _appearance(
        self, held: Held, index: int | None, slim: bool, angle: int, slot: int | None
    ) -> _Appearance:
        if index is None:
            return self._appearances.get(held.number) or _Appearance(slim, (), False, angle)
        if (index, slot) not in self._numbers:
            self._numbers[index, slot] = live_numbers(
                self._selection.game, self._selection.table.state, index, slot
            )
        return _Appearance(slim, self._numbers[index, slot], not self.moves(index), angle)

    def _place(
        self, ui: Ui, held: Held, look: _Appearance, goal: Point, index: int | None, ms: float = 170
    ) -> Point:
        start, layout = self.places.get(held.number), layout_of(ui.canvas)
        if start is None:
            source = (
                layout.info if held.card.rarity == "token" and held.card.kind == "attack" else layout.piles[0]
            )
            start = (source.cx, source.cy)
        x = ui.motion.ease(("deck x", held.number), goal[0], ms, start[0])
        y = ui.motion.ease(("deck y", held.number), goal[1], ms, start[1])
        self.places[held.number], self._appearances[held.number] = (x, y), look
        x += 5 * shake(ui.motion.progress(("deck refuse", index)))
        _draw_face(ui, self._selection.words, held.card, look, ui.canvas, x, y)
        return x, y

    def _draw_raised(self, ui: Ui, held: Held, index: int, position: Position, slot: int | None) -> None:
        aims = len(self.moves(index)) > 1
        layout = layout_of(ui.canvas)
        height = layout.card_height
        rest = (position.x, layout.hand.y + height / 2)
        follows = self._pull is not None and not aims
        look = self._appearance(held, index, False, 0, slot)
        x, y = self._place(
            ui, held, look, self._pull if self._pull and follows else rest, index, 40 if follows else 110
        )
        if not look.dim:
            ui.box(Box.around(x, y, WIDTH + 2, height + 2), None, RADIUS + 1, ui.theme.accent.ink, 2.5)
        if self._pull is not None and aims:
            ui.later(partial(_draw_aim, ui, (x, y - height / 2), self._pull))

    def picture(self, ui: Ui, held: Held) -> Sprite:
        """A card as it last looked in the hand, which is likely to be drawn already."""
        look = self._appearances.get(held.number)
        size = (WIDTH, layout_of(ui.canvas).card_height)
        return face(ui, self._selection.words, held.card, "brief", look.live if look else (), size=size)

    @property
    def pulling(self) -> bool:
        return self._pull is not None


@steady
def _draw_face(
    ui: Painter, words: Wording, card: Card, look: _Appearance, canvas: Box, x: float, y: float
) -> None:
    style: Style = "slim" if look.slim else "brief"
    picture = face(ui, words, card, style, look.live, look.dim, (WIDTH, layout_of(canvas).card_height))
    ui.place(picture, x, y, angle=look.angle, floating=True)  # cards overlap by design


def _draw_aim(ui: Ui, start: Point, end: Point) -> None:
    for step in range(1, 9):
        share = step / 9
        x = lerp(start[0], end[0], share * share)
        ui.circle(x, lerp(start[1], end[1], share) - 16 * arc(share), 2.5 + 2 * share, ui.theme.accent.ink)
    ui.icon("crosshairs", *end, 34, ui.theme.accent.ink)
