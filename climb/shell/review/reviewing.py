"""Works out a review between frames, and keeps the last few so that they open again at once."""

from collections import deque
from collections.abc import Callable
from typing import Any

from climb.core.errors import Refusal
from climb.core.game import Game, State
from climb.core.replay import Replay
from climb.core.work import Work
from climb.lab.review.analysis import Review
from climb.shell.app import App
from climb.ui.jobs import LONG_SLICE_MS, Job, Load


class SharedReview(Review[State]):
    """Any job that needs it carries its analysis on."""

    def __init__(self, game: Game[State], replay: Replay) -> None:
        super().__init__(game, replay)
        self.steps, self.is_whole = self.analyse(), False


_kept: deque[SharedReview[Any]] = deque(maxlen=3)


def shared_review(game: Game[Any], replay: Replay) -> SharedReview[Any]:
    known = next((each for each in _kept if each.game is game and each.replay == replay), None)
    if known is None:
        _kept.append(known := SharedReview(game, replay))
    return known


def begin_review(app: App, game: Game[Any], replay: Replay) -> SharedReview[Any]:
    """For one that the player will see, which is help with any lesson that starts like it."""
    app.runs.mark_lessons(replay, "coached")
    return shared_review(game, replay)


def finish_review(review: SharedReview[Any], rough: list[tuple[int, float]]) -> Work[None]:
    """A job's steps. They put a first curve into `rough` early on."""
    if review.is_whole:
        return
    packs, rough[:] = yield from review.survey()
    yield Load(*sorted(packs))
    for progress in review.steps:  # noqa: UP028 (`yield from` would close them when this job is cancelled)
        yield progress
    review.is_whole = True


class Reviewing:
    """A review that a screen can show while it is being worked out."""

    def __init__(
        self,
        app: App,
        game: Game[Any],
        replay: Replay,
        on_end: Callable[["Reviewing"], object] = lambda _: None,
    ) -> None:
        self.review = begin_review(app, game, replay)
        self.done = self.review.is_whole
        self.failure: Refusal | None = None
        self.rough: list[tuple[int, float]] = []
        """A first curve, for the part that is not worked out yet."""
        self._on_end = on_end
        self._job = Job(app.jobs, LONG_SLICE_MS)
        self._job.start(finish_review(self.review, self.rough), self._end, self._end)

    @property
    def progress(self) -> float:
        return 1.0 if self.done else self._job.progress

    def cancel(self) -> None:
        self._job.cancel()

    def _end(self, failure: Refusal | None) -> None:
        self.done, self.failure = failure is None, failure
        self._on_end(self)
