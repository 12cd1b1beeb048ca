"""The cards, items and numbers, a package for each version of the rules."""

from climb import old_names

__getattr__ = old_names.forward("climb.games.merge.rules.ruleset")
