"""Puts a question to the solver without holding up a frame."""

from collections.abc import Callable, Generator, Hashable, Iterable
from functools import partial
from typing import Generic, TypeVar

from climb.errors import Refusal
from climb.ui.context import Context
from climb.ui.jobs import Job

T = TypeVar("T")
Work = Generator[float, None, T]
"""As in `solver.work`, which cannot be imported until the lab has loaded."""


class BackgroundQuery(Generic[T]):
    """One question at a time. A screen asks on every frame, and only a new question starts any work."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._question: Hashable = None
        self._awaited: set[str] = set()
        """The packs still on their way. Each question has a set of its own, which tells a stale arrival."""
        self._job: Job | None = None
        self.answer: T | None = None
        self.failure: Refusal | None = None

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 0.0

    def ask(self, question: Hashable, solve: Callable[[], Work[T]], tables: Iterable[str] = ()) -> T | None:
        """The answer, once there is one. `solve` is called only after the lab has loaded."""
        if question == self._question:
            return self.answer
        self.drop()
        self._question = question
        self._awaited = awaited = {"lab", *tables}

        def arrived(pack: str) -> None:
            awaited.remove(pack)
            if awaited is self._awaited and not awaited:
                self._job = self._app.jobs.think(self._keep(solve()), lambda _: None)

        def missed(pack: str) -> None:
            if pack != "lab":  # without a table the solver is slower, but no less right
                arrived(pack)
            elif awaited is self._awaited:
                self.failure = Refusal("error.load_failed")

        for pack in sorted(awaited):
            self._app.need([pack], partial(arrived, pack), partial(missed, pack))
        return None

    def drop(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._question = self._job = self.answer = self.failure = None
        self._awaited = set()

    def _keep(self, work: Work[T]) -> Work[None]:
        try:
            self.answer = yield from work
        except Refusal as refusal:
            self.failure = refusal
