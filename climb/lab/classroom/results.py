"""One class: its runs, what each was worth, and the decisions that cost it most."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import fsum
from typing import Any, NamedTuple

from climb.core.documents import Json
from climb.core.errors import Refusal, quote
from climb.core.replay import Replay
from climb.core.session import Session, restore, trace
from climb.core.work import Work, conclude
from climb.lab.classroom.finding import Found, Skipped
from climb.lab.review.analysis import Review
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game

MOST_RUNS = 2000
_HARDEST = 5


class Choice(NamedTuple):
    place: dict[str, str]
    """By language."""
    index: int  # type: ignore[assignment]
    position: str
    """A digest, which is the same for everyone who stood there."""
    action: str
    cost: float
    """0 unless it was an error."""


class Worth(NamedTuple):
    """What a review comes to. It is plain data, so that it can come from another process."""

    accuracy: int | None
    luck: float
    cost: float
    curve: list[tuple[int, float]]
    choices: list[Choice]


def worth_of(review: Review[Any]) -> Work[Worth]:
    stretch, catalogues = review.stretches[0], [Catalogue(language) for language in LANGUAGES]
    wanted, digests = {decision.index for decision in stretch.decisions}, {}
    for index, session in enumerate(trace(review.game, review.replay)):
        if index in wanted:
            digests[index] = session.digest
            yield None
    choices = [
        Choice(
            {t.language: review.advisor.where(d.state, t) for t in catalogues},
            d.index,
            digests[d.index],
            d.played.action,
            d.cost * d.is_error,
        )
        for d in stretch.decisions
        if d.is_error or not d.begun
    ]
    curve = [(0, stretch.start), *((d.index + 1, d.played.chance) for d in stretch.decisions)]
    return Worth(
        stretch.accuracy, stretch.luck, stretch.cost, [*curve, (curve[-1][0] + 1, stretch.end)], choices
    )


def assess(replay: Replay) -> Worth | str:
    """Its worth, or why it has none."""
    try:
        return conclude(worth_of(conclude(Review(load_game(replay.game, replay.rules), replay).analyse())))
    except Refusal as refusal:
        return str(refusal)


class Entry:
    def __init__(self, source: str, replay: Replay, session: Session[Any]) -> None:
        self.source, self.replay, self.name = source, replay, quote(replay.name)
        self.won, self.score = session.outcome and session.outcome.won, session.score
        self.lesson = (
            replay.game,
            replay.rules,
            replay.seed,
            json.dumps(session.start_params, sort_keys=True),
        )
        self.worth: Worth | None = None


class Hard(NamedTuple):
    place: dict[str, str]
    count: int  # type: ignore[assignment]
    """The runs that erred there."""
    cost: float
    """What that cost each, on average."""
    example: tuple[Entry, int]
    """A run and a move's index, for the position in which most of them erred."""
    chosen: Counter[str]
    """By everyone who stood in that position."""


def hardest(entries: Sequence[Entry]) -> list[Hard]:
    errors: dict[str, list[tuple[Entry, Choice]]] = defaultdict(list)
    chosen: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        for choice in entry.worth.choices if entry.worth else ():
            chosen[choice.position][choice.action] += 1
            if choice.cost:
                errors[choice.place["en"]].append((entry, choice))
    found = []
    for made in errors.values():
        position = Counter(choice.position for _, choice in made).most_common(1)[0][0]
        entry, choice = next(pair for pair in made if pair[1].position == position)
        count = len({id(entry) for entry, _ in made})
        found.append(
            Hard(
                choice.place,
                count,
                fsum(c.cost for _, c in made) / count,
                (entry, choice.index),
                chosen[position],
            )
        )
    return sorted(found, key=lambda hard: -hard.count * hard.cost)[:_HARDEST]


class Classroom:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.skipped: list[Skipped] = []
        self._seen: dict[object, str] = {}

    def add(self, runs: Iterable[Found | Skipped]) -> Work[None]:
        """Each run is replayed to check it. Its game must be loaded."""
        for run in runs:
            if isinstance(run, Skipped):
                self.skipped.append(run)
                continue
            try:
                self._add(run)
            except Refusal as refusal:
                self.skipped.append(Skipped(run.source, refusal))
            yield None

    def _add(self, run: Found) -> None:
        if len(self.entries) >= MOST_RUNS:
            raise Refusal("classroom.many_runs", limit=MOST_RUNS)
        replay = run.replay
        session = restore(load_game(replay.game, replay.rules), replay)
        entry = Entry(run.source, replay, session)
        key = (entry.lesson, tuple(session.actions), replay.name.strip().casefold())
        if key in self._seen:
            raise Refusal("classroom.duplicate", source=self._seen[key])
        self._seen[key] = run.source
        self.entries.append(entry)

    @property
    def lessons(self) -> list[list[Entry]]:
        """The largest first."""
        groups: dict[object, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            groups[entry.lesson].append(entry)
        return sorted(groups.values(), key=len, reverse=True)

    def to_json(self, t: Catalogue) -> dict[str, Json]:
        lessons = self.lessons
        numbers = {group[0].lesson: number for number, group in enumerate(lessons, start=1)}
        return {
            "runs": [
                {"name": entry.replay.name, "game": entry.replay.game, "seed": entry.replay.seed}
                | {"won": entry.won, "score": entry.score}
                | {key: entry.worth and getattr(entry.worth, key) for key in ("accuracy", "luck", "cost")}
                | {"marks": list(entry.replay.marks), "lesson": numbers[entry.lesson]}
                for entry in self.entries
            ],
            "hardest": [
                {"where": hard.place[t.language], "count": hard.count, "cost": hard.cost, "lesson": number}
                for number, group in enumerate(lessons, start=1)
                for hard in hardest(group)
            ],
            "skipped": [{"source": source, "reason": reason.describe(t)} for source, reason in self.skipped],
        }
