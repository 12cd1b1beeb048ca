"""Counts what one agent was offered, took, met and used."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from climb.core.game import Event
from climb.core.study import Study
from climb.lab.bench.tally import Key, Tally


class AgentNotes:
    """Implements `Notes`. Its keys in the tally are (kind, topic, agent, ...), which `topics` reads.

    Most notes recur from run to run, so they are only counted as they come, and each distinct one is
    unpacked into the tally once a batch.
    """

    def __init__(self, study: Study[Any], agent: str) -> None:
        self._study = study
        self._agent = agent
        self._before: Any = None
        self._choices_by_merit: dict[float, Counter[Key]] = defaultdict(Counter)
        self._encounters: Counter[Key] = Counter()
        self._totals: Counter[tuple[Key, float]] = Counter()
        self._counted: Counter[Key] = Counter()
        self.begin_run()

    def begin_run(self) -> None:
        self._run_choices: list[Key] = []
        self._run_encounters: list[Key] = []
        self._run_totals: dict[Key, float] = {}
        self._turns: dict[Key, int] = {}
        """By topic and stage, how many choices there have been. The first, second and so on are cohorts."""

    def watch(self, before: Any, action: str, events: Sequence[Event], after: Any) -> None:
        self._before = before
        self._study.watch(self, before, action, events, after)

    def choice(self, topic: str, offered: Collection[str], taken: Collection[str] = ()) -> None:
        stage = self._study.stage(self._before)
        turn = self._turns[topic, stage] = self._turns.get((topic, stage), 0) + 1
        self._run_choices.append((topic, stage, turn, tuple(offered), tuple(taken)))

    def encounter(self, topic: str, item: str, *, fatal: bool = False, **amounts: float) -> None:
        self._run_encounters.append((topic, item, self._study.stage(self._before), fatal, *amounts.items()))

    def count(self, topic: str, item: str, **amounts: float) -> None:
        for name, amount in amounts.items():
            key = topic, item, name
            self._run_totals[key] = self._run_totals.get(key, 0) + amount

    def finish_run(self, merit: float) -> None:
        """Keep the notes since `begin_run`. Those of a failed run are never kept."""
        self._choices_by_merit[merit].update(self._run_choices)
        self._encounters.update(self._run_encounters)
        if self._run_totals:
            self._totals.update(self._run_totals.items())
            self._counted.update({key[:2] for key in self._run_totals})

    def add_to(self, tally: Tally) -> None:
        agent = self._agent
        for merit, choices in self._choices_by_merit.items():
            for (topic, stage, turn, offered, taken), times in choices.items():
                tally.add(("chooser", topic, agent, stage, turn), merit, times)
                for item in {*offered, *taken}:
                    tally.add(("offer", topic, agent, item), item in taken, times)
                    if item in taken:
                        tally.add(("taker", topic, agent, item, stage, turn), merit, times)
        for (topic, item, stage, fatal, *amounts), times in self._encounters.items():
            tally.add(("encounter", topic, agent, item, stage), fatal, times)
            for name, amount in amounts:
                tally.add(("amount", topic, agent, item, name), amount, times)
        for ((topic, item, name), total), times in self._totals.items():
            tally.add(("count", topic, agent, item, name), total, times)
        for (topic, item), times in self._counted.items():
            tally.add(("counted", topic, agent, item), 1, times)
