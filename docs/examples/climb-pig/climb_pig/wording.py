"""Moves in the player's words, for the screen and for the review."""

from climb.locales import Catalogue

from .game import State


def describe(t: Catalogue, state: State, action: str) -> str:
    return t(f"pig.{action}")
