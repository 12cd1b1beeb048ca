"""Merge Catalyst: a merge roguelike about which multipliers to combine."""

from climb.spec import GameSpec

SPEC = GameSpec(
    "merge",
    __name__,
    icon="view-grid",
    titles={
        "en": ("Merge Catalyst", "Slide tiles and stack the right multipliers"),
        "zh": ("合成催化", "滑动方块，叠出倍率"),
    },
    order=3,
)
