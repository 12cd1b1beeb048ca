"""Version 1 of the rules: every card, enemy and number. A rebalance is a new package beside this one."""

from pathlib import Path

from climb.games.deck.content.v1 import amber, colourless, enemies, jade
from climb.games.deck.content.v1.keywords import DART, GOO
from climb.games.deck.content.v1.relics import RELICS
from climb.games.deck.content.v1.stories import STORIES
from climb.games.deck.rules.model import Hero
from climb.games.deck.rules.ruleset import Ruleset

_BASICS = ("strike",) * 4 + ("defend",) * 3 + ("scout",)

TABLE = Ruleset(
    heroes=(
        Hero("amber", 70, "warm_coal", (*_BASICS, "dent", "stoke")),
        Hero("jade", 64, "thorn_pouch", (*_BASICS, "nettle", "sidestep")),
    ),
    cards=(*colourless.CARDS, *amber.CARDS, *jade.CARDS, *colourless.CURSES, DART, GOO),
    relics=RELICS,
    stories=STORIES,
    fights=enemies.FIGHTS,
    elites=enemies.ELITES,
    bosses=enemies.BOSSES,
    starters=Path(__file__).with_name("starters.toml"),
    floors=(
        {"fight": 1},
        {"fight": 3, "event": 1},
        {"fight": 2, "event": 2},
        {"fight": 3, "event": 1, "shop": 3},
        {"fight": 2, "elite": 6, "rest": 2},
        {"treasure": 1},
        {"fight": 3, "event": 1, "rest": 3},
        {"fight": 2, "elite": 4, "event": 1},
        {"fight": 2, "event": 1, "shop": 8},
        {"fight": 3, "elite": 3, "event": 1},
        {"rest": 1},
        {"boss": 1},
    ),
    energy=3,
    hand=5,
    hand_limit=10,
    play_limit=30,
    overtime=20,
    growth=4,
    start_gold=50,
    gold={"fight": (18, 26), "elite": (35, 45)},
    rest_heal=30,
    uncommon_odds=32,
    rare_odds=6,
    odds_step=5,
    elite_odds=12,
    prices={"common": 35, "uncommon": 55, "rare": 85, "relic": 100, "removal": 45},
    shop_cards=("common", "uncommon", "uncommon", "rare"),
    shop_relics=2,
)
