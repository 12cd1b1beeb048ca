"""Waymark: stack cards into tall cairns."""

from climb.spec import GameSpec

SPEC = GameSpec(
    "waymark",
    __name__,
    icon="cards",
    titles={
        "en": ("Waymark", "Stack each card on a higher one"),
        "zh": ("路标", "把小牌叠在大牌上，越高越好"),
    },
)
