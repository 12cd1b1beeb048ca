"""What cards and decks are worth to an agent, in HP. It reads effects, so a new card rates itself."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Effect, Potion, Relic
from climb.games.deck.rules.state import State

DAMAGE = 0.6
"""The HP that one point of damage saves, by ending a fight sooner."""
BLOCK = 0.7
ENERGY = 3.2
CARD = 1.7
TURNS = 3.5
"""How long a power serves, on average."""
PLAYS = 3.6
_TIMES_A_FIGHT = {
    "fight_start": 1.0, "turn_start": 4.0, "turn_end": 3.5, "third_turn": 1.2, "third_card": 3.5,
    "attack": 7.0, "power": 0.8, "shuffle": 1.2, "death": 0.7, "skill": 6.0, "block": 5.0, "drink": 0.4,
}  # fmt: skip


class Habits(NamedTuple):
    """How often a deck does each thing in a turn. This is where synergy comes from."""

    hits: float
    blocks: float
    block: float
    burns: float
    bleeds: float
    plays: float
    poison: float
    strength: float
    size: int
    stars: float = 0.0
    spends: float = 0.0
    omen: float = 0.0
    star_uses: float = 0.0
    """Cards that spend Starlight or grow with it."""


def _flat(card: Card) -> Iterator[Effect]:
    for effect in card.effects:
        yield effect.effect if isinstance(effect, do.If) else effect


@lru_cache(maxsize=256)
def habits(deck: tuple[Card, ...]) -> Habits:
    hits = blocks = block = burns = bleeds = plays = poison = strength = stars = spends = omen = uses = 0.0
    for card in deck:
        burns += 0.7 * card.burns
        plays += 1 + 0.7 * card.quick
        for effect in _flat(card):
            per = getattr(effect, "per", None)
            uses += per is not None and per.id == "starlight"
            match effect:
                case do.Spend():
                    spends += 1
                case do.Gain() if effect.status.id in ("starlight", "orbit"):
                    stars += effect.amount * (3 if effect.status.id == "orbit" else 1)
                case do.Gain() if effect.status.id in ("omen", "doom", "prophecy"):
                    omen += effect.amount * (1 if effect.status.id == "omen" else 4)
                case do.Damage():
                    hits += effect.hits * (1.3 if effect.everyone else 1)
                case do.Block():
                    blocks, block = blocks + 1, block + effect.amount + effect.base
                case do.Create():
                    hits, burns, plays = hits + effect.amount, burns + effect.amount, plays + effect.amount
                case do.Scrap():
                    burns += effect.amount
                case do.BurnHand():
                    hits, burns = hits + 3, burns + 3
                case do.Bleed():
                    bleeds += 1
                case do.Inflict() if effect.status.id == "poison":
                    poison += effect.amount
                case do.Gain() if effect.status.id in ("miasma", "venom"):
                    poison += 3 * effect.amount
                case do.Gain() if effect.status.id in ("strength", "fervour", "grit"):
                    strength += effect.amount * (2 if effect.status.id == "fervour" else 1)
                case do.Gain() if effect.status.id == "quiver":
                    hits, burns, plays = hits + 3, burns + 3, plays + 3
    share = PLAYS / len(deck)
    rates = (hits, blocks, block, burns, bleeds, plays, poison, strength)
    astral = (stars, spends, omen, uses + spends)
    return Habits._make([*(rate * share for rate in rates), len(deck), *(rate * share for rate in astral)])


def _star_worth(deck: Habits) -> float:
    return 0.3 + 1.5 * min(1.2, deck.star_uses)


def _affords(effect: do.Spend, deck: Habits) -> float:
    """How often there is enough to spend."""
    return min(0.9, (0.9 + deck.stars) / (effect.price * max(0.5, deck.spends)))


@lru_cache(maxsize=256)
def status_rates(deck: Habits) -> dict[str, float]:
    """What one stack of each lasting status is worth each turn."""
    return {
        "strength": DAMAGE * deck.hits,
        "fervour": DAMAGE * deck.hits * 1.6,
        "grit": DAMAGE * deck.hits * (0.5 + 1.6 * deck.bleeds),
        "poise": BLOCK * deck.blocks,
        "thorns": DAMAGE * 1.3,
        "plating": BLOCK,
        "bulwark": 0.3 * deck.block,
        "cinders": DAMAGE * 1.3 * deck.burns,
        "ash_coat": BLOCK * deck.burns,
        "updraft": CARD * deck.burns,
        "clang": DAMAGE * 1.3 * deck.blocks,
        "miasma": DAMAGE * 2.6,
        "venom": DAMAGE * 2.0 * deck.hits,
        "quiver": DAMAGE * (3.3 + 1.5 * deck.strength),
        "flow": BLOCK * 0.85 * deck.plays,
        "whirl": DAMAGE * 1.3 * deck.plays,
        "insight": CARD,
        "orbit": _star_worth(deck),
        "halo": BLOCK * min(deck.spends, 0.3 + deck.stars / 3),
        "corona": DAMAGE * 1.3 * min(deck.spends, 0.3 + deck.stars / 3),
        "prophecy": DAMAGE * 1.15 * deck.plays,
        "doom": DAMAGE * 1.15,
        "parry": BLOCK * 0.7 * deck.hits,
        "scab": BLOCK * deck.bleeds,
        "tempo": 0.5 * CARD,
        "ruin": DAMAGE * 0.9,
    }


ONE_OFF = {
    "poison": 2.3 * DAMAGE, "vulnerable": 2.4, "weak": 2.0, "primed": 5.0, "veil": 6.0, "ward": 1.0,
    "charged": 2.8, "starlight": 1.2, "omen": 1.15 * DAMAGE, "aegis": 0.9 * BLOCK, "foresight": CARD,
}  # fmt: skip
"""What one stack of each passing status is worth in all."""


_COUNTED = ("poison", "omen", "aegis", "foresight")
"""The statuses whose last stack is worth as much as their first."""


def _size(effect: do.Scaled, deck: Habits) -> float:
    if effect.per is None:
        return effect.amount
    typical = {
        "discards": 0.42 * deck.size,
        "burnt": 2.2 * deck.burns,
        "played": deck.plays - 1,
        "block": 0.9 * deck.block,
        "strength": 2 * deck.strength,
        "poison": 2 * deck.poison,
        "starlight": 2 + 1.5 * deck.stars,
        "omen": 0.8 * deck.omen,
        "hand": 3.4,
        "powers": 1.0,
        "thorns": 1.5,
    }
    return effect.base + effect.amount * typical.get(effect.per.id, 2)


_EACH: dict[type[Effect], float] = {
    do.Draw: CARD, do.Energy: 0.85 * ENERGY, do.Heal: 1.0, do.Bleed: -1.0, do.Scrap: 0.3, do.Repeat: 6.0,
    do.Shield: BLOCK, do.Sting: DAMAGE, do.Blast: 1.3 * DAMAGE, do.Wound: 1.1 * DAMAGE,
}  # fmt: skip


def effect_worth(effect: Effect, deck: Habits) -> float:
    match effect:
        case do.Damage():
            return DAMAGE * _size(effect, deck) * effect.hits * (1.35 if effect.everyone else 1)
        case do.Block():
            return BLOCK * _size(effect, deck)
        case do.Gain() | do.Inflict():
            lasting = status_rates(deck).get(effect.status.id)
            if lasting is not None:
                return lasting * TURNS * effect.amount
            if effect.status.id == "starlight":
                return _star_worth(deck) * effect.amount
            stacks = effect.amount if effect.status.id in _COUNTED else 0.3 + 0.7 * effect.amount
            return ONE_OFF.get(effect.status.id, 2.0) * stacks * (1.35 if effect.everyone else 1)
        case do.Multiply() if effect.status.id == "starlight":
            return _star_worth(deck) * (5 + 1.5 * deck.stars) * (effect.amount - 1)
        case do.Multiply() if effect.status.id == "omen":
            return ONE_OFF["omen"] * (5 + 0.8 * deck.omen) * (effect.amount - 1)
        case do.Multiply():
            if effect.status.harmful:
                return ONE_OFF["poison"] * (2 + 2 * deck.poison) * (effect.amount - 1)
            return status_rates(deck)["strength"] * (TURNS - 1) * (1 + 1.5 * deck.strength)
        case do.Create():
            return effect.amount * sum_worth(effect.card.effects, deck)
        case do.If():
            return 0.45 * effect_worth(effect.effect, deck)
        case do.Spend():
            return _affords(effect, deck) * (effect_worth(effect.effect, deck) - 0.5 * effect.price)
        case do.Shatter() | do.Cleanse() | do.Dispel():
            return 1.2
        case do.Lose():
            return -1.0 - deck.stars
        case do.BurnHand():
            return 3 * effect_worth(effect.effect, deck)
        case do.Simple():
            return _EACH.get(type(effect), 1.0) * effect.amount
    return 0.0


def sum_worth(effects: tuple[Effect, ...], deck: Habits) -> float:
    # Not `sum`, whose floats round differently from Python 3.12 on, which could change an agent's choice.
    total = 0.0
    for effect in effects:
        total += effect_worth(effect, deck)
    return total


def card_worth(card: Card, deck: Habits) -> float:
    """What drawing the card brings beyond the energy that it costs."""
    if card.kind == "curse" or card.cost is None:
        return -2.0 - 1.5 * len(card.held)
    net = sum_worth(card.effects, deck) - ENERGY * card.cost * (not card.quick)
    # A card that is played once is drawn less often than the rest.
    return max(net * (0.7 if card.burns or card.kind == "power" else 1), -0.5)


def relic_worth(relic: Relic, deck: Habits) -> float:
    """What its effects bring in one fight."""
    times = {**_TIMES_A_FIGHT, "burn": 4 * deck.burns, "bleed": 4 * deck.bleeds, "spend": 3 * deck.spends}
    return sum_worth(relic.effects, deck) * times.get(relic.when or "", 1.0)


_PLAIN = Habits(2.0, 1.2, 7.0, 0.3, 0.0, PLAYS, 0.0, 0.2, 15)


@lru_cache(maxsize=256)
def potion_worth(potion: Potion) -> float:
    """The same for every deck, and a little more than it usually brings, so it waits for a good moment."""
    return 1.1 * max(5.0, sum_worth(potion.effects, _PLAIN))


def reserve(run: State) -> float:
    """The HP that the potions in hand stand for. In the last fight there is nothing to keep them for."""
    total: float = 0
    for potion in run.potions:
        total += potion_worth(potion)
    return total / 3 if total and run.fight and not (run.room.exits or run.acts_left) else total


@lru_cache(maxsize=256)
def deck_worth(cards: tuple[Card, ...]) -> float:
    """The mean worth of a draw, less a penalty for having too little offence or defence."""
    deck = habits(cards)
    total = 0.0
    for card in cards:
        total += card_worth(card, deck)
    lopsided = 0.22 * max(0.0, 7.5 - deck.block) + 0.8 * max(0.0, 1.6 - deck.hits - deck.poison / 4)
    return total / len(cards) - lopsided
