"""The state of a run. A step copies the few parts that it may change and shares the rest."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from climb.core.chance import Chance
from climb.games.deck.rules.model import Card, Enemy, Hero, Item, Perk, Potion, Relic, Status, Story
from climb.games.deck.rules.route import Room, Route
from climb.games.deck.rules.ruleset import Act, Group, Ruleset

PLAYER = -1
"""The player's slot. Enemies have 0 to 2."""
MOST_ENEMIES = 3
NO_LUCK = Chance(0)
"""For previews whose result does not depend on chance."""

Phase = Literal["map", "fight", "reward", "treasure", "rest", "shop", "event", "upgrade", "remove", "over"]
Stage = Literal["draw", "action", "enemy", "discard", "check"]


class Event(NamedTuple):
    """Something that happened, in enough detail for a view to act it out."""

    kind: str
    slot: int = PLAYER
    amount: int = 0
    subject: Any = None


class Offer(NamedTuple):
    item: Item
    price: int = 0
    sold: bool = False


@dataclass(slots=True)
class Fighter:
    slot: int
    hp: int
    max_hp: int
    block: int
    statuses: dict[Status, int]
    enemy: Enemy | None = None
    move: int = 0
    """Which of its moves an enemy makes next."""

    @property
    def species(self) -> Enemy:
        """`enemy`, for a fighter that is known not to be the player."""
        assert self.enemy is not None
        return self.enemy

    def copy(self) -> "Fighter":
        return Fighter(
            self.slot, self.hp, self.max_hp, self.block, self.statuses.copy(), self.enemy, self.move
        )


@dataclass(slots=True)
class Fight:
    enemies: list[Fighter]
    """The fallen keep their slots, so that a target's number never shifts."""
    growth: int
    """Enemies' HP, damage and block, in percent."""
    draw: list[Card]
    """The top card is the last."""
    hand: list[Card]
    discard: list[Card]
    burnt: list[Card]
    powers: list[Card]
    shuffled: bool = False
    """If not, the next draw shuffles first. This is how an agent's copy hides the order."""
    shuffles: int = 0
    stage: Stage = "draw"
    turn: int = 0
    energy: int = 0
    played: int = 0
    """Cards played this turn."""
    last: Card | None = None

    def copy(self) -> "Fight":
        return Fight(
            [enemy.copy() for enemy in self.enemies], self.growth,
            self.draw[:], self.hand[:], self.discard[:], self.burnt[:], self.powers[:],
            self.shuffled, self.shuffles, self.stage, self.turn, self.energy, self.played, self.last,
        )  # fmt: skip

    @property
    def living(self) -> list[Fighter]:
        return [enemy for enemy in self.enemies if enemy.hp > 0]

    def needs_target(self, card: Card) -> bool:
        return card.aimed or (card.repeats and self.last is not None and self.last.aimed)

    def is_hostile(self, card: Card) -> bool:
        return card.kind == "attack" or self.needs_target(card)


@dataclass(slots=True)
class State:
    ruleset: Ruleset
    hero: Hero
    all_colours: bool
    slope: int
    """In tenths."""
    rewards: int
    route: Route
    boss: Group
    player: Fighter
    gold: int
    deck: tuple[Card, ...]
    relics: tuple[Relic, ...]
    phase: Phase = "map"
    path: tuple[int, ...] = ()
    """The room entered on each floor of this act."""
    hp_by_floor: tuple[int, ...] = ()
    """HP at the start and on leaving each floor."""
    met: tuple[str, ...] = ()
    """The groups and events so far, which do not come again while others are left."""
    fight: Fight | None = None
    offers: tuple[Offer, ...] = ()
    story: Story | None = None
    removal: int = 0
    """The price of removing a card in this shop; 0 once it is used."""
    potions: tuple[Potion, ...] = ()
    acts: int = 1
    """How many the run has."""
    walked: tuple[str, ...] = ()
    """The kind of each room entered in the acts before this one."""

    def copy(self) -> "State":
        return State(
            self.ruleset, self.hero, self.all_colours, self.slope, self.rewards, self.route, self.boss,
            self.player.copy(), self.gold, self.deck, self.relics, self.phase, self.path, self.hp_by_floor,
            self.met, self.fight and self.fight.copy(), self.offers, self.story, self.removal,
            self.potions, self.acts, self.walked,
        )  # fmt: skip

    @property
    def in_fight(self) -> Fight:
        """`fight`, where one is known to be on."""
        assert self.fight is not None
        return self.fight

    @property
    def floor(self) -> int:
        """In this act, from 1; 0 before its first room."""
        return len(self.path)

    @property
    def depth(self) -> int:
        """The floor, counted on through the acts."""
        return len(self.walked) + len(self.path)

    @property
    def act(self) -> int:
        """From 0."""
        return len(self.walked) // len(self.route)

    @property
    def acts_left(self) -> int:
        return self.acts - 1 - self.act

    @property
    def land(self) -> Act:
        return self.ruleset.acts[self.act]

    @property
    def shown_relics(self) -> tuple[Relic, ...]:
        """Without the drawbacks and extras, which show as part of their relics."""
        parts = [part for relic in self.relics for part in (relic.drawback, relic.extra)]
        return tuple(relic for relic in self.relics if relic not in parts)

    @property
    def room(self) -> Room:
        return self.route[len(self.path) - 1][self.path[-1]]

    @property
    def exits(self) -> tuple[int, ...]:
        """The rooms of the next floor that can be entered."""
        return self.room.exits if self.path else tuple(range(len(self.route[0])))

    def growth(self, floor: int) -> int:
        """Enemies' size on a floor of this act, in percent: 100 + growth × slope × the floors below it."""
        return 100 + self.ruleset.growth * self.slope * (len(self.walked) + floor - 1) // 10

    def perk(self, perk: Perk) -> int:
        return sum(relic.amount for relic in self.relics if relic.perk == perk)
