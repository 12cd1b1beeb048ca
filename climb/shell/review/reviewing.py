"""Works out a review between frames, and keeps the last few so that they open again at once."""

from collections import deque
from collections.abc import Callable
from typing import Any

from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.work import refusable
from climb.lab.review.analysis import Review
from climb.shell.app import App
from climb.ui.jobs import Job

_SLICE_MS = 28
"""Little moves meanwhile, so the thinking may have most of each frame."""

_finished: deque[Review[Any]] = deque(maxlen=3)


class Reviewing:
    def __init__(
        self,
        app: App,
        game: Game[Any],
        replay: Replay,
        on_end: Callable[["Reviewing"], object] = lambda _: None,
    ) -> None:
        app.runs.mark_lessons(replay, "coached")
        known = next((each for each in _finished if each.game is game and each.replay == replay), None)
        self.review = known or Review(game, replay)
        self.done = False
        self.failure: Refusal | None = None
        self.rough: list[tuple[int, float]] = []
        """A first curve, for the part that is not worked out yet."""
        self._app, self._on_end = app, on_end
        self._job: Job | None = None
        self._cancelled = False
        if known:
            self.done = True
            app.jobs.after(0, lambda: self._cancelled or on_end(self))
        else:
            self._job = app.jobs.think(refusable(self.review.survey()), self._load, _SLICE_MS)

    @property
    def progress(self) -> float:
        return 1.0 if self.done else self._job.progress if self._job else 0.0

    def cancel(self) -> None:
        self._cancelled = True
        if self._job is not None:
            self._job.cancel()

    def _load(self, survey: tuple[set[str], list[tuple[int, float]]] | Refusal) -> None:
        if isinstance(survey, Refusal):
            self._end(survey)
            return
        packs, self.rough = survey
        self._app.need(sorted(packs), self._analyse, lambda: self._end(Refusal("error.load_failed")))

    def _analyse(self) -> None:
        if not self._cancelled:
            self._job = self._app.jobs.think(refusable(self.review.analyse()), self._end, _SLICE_MS)

    def _end(self, result: Review[Any] | Refusal) -> None:
        if isinstance(result, Refusal):
            self.failure = result
        else:
            self.done = True
            _finished.append(result)
        if not self._cancelled:
            self._on_end(self)
