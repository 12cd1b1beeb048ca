"""The enemies of the caves and of the summit. Each punishes one kind of deck."""

from dataclasses import replace

from climb.games.deck.content.v1 import enemies as v1
from climb.games.deck.content.v1.keywords import FERVOUR, GOO, GRIEF, POISON, RAGE, SPITE
from climb.games.deck.content.v2.keywords import (
    CARAPACE,
    ENVY,
    FROST,
    NEEDLES,
    REGROWTH,
    RESTLESS,
    RUIN,
    SCAVENGER,
    STARLIGHT,
    WARY,
)
from climb.games.deck.rules.effects import (
    Cleanse,
    Create,
    Dispel,
    Gain,
    Heal,
    Inflict,
    Leave,
    Shatter,
    Steal,
    Summon,
    Wound,
)
from climb.games.deck.rules.model import Effect, Enemy, Move
from climb.games.deck.rules.ruleset import Act
from climb.games.deck.rules.statuses import BULWARK, MIST, STRENGTH, VULNERABLE, WARD, WEAK


def _move(*effects: Effect, damage: int = 0, hits: int = 1, block: int = 0) -> Move:
    return Move(damage, hits, block, effects)


def _grown(boss: Enemy, hp: int, *damages: int) -> Enemy:
    moves = (move._replace(damage=damage) for move, damage in zip(boss.moves, damages, strict=True))
    return replace(boss, hp=hp, moves=tuple(moves))


FIRST_BOSSES = ((_grown(v1.WARDEN, 160, 11, 5, 0, 27),), (_grown(v1.WYRM, 120, 11, 7, 0, 16),))
"""Version 1's, made up for the potions and the better cards."""

WAIT = Move()

BEETLE = Enemy("beetle", 35, (Move(10), Move(7, block=4)), statuses={CARAPACE: 2})
TOAD = Enemy("toad", 43, (Move(11), _move(Cleanse(), block=5), _move(Inflict(POISON, 3), damage=7)))
BAT = Enemy("bat", 16, (_move(Wound(3)), Move(2, hits=2)), odds=(50, 50))
NEWT = Enemy("newt", 39, (Move(9), Move(4, hits=2)), statuses={SCAVENGER: 1})
MOLE = Enemy("mole", 35, (Move(11), _move(Shatter(), damage=9)), statuses={WARY: 1})
MOTH = Enemy("moth", 30, (_move(Inflict(WEAK, 1), damage=6), Move(10)), statuses={ENVY: 3})
TROLL = Enemy("troll", 71, (Move(16), Move(9, hits=2), Move(block=6)), statuses={REGROWTH: 5})
LEECH = Enemy("leech", 32, (_move(Dispel(STRENGTH), damage=7), _move(Heal(6), damage=10)))
GEODE = Enemy("geode", 68, (Move(block=7), Move(block=7), Move(34)))
SPIDER = Enemy(
    "spider", 35, (_move(Create(GOO, 2, in_hand=False), damage=6), Move(11)), statuses={RESTLESS: 2}
)
MINOTAUR = Enemy(
    "minotaur",
    108,
    (_move(Shatter(), Inflict(VULNERABLE, 1), damage=10), Move(19), _move(Gain(STRENGTH, 3), block=6)),
)
URCHIN = Enemy("urchin", 99, (Move(14), Move(6, hits=3), Move(9, block=6)), statuses={NEEDLES: 1})
ALCHEMIST = Enemy(
    "alchemist", 96, (_move(Inflict(POISON, 5), damage=9), Move(18), _move(Cleanse(), Gain(STRENGTH, 3)))
)
GOLEM = Enemy(
    "golem",
    134,
    (Move(14), _move(Gain(STRENGTH, 3), block=9), Move(7, hits=3), _move(Shatter(), damage=24)),
    statuses={CARAPACE: 1},
)
MATRIARCH = Enemy(
    "matriarch",
    124,
    (
        _move(Summon("bat"), damage=10),
        _move(Wound(5), Heal(10)),
        Move(7, hits=3),
        _move(Gain(STRENGTH, 3, everyone=True), damage=13),
    ),
)
YETI = Enemy("yeti", 75, (Move(16), Move(8, hits=2), _move(Inflict(WEAK, 1), damage=10)), statuses={SPITE: 1})
PENGUIN = Enemy(
    "penguin", 27, (Move(6), Move(3, block=3), Move(2, hits=2)), (40, 30, 30), statuses={GRIEF: 5}
)
ICICLE = Enemy("icicle", 33, (WAIT, WAIT, _move(Leave(), damage=26)))
SNOWMAN = Enemy("snowman", 49, (_move(Create(FROST, 2, in_hand=False), damage=6), Move(10)))
HARPY = Enemy("harpy", 37, (_move(Gain(MIST, 2), damage=8), Move(3, hits=2)), statuses={MIST: 2})
SHADE = Enemy("shade", 41, (_move(Dispel(STARLIGHT), Dispel(STRENGTH), damage=6), Move(11)))
WALRUS = Enemy("walrus", 53, (Move(8, block=5), Move(12, block=3)), statuses={BULWARK: 1})
FOX = Enemy(
    "fox",
    39,
    (_move(Steal(15), damage=9), _move(Cleanse(), damage=10), _move(Steal(45), Leave())),
    statuses={WARD: 1},
)
CLOUD = Enemy("cloud", 53, (_move(Gain(FERVOUR, 3)), Move(8)), loop_from=1)
MAMMOTH = Enemy("mammoth", 132, (Move(14), Move(block=7), Move(24)), statuses={RAGE: 1})
ORACLE = Enemy(
    "oracle", 112, (_move(Inflict(RUIN, 1), damage=9), Move(18), Move(7, hits=3)), statuses={ENVY: 3}
)
GARGOYLE = Enemy(
    "gargoyle",
    109,
    (Move(17), Move(9, block=7), _move(Wound(4), damage=10)),
    statuses={RESTLESS: 3, REGROWTH: 4},
)
FROST_KING = Enemy(
    "frost_king",
    192,
    (
        _move(Create(FROST, 2, in_hand=False), damage=12),
        Move(7, hits=3),
        _move(Cleanse(), Gain(STRENGTH, 4), block=8),
        Move(30),
    ),
)
ROC = Enemy(
    "roc",
    186,
    (_move(Cleanse(), damage=13), _move(Gain(STRENGTH, 3), Gain(MIST, 2), damage=8), Move(8, hits=3)),
    statuses={WARY: 1},
)
VOID = Enemy(
    "void",
    190,
    (
        _move(Inflict(RUIN, 1), damage=14),
        Move(20),
        _move(Dispel(STRENGTH), Dispel(STARLIGHT), Shatter(), Gain(STRENGTH, 4)),
        Move(8, hits=3),
    ),
)

CAVES = Act(
    fights={
        1: ((TROLL,), (GEODE,), (BEETLE, BAT), (TOAD, BAT), (NEWT, MOTH), (BAT, SPIDER)),
        5: ((BEETLE, LEECH), (MOLE, TOAD), (BAT, NEWT, BAT), (SPIDER, MOTH), (LEECH, MOLE), (BAT, TROLL)),
    },
    elites=((MINOTAUR,), (URCHIN,), (ALCHEMIST,)),
    bosses=((GOLEM,), (MATRIARCH,)),
)
SUMMIT = Act(
    fights={
        1: ((YETI,), (PENGUIN, PENGUIN, PENGUIN), (SNOWMAN, ICICLE), (HARPY, FOX), (WALRUS, PENGUIN)),
        5: ((SHADE, HARPY), (CLOUD, WALRUS), (ICICLE, YETI), (FOX, SHADE), (PENGUIN, SNOWMAN, PENGUIN)),
    },
    elites=((MAMMOTH,), (ORACLE,), (GARGOYLE,)),
    bosses=((FROST_KING,), (ROC,), (VOID,)),
)
