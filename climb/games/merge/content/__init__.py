"""The cards, items and numbers, a package for each version of the rules."""
