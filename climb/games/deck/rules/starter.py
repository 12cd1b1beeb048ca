"""Starter decks drawn from a profile: categories, weights and the draw itself."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.errors import Refusal, quote
from climb.games.deck.rules.effects import Block, Create
from climb.games.deck.rules.model import COLOURLESS, SKILLS, Card
from climb.games.deck.rules.ruleset import Ruleset

CLASSIC = "classic"
_SHARES = 100
_MOST_DRAWS = 1000
"""Under a design, it may be that no deck is within the limits."""
CATEGORIES = ("offense", "defense", "special", "curse")


class Slot(NamedTuple):
    card: Card
    category: str
    weight: int = 1
    total: int = 1
    """The slot had `weight` chances in `total` of getting this card, before any redraw."""


def categories(card: Card, config: Json) -> list[str]:
    """The slots that a card can fill. They follow from its effects, unless the file makes an exception."""
    if card.id in config["exceptions"]:
        return list(config["exceptions"][card.id])
    return _own_categories(card)


@cache
def _own_categories(card: Card) -> list[str]:
    if card.kind in ("curse", "power"):
        return ["curse" if card.kind == "curse" else "special"]
    arms = any(isinstance(effect, Create) and effect.card.kind == "attack" for effect in card.effects)
    blocks = any(isinstance(effect, Block) and effect.per is None for effect in card.effects)
    found = ["offense"] * (card.kind == "attack" or arms) + ["defense"] * blocks
    return found or ["special"] * (card.kind in SKILLS)


class Dealer(NamedTuple):
    """Draws starter decks for one hero. `config` is a complete starter file, as `starter_file` reads it."""

    ruleset: Ruleset
    config: Json
    hero: str
    all_colours: bool = False
    unlocked: Collection[str] = ()

    def weight(self, card: Card) -> int:
        if card.rarity == "token" or (card.rarity == "rare" and card.id not in self.unlocked):
            return 0
        if card.rarity == "curse":
            return 1
        others = "all_colours" if self.all_colours else "other"
        colour = "own" if card.colour == self.hero else COLOURLESS if card.colour == COLOURLESS else others
        return int(self.config["colour"][colour] * self.config["rarity"][card.rarity])

    def candidates(self, category: str) -> list[Slot]:
        """Every card that a slot of this category can get, with its odds."""
        cards = [card for card in self.ruleset.cards if category in categories(card, self.config)]
        weights = [self.weight(card) for card in cards]
        if self.ruleset.rarity_first:
            weights = self._by_rarity(cards, weights)
        total = sum(weights)
        return [Slot(card, category, w, total) for card, w in zip(cards, weights, strict=True) if w]

    def _by_rarity(self, cards: list[Card], weights: list[int]) -> list[int]:
        """Each rarity's weight is shared among its cards, so that a larger pool makes no deck stronger."""
        sums = Counter[str]()
        for card, weight in zip(cards, weights, strict=True):
            sums[card.rarity] += weight
        return [
            weight
            and max(1, _SHARES * weight * self.config["rarity"].get(card.rarity, 1) // sums[card.rarity])
            for card, weight in zip(cards, weights, strict=True)
        ]

    def decks(self, profile: str, chance: Chance) -> Iterator[list[Slot]]:
        """Decks without end. The first is the one that a run with this seed starts with."""
        if profile == CLASSIC:
            cards = [self.ruleset.card[name] for name in self.ruleset.hero[self.hero].classic]
            while True:
                yield [Slot(card, (categories(card, self.config) or ["special"])[0]) for card in cards]
        needs = []
        for category in CATEGORIES:
            count = self.config["profiles"][profile][category]
            slots = self.candidates(category) if count else []
            if count and not slots:
                raise Refusal(
                    "deck.error.unfilled", profile=quote(profile), n=count, category=category, hero=self.hero
                )
            needs.append((count, slots, [slot.weight for slot in slots]))
        stream = chance.stream("starter")
        limits = self.ruleset.starter_limits if profile in self.config["measured"] else None
        while True:
            for _ in range(_MOST_DRAWS):
                deck = [
                    slots[stream.weighted(weights)] for count, slots, weights in needs for _ in range(count)
                ]
                if limits is None or limits.allow([slot.card for slot in deck], self.hero, profile):
                    break
            yield deck
