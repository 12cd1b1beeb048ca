"""Puts a question to the solver without holding up a frame."""

from collections.abc import Callable, Generator, Hashable
from typing import Generic, TypeVar

from climb.core.errors import Refusal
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
        self._asking = object()
        """A new one for each question, which tells a stale arrival of the lab."""
        self._job: Job | None = None
        self.answer: T | None = None
        self.failure: Refusal | None = None

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 0.0

    def ask(self, question: Hashable, solve: Callable[[], Work[T]]) -> T | None:
        """The answer, once there is one. `solve` is called only after the lab has loaded."""
        if question == self._question:
            return self.answer
        self.drop()
        self._question, asking = question, self._asking

        def arrived() -> None:
            if asking is self._asking:
                self._job = self._app.jobs.think(self._keep(solve()), lambda _: None)

        def missed() -> None:
            if asking is self._asking:
                self.failure = Refusal("error.load_failed")

        self._app.need(["lab"], arrived, missed)
        return None

    def drop(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._question = self._job = self.answer = self.failure = None
        self._asking = object()

    def _keep(self, work: Work[T]) -> Work[None]:
        try:
            self.answer = yield from work
        except Refusal as refusal:
            self.failure = refusal
