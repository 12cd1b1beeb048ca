"""A move's score as sums that are true as printed: the factors in the order in which they fire."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import NamedTuple

from climb.games.merge.rules.sources import last_score, sources
from climb.games.merge.rules.state import Score, State
from climb.games.merge.wording import SHOWN_OUTPUT

CHAIN, GLOBAL = "chain", "global"
_FINEST = 10**8
"""The largest denominator of one source's factor, which recovers it exactly from a float."""


class Factor(NamedTuple):
    group: str
    """`chain`, `condition`, `catalyst` or `global`."""
    source: str
    """An item, a condition of the rules, or the group itself."""
    value: Fraction


class Line(NamedTuple):
    """`base × multiplier`, which is `output` exactly or once it is rounded down. Both are raw."""

    base: int
    multiplier: str
    output: int
    is_exact: bool


def factors(run: State) -> list[Factor]:
    """Everything that changed the last move's output."""
    score, found = last_score(run), sources(run)
    chain: Mapping[str, float] = found.get(CHAIN) or {CHAIN: score.chain}
    groups: dict[str, Mapping[str, float]] = {**found, CHAIN: chain, GLOBAL: {GLOBAL: score.multiplier}}
    return [
        Factor(group, source, _exact(percent))
        for group, parts in groups.items()
        for source, percent in parts.items()
        if percent != 100
    ]


@lru_cache(maxsize=256)
def _exact(percent: float) -> Fraction:
    return Fraction(percent / 100).limit_denominator(_FINEST)


def whole_multiplier(score: Score) -> Fraction:
    (condition, per_condition), (catalyst, per_catalyst) = score.condition, score.catalyst
    percents = score.chain * score.multiplier
    return Fraction(percents * condition * catalyst, 100 * 100 * per_condition * per_catalyst)


def _decimal(units: int, places: int) -> str:
    whole, rest = divmod(units, 10**places)
    return f"{whole:,}.{rest:0{places}}".rstrip("0").rstrip(".")


def line(base: int, multiplier: Fraction) -> Line:
    """With the fewest decimals, from two up, at which the printed multiplier gives the real output."""
    # In whole numbers, since a move's frame has several lines to work out and fractions are slow.
    above, below = multiplier.as_integer_ratio()
    output, places = base * above // below, 2
    while True:
        unit = 10**places
        down, rest = divmod(above * unit, below)
        is_nearer_up = 2 * rest + down % 2 > below  # a half goes to the even one
        for units in (down + is_nearer_up, down, down + bool(rest)):
            if base * units // unit == output:
                return Line(base, _decimal(units, places), output, base * units == output * unit)
        places += 1


def count_up(run: State) -> list[tuple[Factor | None, Line]]:
    """The line before any factor, and after each. The last is the move's real score."""
    score, so_far = last_score(run), Fraction(1)
    beats: list[tuple[Factor | None, Line]] = [(None, line(score.base, so_far))]
    for factor in factors(run):
        so_far *= factor.value
        beats.append((factor, line(score.base, so_far)))
    beats[-1] = beats[-1][0], line(score.base, whole_multiplier(score))
    return beats


def unrounded(score: Score) -> str:
    """The product as players see output, cut after two decimals with a sign that more follow."""
    hundredths = score.base * whole_multiplier(score) * SHOWN_OUTPUT * 100
    if hundredths.denominator == 1:
        return _decimal(hundredths.numerator, 2)
    whole, rest = divmod(floor(hundredths), 100)
    return f"{whole:,}.{rest:02}…"
