"""Keeps input from acting on something that the player has not yet seen.

A *scene* is what the player decides on: a screen, a prompt, or the position after a move. Each new one is
guarded for a moment from when it is first shown, so a double tap or a late key falls on nothing.
"""

from collections.abc import Callable, Collection, Hashable
from math import hypot, inf
from typing import NamedTuple

from climb.ui.controls import Controls, Target
from climb.ui.geometry import Box

GUARD_MS = 400
"""Longer than a double tap, and about as long as it takes to see something new and reach for it."""
_LONGEST_MS = 3 * GUARD_MS
"""Repeated taps extend the guard until they pause, but for no longer than this."""
_FINGER_SLOP, _MOUSE_SLOP = 24, 10


class Spot(NamedTuple):
    x: float
    y: float
    touch: bool

    def is_near(self, other: "Spot") -> bool:
        return hypot(self.x - other.x, self.y - other.y) <= (_FINGER_SLOP if self.touch else _MOUSE_SLOP)


class _Tap(NamedTuple):
    spot: Spot | None
    """None for Enter or Space, which land wherever the focus is."""
    target: Target | None
    scene_number: int
    move_number: int


class Guard:
    def __init__(self) -> None:
        self.scene_number = 0
        self.acting_out = False
        """Whether a move is being acted out, so that the position after it is not on show yet."""
        self._scene: Hashable = None
        self._move_number = 0
        self._unshown = self._hurried = False
        self._boxes: dict[str, Box] = {}
        self._steady: set[str] = set()
        """The controls that have stayed in place since before the new scene, and so have been seen."""
        self._shown_at = 0.0
        self._new_until: float | None = None
        self._tap: _Tap | None = None
        self._tap_until = inf
        self._tap_is_stale = False
        """Whether a different control now lies under the last tap."""

    @property
    def is_new(self) -> bool:
        """Whether the scene has only just appeared."""
        return self._new_until is not None

    @property
    def holds_keys(self) -> bool:
        return self.is_new or self.acting_out

    @property
    def is_up(self) -> bool:
        """Whether any input would be ignored."""
        return self.holds_keys or self._tap_is_stale

    @property
    def next_due(self) -> float | None:
        return self._tap_until if self._tap_is_stale and not self.is_new else self._new_until

    def admits(self, target_id: str | None) -> bool:
        return not self.is_new or target_id in self._steady

    def is_double(self, spot: Spot | None) -> bool:
        """Whether a press here, or for None Enter, repeats the last one after what lay there has changed."""
        if self._tap is None or not self._tap_is_stale:
            return False
        last = self._tap.spot
        return last is spot if last is None or spot is None else last.is_near(spot)

    # What the player does

    def on_tap(self, spot: Spot | None, target: Target | None) -> None:
        """Call before the tap takes effect."""
        self._tap, self._tap_until = _Tap(spot, target, self.scene_number, self._move_number), inf
        self._tap_is_stale = False

    def on_aim(self, spot: Spot | None) -> bool:
        """The mouse (None: the focus) moved, so the next press is meant. True if that lifts the guard."""
        last = self._tap.spot if self._tap else None
        if self._tap is None or (last is None) != (spot is None) or (last and spot and last.is_near(spot)):
            return False
        was_stale, self._tap, self._tap_is_stale = self._tap_is_stale, None, False
        return was_stale

    def on_press(self, now: float) -> None:
        if self.acting_out:
            self._hurried = True
        elif self._hurried and self._new_until not in (None, inf):
            self._new_until = min(now + GUARD_MS, self._shown_at + _LONGEST_MS)

    # What the player sees

    def follow(
        self, scene: Hashable, controls: Controls, moves: Callable[[], Collection[str]], animating: bool
    ) -> bool:
        """Call after each layout. Returns whether the frame begins a new scene.

        A move is being acted out while its effects run and no control offers one of the next `moves`.
        """
        boxes = {target.id: target.box for target in controls.targets if target.id}
        changed = scene != self._scene and self._scene is not None
        if changed or self.acting_out:
            legal = moves()
            acting_out = animating and not any(move in boxes for move in legal)
            changed, self.acting_out = changed or not acting_out, acting_out
            if changed:
                steady = {name for name, box in boxes.items() if self._boxes.get(name) == box}
                self._steady = (steady & self._steady if self.is_new else steady).difference(legal)
                self._new_until, self._unshown = inf, True
                self.scene_number += 1
        self._scene, self._boxes = scene, boxes
        return changed

    def check_tap(self, controls: Controls, moves_made: int) -> None:
        """Compare what the last tap met with what it would meet in the frame that was just laid out."""
        self._move_number = moves_made
        if self._tap is None:
            return
        spot, then, scene_number, move_number = self._tap
        now = controls.at(spot.x, spot.y) if spot else controls.find(controls.focused)
        if scene_number != self.scene_number:
            self._tap_is_stale = True
        elif now and now.id:
            # After a move, another card may lie under the same id.
            replaced = then and move_number != self._move_number and now[1:3] != then[1:3]
            self._tap_is_stale = not then or now.id != then.id or bool(replaced)

    def on_shown(self, now: float) -> None:
        """Time counts from when the pixels are out, so that a slow frame does not use it up."""
        if self._unshown:
            self._shown_at, self._new_until, self._unshown = now, now + GUARD_MS, False
        if self._tap is not None and self._tap_until == inf:
            self._tap_until = now + GUARD_MS

    def expire(self, now: float) -> bool:
        """Say whether some input that was being ignored no longer is."""
        before = (self.is_new, self._tap_is_stale)
        if self._new_until is not None and self._new_until <= now:
            self._new_until, self._hurried = None, self._hurried and self.acting_out
        if self._tap_until <= now:
            self._tap, self._tap_until, self._tap_is_stale = None, inf, False
        return before != (self.is_new, self._tap_is_stale)
