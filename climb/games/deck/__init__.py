"""Deck Climb: what to put in a deck and what to leave out."""

from climb.old_names import moved

OLD_MODULES = {
    **moved(
        "rules",
        "battle changes damage effects model odds rooms route snapshot starter state statuses turn visit",
    ),
    **moved("content", "starter_file v1"),
    "strategy": "ai.strategy",
    "table": "rules.ruleset",
}
"""Where the modules of release 1 are now."""
