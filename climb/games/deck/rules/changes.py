"""The reusable changes that events and some relics are made of."""

from dataclasses import dataclass
from typing import Literal

from climb.games.deck.rules.effects import card_name
from climb.games.deck.rules.model import Card, Change, Phrase
from climb.games.deck.rules.state import Offer
from climb.games.deck.rules.visit import Visit, free_slots, relics_left, removable, upgradable


@dataclass(frozen=True)
class Shift(Change):
    """A gain, or a loss if negative. Its words are found by the name of its class."""

    amount: int

    def phrase(self) -> Phrase:
        key = f"change.{type(self).__name__.lower()}" + "_loss" * (self.amount < 0)
        return Phrase(key, {"n": abs(self.amount), "count": abs(self.amount)})


class Hp(Shift):
    def apply(self, visit: Visit) -> None:
        visit.shift_hp(self.amount)

    def possible(self, visit: Visit) -> bool:
        return visit.run.player.hp + self.amount > 0


class MaxHp(Shift):
    def apply(self, visit: Visit) -> None:
        visit.run.player.max_hp += self.amount
        visit.shift_hp(max(self.amount, 0))

    def possible(self, visit: Visit) -> bool:
        return visit.run.player.max_hp + self.amount > 0


class Gold(Shift):
    def apply(self, visit: Visit) -> None:
        visit.shift_gold(self.amount)

    def possible(self, visit: Visit) -> bool:
        return visit.run.gold + self.amount >= 0


class Polish(Shift):
    """Upgrade cards at random."""

    def apply(self, visit: Visit) -> None:
        for index in visit.stream("polish").shuffled(upgradable(visit.run))[: self.amount]:
            visit.upgrade(index)

    def possible(self, visit: Visit) -> bool:
        return bool(upgradable(visit.run))


class FindRelic(Change):
    def apply(self, visit: Visit) -> None:
        for relic in visit.draw_relics(1):
            visit.gain(relic)

    def possible(self, visit: Visit) -> bool:
        return bool(relics_left(visit.run))

    def phrase(self) -> Phrase:
        return Phrase("change.relic")


class FindPotions(Shift):
    """As many as there are free slots for."""

    def apply(self, visit: Visit) -> None:
        for potion in visit.draw_potions(min(self.amount, free_slots(visit.run)), "found"):
            visit.gain(potion)

    def possible(self, visit: Visit) -> bool:
        return free_slots(visit.run) > 0 and bool(visit.run.ruleset.potions)


@dataclass(frozen=True)
class AddCard(Change):
    card: Card

    def apply(self, visit: Visit) -> None:
        visit.gain(visit.run.ruleset.card.get(self.card.key, self.card))

    def phrase(self) -> Phrase:
        return Phrase(
            "change.card" if self.card.kind == "curse" else "change.gift", {"card": card_name(self.card)}
        )


@dataclass(frozen=True)
class OfferCards(Change):
    rarity: str

    def apply(self, visit: Visit) -> None:
        cards = visit.draw_cards([self.rarity] * visit.run.rewards, visit.stream("reward"))
        visit.run.offers, visit.run.phase = tuple(map(Offer, cards)), "reward"

    def phrase(self) -> Phrase:
        return Phrase(f"change.offer_{self.rarity}")


@dataclass(frozen=True)
class PickCard(Change):
    """The player names a card of the deck to upgrade or remove."""

    purpose: Literal["upgrade", "remove"]

    def apply(self, visit: Visit) -> None:
        visit.run.phase = self.purpose

    def possible(self, visit: Visit) -> bool:
        return bool(upgradable(visit.run) if self.purpose == "upgrade" else removable(visit.run))

    def phrase(self) -> Phrase:
        return Phrase(f"change.{self.purpose}")
