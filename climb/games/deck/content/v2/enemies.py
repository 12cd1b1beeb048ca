"""The enemies of the caves and of the summit. Each punishes one kind of deck."""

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


WAIT = Move()

BEETLE = Enemy("beetle", 32, (Move(7), Move(5, block=4)), statuses={CARAPACE: 2})
TOAD = Enemy("toad", 38, (Move(8), _move(Cleanse(), block=5), _move(Inflict(POISON, 3), damage=5)))
BAT = Enemy("bat", 16, (_move(Wound(3)), Move(2, hits=2)), odds=(50, 50))
NEWT = Enemy("newt", 34, (Move(6), Move(3, hits=2)), statuses={SCAVENGER: 1})
MOLE = Enemy("mole", 32, (Move(8), _move(Shatter(), damage=6)), statuses={WARY: 1})
MOTH = Enemy("moth", 27, (_move(Inflict(WEAK, 1), damage=4), Move(7)), statuses={ENVY: 3})
TROLL = Enemy("troll", 63, (Move(11), Move(6, hits=2), Move(block=6)), statuses={REGROWTH: 5})
LEECH = Enemy("leech", 29, (_move(Dispel(STRENGTH), damage=5), _move(Heal(6), damage=7)))
GEODE = Enemy("geode", 61, (Move(block=7), Move(block=7), Move(24)))
SPIDER = Enemy(
    "spider", 32, (_move(Create(GOO, 2, in_hand=False), damage=4), Move(8)), statuses={RESTLESS: 2}
)
MINOTAUR = Enemy(
    "minotaur",
    92,
    (_move(Shatter(), Inflict(VULNERABLE, 1), damage=7), Move(13), _move(Gain(STRENGTH, 3), block=6)),
)
URCHIN = Enemy("urchin", 84, (Move(9), Move(4, hits=3), Move(6, block=6)), statuses={NEEDLES: 1})
ALCHEMIST = Enemy(
    "alchemist", 82, (_move(Inflict(POISON, 5), damage=6), Move(12), _move(Cleanse(), Gain(STRENGTH, 3)))
)
GOLEM = Enemy(
    "golem",
    114,
    (Move(9), _move(Gain(STRENGTH, 3), block=9), Move(4, hits=3), _move(Shatter(), damage=15)),
    statuses={CARAPACE: 1},
)
MATRIARCH = Enemy(
    "matriarch",
    106,
    (
        _move(Summon("bat"), damage=7),
        _move(Wound(5), Heal(10)),
        Move(4, hits=3),
        _move(Gain(STRENGTH, 3, everyone=True), damage=8),
    ),
)
YETI = Enemy("yeti", 69, (Move(12), Move(6, hits=2), _move(Inflict(WEAK, 1), damage=8)), statuses={SPITE: 1})
PENGUIN = Enemy(
    "penguin", 25, (Move(4), Move(3, block=3), Move(2, hits=2)), (40, 30, 30), statuses={GRIEF: 5}
)
ICICLE = Enemy("icicle", 31, (WAIT, WAIT, _move(Leave(), damage=20)))
SNOWMAN = Enemy("snowman", 45, (_move(Create(FROST, 2, in_hand=False), damage=4), Move(8)))
HARPY = Enemy("harpy", 34, (_move(Gain(MIST, 2), damage=6), Move(3, hits=2)), statuses={MIST: 2})
SHADE = Enemy("shade", 38, (_move(Dispel(STARLIGHT), Dispel(STRENGTH), damage=4), Move(9)))
WALRUS = Enemy("walrus", 49, (Move(6, block=5), Move(10, block=3)), statuses={BULWARK: 1})
FOX = Enemy(
    "fox",
    36,
    (_move(Steal(15), damage=7), _move(Cleanse(), damage=8), _move(Steal(45), Leave())),
    statuses={WARD: 1},
)
CLOUD = Enemy("cloud", 49, (_move(Gain(FERVOUR, 3)), Move(6)), loop_from=1)
MAMMOTH = Enemy("mammoth", 118, (Move(10), Move(block=7), Move(18)), statuses={RAGE: 1})
ORACLE = Enemy(
    "oracle", 100, (_move(Inflict(RUIN, 1), damage=7), Move(14), Move(5, hits=3)), statuses={ENVY: 3}
)
GARGOYLE = Enemy(
    "gargoyle",
    98,
    (Move(13), Move(7, block=7), _move(Wound(4), damage=8)),
    statuses={RESTLESS: 3, REGROWTH: 4},
)
FROST_KING = Enemy(
    "frost_king",
    172,
    (
        _move(Create(FROST, 2, in_hand=False), damage=8),
        Move(5, hits=3),
        _move(Cleanse(), Gain(STRENGTH, 4), block=8),
        Move(22),
    ),
)
ROC = Enemy(
    "roc",
    166,
    (_move(Cleanse(), damage=9), _move(Gain(STRENGTH, 3), Gain(MIST, 2), damage=6), Move(6, hits=3)),
    statuses={WARY: 1},
)
VOID = Enemy(
    "void",
    170,
    (
        _move(Inflict(RUIN, 1), damage=10),
        Move(14),
        _move(Dispel(STRENGTH), Dispel(STARLIGHT), Shatter(), Gain(STRENGTH, 4)),
        Move(6, hits=3),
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
