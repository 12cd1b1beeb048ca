"""One class: its runs, their reviews, and the decisions that cost it most."""

import json
import re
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
from climb.locales import Catalogue
from climb.registry import load_game

MOST_RUNS = 2000
_HARDEST = 5
_DUPLICATE = "classroom.duplicate"
_HARMLESS = {"classroom.no_runs": 1, _DUPLICATE: 2}


class Choice(NamedTuple):
    index: int  # type: ignore[assignment]
    position: str
    """A digest, which is the same for everyone who stood there."""
    action: str
    cost: float = 0
    place: str = ""
    """In words. Only an error has a cost and a place."""


class Summary(NamedTuple):
    """A review in one language, as plain data that can be stored or come from another process."""

    accuracy: int | None
    """None where nothing was at stake."""
    luck: float
    cost: float
    curve: list[tuple[int, float]]
    choices: list[Choice]

    @classmethod
    def from_json(cls, document: Json) -> "Summary":
        accuracy, luck, cost, curve, choices = document
        points = [(at, chance) for at, chance in curve]
        return cls(accuracy, luck, cost, points, [Choice(*choice) for choice in choices])


def summarise(review: Review[Any], t: Catalogue) -> Work[Summary]:
    stretch = review.stretches[0]
    wanted, digests = {decision.index for decision in stretch.decisions}, {}
    for index, session in enumerate(trace(review.game, review.replay)):
        if index in wanted:
            digests[index] = session.digest
            yield None
    choices = []
    for decision in stretch.decisions:
        choice = Choice(decision.index, digests[decision.index], decision.played.action)
        if decision.is_error:
            choices.append(choice._replace(cost=decision.cost, place=review.advisor.where(decision.state, t)))
        elif not decision.begun:
            choices.append(choice)
    curve = [(0, stretch.start), *((d.index + 1, d.played.chance) for d in stretch.decisions)]
    curve = [(at, round(chance, 3)) for at, chance in [*curve, (curve[-1][0] + 1, stretch.end)]]
    return Summary(stretch.accuracy, stretch.luck, stretch.cost, curve, choices)


def review_now(replay: Replay, language: str) -> Summary | Refusal:
    try:
        review = conclude(Review(load_game(replay.game, replay.rules), replay).analyse())
        return conclude(summarise(review, Catalogue(language)))
    except Refusal as refusal:
        return refusal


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
        self.review: Summary | Refusal | None = None
        """None while it is awaited, and a refusal if it failed."""

    @property
    def summary(self) -> Summary | None:
        return self.review if isinstance(self.review, Summary) else None


class Hard(NamedTuple):
    """A decision that cost the class."""

    place: str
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
        for choice in entry.summary.choices if entry.summary else ():
            chosen[choice.position][choice.action] += 1
            if choice.cost:
                errors[choice.place].append((entry, choice))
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
    costly = [hard for hard in found if round(100 * hard.cost)]
    return sorted(costly, key=lambda hard: -hard.count * hard.cost)[:_HARDEST]


class Classroom:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.skipped: list[Skipped] = []
        self.hides_names = False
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
            raise Refusal(_DUPLICATE, source=self._seen[key])
        self._seen[key] = run.source
        self.entries.append(entry)

    @property
    def lessons(self) -> list[list[Entry]]:
        """The largest first."""
        groups: dict[object, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            groups[entry.lesson].append(entry)
        return sorted(groups.values(), key=len, reverse=True)

    def names(self, t: Catalogue) -> dict[Entry, str]:
        """What each student is called on screen and in exports."""
        return {
            entry: f"#{number}" if self.hides_names else entry.name or t("classroom.nameless")
            for number, entry in enumerate(self.entries, start=1)
        }

    def left_out(self, t: Catalogue) -> list[tuple[str, str]]:
        """The source and the reason of each run that was skipped or could not be reviewed."""
        failed = [
            Skipped(entry.source, Refusal("classroom.no_review", reason=entry.review))
            for entry in self.entries
            if isinstance(entry.review, Refusal)
        ]
        files: dict[str, int] = {}

        def shown(source: str) -> str:
            """A file is often named after its student."""
            line = "".join(re.findall(r":\d+$", source))
            number = files.setdefault(source.removesuffix(line), len(files) + 1)
            return t("classroom.file", number=number) + line if self.hides_names else source

        def said(reason: Refusal) -> str:
            is_repeat = reason.key == _DUPLICATE
            return (
                t(_DUPLICATE, source=shown(str(reason.values["source"]))) if is_repeat else reason.describe(t)
            )

        # What needs the teacher comes first.
        ordered = sorted([*self.skipped, *failed], key=lambda each: _HARMLESS.get(each.reason.key, 0))
        return [(shown(each.source), said(each.reason)) for each in ordered]

    def to_json(self, t: Catalogue) -> dict[str, Json]:
        lessons, names = self.lessons, self.names(t)
        numbers = {group[0].lesson: number for number, group in enumerate(lessons, start=1)}
        return {
            "runs": [
                {"name": names[entry] if self.hides_names else entry.replay.name}
                | {"game": entry.replay.game, "seed": entry.replay.seed}
                | {"won": entry.won, "score": entry.score}
                | {key: entry.summary and getattr(entry.summary, key) for key in ("accuracy", "luck", "cost")}
                | {"marks": list(entry.replay.marks), "lesson": numbers[entry.lesson]}
                for entry in self.entries
            ],
            "hardest": [
                {"where": hard.place, "count": hard.count, "cost": hard.cost, "lesson": number}
                for number, group in enumerate(lessons, start=1)
                for hard in hardest(group)
            ],
            "skipped": [{"source": source, "reason": reason} for source, reason in self.left_out(t)],
        }
