"""How large designer's rules may make things. Replays carry rules, so a ceiling may rise but never fall."""

from collections.abc import Callable

from climb.games.climb.rules.ruleset import Ruleset, Suit

MAX_STAT = 999
"""The screen has room for three digits."""
MAX_POSITIONS = 50_000_000
"""By `positions`, which overestimates: the solver stays within 1 GB."""
_STEEPEST = 20


def _most_gained(suit: Suit, rounds: int) -> int:
    return sum(suit.least(round_) + suit.spread for round_ in range(1, rounds + 1)) if suit.weight else 0


def _guardian_hp(ruleset: Ruleset) -> int:
    return ruleset.guardian(ruleset.rounds, _STEEPEST).hp


def _player_stat(ruleset: Ruleset) -> int:
    attack, shield, _ = (_most_gained(suit, ruleset.rounds) for suit in ruleset.suits)
    return max(ruleset.start.atk + attack, ruleset.start.defence + shield)


def positions(ruleset: Ruleset) -> int:
    """An estimate from above of the positions at the steepest slope: over the rounds, builds × purses."""
    last = ruleset.guardian(ruleset.rounds, _STEEPEST)
    cards = sum(suit.spread + 1 for suit in ruleset.suits)
    total = 0
    for played in range(ruleset.rounds):
        attack, shield, gold = (_most_gained(suit, played) for suit in ruleset.suits)
        # A round raises ATK or DEF, which makes a triangle; stats beyond the last guardian's are all alike.
        triangle = attack * shield // 2 + attack + shield + 1
        paths = cards**played
        builds = min(paths, triangle, (min(attack, last.hp) + 1) * (min(shield, last.atk) + 1))
        gold += ruleset.start.gold + played * ruleset.bounty
        purses = ruleset.max_hp * ruleset.lot_price + gold
        # A build takes memory of its own, however few purses it has.
        total += max(min(paths, builds * purses), builds * cards * (40 + 3 * ruleset.lot_price))
    return total


CEILINGS: tuple[tuple[str, Callable[[Ruleset], int], int], ...] = (
    # the message, what is measured, and its limit
    ("guardian_too_strong", _guardian_hp, MAX_STAT),
    ("player_too_strong", _player_stat, MAX_STAT),
    ("too_large", positions, MAX_POSITIONS),
)
