"""A study's notes on one run, held until the run's merit is known."""

from collections.abc import Collection, Sequence
from typing import Any

from climb.analysis.bench.tally import Key, Tally
from climb.core.game import Event
from climb.core.study import Study


class RunNotes:
    """Implements `Notes`. Its keys in the tally are (kind, topic, agent, ...), which `topics` reads."""

    def __init__(self, study: Study[Any], agent: str) -> None:
        self._study = study
        self._agent = agent
        self._before: Any = None
        self._taken: list[Key] = []
        self._passed: list[Key] = []
        self._cohorts: set[Key] = set()
        """The groups whose mean merit this run counts in, once each."""
        self._amounts: list[tuple[float, Key]] = []
        self._counts: dict[Key, float] = {}

    def watch(self, before: Any, action: str, events: Sequence[Event], after: Any) -> None:
        self._before = before
        self._study.watch(self, before, action, events, after)

    def choice(self, topic: str, offered: Collection[str], taken: Collection[str] = ()) -> None:
        agent, stage = self._agent, self._study.stage(self._before)
        self._cohorts.add(("chooser", topic, agent, stage))
        for item in {*offered, *taken}:
            if item in taken:
                self._taken.append(("offer", topic, agent, item))
                self._cohorts.add(("taker", topic, agent, item, stage))
            else:
                self._passed.append(("offer", topic, agent, item))

    def encounter(self, topic: str, item: str, *, fatal: bool = False, **amounts: float) -> None:
        stage = self._study.stage(self._before)
        self._amounts.append((fatal, ("encounter", topic, self._agent, item, stage)))
        for name, amount in amounts.items():
            self._amounts.append((amount, ("amount", topic, self._agent, item, name)))

    def count(self, topic: str, item: str, **amounts: float) -> None:
        for name, amount in amounts.items():
            key = ("count", topic, self._agent, item, name)
            self._counts[key] = self._counts.get(key, 0) + amount

    def add_to(self, tally: Tally, merit: float) -> None:
        tally.add(1, *self._taken)
        tally.add(0, *self._passed)
        tally.add(merit, *self._cohorts)
        for amount, key in self._amounts:
            tally.add(amount, key)
        for key, amount in self._counts.items():
            tally.add(amount, key)
        tally.add(1, *{("counted", *key[1:4]) for key in self._counts})
