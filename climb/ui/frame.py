"""`Ui`, the one object that a screen draws with: a painter that also knows controls and motion."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple, TypeVarTuple

from climb.ui.controls import Controls, Drag, Notches, Scroller, Target, Typing
from climb.ui.geometry import TOUCH, WIDTH, Box, content_of
from climb.ui.motion import Motion, Tweens
from climb.ui.painter import Label, Painter
from climb.ui.render_cache import RenderCache
from climb.ui.strokes import Stroke
from climb.ui.theme import mix

Arguments = TypeVarTuple("Arguments")

_VEIL, _VEIL_ALPHA = "#080912", 0.55


class Touched(NamedTuple):
    """How a control is being handled right now."""

    hovered: bool = False
    pressed: bool = False
    focused: bool = False

    @property
    def pointed(self) -> bool:
        """Whether the player's attention is on it, by mouse, finger or keyboard."""
        return self.hovered or self.pressed or self.focused


_UNTOUCHED = Touched()


class Column:
    """Hands out boxes from the top down."""

    def __init__(self, box: Box) -> None:
        self.x, self.y, self.w = box.x, box.y, box.w

    def take(self, height: float, gap: float = 8) -> Box:
        box = Box(self.x, self.y, self.w, height)
        self.y += height + gap
        return box


class _Part(NamedTuple):
    given: object
    strokes: list[Stroke]
    labels: list[Label]
    targets: list[Target]
    tweens: Tweens


class Ui(Painter):
    def __init__(self, render_cache: RenderCache, controls: Controls, motion: Motion) -> None:
        super().__init__(render_cache)
        self.motion = motion
        self.controls = controls
        self.targets: list[Target] = []
        self.scrollers: dict[Hashable, Scroller] = {}
        self.surround = self.theme.background
        """The colour of the page around the canvas."""
        self.has_notice = False
        """Whether the shell has a notice to show in this frame."""
        self.has_message = False
        """The same for the coach or a tip."""
        self.notice_box: Box | None = None
        self.notice_box_taken = False
        self._notices: list[tuple[Box, list[Label], list[Target]]] = []
        """Each one's box, and the texts and controls that were drawn before it."""
        self._scroller: Hashable = None
        self._inert = False
        self._later: list[Callable[[], object]] = []
        self._parts: dict[object, _Part] = {}
        self._earlier_parts: dict[object, _Part] = {}
        self._turns: dict[object, int] = {}
        """How often each function has drawn a part in this frame."""

    def reuse_parts(self, earlier: "Ui") -> None:
        """Let `part` reuse that frame's drawings. Only time may have passed since."""
        if earlier.render_cache is self.render_cache:
            self._earlier_parts = earlier._parts

    def part(self, draw: Callable[["Ui", *Arguments], object], *arguments: *Arguments) -> None:
        """Call `draw(ui, *arguments)`, unless only time has passed and nothing in it moves.

        Unlike a `steady` function it may read any state, use motion and make controls. It must not scroll,
        place notices or change anything.
        """
        turn = self._turns[draw] = self._turns.get(draw, 0) + 1
        part = self._earlier_parts.get((draw, turn))
        given = (arguments, self._inert, self.clipped_to)
        if part is not None and part.given == given:
            self.strokes += part.strokes
            self.labels += part.labels
            self.targets += part.targets
            self.motion.keep(part.tweens)
            self._parts[draw, turn] = part
            return
        strokes, labels, targets = self.strokes, self.labels, self.targets
        starts, later = (len(strokes), len(labels), len(targets)), len(self._later)
        tweens = self.motion.watch(lambda: draw(self, *arguments))
        # A pop-up or a tooltip reaches outside the part.
        if tweens is not None and self.labels is labels and len(self._later) == later:
            self._parts[draw, turn] = _Part(
                given, strokes[starts[0] :], labels[starts[1] :], targets[starts[2] :], tweens
            )

    @property
    def content(self) -> Box:
        """The canvas under the top bar, less the margins."""
        return content_of(self.canvas)

    @property
    def is_wide(self) -> bool:
        """Whether a screen with a wide `shape` has a wide window to fill."""
        return self.canvas.w > WIDTH

    @contextmanager
    def within(self, canvas: Box) -> Iterator[None]:
        """Within this block the canvas is only this corner of it, to show a view beside other things."""
        whole, self.canvas = self.canvas, canvas
        try:
            with self.clip(canvas):
                yield
                self.draw_overlays()
        finally:
            self.canvas = whole

    def notice_place(self, box: Box, wanted: bool = False) -> bool:
        """Name a strip, 40 high and free of numbers and controls, for notices, the coach and tips.

        If the answer is True the view may draw there. What it draws gives way to the coach and to tips,
        unless the place is `wanted`, as it is for a note that the player has asked for.
        """
        self.notice_box, self.notice_box_taken = box, wanted and not self.has_notice
        return self.notice_box_taken or not (self.has_notice or self.has_message)

    def check_notice(self, box: Box) -> None:
        """Call before drawing a notice, so that the layout check learns what it hides."""
        self._notices.append((box.inset(2.5), self.labels[:], self.targets[:]))

    def _hidden_by_notices(self) -> Iterator[str]:
        for box, labels, targets in self._notices:
            under = (label.text for label in labels if label.box and label.box.overlap(box))
            yield from (f'"{text}"' for text in under if any(map(str.isdigit, text)))
            yield from (f"control {t.id}" for t in targets if t.id and t.shown and t.shown.overlap(box))

    def later(self, draw: Callable[[], object]) -> None:
        """Draw something, such as a tooltip, over the rest of the screen."""
        self._later.append(draw)

    def draw_overlays(self) -> None:
        """Draw what was passed to `later`."""
        for draw in self._later:
            draw()
        self._later = []

    def draw_focus_ring(self) -> None:
        """Call it last, since it lies over everything."""
        for target in self.targets:
            if target.id and target.id == self.controls.focused and target.shown:
                ring = target.shown.inset(-2).overlap(self.canvas) or target.shown
                self.box(ring, None, target.radius + 2, self.theme.ink, 2.5)

    def release(self) -> None:
        """Call when a newer frame has taken over.

        Handlers refer back to the frame that holds them. Such cycles would pile up for the garbage collector,
        whose sweeps stall an animation.
        """
        self.targets, self._later, self._notices = [], [], []
        self._parts, self._earlier_parts, self._turns = {}, {}, {}

    def control(
        self,
        target_id: str,
        label: str,
        box: Box,
        on_use: Callable[[], object] | None = None,
        *,
        on_drag: Callable[[Drag], object] | None = None,
        selected: bool | None = None,
        notches: Notches | None = None,
        radius: float = 12,
        compact: bool = False,
        typing: Typing | None = None,
    ) -> Touched:
        """Make a box usable by pointer, keyboard, screen reader and tests. It draws nothing.

        `on_use` answers a tap, a click or Enter. `on_drag` follows every press; if the press did not move,
        `on_use` comes after it. A `compact` control, such as a card in a fan, may be under 44 units.
        """
        if self._inert:
            return Touched()
        shown = box.overlap(self.clipped_to)
        self.targets.append(
            Target(
                target_id,
                label,
                box,
                shown,
                on_use,
                on_drag,
                selected,
                notches,
                radius,
                compact,
                self._scroller,
                typing=typing,
            )
        )
        controls = self.controls
        hovered, pressed, focused = controls.hovered, controls.pressed, controls.focused
        if target_id not in (hovered, pressed, focused):
            return _UNTOUCHED
        return Touched(hovered == target_id, pressed == target_id, focused == target_id)

    def gesture(self, box: Box, on_drag: Callable[[Drag], object], *, anywhere: bool = False) -> None:
        """Follow presses in an area that is not a control, such as a board that takes swipes.

        With `anywhere` it also follows those on nothing, even outside the canvas, and swipes from buttons.
        """
        if not self._inert:
            self.targets.append(Target(None, "", box, box, on_drag=on_drag, anywhere=anywhere))

    def cover(self, box: Box, *, blocks: bool = True) -> None:
        """Call before drawing a pop-up: it may hide text, and if it `blocks`, the controls under it."""
        self.labels = [
            label._replace(box=None) if label.box and label.box.overlap(box) else label
            for label in self.labels
        ]
        if blocks and not self._inert:
            self.targets = [t for t in self.targets if t.id is None or not box.contains(t.box.cx, t.box.cy)]
            self.targets.append(Target(None, "", box, box))

    def veil(self, on_tap: Callable[[], object] | None = None) -> None:
        """Dim and disable all that is drawn so far, for a dialog. `on_tap` answers a tap outside it."""
        self.box(self.canvas, _VEIL, alpha=_VEIL_ALPHA)
        self.surround = mix(self.surround, _VEIL, _VEIL_ALPHA)
        self.cover(self.canvas)
        self.scrollers.clear()
        self._later = []
        self.notice_box, self.notice_box_taken = None, False
        self.targets = [target for target in self.targets if not target.anywhere]
        if on_tap is not None:
            self.gesture(self.canvas, lambda drag: drag.phase == "end" and not drag.moved and on_tap())

    @property
    def is_inert(self) -> bool:
        return self._inert

    @contextmanager
    def inert(self, inert: bool = True) -> Iterator[None]:
        """Controls made within this block are drawn but cannot be used."""
        outer, self._inert = self._inert, self._inert or inert
        try:
            yield
        finally:
            self._inert = outer

    @contextmanager
    def scroll(self, key: Hashable, box: Box) -> Iterator[Column]:
        """A column that scrolls by finger, wheel and keys when what is taken from it outgrows `box`."""
        scroller = self.scrollers[key] = self.controls.scrollers.get(key) or Scroller()
        offset = scroller.offset
        if scroller.glide_ms:
            offset = self.motion.ease(("scroll", key), offset, scroller.glide_ms, start=scroller.drawn)
        scroller.drawn = offset
        column = Column(box.move(0, -offset))
        self._scroller = key
        with self.clip(box.inset(-6, 0)):
            yield column
        self._scroller = None
        height = column.y + offset - box.y
        scroller.box, scroller.limit = box, max(0.0, height - box.h)
        if scroller.offset > scroller.limit:
            scroller.scroll_to(scroller.limit)
            self.motion.moving = True
        if scroller.limit:
            length = max(24.0, box.h * box.h / height)
            top = box.y + (box.h - length) * min(1.0, offset / scroller.limit)
            self.box(Box(box.right + 5, top, 3, length), self.theme.muted, 1.5)

    def faults(self) -> list[str]:
        """The layout check: text that is clipped, overlaps or lacks a glyph, undersized controls, and
        notices that cover a number or a control.
        """
        found = [f'"{label.text}" {label.fault}' for label in self.labels if label.fault]
        found += [f'there is no icon "{name}"' for name in sorted(self.render_cache.typesetter.unknown_icons)]
        found += [f"a notice covers {hidden}" for hidden in self._hidden_by_notices()]
        placed = [(label.text, label.box.inset(0.25)) for label in self.labels if label.box]
        for text, box in placed:
            if not (self.canvas.contains(box.x, box.y) and self.canvas.contains(box.right, box.bottom)):
                found.append(f'"{text}" leaves the canvas')
        for (text, box), (other, other_box) in combinations(placed, 2):
            if box.overlap(other_box):
                found.append(f'"{text}" overlaps "{other}"')
        seen = set()
        for target in self.targets:
            if target.id and not target.compact and min(target.box.w, target.box.h) < TOUCH - 0.01:
                found.append(f"control {target.id} is smaller than {TOUCH}")
            if target.id and (target.id in seen or not target.label):
                found.append(f"control {target.id} is not unique or has no label")
            seen.add(target.id)
        return found
