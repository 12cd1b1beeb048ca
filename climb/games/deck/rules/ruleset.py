"""The shape of one rules version: all its content and every tunable number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from climb.games.deck.rules.model import (
    COLOURLESS,
    Card,
    Enemy,
    Hero,
    Measure,
    Modifier,
    Piece,
    Potion,
    Relic,
    Status,
    Story,
)

REWARD_RARITIES = ("common", "uncommon", "rare")

Group = tuple[Enemy, ...]


class Act(NamedTuple):
    """One act's enemies. Every act has the same plan of floors."""

    fights: Mapping[int, tuple[Group, ...]]
    """The groups met from each floor on."""
    elites: tuple[Group, ...]
    bosses: tuple[Group, ...]

    @property
    def groups(self) -> list[Group]:
        return [group for tier in (*self.fights.values(), self.elites, self.bosses) for group in tier]


class StarterLimits(NamedTuple):
    """A starter deck that is drawn outside these limits is drawn again."""

    worths: Mapping[str, int]
    """By card id."""
    unknown_worth: int
    """Of a designer's new card."""
    bands: Mapping[tuple[str, str], tuple[int, int]]
    """By hero and profile, the lowest and the highest mean worth of a deck's cards."""
    most_basic: int
    """Percent of the deck."""

    def allow(self, cards: Sequence[Card], hero: str, profile: str) -> bool:
        low, high = self.bands[hero, profile]
        worth = sum(self.worths.get(card.id, self.unknown_worth) for card in cards) // len(cards)
        basics = sum(card.rarity == "basic" for card in cards)
        return low <= worth <= high and 100 * basics <= self.most_basic * len(cards)


@dataclass(frozen=True, eq=False)
class Ruleset(Piece):
    heroes: tuple[Hero, ...]
    cards: tuple[Card, ...]
    relics: tuple[Relic, ...]
    stories: tuple[Story, ...]
    statuses: tuple[Status, ...]
    measures: tuple[Measure, ...]
    fights: Mapping[int, tuple[Group, ...]]
    """These three are the first act's."""
    elites: tuple[Group, ...]
    bosses: tuple[Group, ...]
    starters: Path
    floors: tuple[Mapping[str, int], ...]
    """For each floor, the weight of each kind of room."""
    rooms_a_floor: tuple[int, int]
    """The fewest and the most. A boss has a floor to itself."""
    once_a_floor: tuple[str, ...]
    """The kinds of room that a mixed floor has at most one of."""

    pipeline: tuple[Modifier, ...]
    """What changes an attack's damage, in order."""
    most_stacks: int
    """No block or status goes higher, however often it is doubled."""
    energy: int
    hand: int
    hand_limit: int
    play_limit: int
    """Cards a turn. With `overtime`, it makes every fight end."""
    overtime: int
    """The last turn that costs no HP."""
    growth: int
    """Percent that enemies gain for each floor at slope 1."""
    start_gold: int
    gold: Mapping[str, tuple[int, int]]
    rest_heal: int
    """Percent of max HP."""
    uncommon_odds: int
    rare_odds: int
    """Percent on floor 1. Each gains a point for every `odds_step` points of enemy growth."""
    odds_step: int
    elite_odds: int
    """The points that each gains after an elite."""
    prices: Mapping[str, int]
    """By rarity, and for `relic` and `removal`."""
    shop_cards: tuple[str, ...]
    shop_relics: int
    smallest_deck: int
    floor_points: int
    win_points: int
    """A win also scores the HP that is left."""
    later_acts: tuple[Act, ...] = ()
    act_heal: int = 0
    """Percent of the missing HP that comes back between acts."""
    boss_relics: int = 0
    """How many are offered between acts."""
    potions: tuple[Potion, ...] = ()
    potion_slots: int = 0
    potion_odds: int = 0
    """The percent of won fights that leave a potion, while a slot is free."""
    shop_potions: int = 0
    prompt_relics: bool = False
    """Whether a discount counts in the shop that sells it, and what follows a fight follows a boss too."""
    rarity_first: bool = False
    """Whether a starter slot weighs each rarity as a whole, however many cards it has."""
    drawn_hp: int = 100
    """The percent of a hero's max HP that goes with a drawn starter deck, whose cards are better."""
    starter_limits: StarterLimits | None = None
    strict_designs: bool = False
    """Whether every key of a design acts or is refused. Earlier versions ignore some, and must go on so."""
    names: Mapping[str, str] = field(default_factory=dict)
    """A designer's words, by their keys under `deck.`."""
    first_relics: tuple[str, ...] = ()
    first_potions: tuple[str, ...] = ()
    first_fight: Group = ()
    most_reactions: int | None = None
    """In one action. A design's relics can set each other off without end."""

    @property
    def is_designed(self) -> bool:
        return self.most_reactions is not None

    def first_hp(self, hero: Hero, drawn: bool) -> int:
        return max(1, hero.hp * self.drawn_hp // 100) if drawn else hero.hp

    @cached_property
    def acts(self) -> tuple[Act, ...]:
        return Act(self.fights, self.elites, self.bosses), *self.later_acts

    @cached_property
    def potion(self) -> dict[str, Potion]:
        return {potion.id: potion for potion in self.potions}

    @cached_property
    def card(self) -> dict[str, Card]:
        """Every card by its key: `strike`, `strike+`."""
        return {each.key: each for card in self.cards for each in (card, card.upgrade) if each}

    @cached_property
    def relic(self) -> dict[str, Relic]:
        return {relic.id: relic for relic in self.relics}

    @cached_property
    def status(self) -> dict[str, Status]:
        return {status.id: status for status in self.statuses}

    @cached_property
    def hero(self) -> dict[str, Hero]:
        return {hero.id: hero for hero in self.heroes}

    @cached_property
    def enemy(self) -> dict[str, Enemy]:
        return {enemy.id: enemy for act in self.acts for group in act.groups for enemy in group}

    @cached_property
    def _pools(self) -> dict[tuple[str | None, str], list[Card]]:
        pools: dict[tuple[str | None, str], list[Card]] = {}
        for card in self.cards:
            owners = [hero.id for hero in self.heroes if card.colour in (hero.id, COLOURLESS)]
            for owner in (*owners, None):
                pools.setdefault((owner, card.rarity), []).append(card)
        return pools

    def pool(self, colour: str | None, rarity: str) -> list[Card]:
        """The cards of a rarity that a hero can find; with None, those of every colour."""
        return self._pools.get((colour, rarity), [])
