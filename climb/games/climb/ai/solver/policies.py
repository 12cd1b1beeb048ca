"""Ways to pick, each reduced to how it mixes the worth of a round's few possible cards."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from climb.games.climb.rules.engine import pack
from climb.games.climb.rules.ruleset import Card, Kind, Ruleset

ONE_NOTE: dict[str, Kind] = {"attack": "atk", "shield": "def", "economy": "gold"}
"""Each takes the highest card of its kind, and picks at random from a hand that has none."""
POLICIES = ("best", "random", *ONE_NOTE)

Mix = Callable[[Sequence[float]], float]
"""The chance to win before the deal, from the chance after each card of `card_odds`."""


class Plan(NamedTuple):
    policy: str
    hand_size: int


def card_odds(ruleset: Ruleset, round_: int) -> dict[Card, float]:
    """Every card that this round can deal, lowest first within a kind, and its chance in one draw."""
    weights, suits = pack(ruleset.suits, round_)
    return {
        card: weight / sum(weights) / len(cards)
        for weight, cards in zip(weights, suits, strict=True)
        for card in cards
        if weight
    }


def pick_odds(ruleset: Ruleset, round_: int, policy: str, hand_size: int) -> list[float]:
    """How often a policy that ignores the state ends up with each card of `card_odds`."""
    odds = card_odds(ruleset, round_)
    if policy == "random":
        return list(odds.values())
    liked = ONE_NOTE[policy]
    others = sum(chance for card, chance in odds.items() if card.kind != liked)
    no_higher = others
    result = []
    for card, chance in odds.items():
        if card.kind == liked:
            result.append((no_higher + chance) ** hand_size - no_higher**hand_size)
            no_higher += chance
        else:
            result.append(others ** (hand_size - 1) * chance)
    return result


def mixer(ruleset: Ruleset, round_: int, policy: str, hand_size: int) -> Mix:
    if policy != "best":
        weights = pick_odds(ruleset, round_, policy, hand_size)
        return lambda worths: sum(map(mul, worths, weights))

    chances = list(card_odds(ruleset, round_).values())

    def best_of_hand(worths: Sequence[float]) -> float:
        # The best card is worth at least x unless the whole hand comes from the cards below x.
        total = previous = below = 0.0
        for worth, chance in sorted(zip(worths, chances)):  # noqa: B905 (the keyword costs a tenth of the time)
            if worth != previous:
                total += (worth - previous) * (1.0 - below**hand_size)
                previous = worth
            below += chance
        return total

    return best_of_hand


def hand_worth(policy: str, cards: Sequence[Card], worths: Sequence[float]) -> float:
    """The chance to win from a hand that is on the table, from the chance after each of its cards."""
    if policy == "best":
        return max(worths)
    liked = [pair for pair in zip(cards, worths, strict=True) if pair[0].kind == ONE_NOTE.get(policy)]
    return max(liked)[1] if liked else sum(worths) / len(worths)
