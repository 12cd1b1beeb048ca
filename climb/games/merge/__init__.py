"""Merge Catalyst: a merge roguelike about which multipliers to combine."""

from climb.old_names import moved

OLD_MODULES = {
    **moved(
        "rules", "board effects events market move phases progress rewards schedule scoring sources state"
    ),
    "strategy": "ai.strategy",
    "version1": "content.v1",
}
"""Where the modules of release 1 are now."""
