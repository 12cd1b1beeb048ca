"""The chance of drawing each kind of card."""

from collections.abc import Sequence
from math import comb

from climb.games.deck.rules.model import Card


def draw_odds(deck: Sequence[Card], kind: str, hand: int) -> float:
    """The chance that a hand from the shuffled deck holds at least one card of this kind."""
    hand = min(hand, len(deck))
    others = sum(card.kind != kind for card in deck)
    return 1 - comb(others, hand) / comb(len(deck), hand)
