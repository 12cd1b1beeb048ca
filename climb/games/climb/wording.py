"""What a card is called, on the screens and on the command line."""

from climb.games.climb.rules.design import Card
from climb.locales import Catalogue


def card_name(t: Catalogue, card: Card) -> str:
    return t("climb.card", kind=t(f"climb.kinds.{card.kind}"), value=card.value)
