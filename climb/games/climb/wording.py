"""What a card and a move are called, on the screens and on the command line."""

from climb.games.climb.rules.engine import State
from climb.games.climb.rules.ruleset import Card
from climb.locales import Catalogue


def card_name(t: Catalogue, card: Card) -> str:
    return t("climb.card", kind=t(f"climb.kinds.{card.kind}"), value=card.value)


def describe(t: Catalogue, state: State, action: str) -> str:
    return t("climb.advance") if action == "next" else card_name(t, state.cards[int(action.split()[1])])
