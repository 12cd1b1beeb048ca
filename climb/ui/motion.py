"""Animation for views that redraw from scratch: they ask for a value by key, and it moves by itself."""

import math
from collections.abc import Callable, Hashable

Tweens = dict[Hashable, tuple[float, float, float, float]]
"""The origin, the goal, the start and the duration of each."""


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def arc(progress: float) -> float:
    """From 0 up to 1 and back, for a pop or a lunge."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0.0


def shake(progress: float) -> float:
    """A wobble between −1 and 1 that dies away."""
    return math.sin(progress * 6 * math.pi) * (1 - progress) if 0 < progress < 1 else 0.0


def lerp(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        """The frame's time in milliseconds."""
        self.reduced = False
        """If set, everything jumps to its end."""
        self.moving = False
        """Whether anything was still under way when this frame was drawn."""
        self._tweens: Tweens = {}
        self._was_under_way = False
        self._earlier_tweens = self._tweens
        self._effects: dict[Hashable, tuple[float, float]] = {}

    def begin_frame(self) -> None:
        # A tween lasts only while it is asked for, so what left the screen starts afresh.
        self._earlier_tweens, self._tweens = self._tweens, {}
        self._effects = {key: span for key, span in self._effects.items() if sum(span) > self.now}
        self.moving = bool(self._effects)

    def ease(self, key: Hashable, target: float, ms: float = 180, start: float | None = None) -> float:
        """A value that glides to each new `target`. When it first appears, it comes from `start`."""
        tween = self._tweens.get(key) or self._earlier_tweens.get(key)
        if tween is None:
            tween = (target if start is None else start, target, self.now, ms)
        origin, goal, began, duration = tween
        value = goal
        if origin != goal and self.now < began + duration and not self.reduced:
            value = lerp(origin, goal, ease_out((self.now - began) / duration))
        if goal != target:
            value = target if self.reduced else value
            tween = (value, target, self.now, ms)
        self._tweens[key] = tween
        if value != target:
            self.moving = self._was_under_way = True
        return value

    def count(self, key: Hashable, target: int, ms: float = 250, start: int | None = None) -> int:
        """A whole number that counts to each new `target`."""
        return round(self.ease(key, target, ms, start))

    def start(self, key: Hashable, ms: float, delay: float = 0) -> None:
        """Begin a one-off effect, to be followed with `progress`."""
        if not self.reduced:
            self._effects[key] = (self.now + delay, ms)

    def progress(self, key: Hashable) -> float:
        """From 0, during an effect's delay, to 1. An effect that is not running is at 1."""
        span = self._effects.get(key)
        if span is None:
            return 1.0
        self._was_under_way = True
        return min(1.0, max(0.0, (self.now - span[0]) / span[1]))

    @property
    def effects_running(self) -> bool:
        running = any(sum(span) > self.now for span in self._effects.values())
        self._was_under_way |= running
        return running

    def watch(self, draw: Callable[[], object]) -> Tweens | None:
        """Draw, and return the tweens that it brought, or None if anything that it asked for still moves."""
        known, outer, self._was_under_way = len(self._tweens), self._was_under_way, False
        draw()
        tweens = None if self._was_under_way else dict([*self._tweens.items()][known:])
        self._was_under_way |= outer
        return tweens

    def keep(self, tweens: Tweens) -> None:
        """As if these, from `watch`, had been asked for again."""
        self._tweens.update(tweens)

    def finish(self) -> None:
        """Jump every effect to its end. Tweens glide on, since they never hold anything up."""
        self._effects.clear()
