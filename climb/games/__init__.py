"""The built-in games, a folder each."""

from climb import old_names

GAMES = {
    # id: the icon that stands for it in the chooser
    "climb": "stairs-up",
    "deck": "cards",
    "merge": "view-grid",
    "risk": "campfire",
}

__getattr__ = old_names.forward("climb.registry")
