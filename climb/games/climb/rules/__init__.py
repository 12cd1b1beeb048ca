"""The state of a run, and the steps that change it."""

from climb import old_names

__getattr__ = old_names.forward("climb.games.climb.rules.engine")
