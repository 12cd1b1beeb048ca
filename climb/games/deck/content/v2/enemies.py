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


FIRST_BOSSES = ((_grown(v1.WARDEN, 148, 10, 4, 0, 24),), (_grown(v1.WYRM, 115, 10, 7, 0, 15),))
"""Version 1's, made up for the potions and the better cards."""

WAIT = Move()

BEETLE = Enemy("beetle", 33, (Move(8), Move(6, block=4)), statuses={CARAPACE: 2})
TOAD = Enemy("toad", 40, (Move(9), _move(Cleanse(), block=5), _move(Inflict(POISON, 3), damage=6)))
BAT = Enemy("bat", 16, (_move(Wound(3)), Move(2, hits=2)), odds=(50, 50))
NEWT = Enemy("newt", 36, (Move(7), Move(3, hits=2)), statuses={SCAVENGER: 1})
MOLE = Enemy("mole", 33, (Move(9), _move(Shatter(), damage=7)), statuses={WARY: 1})
MOTH = Enemy("moth", 28, (_move(Inflict(WEAK, 1), damage=5), Move(8)), statuses={ENVY: 3})
TROLL = Enemy("troll", 66, (Move(13), Move(7, hits=2), Move(block=6)), statuses={REGROWTH: 5})
LEECH = Enemy("leech", 30, (_move(Dispel(STRENGTH), damage=6), _move(Heal(6), damage=8)))
GEODE = Enemy("geode", 64, (Move(block=7), Move(block=7), Move(28)))
SPIDER = Enemy(
    "spider", 33, (_move(Create(GOO, 2, in_hand=False), damage=5), Move(9)), statuses={RESTLESS: 2}
)
MINOTAUR = Enemy(
    "minotaur",
    98,
    (_move(Shatter(), Inflict(VULNERABLE, 1), damage=8), Move(15), _move(Gain(STRENGTH, 3), block=6)),
)
URCHIN = Enemy("urchin", 90, (Move(11), Move(5, hits=3), Move(7, block=6)), statuses={NEEDLES: 1})
ALCHEMIST = Enemy(
    "alchemist", 87, (_move(Inflict(POISON, 5), damage=7), Move(14), _move(Cleanse(), Gain(STRENGTH, 3)))
)
GOLEM = Enemy(
    "golem",
    122,
    (Move(11), _move(Gain(STRENGTH, 3), block=9), Move(5, hits=3), _move(Shatter(), damage=18)),
    statuses={CARAPACE: 1},
)
MATRIARCH = Enemy(
    "matriarch",
    113,
    (
        _move(Summon("bat"), damage=8),
        _move(Wound(5), Heal(10)),
        Move(5, hits=3),
        _move(Gain(STRENGTH, 3, everyone=True), damage=10),
    ),
)
YETI = Enemy("yeti", 72, (Move(14), Move(7, hits=2), _move(Inflict(WEAK, 1), damage=9)), statuses={SPITE: 1})
PENGUIN = Enemy(
    "penguin", 26, (Move(5), Move(3, block=3), Move(2, hits=2)), (40, 30, 30), statuses={GRIEF: 5}
)
ICICLE = Enemy("icicle", 32, (WAIT, WAIT, _move(Leave(), damage=23)))
SNOWMAN = Enemy("snowman", 47, (_move(Create(FROST, 2, in_hand=False), damage=5), Move(9)))
HARPY = Enemy("harpy", 36, (_move(Gain(MIST, 2), damage=7), Move(3, hits=2)), statuses={MIST: 2})
SHADE = Enemy("shade", 40, (_move(Dispel(STARLIGHT), Dispel(STRENGTH), damage=5), Move(10)))
WALRUS = Enemy("walrus", 51, (Move(7, block=5), Move(11, block=3)), statuses={BULWARK: 1})
FOX = Enemy(
    "fox",
    38,
    (_move(Steal(15), damage=8), _move(Cleanse(), damage=9), _move(Steal(45), Leave())),
    statuses={WARD: 1},
)
CLOUD = Enemy("cloud", 51, (_move(Gain(FERVOUR, 3)), Move(7)), loop_from=1)
MAMMOTH = Enemy("mammoth", 126, (Move(12), Move(block=7), Move(21)), statuses={RAGE: 1})
ORACLE = Enemy(
    "oracle", 107, (_move(Inflict(RUIN, 1), damage=8), Move(16), Move(6, hits=3)), statuses={ENVY: 3}
)
GARGOYLE = Enemy(
    "gargoyle",
    104,
    (Move(15), Move(8, block=7), _move(Wound(4), damage=9)),
    statuses={RESTLESS: 3, REGROWTH: 4},
)
FROST_KING = Enemy(
    "frost_king",
    183,
    (
        _move(Create(FROST, 2, in_hand=False), damage=10),
        Move(6, hits=3),
        _move(Cleanse(), Gain(STRENGTH, 4), block=8),
        Move(26),
    ),
)
ROC = Enemy(
    "roc",
    177,
    (_move(Cleanse(), damage=11), _move(Gain(STRENGTH, 3), Gain(MIST, 2), damage=7), Move(7, hits=3)),
    statuses={WARY: 1},
)
VOID = Enemy(
    "void",
    181,
    (
        _move(Inflict(RUIN, 1), damage=12),
        Move(17),
        _move(Dispel(STRENGTH), Dispel(STARLIGHT), Shatter(), Gain(STRENGTH, 4)),
        Move(7, hits=3),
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
