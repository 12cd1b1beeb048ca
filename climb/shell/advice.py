"""Asks the coach for its ratings, without holding up the frame."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from climb.core.advisor import Advice
from climb.core.errors import Refusal
from climb.core.work import Work
from climb.ui.controller import RunController
from climb.ui.jobs import Job, Load


class Coach:
    """Keeps a run's `advice` in step with its position for as long as the switch is on."""

    def __init__(self, table: RunController[Any], advised: Callable[[Advice], object]) -> None:
        self._table, self._advised = table, advised
        self._job = Job(table.app.jobs)
        self.last: Advice | None = None
        """The newest advice, which may be for the position before. It keeps the chance bar from blinking."""

    def refresh(self) -> None:
        table = self._table
        self.stop()
        if table.coaching and table.session.outcome is None and not table.hands_off:
            self._job.start(self._think(), self._show, self._give_up)
            self._job.hurry()

    def stop(self) -> None:
        self._job.cancel()
        self._table.advice = self._table.suggestion = None

    def _think(self) -> Work[Advice]:
        yield Load("lab")
        from climb.lab.agents.advisors import advisor_of
        from climb.lab.review.analysis import advise

        session = self._table.session
        with suppress(Refusal):  # without its stored tables an advisor is only slower
            yield Load(*advisor_of(session.game).packs(session.state))
        return (yield from advise(session.branch(list(session.actions))))

    def _show(self, advice: Advice) -> None:
        self._table.advice, self._table.suggestion = advice, advice.ratings[0].action
        self._advised(advice)
        self.last = advice

    def _give_up(self, refusal: Refusal) -> None:
        self._table.coach(False)
        self._table.app.warn(refusal)
