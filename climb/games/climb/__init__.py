"""Three-Card Climb: take one of N cards, then fight a guardian by a public formula."""

from climb.old_names import moved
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

OLD_MODULES = {
    **moved("rules", "ceilings odds"),
    **moved("content", "design_file"),
    "design": "rules.design",
    **moved("ai", "solver strategy"),
}
"""Where the modules of release 1 are now."""
