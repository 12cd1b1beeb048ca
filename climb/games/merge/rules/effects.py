"""The three effects from which catalysts, synergies, protocols, challenges and ascension are all built."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

UNLIMITED = 10**9
ROOM_TO_IDLE = 3
"""With fewer empty cells no tile may be able to appear, and free moves could go on for ever."""

Ratio = tuple[int, int]
"""An exact factor as numerator and denominator. `Fraction` would triple the cost of a move."""


@dataclass(slots=True, unsafe_hash=True)
class Facts:
    """What an effect can ask about a scoring move. Yes and no count as 1 and 0.

    It never changes once made, but a frozen dataclass is several times as slow to make.
    """

    merges: int
    corner: bool
    edge: bool
    centre: bool
    frozen: bool
    highest: bool
    """A merge made a tile at least as high as any on the board."""
    largest: int
    twins: bool
    """Two merges made equal tiles."""
    combo: int
    """Scoring moves in a row, this one included."""
    horizontal: bool
    vertical: bool
    turn: bool
    """The move is at a right angle to the one before."""
    empty: int
    """Empty cells before the move."""
    move: int
    """The move's number in its phase, from 1."""
    steps: int
    """Steps left before the move."""
    anomaly: bool
    energy: int
    cleared: int
    repeat: bool
    """The move goes the same way as the one before."""
    survived: int
    """Anomalies, so far in the run. The next three also only ever grow."""
    rank: int
    """How often 2 was doubled to make the highest tile merged before this move."""
    spared: int
    """Steps that were left over when phases were cleared."""
    bought: int
    """Purchases at the Forge."""
    always: bool = True


class Boost(NamedTuple):
    """Multiplies output by `percent` / 100 when a fact lies between `least` and `most`."""

    fact: str
    percent: int
    least: int = 1
    most: int = UNLIMITED


class Scale(NamedTuple):
    """Adds `percent` to output for each unit of a fact, counting at most `most` units."""

    fact: str
    percent: int
    most: int


class Perk(NamedTuple):
    """Adds `amount` to the field of `Perks` called `name`."""

    name: str
    amount: int = 1


Multiplier = Boost | Scale
Effect = Boost | Scale | Perk


class Perks(NamedTuple):
    """Every number of the rules that an effect can change."""

    steps: int = 0
    targets: int = 0
    """Percent added to every target."""
    start_tiles: int = 0
    start_energy: int = 0
    slots: int = 0
    price: int = 0
    fours: int = 0
    """The percent of spawns that are the larger tile."""
    spawn_doublings: int = 0
    spawn_pause: int = 0
    """Moves without a spawn between two that have one."""
    extra_spawns: int = 0
    frozen_corner: int = 0
    phase_energy: int = 0
    interest: int = 0
    """The most energy that savings earn in a phase."""
    energy_loss: int = 0
    """The percent of every gain that is lost."""
    reserve: int = 0
    """Output credited to the next phase for each unused step."""
    overflow: int = 0
    """The percent of output beyond the target that is credited to the next phase."""
    free_step: int = 0
    """A move with this many merges costs no step."""
    jackpot: int = 0
    """The percent chance that a high-output move pays a jackpot."""
    anomalies: int = 0
    anomaly_doublings: int = 0
    no_corners: int = 0
    least_merges: int = 0
    """A move with fewer merges scores nothing."""
    phase_multiplier: int = 0
    """Hundredths that each cleared phase adds to the global multiplier."""
    second_slide: int = 0
    """Every move slides again, as after a Chain Trigger."""
    free_idling: int = 0
    """A move that merges nothing costs no step."""
    idle_spawns: int = 0
    """Extra tiles after a move that merges nothing."""
    ripened_tiles: int = 0
    """How many of the lowest tiles are doubled, once in the ruleset's `ripening_period`."""
    gift_tiles: int = 0
    """Tiles of the ruleset's `gift_tile` that appear as a phase begins."""


def add_perks(perks: Perks, effects: Iterable[Effect]) -> Perks:
    for effect in effects:
        if isinstance(effect, Perk):
            perks = perks._replace(**{effect.name: getattr(perks, effect.name) + effect.amount})
    return perks


def step_cost(perks: Perks, merges: int, empty: int) -> int:
    is_free = 0 < perks.free_step <= merges if merges else perks.free_idling and empty >= ROOM_TO_IDLE
    return 0 if is_free else 1


def multipliers(effects: Iterable[Effect]) -> tuple[Multiplier, ...]:
    return tuple(effect for effect in effects if not isinstance(effect, Perk))


def product(effects: Iterable[Multiplier], facts: Facts) -> Ratio:
    numerator = denominator = 1
    for effect in effects:
        amount = getattr(facts, effect.fact)
        if isinstance(effect, Scale):
            numerator *= 100 + effect.percent * min(amount, effect.most)
            denominator *= 100
        elif effect.least <= amount <= effect.most:
            numerator *= effect.percent
            denominator *= 100
    return numerator, denominator
