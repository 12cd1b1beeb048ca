"""Deck Climb: what to put in a deck and what to leave out."""

from climb.spec import GameSpec

SPEC = GameSpec(
    "deck",
    __name__,
    icon="cards",
    titles={
        "en": ("Deck Climb", "Build a deck, and learn what to leave out"),
        "zh": ("牌组攀登", "构筑牌组，学会取舍"),
    },
    order=2,
    commands={"starter": "draw starter decks for Deck Climb"},
    files={"starters": "a designer's starter profiles for Deck Climb"},
)
