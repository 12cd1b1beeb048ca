"""Bank or Bust: two short scenarios about when to stop."""

from climb.spec import GameSpec

SPEC = GameSpec(
    "risk",
    __name__,
    icon="campfire",
    titles={
        "en": ("Bank or Bust", "Push your luck, and know when to stop"),
        "zh": ("见好就收", "再贪一点，还是收手？"),
    },
    order=4,
)
