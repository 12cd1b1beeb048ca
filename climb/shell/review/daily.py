"""What a finished daily run leaves behind: its accuracy in the record, and a few lines to share."""

from typing import Any

from climb.lab.review.ledger import Stretch
from climb.locales import game_name
from climb.saves.active import ActiveRun
from climb.saves.records import Record
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.review.reviewing import Reviewing

_MOST_SQUARES = 12
_SQUARES = {"best": "🟩", "fine": "🟩", "unclear": "🟩", "slip": "🟨", "mistake": "🟧", "blunder": "🟥"}


def squares(stretch: Stretch) -> str:
    """A long run is cut into equal parts, and each shows its worst grade."""
    ranks, count = [list(_SQUARES).index(d.grade) for d in stretch.decisions], len(stretch.decisions)
    parts = min(count, _MOST_SQUARES)
    worst = (max(ranks[count * part // parts : count * (part + 1) // parts]) for part in range(parts))
    return "".join(list(_SQUARES.values())[rank] for rank in worst)


class DailySummary:
    """It is worked out as the run ends, since sharing must begin inside the tap that asks for it."""

    def __init__(self, app: App, run: ActiveRun[Any]) -> None:
        self._app, self.run = app, run
        self._work = Reviewing(app, run.session.game, run.session.replay(), self._keep)

    def _keep(self, work: Reviewing) -> None:
        if not work.done:
            return
        session, stretch = self.run.session, work.review.stretches[0]

        def note(record: Record) -> Record:
            day = record.daily.get(session.seed)
            if day is None or day.accuracy is not None or day[:2] != session.outcome:
                return record
            day = day._replace(accuracy=stretch.accuracy)
            return record._replace(daily={**record.daily, session.seed: day})

        self._app.profile.update_record(session.game, note)
        self._app.refresh()

    def share(self) -> None:
        app, t, session, work = self._app, self._app.t, self.run.session, self._work
        if not (work.done or work.failure):
            app.notify(t("shell.daily.grading"), "timer-sand")
            return
        lines = [f"{game_name(t, session.game.id)} {session.seed}"]
        if work.done:
            stretch, first = (
                work.review.stretches[0],
                app.profile.record(session.game).daily.get(session.seed),
            )
            notes = [t(f"shell.marks.{mark}") for mark in sorted(self.run.marks)]
            notes += [t("shell.daily.later_try")] * bool(first and first[:2] != session.outcome)
            graded = [f"{t('review.accuracy')} {stretch.accuracy}"] * (stretch.accuracy is not None)
            lines += filter(None, [squares(stretch), " · ".join([*graded, *notes])])
        sharing.share_text(app, "\n".join([*lines, sharing.challenge_link(app, self.run.shared_replay())]))
