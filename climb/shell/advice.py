"""Asks an agent for a move, or the coach for its ratings, without holding up the frame."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from climb.core.advisor import Advice
from climb.core.errors import Refusal
from climb.core.work import refusable
from climb.ui.controller import RunController
from climb.ui.jobs import Job

if TYPE_CHECKING:
    from climb.core.agent import Agent


def ask_agent(
    table: RunController[Any], agent: "Callable[[], Agent[Any]]", answer: Callable[[str | None], object]
) -> None:
    """Load what the agent needs and let it think. The answer is None if the run has moved on meanwhile."""
    app, session = table.app, table.session
    asked_at = (table.token, dict(session.params))

    def unless_stale(action: str | None) -> None:
        answer(action if asked_at == (table.token, session.params) else None)

    def load_tables() -> None:
        from climb.lab.agents import packs_needed

        app.need(packs_needed(table.game, table.state), start, lambda: answer(None))

    def start() -> None:
        from climb.lab.agents import think

        if asked_at == (table.token, session.params):
            app.jobs.think(think(agent(), session), unless_stale)
        else:
            answer(None)

    app.need(["lab"], load_tables, lambda: answer(None))


class Coach:
    """Keeps a run's `advice` in step with its position for as long as the switch is on."""

    def __init__(self, table: RunController[Any], advised: Callable[[Advice], object]) -> None:
        self._table, self._advised = table, advised
        self._job: Job | None = None
        self._asked = 0
        self.last: Advice | None = None
        """The newest advice, which may be for the position before. It keeps the chance bar from blinking."""

    def refresh(self) -> None:
        table = self._table
        self.stop()
        if table.coaching and table.session.outcome is None and not table.hands_off:
            self._need(["lab"], self._load_tables, lambda: table.coach(False))

    def stop(self) -> None:
        self._asked += 1
        self._table.advice = self._table.suggestion = None
        if self._job is not None:
            self._job.cancel()

    def _need(self, packs: Iterable[str], then: Callable[[], object], failed: Callable[[], object]) -> None:
        asked = self._asked
        self._table.app.need(
            packs, lambda: asked == self._asked and then(), lambda: asked == self._asked and failed()
        )

    def _load_tables(self) -> None:
        from climb.lab.agents.advisors import advisor_of

        # Without its stored tables an advisor is only slower.
        self._need(advisor_of(self._table.game).packs(self._table.state), self._think, self._think)

    def _think(self) -> None:
        from climb.lab.review.analysis import advise

        session, jobs = self._table.session, self._table.app.jobs
        self._job = jobs.think(refusable(advise(session.branch(list(session.actions)))), self._show)
        jobs.hurry(self._job)

    def _show(self, advice: Advice | Refusal) -> None:
        if isinstance(advice, Refusal):
            self._table.coach(False)
            self._table.app.warn(advice)
            return
        self._table.advice, self._table.suggestion = advice, advice.ratings[0].action
        self._advised(advice)
        self.last = advice
