"""What a review finds: each decision, and the totals of the play toward one goal."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from typing import Any, NamedTuple

from climb.core.advisor import NOTABLE, Rating, Unit
from climb.lab.review import grades


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]
    """The move's place in the run's actions."""
    state: Any
    ratings: Sequence[Rating]
    played: Rating
    unit: Unit
    kind: str
    begun: Sequence[str] = ()
    """The parts of the move at `index` that came before this one. See `Advisor.steps`."""
    luck: float = 0.0
    """What chance did since the decision before."""
    dials: float = 0.0
    """The same for the dials."""
    rollouts: int = 0
    """On how many futures a deep review has played it out."""

    @property
    def best(self) -> Rating:
        return self.ratings[0]

    @property
    def cost(self) -> float:
        return self.best.chance - self.played.chance

    @property
    def judgement(self) -> grades.Judgement:
        return grades.judge(self.ratings, self.played, self.unit)

    @property
    def grade(self) -> grades.Grade:
        return self.judgement.grade

    @property
    def is_error(self) -> bool:
        return self.grade in grades.ERRORS


class Kind(NamedTuple):
    """The decisions of one kind, added up."""

    name: str
    decisions: Sequence[Decision]

    @property
    def cost(self) -> float:
        return fsum(decision.cost for decision in self.decisions)

    @property
    def harm(self) -> float:
        return fsum(decision.judgement.harm for decision in self.decisions)

    @property
    def error(self) -> float:
        """Of the cost. It grows more slowly, so five unclear shops can make one clear lesson."""
        return sqrt(fsum(d.played.error * d.played.error for d in self.decisions if d.cost))


class Stretch:
    """The play toward one goal. Always, `start + luck + dials - cost = end`."""

    def __init__(self, number: int, first_state: Any, start: float) -> None:
        self.number, self.first_state = number, first_state
        self.start = self.end = start
        self.luck = self.dials = 0.0
        self.unplaced = 0.0
        """The chance that was lost with no move, luck or dial to account for it: the model's own error."""
        self.decisions: list[Decision] = []
        self.reached: bool | None = None
        """None while the goal is open."""
        self._noted = (0.0, 0.0)

    @property
    def placed(self) -> float:
        return fsum(decision.cost for decision in self.decisions)

    @property
    def cost(self) -> float:
        return self.placed + self.unplaced

    @property
    def accuracy(self) -> int | None:
        harms = (decision.judgement.harm for decision in self.decisions)
        return grades.accuracy(harms, (grades.blind_harm(d.ratings, d.unit) for d in self.decisions))

    @property
    def kinds(self) -> list[Kind]:
        """The costliest first."""
        groups: dict[str, list[Decision]] = defaultdict(list)
        for decision in self.decisions:
            groups[decision.kind].append(decision)
        return sorted(map(Kind._make, groups.items()), key=lambda kind: (-kind.cost, -kind.harm))

    @property
    def given_up(self) -> tuple[Unit, float] | None:
        """For a chance that stayed flat throughout: the unit in which most was lost, and how much."""
        chances = [self.start, self.end, *(r.chance for d in self.decisions for r in (d.best, d.played))]
        slips: dict[str, float] = defaultdict(float)
        for decision in self.decisions:
            slips[decision.unit.key] += decision.unit.adds_up * decision.played.loss / decision.unit.slip
        if max(chances) - min(chances) >= 2 * NOTABLE or max(slips.values(), default=0) < 1:
            return None
        key = max(slips, key=slips.__getitem__)
        counted = [decision for decision in self.decisions if decision.unit.key == key]
        return counted[0].unit, fsum(decision.played.loss for decision in counted)

    def add_luck(self, luck: float) -> None:
        self.luck, self.end = self.luck + luck, self.end + luck

    def add_dials(self, chance: float) -> None:
        self.dials, self.end = self.dials + chance - self.end, chance

    def settle(self, chance: float, measured: bool) -> None:
        """The chance is now this. If luck is `measured`, any gap is the model's error, and otherwise luck."""
        if measured:
            self.unplaced += self.end - chance
        else:
            self.luck += chance - self.end
        self.end = chance

    def add_decision(self, decision: Decision) -> None:
        luck, dials = self.luck - self._noted[0], self.dials - self._noted[1]
        self.decisions.append(decision._replace(luck=luck, dials=dials))
        self._noted, self.end = (self.luck, self.dials), decision.played.chance

    def revise(self, old: Decision, new: Decision) -> None:
        """What a closer look adds to a decision's cost is no longer unplaced."""
        self.decisions = [new if decision is old else decision for decision in self.decisions]
        self.unplaced -= new.cost - old.cost
