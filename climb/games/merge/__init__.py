"""Merge Catalyst: a merge roguelike about which multipliers to combine."""

from climb.old_names import moved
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

OLD_MODULES = {
    **moved(
        "rules", "board effects events market move phases progress rewards schedule scoring sources state"
    ),
    "strategy": "ai.strategy",
    "version1": "content.v1",
}
"""Where the modules of release 1 are now."""
