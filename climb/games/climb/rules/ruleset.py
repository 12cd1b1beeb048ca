"""The shape of the Climb's constants, and the formulas that need nothing else."""

from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal["atk", "def", "gold"]
KINDS: tuple[Kind, ...] = ("atk", "def", "gold")

MILLI = 1000
"""Growth rates are whole thousandths and slopes whole tenths, so that no formula meets a float."""
_GROWTH_UNIT = MILLI * 10


class Player(NamedTuple):
    hp: int
    atk: int
    defence: int
    gold: int


class Guardian(NamedTuple):
    hp: int
    atk: int


class Card(NamedTuple):
    kind: Kind
    value: int


class Growth(NamedTuple):
    """A guardian's stat: round(base + round × slope × growth), halves up."""

    base: int
    growth: int
    """In thousandths."""

    def at(self, round_: int, slope: int) -> int:
        return self.base + (round_ * slope * self.growth + _GROWTH_UNIT // 2) // _GROWTH_UNIT


class Suit(NamedTuple):
    """One kind of card. It is worth base + ⌊round × growth⌋ + (0 to spread), evenly."""

    weight: int
    base: int
    growth: int
    """In thousandths."""
    spread: int

    def least(self, round_: int) -> int:
        return self.base + round_ * self.growth // MILLI


class Ruleset(NamedTuple):
    rounds: int
    start: Player
    max_hp: int
    guardian_hp: Growth
    guardian_atk: Growth
    min_damage: int
    """The least that a guardian's hit takes, whatever the player's DEF."""
    suits: tuple[Suit, ...]
    """In the order of `KINDS`."""
    bounty: int
    lot_price: int
    lot_hp: int
    """At camp, one lot turns `lot_price` gold into `lot_hp` HP."""
    round_score: int
    victory_score: int

    def guardian(self, round_: int, slope: int) -> Guardian:
        """`slope` is in tenths."""
        return _guardian(self.guardian_hp, self.guardian_atk, round_, slope)


@lru_cache(maxsize=256)
def _guardian(hp: Growth, atk: Growth, round_: int, slope: int) -> Guardian:
    return Guardian(hp.at(round_, slope), atk.at(round_, slope))


def decimal(thousandths: int) -> str:
    """A growth rate as a formula prints it: 2200 gives "2.2"."""
    return f"{thousandths / MILLI:g}"
