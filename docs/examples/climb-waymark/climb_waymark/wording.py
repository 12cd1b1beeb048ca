"""Cards and moves in the player's words, for the screen and for the review."""

from climb.locales import Catalogue

from .game import Card, State


def card_name(t: Catalogue, card: Card) -> str:
    return t("waymark.card", rank=card.rank, suit=t(f"waymark.suit.{card.suit}"))


def describe(t: Catalogue, state: State, action: str) -> str:
    index, place = map(int, action.split()[1:])
    return t(f"waymark.play.{place}", card=card_name(t, state.hand[index]))
