"""Finds the keyboard's focus a new home when its control leaves the screen."""

from collections.abc import Callable, Sequence
from math import dist
from weakref import WeakKeyDictionary

from climb.ui.context import Screen
from climb.ui.controls import Controls, Target

_HARMLESS = ("again", "start", "back", "pause", "resume")
"""Where an Enter that follows does what a player would expect. Hint and New are never among them."""


class FocusKeeper:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._screen: Screen | None = None
        self._held: Target | None = None
        """The control that has the focus, or that had it last while it waits for a new home."""
        self._left_on: WeakKeyDictionary[Screen, str] = WeakKeyDictionary()

    def put(self, target_id: str | None) -> None:
        """The player has moved the focus, or has put it away."""
        self._controls.focus(target_id)
        self._held = self._controls.find(target_id)

    def follow(self, screen: Screen, wanted: Callable[[], Sequence[str]], settled: bool) -> bool:
        """Take in a new frame, and say whether the focus moved.

        `wanted` lists the ids that the screen puts first. Until it is `settled`, a lost focus waits.
        """
        controls, before, last_screen = self._controls, self._controls.focused, self._screen
        held, self._screen = self._held, screen
        here = controls.find(before)
        if last_screen and screen is not last_screen and held and held.id:
            self._left_on[last_screen] = held.id
            # New is in the same place in the next run, where a second Enter on it is never meant.
            here = here if here and here.box == held.box and here.id != "new" else None
            here = controls.find(self._left_on.pop(screen, None)) or here or self._first(wanted())
        elif here is None and held and settled:
            here = controls.find(held.id) or self._sibling(held) or self._first(wanted())
        self._held = here or held
        if before != (here and here.id):
            controls.focus(here.id if here else None)
        return before != controls.focused

    def _first(self, wanted: Sequence[str]) -> Target | None:
        return next(filter(None, map(self._controls.find, ("cancel", *wanted, *_HARMLESS))), None)

    def _sibling(self, lost: Target) -> Target | None:
        """The nearest control of the same kind, such as the next card in a hand."""
        siblings = [target for target in self._controls.targets if _kind(target) == _kind(lost)]
        return min(siblings, key=lambda target: dist(target.box[:2], lost.box[:2]), default=None)


def _kind(target: Target) -> str:
    return (target.id or "").replace(":", " ").partition(" ")[0]
