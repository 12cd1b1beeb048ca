"""Puzzles, the player's rating and their level. No screens."""
