"""What content is made of. Each piece is plain data, immutable and shared between states."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, Self

COLOURLESS = "colourless"

Kind = Literal["attack", "defend", "draw", "buff", "debuff", "power", "curse"]
KINDS: tuple[Kind, ...] = ("attack", "defend", "draw", "buff", "debuff", "power", "curse")
SKILLS: tuple[Kind, ...] = ("defend", "draw", "buff", "debuff")

Rarity = Literal["basic", "common", "uncommon", "rare", "curse", "token"]
"""A token exists only inside a fight."""

Moment = Literal[
    "fight_start", "turn_start", "third_turn", "turn_end", "card", "third_card", "attack", "skill", "power",
    "burn", "shuffle", "block", "strike", "struck", "bleed", "death", "victory", "pickup", "drink", "spend",
    "foe_card", "foe_power", "foe_burn", "foe_shuffle",
]  # fmt: skip
"""When a status or a relic acts. The `foe_` ones are for enemies, which watch what the player does."""

Perk = Literal["discount", "rest_heal", "extra_reward", "upgraded_rewards"]


class Phrase(NamedTuple):
    """A sentence in no language yet: a key under `deck.`, and values that may be phrases themselves."""

    key: str
    values: Mapping[str, object] = {}


class Piece:
    """Content is compared by identity, so a copy of it must be the same object."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Effect(Piece, ABC):
    """One command in a fight. Cards, enemy moves, statuses and relics are all lists of these."""

    @abstractmethod
    def apply(self, battle: Any, actor: Any, target: Any) -> None:
        """Gets a `Battle` and two `Fighter`s, which are built on this module and so have no name here."""

    @abstractmethod
    def phrase(self) -> Phrase:
        """The effect in words, from the same numbers that `apply` uses."""

    def times(self, factor: int) -> Effect:
        """The effect with its number multiplied."""
        return self

    @property
    def aimed(self) -> bool:
        """Whether the player must say which enemy."""
        return False

    @property
    def repeats(self) -> bool:
        """Whether it plays the last card again."""
        return False


class Change(Piece, ABC):
    """One command between fights, from an event or a relic."""

    @abstractmethod
    def apply(self, visit: Any) -> None:
        """Gets a `Visit`."""

    @abstractmethod
    def phrase(self) -> Phrase: ...

    def possible(self, visit: Any) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class Status(Piece):
    """A number on a fighter. Gaining it again adds to the number."""

    id: str
    harmful: bool = False
    when: Moment | None = None
    react: Effect | None = None
    """What happens at that moment, with its number multiplied by the stacks."""
    fades: Moment | None = None
    """When the number drops by one. Without it, the status lasts the fight."""
    fades_whole: bool = False

    def __post_init__(self) -> None:
        if callable(self.react):  # an effect's class stands for one of it per stack
            object.__setattr__(self, "react", self.react(1))


@lru_cache(maxsize=2048)
def reaction(status: Status, stacks: int) -> Effect:
    """What a status that reacts does with so many stacks."""
    assert status.react is not None
    return status.react.times(stacks)


class Measure(NamedTuple):
    """What an effect counts or tests: the stacks of `status`, or else what `measures` calls `id`."""

    id: str
    status: Status | None = None
    of_target: bool = False


class Modifier(NamedTuple):
    """One step of the damage pipeline."""

    status: Status
    on_attacker: bool
    percent: int | None = None
    """What it multiplies by. Without it, the status's number is added."""


@dataclass(frozen=True, eq=False)
class Card(Piece):
    id: str
    kind: Kind
    cost: int | None
    """None for a card that cannot be played."""
    effects: tuple[Effect, ...]
    colour: str = COLOURLESS
    rarity: Rarity = "common"
    burns: bool = False
    quick: bool = False
    keeps: bool = False
    held: tuple[Effect, ...] = ()
    """What happens if it is still in the hand when the turn is over."""
    upgrade: Card | None = None
    upgraded: bool = False

    @cached_property
    def key(self) -> str:
        return self.id + "+" * self.upgraded

    @cached_property
    def aimed(self) -> bool:
        return any(effect.aimed for effect in self.effects)

    @cached_property
    def repeats(self) -> bool:
        return any(effect.repeats for effect in self.effects)


def card(
    id: str,
    kind: Kind,
    cost: int,
    effects: Sequence[Effect],
    plus: Sequence[Effect] | None = None,
    *,
    plus_cost: int | None = None,
    burns: bool = False,
    quick: bool = False,
    keeps: bool = False,
) -> Callable[[str, Rarity], Card]:
    """A card and its upgrade, which has the effects `plus` or the cost `plus_cost`. `shelf` finishes it."""

    def finish(colour: str, rarity: Rarity) -> Card:
        traits = (colour, rarity, burns, quick, keeps)
        better = Card(id, kind, plus_cost or cost, tuple(plus or effects), *traits, upgraded=True)
        return Card(id, kind, cost, tuple(effects), *traits, upgrade=better)

    return finish


def shelf(colour: str, rarity: Rarity, *cards: Callable[[str, Rarity], Card]) -> tuple[Card, ...]:
    """Cards of one colour and rarity."""
    return tuple(finish(colour, rarity) for finish in cards)


@dataclass(frozen=True, eq=False)
class Relic(Piece):
    id: str
    when: Moment | None = None
    effects: tuple[Effect, ...] = ()
    changes: tuple[Change, ...] = ()
    """For the moments outside a fight: `victory` and `pickup`."""
    perk: Perk | None = None
    amount: int = 0
    """The size of the perk."""
    colour: str = COLOURLESS
    drawback: Relic | None = None
    """Makes it a boss relic. The drawback has the same id, and is gained with it."""
    extra: Relic | None = None
    """What a designed relic also does at a second moment. It too has the same id, and is gained with it."""


@dataclass(frozen=True, eq=False)
class Potion(Piece):
    """Drunk once, in a fight, for no energy."""

    id: str
    effects: tuple[Effect, ...]

    @cached_property
    def aimed(self) -> bool:
        return any(effect.aimed for effect in self.effects)


Item = Card | Relic | Potion


class Move(NamedTuple):
    """One enemy turn. Damage and block grow with the floor."""

    damage: int = 0
    hits: int = 1
    block: int = 0
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True, eq=False)
class Enemy(Piece):
    id: str
    hp: int
    moves: tuple[Move, ...]
    odds: tuple[int, ...] = ()
    """Percent for each move. Without odds, the moves come in order."""
    loop_from: int = 0
    """Where the order goes on after the last move."""
    statuses: Mapping[Status, int] = field(default_factory=dict)
    opening: int = 0
    """How many moves come in order before the odds apply."""


@dataclass(frozen=True, eq=False)
class Story(Piece):
    """An event on the map: named choices, each a list of changes."""

    id: str
    choices: Mapping[str, tuple[Change, ...]]


@dataclass(frozen=True, eq=False)
class Hero(Piece):
    id: str
    """Also the colour of the hero's cards."""
    hp: int
    relic: str
    classic: tuple[str, ...]
