"""Work that outlasts a frame. The browser has no threads, so long thinking runs in slices between frames."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

T = TypeVar("T")

_SLICE_MS = 11
_SLICE_WHILE_ANIMATING_MS = 3
_FIRST_SLICE_MS = 1


class Job:
    """A generator being run. If it yields numbers from 0 to 1, they are its progress."""

    def __init__(
        self, steps: Generator[Any, None, Any], done: Callable[[Any], object], slice_ms: float
    ) -> None:
        self.steps = steps
        self.slice_ms = slice_ms
        self.done = done
        self.progress = 0.0
        self.running = True

    def cancel(self) -> None:
        self.running = False


class Timer:
    def __init__(self, due: float, ring: Callable[[], object]) -> None:
        self.due = due
        self.ring = ring
        self.running = True

    def cancel(self) -> None:
        self.running = False


class Jobs:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._jobs: list[Job] = []
        self._timers: list[Timer] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._quiet_tasks: list[asyncio.Task[None]] = []

    def think(
        self, steps: Generator[Any, None, T], done: Callable[[T], object], slice_ms: float = _SLICE_MS
    ) -> Job:
        """Run a generator between frames, and hand what it returns to `done`."""
        self._jobs.append(Job(steps, done, slice_ms))
        return self._jobs[-1]

    def hurry(self, job: Job) -> None:
        """Give a job a short slice at once, so that a quick answer is ready for the frame being drawn."""
        self._advance(job, self._clock() + _FIRST_SLICE_MS)

    def after(self, ms: float, ring: Callable[[], object]) -> Timer:
        self._timers.append(Timer(self._clock() + ms, ring))
        return self._timers[-1]

    def spawn(self, work: Coroutine[Any, Any, None], quietly: bool = False) -> None:
        """Start something that waits for the host. An error in it is raised from the next frame.

        `quietly` is for what may wait on the player, and so must not keep the program busy.
        """
        (self._quiet_tasks if quietly else self._tasks).append(asyncio.ensure_future(work))

    @property
    def working(self) -> bool:
        return bool(self._tasks) or any(job.running for job in self._jobs)

    @property
    def next_due(self) -> float | None:
        return min((timer.due for timer in self._timers if timer.running), default=None)

    def cancel_all(self) -> None:
        self._jobs, self._timers = [], []

    def run(self, animating: bool) -> bool:
        """Do this frame's share, and say whether anything may have changed."""
        changed = False
        for task in [task for task in (*self._tasks, *self._quiet_tasks) if task.done()]:
            (self._tasks if task in self._tasks else self._quiet_tasks).remove(task)
            task.result()
            changed = True
        for timer in [timer for timer in self._timers if timer.due <= self._clock()]:
            if timer.running:
                timer.running, changed = False, True
                timer.ring()
        self._timers = [timer for timer in self._timers if timer.running]
        began = self._clock()
        for job in list(self._jobs):
            changed = changed or job.running
            self._advance(job, began + (_SLICE_WHILE_ANIMATING_MS if animating else job.slice_ms))
        self._jobs = [job for job in self._jobs if job.running]
        return changed

    def _advance(self, job: Job, deadline: float) -> None:
        while job.running:
            try:
                value = next(job.steps)
            except StopIteration as finished:
                job.running = False
                job.done(finished.value)
                return
            if isinstance(value, float):
                job.progress = value
            if self._clock() >= deadline:
                return
