"""Dispatches pointer, keyboard and screen-reader input to the controls of the last frame."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from climb.host.inputs import Pointer
from climb.ui.geometry import CANVAS, Box

Phase = Literal["start", "move", "end", "cancel"]

_PHASES: dict[str, Phase] = {"down": "start", "move": "move", "up": "end", "cancel": "cancel"}
_DRAG_THRESHOLD = 10
_FLING_MS = 220
_SWIPE_PAUSE_MS = 2000
"""Swipes that follow each other within this time are one series."""
_SLIDER_KEYS = {"left": -1, "down": -1, "right": 1, "up": 1, "home": -(10**9), "end": 10**9}
_SCROLL_KEYS = {"up": -60, "down": 60, "pageup": -400, "pagedown": 400, "home": -(10**9), "end": 10**9}


class Drag(NamedTuple):
    """One moment of a press, from `start` to `end` or `cancel`."""

    phase: Phase
    x: float
    y: float
    dx: float
    """From where the press began."""
    dy: float
    touch: bool
    moved: bool
    """Whether the pointer has strayed too far for this to be a tap."""


class Notches(NamedTuple):
    """What makes a control a slider."""

    current: int
    total: int
    text: str
    choose: Callable[[int], object]


class Typing(NamedTuple):
    """What makes a control a text field."""

    text: str
    change: Callable[[str], object] | None
    """None if the text is only there to be copied."""
    limit: int = 200
    lines: int = 1
    keypad: str = "text"
    """What a phone shows, as HTML's `inputmode` names it."""


class Target(NamedTuple):
    id: str | None
    """None for an area that only takes gestures, or shields what lies under it."""
    label: str
    box: Box
    shown: Box | None
    """The part of the box that is not scrolled away."""
    on_use: Callable[[], object] | None = None
    on_drag: Callable[[Drag], object] | None = None
    selected: bool | None = None
    notches: Notches | None = None
    radius: float = 12
    compact: bool = False
    scroller: Hashable = None
    anywhere: bool = False
    """Whether this area also takes the presses and swipes that nothing else wants, in the canvas or not."""
    typing: Typing | None = None


class Scroller:
    """How far a scrolling area is scrolled."""

    def __init__(self) -> None:
        self.box = Box(0, 0, 0, 0)
        self.limit = 0.0
        self.offset = 0.0
        """Where it is heading."""
        self.drawn = 0.0
        self.glide_ms = 0.0

    def scroll_to(self, offset: float, glide_ms: float = 160) -> None:
        self.offset = max(0.0, min(self.limit, offset))
        self.glide_ms = glide_ms


class _Press:
    def __init__(self, target: Target | None, scroller: Scroller | None, x: float, y: float) -> None:
        self.target, self.scroller, self.x, self.y = target, scroller, x, y
        self.offset = scroller.offset if scroller else 0.0
        self.moved = False
        self.following = False
        """Whether the target's `on_drag` has been told of the start."""
        self.speed = 0.0
        self.last = (y, 0.0)

    def strays(self, x: float, y: float) -> bool:
        return self.moved or max(abs(x - self.x), abs(y - self.y)) > _DRAG_THRESHOLD


class Controls:
    def __init__(self) -> None:
        self.canvas = CANVAS
        self.targets: list[Target] = []
        self.scrollers: dict[Hashable, Scroller] = {}
        self.hovered: str | None = None
        self.focused: str | None = None
        self.clicked = False
        """Whether the hovered control has been pressed since the mouse came to it."""
        self.touch = False
        """Whether the pointer last used was a finger."""
        self._mouse: tuple[float, float] | None = None
        self._press: _Press | None = None
        self._swiping_until = 0.0
        """When the series of swipes that began on a board will be over."""

    @property
    def pressed(self) -> str | None:
        return self._press.target.id if self._press and self._press.target else None

    def replace(self, targets: list[Target], scrollers: dict[Hashable, Scroller]) -> bool:
        """Take a new frame's controls. True if that changed what the resting mouse points at."""
        before = self.find(self.focused)
        self.targets, self.scrollers = targets, scrollers
        # A phone's keyboard may shrink the canvas under the field that it was opened for.
        field = self.find(self.focused)
        is_cut = bool(
            before and field and field.typing and field.box == before.box and field.shown != before.shown
        )
        if is_cut:
            self.focus(self.focused)
        return self._update_hover() or is_cut

    def find(self, target_id: str | None) -> Target | None:
        return next((t for t in self.targets if t.id == target_id), None) if target_id else None

    def at(self, x: float, y: float) -> Target | None:
        return next((t for t in reversed(self.targets) if t.shown and t.shown.contains(x, y)), None)

    def locate(self, event: Pointer) -> tuple[float, float]:
        return event.x * self.canvas.w, event.y * self.canvas.h

    def is_tap(self, event: Pointer) -> bool:
        """Whether this event ends a press that stayed where it began."""
        return event.kind == "up" and self._press is not None and not self._press.strays(*self.locate(event))

    @property
    def _catch_all(self) -> Target | None:
        return next((target for target in reversed(self.targets) if target.anywhere), None)

    def _update_hover(self) -> bool:
        under = self.at(*self._mouse) if self._mouse else None
        before, self.hovered = self.hovered, under.id if under else None
        self.clicked = self.clicked and before == self.hovered
        return before != self.hovered

    def pointer(self, event: Pointer, now: float) -> bool:
        """Handle a pointer event, and say whether anything needs drawing."""
        x, y = self.locate(event)
        self.touch = event.touch
        self._mouse = None if event.touch or event.kind == "cancel" else (x, y)
        changed = self._update_hover()
        if event.kind == "down":
            self.drop_press()
            self.focused, self.clicked = None, True
            scroller = next((s for s in self.scrollers.values() if s.limit and s.box.contains(x, y)), None)
            self._press = _Press(self.at(x, y) or (None if scroller else self._catch_all), scroller, x, y)
        press = self._press
        if event.kind == "up" and now < self._swiping_until:
            self._swiping_until = 0.0 if self.is_tap(event) else now + _SWIPE_PAUSE_MS
        if press is None:
            return changed
        if event.kind == "cancel":
            return self.drop_press()
        if event.kind == "up":
            self._press = None
        if not press.moved and press.strays(x, y):
            press.moved = True
            press.target = self._drag_target(press, abs(x - press.x) > abs(y - press.y), now)
            if self._catch_all and not (press.target and press.target.notches):
                self._swiping_until = now + _SWIPE_PAUSE_MS
        target = self._held(press)
        if target and target.on_drag:
            # A slider waits until the press has proved to be a tap or a sideways drag.
            if target.notches is None or press.moved or event.kind == "up":
                self._drag(press, target.on_drag, Drag(_PHASES[event.kind], x, y, 0, 0, event.touch, False))
        elif press.scroller and press.moved:
            self._drag_scroll(press, press.scroller, event.kind, y, now)
        if event.kind == "up" and target and not press.moved:
            self.activate(target.id)
        return True

    def drop_press(self) -> bool:
        """Cancel a press in progress. Returns whether there was one."""
        press, self._press = self._press, None
        target = press and self._held(press)
        if press and press.following and target and target.on_drag:
            target.on_drag(Drag("cancel", press.x, press.y, 0, 0, self.touch, press.moved))
        return press is not None

    def _held(self, press: _Press) -> Target | None:
        """With the handlers of the newest frame, where the control still exists."""
        return press.target and (self.find(press.target.id) or press.target)

    def _drag_target(self, press: _Press, sideways: bool, now: float) -> Target | None:
        """What gets a press once it has become a drag."""
        target = press.target
        if target and target.notches and now < self._swiping_until and not self._catch_all:
            return None  # meant for the board, which has just given way to this slider
        if target and target.on_drag and (sideways or target.notches is None):
            return target
        return self._catch_all if target and target.id and not press.scroller else None

    @staticmethod
    def _drag(press: _Press, on_drag: Callable[[Drag], object], drag: Drag) -> None:
        if not press.following:
            press.following = True
            on_drag(drag._replace(phase="start", x=press.x, y=press.y))
        if drag.phase != "start":
            on_drag(drag._replace(dx=drag.x - press.x, dy=drag.y - press.y, moved=press.moved))

    @staticmethod
    def _drag_scroll(press: _Press, scroller: Scroller, kind: str, y: float, now: float) -> None:
        last_y, last_time = press.last
        if kind == "move":
            scroller.scroll_to(press.offset + press.y - y, glide_ms=0)
            if now > last_time:
                press.speed, press.last = (last_y - y) / (now - last_time), (y, now)
        elif kind == "up" and now - last_time < 80:
            scroller.scroll_to(scroller.offset + press.speed * _FLING_MS, glide_ms=3 * _FLING_MS)

    def activate(self, target_id: str | None, notch: int | None = None) -> None:
        target = self.find(target_id)
        if target and target.notches and notch is not None:
            notch = max(0, min(target.notches.total - 1, notch))
            if notch != target.notches.current:
                target.notches.choose(notch)
        elif target and target.on_use:
            target.on_use()

    def focus(self, target_id: str | None) -> None:
        self.focused = target_id
        target = self.find(target_id)
        scroller = self.scrollers.get(target.scroller) if target else None
        if target and scroller and target.shown != target.box:
            scroller.scroll_to(scroller.offset + target.box.cy - scroller.box.cy)

    def scroll(self, distance: float) -> None:
        scroller = next((s for s in reversed(self.scrollers.values()) if s.limit), None)
        if scroller:
            scroller.scroll_to(scroller.offset + distance)

    def next_id(self, step: int) -> str | None:
        """The control after the focused one, or with a step of −1 the one before it."""
        ids = [target.id for target in self.targets if target.id]
        if self.focused in ids:
            return ids[(ids.index(self.focused) + step) % len(ids)]
        return ids[min(step, 0)] if ids else None

    def slider_key(self, name: str) -> bool:
        """Handle a key that moves the focused slider."""
        target = self.find(self.focused)
        if not (target and target.notches and name in _SLIDER_KEYS):
            return False
        self.activate(target.id, target.notches.current + _SLIDER_KEYS[name])
        return True

    def scroll_key(self, name: str) -> None:
        if name in _SCROLL_KEYS:
            self.scroll(_SCROLL_KEYS[name])
