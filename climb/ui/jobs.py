"""Work that outlasts a frame. The browser has no threads, so long thinking runs in slices between frames."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any, TypeVar

from climb.core.errors import Refusal
from climb.core.work import Work

T = TypeVar("T")

LONG_SLICE_MS = 28
"""For a screen on which little moves, so that thinking may have most of each frame."""
_SLICE_MS = 11
_SLICE_WHILE_ANIMATING_MS = 3
_FIRST_SLICE_MS = 1

Need = Callable[[Iterable[str], Callable[[], object], Callable[[], object]], None]
"""As `Context.need`."""


class Load:
    """What a job yields to wait for packs. If one cannot be fetched, the `yield` raises a `Refusal`."""

    def __init__(self, *packs: str) -> None:
        self.packs = packs


class Job:
    """A cancellable task that loads packs and thinks between frames.

        def steps():
            yield Load("lab")
            from climb.lab.review.analysis import advise
            return (yield from advise(session))

        job = Job(app.jobs)
        job.start(steps(), done=show, failed=app.warn)

    After `cancel`, or another `start`, nothing more of the old steps runs, and neither `done` nor `failed`
    is called for them. So keep one job for each question, and cancel it in the screen's `on_close`.
    """

    def __init__(self, jobs: "Jobs", slice_ms: float = _SLICE_MS) -> None:
        self._jobs = jobs
        self.slice_ms = slice_ms
        self.progress = 0.0
        """The last float that the steps yielded, from 0 to 1."""
        self.loading = False
        self._steps: Work[Any] | None = None

    @property
    def running(self) -> bool:
        return self._steps is not None

    def start(
        self,
        steps: Work[T],
        done: Callable[[T], object] = lambda _: None,
        failed: Callable[[Refusal], object] | None = None,
    ) -> None:
        """`done` gets what the steps return, and `failed` a `Refusal` that they raise.

        Without `failed`, a refusal is a bug, except for a failed load, of which the player has been told.
        """
        self.cancel()
        self._steps, self._done, self._failed = steps, done, failed
        self._load_failure: Refusal | None = None
        self._jobs.add(self)

    def cancel(self) -> None:
        self._steps, self.loading, self.progress = None, False, 0.0

    def hurry(self) -> None:
        """Run a short slice at once, so that a quick answer is ready for the frame being drawn."""
        self.advance(self._jobs.clock() + _FIRST_SLICE_MS)

    def advance(self, deadline: float) -> None:
        while self._steps is not None and not self.loading:
            if self._step(self._steps) and self._jobs.clock() >= deadline:
                return

    def _step(self, steps: Work[Any]) -> bool:
        """Say whether it was thinking. Asking for packs that are there does not end a slice."""
        failure, self._load_failure = self._load_failure, None
        try:
            value = steps.throw(failure) if failure else next(steps)
        except StopIteration as finished:
            self._end(steps, self._done, finished.value)
        except Refusal as refusal:
            if self._failed is None and refusal is not failure:
                raise
            self._end(steps, self._failed, refusal)
        else:
            if isinstance(value, float):
                self.progress = value
            elif isinstance(value, Load) and steps is self._steps:
                self.loading = True
                resume = partial(self._resume, steps)
                self._jobs.need(value.packs, resume, partial(resume, Refusal("error.load_failed")))
                return False
        return True

    def _resume(self, steps: Work[Any], failure: Refusal | None = None) -> None:
        if steps is self._steps:
            self.loading, self._load_failure = False, failure

    def _end(self, steps: Work[Any], tell: Callable[[Any], object] | None, result: object) -> None:
        if steps is self._steps:  # they may have cancelled their own job
            self._steps = None
            if tell is not None:
                tell(result)


class Timer:
    def __init__(self, due: float, ring: Callable[[], object]) -> None:
        self.due = due
        self.ring = ring
        self.running = True

    def cancel(self) -> None:
        self.running = False


class Jobs:
    def __init__(self, clock: Callable[[], float], need: Need) -> None:
        self.clock = clock
        self.need = need
        self._jobs: list[Job] = []
        self._timers: list[Timer] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._quiet_tasks: list[asyncio.Task[None]] = []

    def think(self, steps: Work[T], done: Callable[[T], object], slice_ms: float = _SLICE_MS) -> Job:
        """Start a new `Job`."""
        job = Job(self, slice_ms)
        job.start(steps, done)
        return job

    def add(self, job: Job) -> None:
        if job not in self._jobs:
            self._jobs.append(job)

    def after(self, ms: float, ring: Callable[[], object]) -> Timer:
        self._timers.append(Timer(self.clock() + ms, ring))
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
        for job in self._jobs:
            job.cancel()
        self._timers = []

    def run(self, animating: bool) -> bool:
        """Do this frame's share, and say whether anything may have changed."""
        changed = False
        for task in [task for task in (*self._tasks, *self._quiet_tasks) if task.done()]:
            (self._tasks if task in self._tasks else self._quiet_tasks).remove(task)
            task.result()
            changed = True
        for timer in [timer for timer in self._timers if timer.due <= self.clock()]:
            if timer.running:
                timer.running, changed = False, True
                timer.ring()
        self._timers = [timer for timer in self._timers if timer.running]
        began = self.clock()
        for job in list(self._jobs):
            changed = changed or (job.running and not job.loading)
            job.advance(began + (_SLICE_WHILE_ANIMATING_MS if animating else job.slice_ms))
        self._jobs = [job for job in self._jobs if job.running]
        return changed
