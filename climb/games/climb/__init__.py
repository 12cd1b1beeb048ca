"""Three-Card Climb: take one of N cards, then fight a guardian by a public formula."""

from climb.spec import GameSpec

SPEC = GameSpec(
    "climb",
    __name__,
    icon="stairs-up",
    titles={
        "en": ("Three-Card Climb", "Pick a card, then fight by an open formula"),
        "zh": ("三牌攀登", "选一张牌，按公开的公式战斗"),
    },
    order=1,
    commands={"solve": "print the exact odds of Three-Card Climb"},
)
