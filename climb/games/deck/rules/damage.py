"""The damage pipeline: independent modifiers in the ruleset's order, on an exact fraction."""

from climb.games.deck.rules.model import Modifier
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.rules.state import Fighter

Term = tuple[Modifier, int]
"""A modifier that applied, with its status's number."""


def attack_damage(
    ruleset: Ruleset, base: int, attacker: Fighter, target: Fighter, terms: list[Term] | None = None
) -> int:
    """One hit before block: floored once, at the end, and never below 0. `terms` collects the working."""
    numerator, denominator = base, 1
    if attacker.statuses or target.statuses:
        for modifier in ruleset.pipeline:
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
