"""The kinds of content, and the ruleset, which holds one rules version's content and numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from climb.games.merge.rules.effects import Boost, Effect, Perks

COMMON, RARE, EPIC = "common", "rare", "epic"
ENTROPY_TAX, COLLAPSE_FIELD = ANOMALIES = ("entropy_tax", "collapse_field")
PULSE_BOOST, GRID_CLEAN = "pulse_boost", "grid_clean"
CHAIN_TRIGGER, FREEZE_STEP = "chain_trigger", "freeze_step"


class Catalyst(NamedTuple):
    rarity: str
    effects: tuple[Effect, ...]


class Synergy(NamedTuple):
    pair: tuple[str, str]
    effects: tuple[Effect, ...]


class Protocol(NamedTuple):
    stakes: str
    target_percent: int
    effects: tuple[Effect, ...]


class Reward(NamedTuple):
    energy: int = 0
    multiplier: int = 0
    """Hundredths added to the global multiplier."""
    steps: int = 0
    """Extra steps for the next phase."""


class Supply(NamedTuple):
    """A reward on sale at the Forge, which keeps energy useful once a build is complete."""

    rarity: str
    reward: Reward


class Template(NamedTuple):
    """The shape of a round."""

    id: str
    targets: tuple[int, ...]
    steps: tuple[int, ...]
    hazards: tuple[tuple[int, str], ...]
    """Every phase with the anomaly that it can have, in the order in which phases get one."""
    anomalies: int
    """How many of `hazards` are in force in the plain game."""
    effects: tuple[Effect, ...] = ()


class Shards(NamedTuple):
    """What a run pays, and what unlocks cost."""

    run: int
    phase: int
    anomaly: int
    output_from: int
    output_each: int
    catalyst: Mapping[str, int]
    protocol: int
    signal: int
    ascension: int


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """Compared by identity, so that it is a cheap cache key."""

    phases: int
    """In a round."""
    winning_rounds: int
    """A run counts as won once it has cleared this many."""
    perks: Perks
    chain: tuple[int, ...]
    """The chain factor in percent, by number of merges. The last one holds for more."""
    conditions: tuple[Boost, ...]
    templates: tuple[Template, ...]
    ramp: tuple[int, ...]
    """Percent on the targets at the start of each opening round. The last one holds from then on."""
    growth_lead: int
    """The rounds of growth that the first target already has."""
    gradual_growth: bool
    """Whether growth is spread over a round's phases, or comes all at once with the next round."""
    anomaly_targets: Mapping[str, int]
    """Percent on the target of a phase with each anomaly."""
    catalysts: Mapping[str, Catalyst]
    synergies: Mapping[str, Synergy]
    signals: Mapping[str, str]
    """Each signal's rarity."""
    supplies: Mapping[str, Supply]
    protocols: Mapping[str, Protocol]
    challenges: Mapping[str, tuple[Effect, ...]]
    ascension: tuple[Effect, ...]
    milestones: Mapping[str, tuple[tuple[int, Reward], ...]]
    """Thresholds and their rewards, for the measures `output`, `round` and `tile`."""
    infusions: Mapping[str, Reward]
    round_reward: Reward
    prices: Mapping[str, int]
    weights: Mapping[str, int]
    """How often each rarity is offered."""
    offers: int
    reroll_price: int
    signal_slots: int
    pulse_factor: int
    cleaned_tiles: int
    collapse_period: int
    ripening_period: int
    gift_tile: int
    frozen_cell: int
    savings_per_interest: int
    high_percent: int
    """A move is high-output if it makes this share of its phase's target."""
    jackpot_percent: int
    jackpot_energy: int
    streak_length: int
    streak_energy: int
    shards: Shards
    free: tuple[str, ...]
    """The catalysts, signals and protocols of a fresh profile."""
    daily_pool: tuple[str, ...]
    names: Mapping[str, str] = field(default_factory=dict)
    """A designer's, by id."""
    first_rack: tuple[str, ...] = ()

    @cached_property
    def rarity(self) -> Mapping[str, str]:
        """Of everything that the Forge sells."""
        goods: dict[str, Catalyst | Supply] = {**self.catalysts, **self.supplies}
        return {name: item.rarity for name, item in goods.items()} | dict(self.signals)

    @cached_property
    def partners(self) -> Mapping[str, tuple[tuple[str, str], ...]]:
        """For each catalyst, its synergies and the catalyst that each needs besides."""
        links = [(name, *pair) for name, (both, _) in self.synergies.items() for pair in (both, both[::-1])]
        return {
            item: tuple((name, other) for name, one, other in links if one == item) for item in self.catalysts
        }
