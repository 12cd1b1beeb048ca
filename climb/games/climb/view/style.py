"""Each stat's icon, colour and words, so that it looks the same wherever it appears."""

from climb.games.climb.design import Card
from climb.locales import Catalogue
from climb.ui.theme import Hue, Theme

ICONS = {"hp": "heart", "atk": "sword", "def": "shield", "gold": "circle-multiple"}


def hue(theme: Theme, stat: str) -> Hue:
    return {"hp": theme.green, "atk": theme.red, "def": theme.blue, "gold": theme.gold}[stat]


def card_name(t: Catalogue, card: Card) -> str:
    return t("climb.card", kind=t(f"climb.kinds.{card.kind}"), value=card.value)


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
