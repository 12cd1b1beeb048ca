"""What the experiments have found so far. They fill these in as they go."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from climb.core.design import Item
from climb.lab.balance.trials import WINS, Group, Row, Trials
from climb.lab.balance.verdicts import STRONG, UNCLEAR, WEAK, Measure
from climb.lab.bench.estimates import Estimate
from climb.lab.designs.editing import Path


class Fix(NamedTuple):
    path: Path
    was: float
    value: float
    low: float
    high: float


@dataclass(eq=False)
class Change:
    """One change of a design, or one item of the standard game."""

    path: Path
    trials: Trials[Any]
    """Under this change alone, and at the setting at which it is judged."""
    group: Group | None
    """None for a rule, which has no peers."""
    measure: Measure = WINS
    verdict: str = UNCLEAR
    is_open: bool = True
    effect: Estimate | None = None
    """What it adds, before `Measure.shown`."""
    typical: float = 0.0
    rows: Sequence[Row] = ()
    is_exact: bool = False
    found_fix: Fix | None = None
    is_fixing: bool = False
    is_in_broken_pair: bool = False

    @property
    def fix(self) -> Fix | None:
        """Half of a broken pair may be weak alone, and must not be made stronger."""
        return None if self.is_in_broken_pair and self.verdict == WEAK else self.found_fix

    @property
    def item(self) -> Item:
        return Item(*map(str, self.path))

    @property
    def is_accused(self) -> bool:
        return self.verdict in (STRONG, WEAK)

    @property
    def rank(self) -> tuple[int, float]:
        """Lower for what needs a designer's attention sooner."""
        place = self.measure.place(self.effect.value, self.typical) if self.effect else 0.0
        return 0 if self.is_accused else 1 if self.verdict == UNCLEAR else 2, -abs(place)


class Pair(NamedTuple):
    items: tuple[Item, Item]
    effect: Estimate
    """What the two add beyond the sum of what each adds alone."""
    is_broken: bool
    change: Change
    """That of the first item, whose measure it uses."""


class Spike(NamedTuple):
    place: str
    share: float
    """Of the design's runs, those that end there."""
    usual: float
    is_new: bool
    """Otherwise it is only the place that ends most runs."""
    rows: Sequence[Row] = ()
    """Trials of its `Trials.culprit`."""


class Ways(NamedTuple):
    trials: Trials[Any]
    measure: Measure
    effects: dict[str, Estimate]
    """Of each way against free choice, the best first."""
    dominant: str | None


@dataclass
class Overall:
    """The whole design against the standard game, at the setting that was asked for."""

    rates: dict[str, Estimate] = field(default_factory=dict)
    """Of `standard` and `design`."""
    runs: dict[str, Sequence[Row]] = field(default_factory=dict)
    verdict: str = UNCLEAR
    """Or `easier`, `harder` or `same`."""
    is_open: bool = True
    is_exact: bool = False
    by_score: bool = False
    is_always_won: bool = False
    spike: Spike | None = None
