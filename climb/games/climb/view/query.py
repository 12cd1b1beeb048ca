"""Puts a question to the solver without holding up a frame."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from climb.core.errors import Refusal
from climb.core.work import Work
from climb.ui.context import Context
from climb.ui.jobs import Job, Load

T = TypeVar("T")


class BackgroundQuery(Generic[T]):
    """One question at a time. A screen asks on every frame, and only a new question starts any work."""

    def __init__(self, app: Context) -> None:
        self._job = Job(app.jobs)
        self._question: Hashable = None
        self.answer: T | None = None
        self.failure: Refusal | None = None

    @property
    def progress(self) -> float:
        return self._job.progress

    def ask(self, question: Hashable, solve: Callable[[], Work[T]]) -> T | None:
        """The answer, once there is one. `solve` is called only after the lab has loaded."""
        if question != self._question:
            self.drop()
            self._question = question
            self._job.start(self._solve(solve), failed=self._fail)
        return self.answer

    def drop(self) -> None:
        self._job.cancel()
        self._question = self.answer = self.failure = None

    def _solve(self, solve: Callable[[], Work[T]]) -> Work[None]:
        yield Load("lab")
        self.answer = yield from solve()

    def _fail(self, refusal: Refusal) -> None:
        self.failure = refusal
