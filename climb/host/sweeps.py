"""Keeps the garbage collector, whose sweep can take 25 ms, out of frames that are long already."""

import gc

_LIGHT_MS = 5


class SweepGate:
    def __init__(self) -> None:
        self._closed_at: float | None = None
        self._skipped = 0

    def begin_frame(self, now: float) -> None:
        # Start-up has the collector off for reasons of its own.
        if self._closed_at is not None or gc.isenabled():
            gc.disable()
            self._closed_at = now

    def end_frame(self, now: float) -> None:
        """If a sweep is due, it follows at once."""
        if self._closed_at is None:
            return
        # On a slow device no frame may be light, so each one that is skipped allows a millisecond more.
        if now - self._closed_at > _LIGHT_MS + self._skipped:
            self._skipped += 1
        else:
            self._closed_at, self._skipped = None, 0
            gc.enable()
