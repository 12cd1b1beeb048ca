"""Version 2 of the rules: three acts, a third hero, potions and boss relics, added to frozen version 1."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from climb.games.deck.content import v1
from climb.games.deck.content.v2 import amber, azure, colourless, enemies, jade, revised
from climb.games.deck.content.v2.keywords import FROST, MEASURES, STATUSES
from climb.games.deck.content.v2.potions import POTIONS
from climb.games.deck.content.v2.relics import BOSS_RELICS, RELICS
from climb.games.deck.content.v2.stories import STORIES
from climb.games.deck.rules.model import Card, Hero, Relic

Piece = TypeVar("Piece", Card, Relic)

_FIRST = v1.RULESET
_AZURE = Hero("azure", 68, "astrolabe", (*("strike", "defend") * 3, "eclipse", "scout", "glint", "comet"))


def _latest(*pieces: Piece) -> tuple[Piece, ...]:
    """A piece takes the place of an earlier one with its id."""
    return tuple({piece.id: piece for piece in pieces}.values())


RULESET = replace(
    _FIRST,
    heroes=(*_FIRST.heroes, _AZURE),
    cards=_latest(
        *_FIRST.cards, *revised.CARDS, *colourless.CARDS, *amber.CARDS, *jade.CARDS, *azure.CARDS, FROST
    ),
    relics=_latest(*_FIRST.relics, *revised.RELICS, *RELICS, *BOSS_RELICS),
    stories=(*_FIRST.stories, *STORIES),
    statuses=STATUSES,
    measures=MEASURES,
    starters=Path(__file__).with_name("starters.toml"),
    gold={**_FIRST.gold, "boss": (70, 90)},
    prices={**_FIRST.prices, "potion": 30},
    odds_step=10,
    bosses=enemies.FIRST_BOSSES,
    later_acts=(enemies.CAVES, enemies.SUMMIT),
    act_heal=75,
    boss_relics=3,
    potions=POTIONS,
    potion_slots=3,
    potion_odds=30,
    shop_potions=2,
    prompt_relics=True,
    rarity_first=True,
    drawn_hp=75,
)
