"""Version 1 of the rules: every card, enemy and number. A rebalance is a new package beside this one."""

from pathlib import Path

from climb.games.deck.content.v1 import amber, colourless, enemies, jade
from climb.games.deck.content.v1.keywords import DART, GOO, MEASURES, STATUSES
from climb.games.deck.content.v1.relics import RELICS
from climb.games.deck.content.v1.stories import STORIES
from climb.games.deck.rules.model import Hero, Modifier
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.rules.statuses import MIST, PRIMED, STRENGTH, VEIL, VULNERABLE, WEAK

_BASICS = ("strike",) * 4 + ("defend",) * 3 + ("scout",)

RULESET = Ruleset(
    heroes=(
        Hero("amber", 70, "warm_coal", (*_BASICS, "dent", "stoke")),
        Hero("jade", 64, "thorn_pouch", (*_BASICS, "nettle", "sidestep")),
    ),
    cards=(*colourless.CARDS, *amber.CARDS, *jade.CARDS, *colourless.CURSES, DART, GOO),
    relics=RELICS,
    stories=STORIES,
    statuses=STATUSES,
    measures=MEASURES,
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
    rooms_a_floor=(3, 4),
    once_a_floor=("elite", "shop", "rest"),
    pipeline=(
        Modifier(STRENGTH, on_attacker=True),
        Modifier(WEAK, on_attacker=True, percent=75),
        Modifier(VULNERABLE, on_attacker=False, percent=150),
        Modifier(PRIMED, on_attacker=True, percent=200),
        Modifier(MIST, on_attacker=False, percent=50),
        Modifier(VEIL, on_attacker=False, percent=50),
    ),
    most_stacks=999,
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
    smallest_deck=1,
    floor_points=10,
    win_points=100,
)
