"""Finds a number of an accused change at which it is fair."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core.keys import Number
from climb.lab.balance.changes import numbers_in
from climb.lab.balance.findings import Change, Fix
from climb.lab.balance.runs import Runs, gaps
from climb.lab.balance.schedule import Asking
from climb.lab.balance.search import Range, Search
from climb.lab.balance.verdicts import WEAK, interval, looks, mean
from climb.lab.designs.editing import Editing, Path, with_value

_MOST_LEVERS = 4
_SAFELY, _BARELY = 0.6, 0.85
"""How far inside the band a fix should lie, and must, so that other seeds will not accuse it."""


class _Probe(NamedTuple):
    """The trials on which values are compared."""

    seed: str
    size: int
    goal: float
    """The worth that a fix should have."""
    typical: float
    """The typical peer's."""


class Fixer:
    def __init__(self, runs: Runs, change: Change) -> None:
        self._runs, self._change, self._measure = runs, change, change.measure
        self._editing = Editing(runs.game, change.trials.params.get("design") or {})

    def find(self) -> Asking[Fix | None]:
        for path in self._levers():
            if found := (yield from self._fair_range(path)):
                return Fix(path, self._editing.at(path)[1], found.value, found.low, found.high)
        return None

    def _levers(self) -> Sequence[Path]:
        """In an edit, the numbers that the designer moved come first."""
        change, editing = self._change, self._editing
        keys = sorted(numbers_in(editing, change.path), key=lambda path: -editing.at(path)[1])
        if change.group:
            keys = list(change.trials.levers(change.item, keys, change.rows))
        moved = [path for path in keys if self._standard_value(path) not in (None, editing.at(path)[1])]
        return list(dict.fromkeys([*moved, *keys]))[:_MOST_LEVERS]

    def _fair_range(self, path: Path) -> Asking[Range | None]:
        """A search on few trials favours a lucky value, so new trials check it."""
        assert self._change.effect
        probe = yield from self._probe("fix", self._measure.probe)
        found = yield from self._search(path, probe, self._editing.at(path)[1], self._change.effect.value)
        return found and (yield from self._checked(path, found))

    def _checked(self, path: Path, found: Range) -> Asking[Range | None]:
        probe = yield from self._probe("check", self._measure.most)
        worth = yield from self._worth(path, probe, found.value)
        assert worth is not None
        if self._is_within(_SAFELY, probe, worth):
            return found
        better = yield from self._search(path, probe, found.value, worth)
        # A number with coarse steps, such as a cost, may have no value nearer the middle.
        return better or (found if self._is_within(_BARELY, probe, worth) else None)

    def _search(self, path: Path, probe: _Probe, start: float, worth: float) -> Asking[Range | None]:
        """For a value that is safely fair, other than the design's."""
        node, was, _ = self._editing.at(path)
        assert isinstance(node, Number)
        search = Search(node, lambda value: self._worth(path, probe, value))
        is_weak, hint = self._change.verdict == WEAK, self._standard_value(path)
        found = yield from search.run(start, worth, probe.goal, self._band(probe), is_weak, hint)
        return (
            found if found and found.value != was and self._is_within(_SAFELY, probe, found.result) else None
        )

    def _worth(self, path: Path, probe: _Probe, value: float) -> Asking[float | None]:
        change, (low, high) = self._change, self._band(probe)
        if (design := with_value(self._runs.game, self._editing.design, path, value)) is None:
            return None
        arms = yield from self._runs.arms(
            change, {**change.trials.params, "design": design or None}, probe.seed
        )
        if change.is_exact and arms[0].kind != "exact":
            return None
        for size in (*looks(probe.size // 2), probe.size):
            usual, own = yield from self._runs.rows(size, *arms[:2])
            effect = interval(gaps(own, usual, self._measure.column), self._measure.rare)
            if effect.bounds[0] > high or effect.bounds[1] < low:
                break
        return effect.value

    def _probe(self, name: str, size: int) -> Asking[_Probe]:
        """It never has the verdict's seeds, so that testing the fixed design is a fair check of it."""
        change, seed = self._change, f"{self._runs.seed}-{name}"
        assert change.effect
        if not change.group:  # a rule keeps some of what its designer was after
            return _Probe(seed, size, self._measure.level(0.3 if change.effect.value > 0 else -0.3, 0), 0.0)
        arms = yield from self._runs.arms(change, change.trials.params, seed)
        plain, peers = yield from self._runs.rows(size, *arms[2:])
        both = mean(gaps(peers, plain, self._measure.column)) * size + change.typical * len(change.rows)
        typical = both / (size + len(change.rows))
        return _Probe(seed, size, typical, typical)

    def _band(self, probe: _Probe) -> tuple[float, float]:
        return self._measure.level(-1, probe.typical), self._measure.level(1, probe.typical)

    def _is_within(self, share: float, probe: _Probe, worth: float) -> bool:
        return abs(self._measure.place(worth, probe.typical)) <= share

    def _standard_value(self, path: Path) -> float | None:
        value = self._editing.option.standard
        try:
            for step in path:
                value = value[step]
        except LookupError:
            return None
        return value  # type: ignore[no-any-return]
