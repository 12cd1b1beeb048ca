"""The damage pipeline: independent modifiers in a fixed order, on an exact fraction."""

from typing import NamedTuple

from climb.games.deck.rules.model import Status
from climb.games.deck.rules.state import Fighter
from climb.games.deck.rules.statuses import MIST, PRIMED, STRENGTH, VEIL, VULNERABLE, WEAK


class Modifier(NamedTuple):
    status: Status
    on_attacker: bool
    percent: int | None = None
    """What it multiplies by. Without it, the status's number is added."""


PIPELINE = (
    Modifier(STRENGTH, on_attacker=True),
    Modifier(WEAK, on_attacker=True, percent=75),
    Modifier(VULNERABLE, on_attacker=False, percent=150),
    Modifier(PRIMED, on_attacker=True, percent=200),
    Modifier(MIST, on_attacker=False, percent=50),
    Modifier(VEIL, on_attacker=False, percent=50),
)

Term = tuple[Modifier, int]
"""A modifier that applied, with its status's number."""


def attack_damage(base: int, attacker: Fighter, target: Fighter, terms: list[Term] | None = None) -> int:
    """One hit before block: floored once, at the end, and never below 0. `terms` collects the working."""
    numerator, denominator = base, 1
    if attacker.statuses or target.statuses:
        for modifier in PIPELINE:
            status, on_attacker, percent = modifier
            stacks = (attacker if on_attacker else target).statuses.get(status)
            if not stacks:
                continue
            if percent is None:
                numerator += stacks * denominator
            else:
                numerator, denominator = numerator * percent, denominator * 100
            if terms is not None:
                terms.append((modifier, stacks))
    return numerator // denominator if numerator > 0 else 0
