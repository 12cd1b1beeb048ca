"""The state of a run."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from climb.games.merge.rules.board import EMPTY, Board
from climb.games.merge.rules.effects import Facts, Multiplier, Perks, Ratio, add_perks, multipliers
from climb.games.merge.rules.ruleset import Reward, Ruleset, Template

PLAY, ROUND_END, INFUSION, FORGE, REPLACE, OVER = "play", "round_end", "infusion", "forge", "replace", "over"
NO_CELL = -1


class Setup(NamedTuple):
    """What is chosen before a run."""

    ruleset: Ruleset
    protocol: str
    challenge: str
    ascension: int


class Build(NamedTuple):
    """The active catalysts, with every effect in force gathered for quick use."""

    catalysts: tuple[str, ...]
    synergies: tuple[str, ...]
    perks: Perks
    condition_effects: tuple[Multiplier, ...]
    catalyst_effects: tuple[Multiplier, ...]


@lru_cache(maxsize=512)
def assemble(setup: Setup, catalysts: tuple[str, ...]) -> Build:
    ruleset = setup.ruleset
    synergies = tuple(
        name
        for name, ((one, other), _) in ruleset.synergies.items()
        if one in catalysts and other in catalysts
    )
    chosen = (
        *ruleset.conditions,
        *ruleset.protocols[setup.protocol].effects,
        *ruleset.challenges[setup.challenge],
        *ruleset.ascension[: setup.ascension],
    )
    acquired = [effect for name in catalysts for effect in ruleset.catalysts[name].effects]
    acquired += [effect for name in synergies for effect in ruleset.synergies[name].effects]
    perks = add_perks(ruleset.perks, (*chosen, *acquired))
    return Build(catalysts, synergies, perks, multipliers(chosen), multipliers(acquired))


class Phase(NamedTuple):
    round: int
    number: int
    template: Template
    target: int
    steps: int
    anomaly: str | None


class Score(NamedTuple):
    """One move's output and its factors. `chain` and `multiplier` are in percent."""

    base: int
    chain: int
    condition: Ratio
    catalyst: Ratio
    multiplier: int
    output: int
    facts: Facts | None = None

    def factors(self) -> dict[str, float]:
        """For display only; the rules never use these floats."""
        return {
            "base": self.base,
            "chain": self.chain / 100,
            "condition": self.condition[0] / self.condition[1],
            "catalyst": self.catalyst[0] / self.catalyst[1],
            "global": self.multiplier / 100,
            "output": self.output,
        }


@dataclass
class State:
    """Every field is immutable. `step` changes a copy, and the rules' functions all work on that copy."""

    setup: Setup
    growth: int
    build: Build
    phase: Phase
    energy: int
    pool: tuple[str, ...]
    locked: tuple[str, ...]
    """The catalysts outside the pool, which only an anomaly's Infusion offers."""
    signal_stock: tuple[str, ...]
    last: Score

    stage: str = PLAY
    board: Board = EMPTY
    slides: tuple[str, ...] = ()
    """The slide actions that would change the board."""
    taxed_cell: int = NO_CELL
    output: int = 0
    steps: int = 0
    phase_moves: int = 0
    combo: int = 0
    """Scoring moves in a row."""
    streak: int = 0
    """High-output moves in a row."""
    heading: str | None = None
    signals: tuple[str, ...] = ()
    queued: tuple[str, ...] = ()

    multiplier: int = 100
    energy_cents: int = 0
    """The hundredths of a unit left over when gains are cut, so that small gains still add up."""
    extra_steps: int = 0
    credit: int = 0
    """Output that the next phase starts with."""

    offers: tuple[str | None, ...] = ()
    """A sold offer leaves None, so the others keep their numbers."""
    rerolls: int = 0
    pending: tuple[str, int] | None = None
    """The stage and the offer whose catalyst waits for a slot."""

    total: int = 0
    moves: int = 0
    cleared: int = 0
    anomalies: int = 0
    spared: int = 0
    """The steps left over from all cleared phases."""
    bought: int = 0
    best_tile: int = 0
    """The highest tile ever merged."""
    best_move: int = 0
    """The highest output of one move in this round."""
    total_before_round: int = 0
    moves_before_round: int = 0
    round_reward: Reward | None = None
    """What the last finished round paid."""

    def copy(self) -> "State":
        """Ten times as fast as `dataclasses.replace`."""
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.ruleset

    @property
    def won(self) -> bool:
        """A run that is won goes on, for its score."""
        return self.cleared >= self.ruleset.phases * self.ruleset.winning_rounds

    @property
    def rank(self) -> int:
        return self.best_tile.bit_length() - 2 if self.best_tile else 0

    @property
    def frozen_cell(self) -> int:
        return self.setup.ruleset.frozen_cell if self.build.perks.frozen_corner else NO_CELL
