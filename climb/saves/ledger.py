"""Counts and pays each run exactly once, however many copies of it there are.

A run that is left gets what it has earned so far. If it goes on after all, here or in another tab, its end
takes the place of that result, and it is paid the difference.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from climb.core.game import Game, Outcome, Progress
from climb.core.session import Session
from climb.saves.active import ActiveRun
from climb.saves.history import Entry, with_entry
from climb.saves.records import DailyBest, Receipt, Record, kind_of

RECENT_RUNS = 30
_REMEMBERED_RUNS = 200


class Settlement(NamedTuple):
    """What a finished run did to the record, for its end screen."""

    reason: str | None = None
    """Why it is not in W/L: a mark; `copy` if another tab finished it first; `replaced`; or `replay`.

    With `won_before`, it is in W/L as it stood before its first help.
    """
    paid: Mapping[str, int] = {}
    """What it added to the whole numbers of the game's progress, such as `{"shards": 173}`."""
    earlier: Mapping[str, int] = {}
    """The part of `paid` that it got for being left, before it went on."""
    stored: bool = True
    """False while the storage does not take the record."""


def settlement(run: ActiveRun[Any], record: Record) -> Settlement:
    if run.origin is None:
        return Settlement("replay")
    mark, receipt = min(run.marks, default=None), record.receipts.get(run.origin)
    if receipt is None:  # format 1 kept none, and only the latest are kept now
        return Settlement(mark, _pay(run, record.progress, {})[1] if record.has_finished(run.origin) else {})
    if receipt.ending != _ending(run):
        return Settlement("replaced" if receipt.state == "replaced" else "copy")
    return Settlement("won_before" if mark and receipt.counted else mark, receipt.paid, receipt.earlier)


def settled(run: ActiveRun[Any], now: int, record: Record) -> Record:
    """The record with a run that is over or is being left. Doing it again changes nothing."""
    session, origin, over = run.session, run.origin, run.session.outcome is not None
    if origin is None:
        return record
    if record.has_finished(origin):
        # Without a receipt, the end screen would take this for the copy that was counted.
        return (
            _with_receipt(record, origin, record.receipts.get(origin, Receipt("finished")))
            if over
            else record
        )
    before = record.receipts.get(origin, Receipt("left"))
    progress, paid = _pay(run, record.progress, before.paid)
    record = _repaid(record._replace(progress=progress))
    # Help does not take back a win from before it.
    counted = before.counted if run.marks else session.outcome or session.game.outcome_if_left(session.state)
    if over or (counted and (before.counted is None or counted > before.counted)):
        day = record.daily.get(session.seed)
        record = _count(run, _uncount(session, record, before.counted), counted, day.when if day else now)
    else:
        counted = before.counted
    if not (over or counted or paid):
        return record
    entry = Entry(origin, over, now, counted, kind_of(session.game, session.params), paid)
    record = record._replace(history=with_entry(record.history, entry))
    if over:
        return _with_receipt(record, origin, Receipt("finished", _ending(run), counted, paid, before.paid))
    return _with_receipt(record, origin, Receipt("left", "", counted, paid))


def booked(game: Game[Any], change: Callable[[Record], Record], new_id: str, before: Record) -> Record:
    """A change that is not a run's result, with a note of what it spends.

    The note is named after what was bought, so that buying one thing on two devices costs once.
    """
    after = change(before)
    old, new = before.progress, after.progress
    price = {name: old[name] - new[name] for name in game.currencies if old[name] != new[name]}
    if not price:
        return after
    gains = {
        key: [item for item in value if item not in old.get(key, ())] if isinstance(value, list) else value
        for key, value in sorted(new.items())
        if key not in price and value != old.get(key)
    }
    bought = " ".join(f"{key}={gain}" for key, gain in gains.items())
    what = bought if bought and bought not in after.spent else new_id
    return _repaid(after._replace(spent={**after.spent, what: price}))


def _repaid(record: Record) -> Record:
    net = {name: record.progress.get(name, 0) - debt for name, debt in record.overdrawn.items()}
    return record._replace(
        progress={**record.progress, **{name: max(0, amount) for name, amount in net.items()}},
        overdrawn={name: -amount for name, amount in net.items() if amount < 0},
    )


def _ending(run: ActiveRun[Any]) -> str:
    return " ".join((run.session.digest, *sorted(run.marks)))


def _pay(
    run: ActiveRun[Any], progress: Progress, earlier: Mapping[str, int]
) -> tuple[Progress, dict[str, int]]:
    """Progress with what the run is still owed, and all that the run has then been paid."""
    paid = dict(earlier)
    if not run.earns_progress:
        return progress, paid
    after = dict(run.session.game.progress_after_run(progress, run.session.state))
    for key, value in after.items():
        if type(value) is int and (due := value - progress.get(key, 0)) > 0:
            after[key] -= min(due, earlier.get(key, 0))
            paid[key] = max(due, earlier.get(key, 0))
    return after, paid


def _count(run: ActiveRun[Any], record: Record, outcome: Outcome | None, when: int) -> Record:
    if outcome is None:
        return record._replace(assisted=record.assisted + 1)
    session, game = run.session, run.session.game
    if run.daily and session.seed not in record.daily:
        result = DailyBest(outcome.won, outcome.score, game.stage(session.state), game.rules, when=when)
        record = record._replace(daily={**record.daily, session.seed: result})
    scores = record.scores(game, session.params)
    best = outcome.score if scores.best is None else max(scores.best, outcome.score)
    scores = scores._replace(best=best, recent=(*scores.recent, outcome)[-RECENT_RUNS:])
    return record.with_scores(game, session.params, scores).with_result(game, session.params, outcome.won)


def _uncount(session: Session[Any], record: Record, outcome: Outcome | None) -> Record:
    """A best score stays, since it was reached."""
    if outcome is None:
        return record
    game, params, scores = session.game, session.params, record.scores(session.game, session.params)
    if outcome in scores.recent:
        at = scores.recent.index(outcome)
        record = record.with_scores(
            game, params, scores._replace(recent=scores.recent[:at] + scores.recent[at + 1 :])
        )
    if (first := record.daily.get(session.seed)) and first[:2] == outcome:
        record = record._replace(daily={date: day for date, day in record.daily.items() if day is not first})
    return record.with_result(game, params, outcome.won, times=-1)


def _with_receipt(record: Record, origin: str, receipt: Receipt) -> Record:
    """Those of runs that may go on are needed to pay them. The others serve only end screens."""
    receipts = {key: each for key, each in record.receipts.items() if key != origin} | {origin: receipt}
    left = [key for key, each in receipts.items() if each.state == "left"]
    closed = [key for key, each in receipts.items() if each.state != "left"]
    kept = {*left[-_REMEMBERED_RUNS:], *closed[-RECENT_RUNS:]}
    return record._replace(receipts={key: each for key, each in receipts.items() if key in kept})
