"""What a step reports, for the view to animate and the benchmark to count."""

from typing import NamedTuple

from climb.games.merge.rules.board import Board, Merges
from climb.games.merge.rules.ruleset import Reward
from climb.games.merge.rules.state import Phase, Score


class Slid(NamedTuple):
    before: Board
    direction: str
    merges: Merges


class Scored(NamedTuple):
    score: Score


class Spawned(NamedTuple):
    cell: int
    value: int


class Cleaned(NamedTuple):
    cell: int
    value: int


class Collapsed(NamedTuple):
    cell: int
    value: int
    """Before it was halved."""


class Ripened(NamedTuple):
    cell: int
    value: int
    """Before it was doubled."""


class Jackpot(NamedTuple):
    output: int
    energy: int


class Streak(NamedTuple):
    length: int
    energy: int


class Reached(NamedTuple):
    """A milestone."""

    measure: str
    threshold: int
    paid: Reward


class Began(NamedTuple):
    phase: Phase


class Cleared(NamedTuple):
    phase: Phase
    steps_left: int
    energy: int
    credit: int


class Acquired(NamedTuple):
    """A catalyst, a signal, a supply or an Infusion's reward."""

    item: str
    replaced: str | None = None


class Queued(NamedTuple):
    signal: str


Events = list[object]
