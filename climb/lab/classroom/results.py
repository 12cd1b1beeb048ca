"""One class: its runs, by lesson, and what was left out."""

import re
from collections import defaultdict
from collections.abc import Iterable

from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.session import restore
from climb.core.work import Work
from climb.lab.classroom.costliest import hardest
from climb.lab.classroom.entries import Entry
from climb.lab.classroom.finding import Found, Skipped
from climb.lab.classroom.groups import Group, gap, make_groups
from climb.locales import Catalogue
from climb.registry import load_game

MOST_RUNS = 2000
_DUPLICATE = "classroom.duplicate"
_HARMLESS = {"classroom.no_runs": 1, _DUPLICATE: 2}


class Classroom:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.skipped: list[Skipped] = []
        self.hides_names = False
        self._seen: dict[object, str] = {}
        self._groups: tuple[object, list[Group]] = (None, [])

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

    def groups(self, t: Catalogue) -> list[Group]:
        """One for each lesson, the largest first."""
        if self._groups[0] != (key := (len(self.entries), t.language)):
            lessons: dict[object, list[Entry]] = defaultdict(list)
            for entry in self.entries:
                lessons[entry.lesson].append(entry)
            self._groups = (key, make_groups(sorted(lessons.values(), key=len, reverse=True), t))
        return self._groups[1]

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
        groups, names = self.groups(t), self.names(t)
        numbers, lead = {group.entries[0].lesson: group.number for group in groups}, gap(groups)
        return {
            "runs": [
                {"name": names[entry] if self.hides_names else entry.replay.name}
                | {"game": entry.replay.game, "seed": entry.replay.seed}
                | {"won": entry.won, "score": entry.score}
                | {key: entry.summary and getattr(entry.summary, key) for key in ("accuracy", "luck", "cost")}
                | {"marks": list(entry.replay.marks), "lesson": numbers[entry.lesson]}
                | {"lesson_name": entry.replay.lesson}
                for entry in self.entries
            ],
            "lessons": [group.to_json() for group in groups],
            "gap": lead and lead.to_json(),
            "hardest": [
                {"where": hard.place, "count": hard.count, "cost": hard.cost, "lesson": group.number}
                | {"loss": hard.loss, "unit": hard.unit, "by_loss": hard.by_loss}
                for group in groups
                for hard in hardest(group.entries)
            ],
            "skipped": [{"source": source, "reason": reason} for source, reason in self.left_out(t)],
        }
