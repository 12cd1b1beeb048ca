"""Draws unseen, while the screen is still, what the player's next input may bring."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.render_cache import RenderCache

_SLICE_MS = 4
"""An input may have to wait this long, and for the step that is under way."""


class Plan(NamedTuple):
    steps: Callable[..., Iterator[None]]
    arguments: tuple[object, ...]
    render_cache: RenderCache
    canvas: Box


class Rehearsal:
    def __init__(self) -> None:
        self._plan: Plan | None = None
        self._under_way: Iterator[None] | None = None

    @property
    def is_pending(self) -> bool:
        return self._under_way is not None

    def follow(self, plan: Plan | None) -> None:
        """Take the newest frame's plan. If it is the last one again, what is done stays done."""
        if plan == self._plan:
            return
        self._plan, self._under_way = plan, None
        if plan is not None:
            self._under_way = plan.steps(Painter(plan.render_cache), *plan.arguments)

    def go_on(self, clock: Callable[[], float]) -> None:
        """Do one frame's share."""
        deadline = clock() + _SLICE_MS
        for _ in self._under_way or ():
            if clock() >= deadline:
                return
        self._under_way = None
