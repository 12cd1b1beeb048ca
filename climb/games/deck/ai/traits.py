"""Cards and relics as named numbers. They come from effects, so a card that no fit has met has them too."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import sqrt

from climb.games.deck.ai import card_values as worth
from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Effect, Relic
from climb.games.deck.rules.ruleset import Ruleset
from climb.lab.agents.model import log

Traits = dict[str, float]

_HOLDS = 0.5
"""How often a condition is taken to hold."""
_CARDS_BURNT = 3


def add(total: Traits, traits: Iterable[tuple[str, float]], times: float = 1.0) -> None:
    for name, amount in traits:
        total[name] = total.get(name, 0.0) + amount * times


def effect_traits(effects: Iterable[Effect], times: float = 1.0) -> Iterator[tuple[str, float]]:
    """Such as `damage` 12, `hits` 2 and `inflict weak` 1."""
    for effect in effects:
        name = type(effect).__name__.lower()
        if isinstance(effect, do.If | do.BurnHand):
            yield name, times
            yield from effect_traits([effect.effect], times * (_HOLDS if name == "if" else _CARDS_BURNT))
        elif isinstance(effect, do.Spend):
            yield name, effect.price * times
            yield from effect_traits([effect.effect], times * _HOLDS)
        elif isinstance(effect, do.Create) and effect.card.effects:
            yield name, effect.amount * times
            yield from effect_traits(effect.card.effects, effect.amount * times)
        else:
            hits, amount = getattr(effect, "hits", 1) * times, getattr(effect, "amount", 1)
            if isinstance(effect, do.Scaled):
                yield ("hits" if isinstance(effect, do.Damage) else "blocks"), hits
                if effect.per:
                    yield f"{name} per {effect.per.id}", amount * hits
                    amount = effect.base
            elif status := getattr(effect, "status", None):
                name = f"{name} {status.id}"
            yield name, amount * hits
            if getattr(effect, "everyone", False):
                yield f"{name} all", amount * hits


@lru_cache(maxsize=1024)
def card_traits(card: Card) -> Traits:
    flags = {"quick": card.quick, "burns": card.burns, "keeps": card.keeps, "held": card.held}
    traits = {name: 1.0 for name, is_set in flags.items() if is_set}
    traits |= {f"kind {card.kind}": 1.0, "cost": 0.0 if card.quick else float(card.cost or 0)}
    add(traits, effect_traits(card.effects))
    return traits


class Build:
    """A deck with its relics, and what the rules of thumb make of them."""

    def __init__(self, ruleset: Ruleset, deck: tuple[Card, ...], relics: tuple[Relic, ...]) -> None:
        self.ruleset, self.deck, self.relics = ruleset, deck, relics
        self.habits = worth.habits(deck)
        self.status_rates = worth.status_rates(self.habits)
        self._cards: dict[Card, Traits] = {}

    def _traits(self, card: Card) -> Traits:
        """With those that depend on the rest of the deck."""
        if card not in self._cards:
            harm = [effect for effect in card.effects if _harms(do.unwrapped(effect))]
            self._cards[card] = card_traits(card) | {
                "worth": worth.card_worth(card, self.habits),
                "harm": worth.sum_worth(tuple(harm), self.habits) / worth.DAMAGE,
            }
        return self._cards[card]

    def features(self, cards: Sequence[Card], begun: bool) -> Traits:
        """Of the cards that still go round, for each hand. Opening relics count until the fight has begun."""
        hand: Traits = {"cost": 0.0, "harm": 0.0, "block": 0.0, "hits": 0.0, "blocks": 0.0}
        for card in sorted(cards, key=lambda card: card.key):
            add(hand, self._traits(card).items(), self.ruleset.hand / max(len(cards), self.ruleset.hand))
        found = {f"hand {name}": amount for name, amount in hand.items()}
        for relic in self.relics:
            if relic.effects and not (begun and relic.when == "fight_start"):
                add(found, _relic_traits(relic))
                add(found, [("relic worth", worth.relic_worth(relic, self.habits))])
        # The share of a hand that there is energy for.
        paid = min(1.0, (self.ruleset.energy + hand.get("energy", 0.0)) / (hand["cost"] + 0.1))
        for name in ("harm", "block", "hits", "blocks"):
            found[f"turn {name}"] = hand[name] * paid
        return found | {
            "paid": paid,
            "log harm": log(found["turn harm"] + 2),
            "log block": log(found["turn block"] + 2),
            "cards": sqrt(len(cards)),
            "begun": float(begun),
        }


def _harms(effect: Effect) -> bool:
    if isinstance(effect, do.Inflict):
        return effect.status.id in ("poison", "ruin")
    if isinstance(effect, do.Gain):
        return effect.status.id == "omen"
    return isinstance(effect, do.Damage | do.Create | do.Sting | do.Blast | do.Wound)


@lru_cache(maxsize=256)
def _relic_traits(relic: Relic) -> list[tuple[str, float]]:
    return [(f"{relic.when}: {name}", amount) for name, amount in effect_traits(relic.effects)]


@lru_cache(maxsize=256)
def perk_traits(relic: Relic) -> Traits:
    """What a relic goes on doing between fights."""
    if relic.perk == "discount":  # it counts as more gold
        return {}
    if relic.perk:
        return {relic.perk + " loss" * (relic.amount < 0): float(relic.amount)}
    changes = relic.changes if relic.when != "pickup" else ()
    return {f"{relic.when} {type(c).__name__.lower()}": float(getattr(c, "amount", 1)) for c in changes}
