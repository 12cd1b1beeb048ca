"""Two records of one game as one.

The counts are added up afresh from the union of both histories, so neither the order of merges nor their
number matters.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from climb.core.documents import Json, parse_json
from climb.core.game import Game, Outcome
from climb.saves import history
from climb.saves.history import Entry
from climb.saves.ledger import RECENT_RUNS
from climb.saves.records import DailyBest, Receipt, Record, Scores

_ASSISTED = ("", "assisted")


class _Totals:
    def __init__(self) -> None:
        self.results: Counter[tuple[str, str]] = Counter()
        """By a design's kind, or "" for the game's own count, and then by the record's field."""
        self.recent: dict[str, list[Outcome]] = defaultdict(list)
        self.balance: Counter[str] = Counter()

    def add_record(self, record: Record, currencies: Iterable[str]) -> None:
        self.results[_ASSISTED] += record.assisted
        for kind, scores in _by_kind(record).items():
            self.results.update({(kind, "win"): scores.win, (kind, "lose"): scores.lose})
            self.recent[kind] += scores.recent
        self.balance.update({name: record.progress[name] for name in currencies})

    def add_run(self, run: Entry, times: int = 1) -> None:
        """-1 times takes it out."""
        self.balance.update({name: amount * times for name, amount in run.paid.items()})
        if run.counted is None:
            self.results[_ASSISTED] += times * run.over
            return
        self.results[run.kind if "design=" in run.kind else "", "win" if run.counted.won else "lose"] += times
        if times > 0:
            self.recent[run.kind].append(run.counted)
        elif run.counted in self.recent[run.kind]:
            self.recent[run.kind].remove(run.counted)


def _by_kind(record: Record) -> dict[str, Scores]:
    return {"": Scores(record.best, record.recent, record.win, record.lose), **record.apart}


class _OldRecord:
    """A record as format 1 or 2 left it: totals, the last 200 runs' origins, and the last 30 results."""

    def __init__(self, game: Game[Any], text: str) -> None:
        self.record = record = Record.from_json(game, parse_json(text))
        self.totals = _Totals()
        self.totals.add_record(record, game.currencies)
        self.size = record.played
        replaced = {origin for origin, each in record.receipts.items() if each.state == "replaced"}
        self.finished = [origin for origin in record.settled if origin not in replaced]
        kinds = {outcome: kind for kind, scores in _by_kind(record).items() for outcome in scores.recent}
        self.known = {
            origin: Entry(
                origin, state != "left", 0, counted, kinds.get(counted, "") if counted else "", paid
            )
            for origin, (state, ending, counted, paid, _) in record.receipts.items()
            if ending or state == "left"
        }
        if not (record.receipts or record.assisted or record.apart):  # then the two lists are in step
            pairs = zip(reversed(self.finished), reversed(record.recent), strict=False)
            self.known = {origin: Entry(origin, True, 0, outcome) for origin, outcome in pairs}
        self.left = [origin for origin, run in self.known.items() if not run.over]
        self.forgotten = self.size - len(self.finished) - sum(bool(self.known[o].counted) for o in self.left)
        gained = (v for key, v in record.progress.items() if key not in game.currencies)
        unlocks = sum(len(v) if isinstance(v, list) else v for v in gained if isinstance(v, list | int))
        self.age = (self.size, unlocks, self.totals.balance.total(), text)
        """Of two states of one record, the later has the greater."""

    def has_outgrown(self, other: "_OldRecord") -> bool:
        """Whether the other is an earlier state of this one, from before any run that this remembers."""
        days = [{date: day[:2] for date, day in each.record.daily.items()} for each in (self, other)]
        return self.forgotten >= other.size and bool(days[0]) and days[0] == days[1]

    def estimate(self, runs: int) -> Counter[tuple[str, str]]:
        """The results of runs that it holds only in its totals, in their proportion there."""
        known = _Totals()
        for run in self.known.values():
            known.add_run(run)
        pool = sorted((self.totals.results - known.results).elements())
        return Counter(pool[(2 * n + 1) * len(pool) // (2 * runs)] for n in range(runs) if pool)


def _old_totals(game: Game[Any], old: list[_OldRecord], gone_on: Collection[str]) -> _Totals:
    """Records with a run in common are states of one record, so the smaller adds only its own runs.

    `gone_on` are the runs that were left in one of them, and have a later result elsewhere.
    """
    totals = _Totals()
    met: set[str] = set()
    counted: set[str] = set()
    for at, each in enumerate(old):
        left = [origin for origin in each.left if origin not in gone_on]
        if not met.isdisjoint([*each.finished, *each.left]):
            first = 0
            if any(larger.forgotten > 0 for larger in old[:at]):  # what it has forgotten came first
                first = next((n for n, origin in enumerate(each.finished) if origin in counted), 0)
            own = [origin for origin in (*each.finished[first:], *left) if origin not in counted]
            for origin in own:
                if origin in each.known:
                    totals.add_run(each.known[origin])
            totals.results += each.estimate(sum(origin not in each.known for origin in own))
        elif not any(larger.has_outgrown(each) for larger in old[:at]):
            totals.add_record(each.record, game.currencies)
            for origin in {*each.left} - {*left}:
                totals.add_run(each.known[origin], -1)
        met.update(each.finished, each.left)
        counted.update(each.finished, left)
    return totals


def _most(*amounts: Mapping[str, int]) -> dict[str, int]:
    return {name: max(each[name] for each in amounts if name in each) for part in amounts for name in part}


def _one_run(a: Entry, b: Entry) -> Entry:
    """A run that went on in two places counts once: as it first ended without help."""

    def rank(run: Entry) -> tuple[Any, ...]:
        order = (-run.when, run.counted or ()) if run.over else (run.counted or (), -run.when)
        return run.counted is not None, run.over, order, run.kind

    return max(a, b, key=rank)._replace(over=a.over or b.over, paid=_most(a.paid, b.paid))


def _first_try(*tries: DailyBest | None) -> DailyBest:
    """Format 2 kept no times, so between two of its results the better stands."""
    return max(
        (day for day in tries if day),
        key=lambda day: (-day.when, day[:4], day.accuracy is not None, json.dumps(day, sort_keys=True)),
    )


def _furthest(mine: Json, theirs: Json) -> Json:
    """Progress: lists are joined, and of two numbers the greater stands."""
    if isinstance(mine, Mapping) and isinstance(theirs, Mapping):
        return {**theirs, **{key: _furthest(value, theirs.get(key)) for key, value in mine.items()}}
    if isinstance(mine, list) and isinstance(theirs, list):
        return [*mine, *(item for item in theirs if item not in mine)]
    if isinstance(mine, int | float) and isinstance(theirs, int | float):
        return max(mine, theirs)
    return theirs if mine is None else mine


def _receipts(record: Record, sides: Iterable[Record], runs: Mapping[str, Entry]) -> dict[str, Receipt]:
    """For each run, the receipt that tells what the merged record holds of it."""
    found: dict[str, list[Receipt]] = defaultdict(list)
    for side in sides:
        for origin, receipt in side.receipts.items():
            if receipt.state != "left" or not record.has_finished(origin):
                found[origin].append(receipt)
    kept = {}
    for origin, receipts in found.items():
        run = runs.get(origin)
        ranks = [
            (
                bool(run and run.counted == each.counted),
                each.ending,
                each.counted or (),
                sum(each.paid.values()),
            )
            for each in receipts
        ]
        best = receipts[ranks.index(max(ranks))]
        kept[origin] = best._replace(counted=run.counted, paid=run.paid) if run else best
    return kept


def merged(game: Game[Any], mine: Record, theirs: Record) -> Record:
    """`game` has the newest rules. Where both have chosen a dial or an option, `mine` stands."""
    inherited = tuple(sorted({*mine.inherited, *theirs.inherited}))
    old = sorted((_OldRecord(game, text) for text in inherited), key=lambda each: each.age, reverse=True)
    finished_of_old = {origin for each in old for origin in each.finished}
    runs: dict[str, Entry] = {}
    for run in history.entries(mine.history + theirs.history):
        if run.origin not in finished_of_old:
            runs[run.origin] = _one_run(run, runs.get(run.origin, run))
    in_order = sorted(runs.values(), key=lambda run: (run.when, run.origin))
    totals = _old_totals(game, old, {*runs, *finished_of_old})
    for run in in_order:
        totals.add_run(run)
    spent = {
        what: _most(mine.spent.get(what, {}), theirs.spent.get(what, {}))
        for what in (*mine.spent, *theirs.spent)
    }
    for price in spent.values():
        totals.balance.subtract(price)

    sides, scores, results = (_by_kind(mine), _by_kind(theirs)), {}, +totals.results
    for kind in (*sides[0], *sides[1]):
        bests = [best for side in sides if kind in side and (best := side[kind].best) is not None]
        recent = tuple(totals.recent[kind][-RECENT_RUNS:])
        scores[kind] = Scores(max(bests, default=None), recent, results[kind, "win"], results[kind, "lose"])
    balance = {name: totals.balance[name] for name in game.currencies}
    record = mine._replace(
        **scores.pop("")._asdict(),
        apart=scores,
        assisted=results[_ASSISTED],
        daily={d: _first_try(mine.daily.get(d), theirs.daily.get(d)) for d in (*mine.daily, *theirs.daily)},
        params={**theirs.params, **mine.params},
        progress=_furthest(mine.progress, theirs.progress) | {name: max(0, n) for name, n in balance.items()},
        overdrawn={name: -n for name, n in balance.items() if n < 0},
        settled=tuple(dict.fromkeys((*mine.settled, *theirs.settled))),
        history=history.to_text(in_order),
        spent=spent,
        inherited=inherited,
    )
    return record._replace(receipts=_receipts(record, (theirs, mine), runs))


def read_for_merging(game: Game[Any], document: Json) -> Record:
    """Only a merge reads all of a record, so one is tried. Raises `Refusal` on damage."""
    record = Record.from_json(game, document)
    Record.from_json(game, merged(game, record, record).to_json())
    return record
