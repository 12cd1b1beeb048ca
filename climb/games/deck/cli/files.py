"""Reads the file of `--starters`."""

from climb.games.deck.content.starter_file import read_starters

__all__ = ["read_starters"]
