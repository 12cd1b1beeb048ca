"""The fan of cards, and how a mouse, a finger and the keys select, aim and play them."""

from functools import cache, partial
from typing import NamedTuple

from climb.games.deck.rules.state import State
from climb.games.deck.rules.turn import fight_actions
from climb.games.deck.view import layout
from climb.games.deck.view.animations import Point
from climb.games.deck.view.faces import HEIGHT, RADIUS, WIDTH, Style, face
from climb.games.deck.view.foresight import Live, live_numbers
from climb.games.deck.view.preview import card_label
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.staging import Held, Staging
from climb.games.deck.wording import Wording
from climb.ui import sounds
from climb.ui.controls import Drag
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, lerp, shake
from climb.ui.painter import Sprite

_MOST_CAPTIONED = 7
"""In a larger hand, too little of each card shows for captions."""
_PULL = 28
"""How far up a card must be pulled to leave the fan."""
_LIFT = 6


class Seat(NamedTuple):
    x: float
    y: float
    angle: int
    reach: Box
    """The part that its neighbour does not cover."""


class _Look(NamedTuple):
    covered: int
    """How much of its width the next card hides."""
    live: Live
    dim: bool
    angle: int


def _moves_by_card(_: Wording, run: State) -> dict[int, list[str]]:
    moves: dict[int, list[str]] = {}
    for action in fight_actions(run, run.fight)[:-1] if run.fight and run.phase == "fight" else ():
        moves.setdefault(int(action.split()[1]), []).append(action)
    return moves


@cache
def fan(size: int, opened: int | None = None) -> list[Seat]:
    """The others make way for an `opened` card, which still lies over its own place in the closed fan."""
    area, whole = layout.HAND.inset(-5, 0), WIDTH + 1
    step = min(whole, (area.w - WIDTH) / max(1, size - 1))
    span = step * (size - 1)
    gaps = [step] * (size - 1)
    if opened is not None and opened < size - 1 and size > 2:
        gaps = [whole if index == opened else (span - whole) / (size - 2) for index in range(size - 1)]
    seats, x = [], area.cx - span / 2
    for index, gap in zip(range(size), [*gaps, WIDTH], strict=False):
        offset = index * step - span / 2
        y = area.y + _LIFT + HEIGHT / 2 + 4 * (offset / 150) ** 2
        # Few distinct angles, since each costs a rasterisation for each card.
        seats.append(Seat(x, y, round(offset / 75), Box(x - WIDTH / 2, area.y, gap, area.h)))
        x += gap
    return seats


@cache
def _covered(size: int) -> int:
    return max(0, round(WIDTH - fan(size)[0].reach.w))


class Hand:
    def __init__(self, selection: Selection, staging: Staging) -> None:
        self._selection, self._staging = selection, staging
        self.places: dict[int, Point] = {}
        self.pointed: int | None = None
        """The card being inspected, as an index into the real hand."""
        self._looks: dict[int, _Look] = {}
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
        return self._selection.once(_moves_by_card)

    def reset(self) -> None:
        """Forget what was worked out for the position before."""
        self._pull = None
        self._numbers.clear()
        alive = {held.number for held in self._staging.hand}
        self.places = {number: place for number, place in self.places.items() if number in alive}
        self._looks = {number: look for number, look in self._looks.items() if number in alive}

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

    def aimed_at(self) -> int | None:
        """The enemy under a card that is being pulled."""
        fight = self._selection.table.state.fight
        if self._pull is None or fight is None or not layout.ARENA.contains(*self._pull):
            return None
        x = self._pull[0]
        return min(
            fight.living, key=lambda enemy: abs(layout.enemy_box(enemy.slot, len(fight.enemies)).cx - x)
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
        self._pull = (drag.x, drag.y) if drag.dy < -_PULL else None
        if self._pull is None and drag.touch and abs(drag.dx) > 1.5 * abs(drag.dy):
            seats = fan(len(self._staging.final_hand))
            self.choose(max(0, sum(seat.reach.x <= drag.x for seat in seats) - 1))
        if drag.phase != "end":
            return
        index, slot, pulled, self._pull = self.chosen, self.aimed_at(), self._pull is not None, None
        if (
            index is None
            or not pulled
            or not (0 <= drag.x <= layout.ARENA.right + 12 and layout.ARENA.y <= drag.y < layout.HAND.y + 20)
        ):
            return
        fight = self._selection.table.state.in_fight
        if slot is None and (fight.needs_target(fight.hand[index]) or fight.hand[index].kind == "attack"):
            if layout.HERO.contains(drag.x, drag.y) or len(self.moves(index)) > 1:
                return
        if not self._selection.table.act(f"play {index} {slot}"):
            self.use(index)

    # Drawing

    def draw(self, ui: Ui, slot: int | None) -> None:
        """`slot` is the enemy that is pointed at."""
        staging = self._staging
        self._only_inspects = False
        real = {held.number: index for index, held in enumerate(staging.final_hand)}
        # Cards that are here to stay go straight to their last seats, however many are still to come.
        settled = all(held.number in real for held in staging.hand)
        order = staging.final_hand if settled and not staging.enemy_turn else staging.hand
        active = not staging.enemy_turn and self._selection.table.state.phase == "fight"
        self.pointed = self.chosen if active else None

        def seating(opened: int | None) -> dict[int, Seat]:
            seats = fan(len(order), opened if order is staging.final_hand else None)
            return dict(zip([held.number for held in order], seats, strict=True))

        # Controls ignore the hover, or they would move away under the mouse.
        seats = seating(self.chosen)
        for held in staging.hand if active else ():
            if held.number in real:
                self._control(ui, held, real[held.number], seats[held.number])
        seats = seating(self.pointed)
        on_top, fresh = None, int(all(held.number in self._looks for held in staging.hand))
        for held in staging.hand:
            index = real.get(held.number) if active else None
            if index is not None and index == self.pointed:
                on_top = held
                continue
            covered = 0 if held is order[-1] else _covered(len(order))
            look = self._look(held, index, covered, seats[held.number].angle, None)
            # One new picture a frame: the other cards keep their old look a moment longer.
            if self._looks.get(held.number, look) != look and not ui.motion.reduced:
                look, fresh = look if fresh > 0 else self._looks[held.number], fresh - 1
                ui.motion.moving = True
            self._place(ui, held, look, seats[held.number][:2], index)
        if on_top is not None:
            self._draw_raised(ui, on_top, real[on_top.number], seats[on_top.number], slot)

    def _control(self, ui: Ui, held: Held, index: int, seat: Seat) -> None:
        touched = ui.control(
            self._control_id(index),
            self._selection.once(card_label, held.card),
            seat.reach,
            partial(self.use, index),
            on_drag=partial(self._drag, index),
            compact=True,
        )
        if (touched.hovered or touched.focused) and self._pull is None and len(self.moves(self.chosen)) < 2:
            self.pointed = index

    def _look(self, held: Held, index: int | None, covered: int, angle: int, slot: int | None) -> _Look:
        if index is None:
            return self._looks.get(held.number) or _Look(covered, (), False, angle)
        if (index, slot) not in self._numbers:
            self._numbers[index, slot] = live_numbers(
                self._selection.game, self._selection.table.state, index, slot
            )
        return _Look(covered, self._numbers[index, slot], not self.moves(index), angle)

    def _place(
        self, ui: Ui, held: Held, look: _Look, goal: Point, index: int | None, ms: float = 170
    ) -> Point:
        start = self.places.get(held.number)
        if start is None:
            source = (
                layout.INFO if held.card.rarity == "token" and held.card.kind == "attack" else layout.DRAW
            )
            start = (source.cx, source.cy)
        x = ui.motion.ease(("deck x", held.number), goal[0], ms, start[0])
        y = ui.motion.ease(("deck y", held.number), goal[1], ms, start[1])
        self.places[held.number], self._looks[held.number] = (x, y), look
        x += 5 * shake(ui.motion.progress(("deck refuse", index)))
        slim = look.covered > _covered(_MOST_CAPTIONED)
        style: Style = "slim" if slim else "brief"
        picture = face(ui, held.card, style, look.live, look.dim, covered=0 if slim else look.covered)
        ui.place(picture, x, y, angle=look.angle, floating=True)  # cards overlap by design
        return x, y

    def _draw_raised(self, ui: Ui, held: Held, index: int, seat: Seat, slot: int | None) -> None:
        aims = len(self.moves(index)) > 1
        rest = (seat.x, layout.HAND.y + HEIGHT / 2)
        follows = self._pull is not None and not aims
        look = self._look(held, index, 0, 0, slot)
        x, y = self._place(
            ui, held, look, self._pull if self._pull and follows else rest, index, 40 if follows else 110
        )
        if not look.dim:
            ui.box(Box.around(x, y, WIDTH + 2, HEIGHT + 2), None, RADIUS + 1, ui.theme.accent.ink, 2.5)
        if self._pull is not None and aims:
            ui.later(partial(_draw_aim, ui, (x, y - HEIGHT / 2), self._pull))

    def picture(self, ui: Ui, held: Held) -> Sprite:
        """A card as it last looked in the hand, which is likely to be drawn already."""
        look = self._looks.get(held.number)
        return face(ui, held.card, "brief", look.live if look else ())

    @property
    def pulling(self) -> bool:
        return self._pull is not None


def _draw_aim(ui: Ui, start: Point, end: Point) -> None:
    for step in range(1, 9):
        share = step / 9
        x = lerp(start[0], end[0], share * share)
        ui.circle(x, lerp(start[1], end[1], share) - 16 * arc(share), 2.5 + 2 * share, ui.theme.accent.ink)
    ui.icon("crosshairs", *end, 34, ui.theme.accent.ink)
