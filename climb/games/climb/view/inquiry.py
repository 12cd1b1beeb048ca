"""Puts a question to the solver without holding up a frame."""

from collections.abc import Callable, Generator, Hashable, Iterable
from typing import Generic, TypeVar

from climb.errors import Refusal
from climb.ui.app import App
from climb.ui.jobs import Job

T = TypeVar("T")
Work = Generator[float, None, T]


class Inquiry(Generic[T]):
    """One question at a time. A screen asks on every frame, and only a new question starts any work."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._question: Hashable = None
        self._job: Job | None = None
        self.answer: T | None = None
        self.failure: Refusal | None = None

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 0.0

    def ask(
        self, question: Hashable, solve: Callable[[], Work[T]], tables: Callable[[], Iterable[str]] = tuple
    ) -> T | None:
        """The answer, once there is one. The two functions are called only after the lab has loaded."""
        if question == self._question:
            return self.answer
        self.drop()
        self._question = question

        def start() -> None:
            if question == self._question and self._job is None:
                self._job = self._app.jobs.think(self._keep(solve()), lambda _: None)

        def fail() -> None:
            if question == self._question:
                self.failure = Refusal("error.load_failed")

        # Without its tables the solver is slower, but no less right.
        self._app.need(["lab"], lambda: self._app.need(tables(), start, start), fail)
        return None

    def drop(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._question = self._job = self.answer = self.failure = None

    def _keep(self, work: Work[T]) -> Work[None]:
        try:
            self.answer = yield from work
        except Refusal as refusal:
            self.failure = refusal
