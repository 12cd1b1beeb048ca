"""Bank or Bust: two short scenarios about when to stop."""

from climb.old_names import moved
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

OLD_MODULES = {**moved("rules", "expedition workshop"), **moved("ai", "habits policy strategy")}
"""Where the modules of release 1 are now."""
