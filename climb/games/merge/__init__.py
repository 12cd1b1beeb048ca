"""Merge Catalyst: a merge roguelike about which multipliers to combine."""
