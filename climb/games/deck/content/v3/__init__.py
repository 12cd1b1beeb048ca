"""Version 3 of the rules: starter decks of the hero's own cards, and designs in which every key acts."""

from dataclasses import replace
from pathlib import Path

from climb.games.deck.content import v2
from climb.games.deck.content.v3.starter_limits import LIMITS

RULESET = replace(
    v2.RULESET,
    starters=Path(__file__).with_name("starters.toml"),
    starter_limits=LIMITS,
    strict_designs=True,
)
