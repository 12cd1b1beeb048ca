"""Pig: roll on, or bank before a 1."""

from climb.spec import GameSpec

SPEC = GameSpec(
    "pig",
    __name__,
    icon="pig-variant",
    titles={
        "en": ("Pig", "Roll on, or bank before a 1"),
        "zh": ("贪心猪", "继续掷，还是在掷出 1 之前存下？"),
    },
)
