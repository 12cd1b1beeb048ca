"""Enemies, each with one question to ask of a deck, and the groups that they come in."""

from climb.games.deck.content.v1.keywords import FERVOUR, GOO, GRIEF, POISON, RAGE, SPITE, THORNS
from climb.games.deck.rules.effects import Create, Gain, Inflict, Leave, Rally, Steal, Summon
from climb.games.deck.rules.model import Effect, Enemy, Move
from climb.games.deck.rules.statuses import BULWARK, MIST, STRENGTH, VULNERABLE, WARD, WEAK

WAIT = Move()


def _move(*effects: Effect, damage: int = 0, hits: int = 1, block: int = 0) -> Move:
    return Move(damage, hits, block, effects)


LOUT = Enemy("lout", 34, (Move(12), Move(block=8), _move(Gain(STRENGTH, 3))), odds=(60, 25, 15))
MITE = Enemy("mite", 10, (Move(4), Move(2, hits=2), _move(Gain(STRENGTH, 1))), odds=(50, 30, 20))
BURR = Enemy("burr", 24, (Move(7), _move(Gain(THORNS, 1), block=5), Move(9)), statuses={THORNS: 2})
CHANTER = Enemy("chanter", 42, (_move(Gain(FERVOUR, 2)), Move(6)), loop_from=1)
SNAIL = Enemy("snail", 26, (Move(block=10), Move(9, block=5), Move(12)), statuses={BULWARK: 1})
PUFFCAP = Enemy(
    "puffcap",
    22,
    (_move(Inflict(VULNERABLE, 2)), _move(Inflict(POISON, 3), damage=4), _move(Inflict(WEAK, 2), damage=6)),
)
FUSE = Enemy("fuse", 26, (WAIT, WAIT, _move(Leave(), damage=24)))
MENDER = Enemy("mender", 20, (_move(Gain(STRENGTH, 2, everyone=True)), _move(Rally(8), damage=4)))
MAGPIE = Enemy(
    "magpie", 32, (_move(Steal(12), damage=8), _move(Steal(12), damage=9), _move(Steal(40), Leave()))
)
WISP = Enemy("wisp", 17, (Move(3, hits=2), _move(Gain(MIST, 2), damage=7)), statuses={MIST: 3})
SLIME = Enemy("slime", 36, (_move(Create(GOO, 2, in_hand=False), damage=7), Move(11)))
HOUND = Enemy("hound", 21, (Move(6), Move(3, hits=2), Move(4, block=4)), (45, 35, 20), statuses={GRIEF: 4})

RAM = Enemy("ram", 64, (Move(9), Move(block=8), Move(18)), statuses={RAGE: 1})
OWL = Enemy("owl", 62, (_move(Inflict(WEAK, 1), damage=6), Move(10), Move(12)), statuses={SPITE: 1})
QUEEN = Enemy(
    "queen",
    58,
    (_move(Summon("mite"), damage=6), _move(Gain(STRENGTH, 1, everyone=True), block=8), Move(10)),
)

WARDEN = Enemy(
    "warden",
    118,
    (
        _move(Inflict(VULNERABLE, 1), damage=8),
        Move(3, hits=3),
        _move(Gain(STRENGTH, 2), block=12),
        Move(20),
    ),
    statuses={WARD: 1},
)
WYRM = Enemy(
    "wyrm",
    105,
    (
        _move(Create(GOO, 2, in_hand=False), damage=9),
        Move(6, hits=2),
        _move(Gain(MIST, 3), Gain(STRENGTH, 2), Inflict(POISON, 3)),
        _move(Inflict(WEAK, 1), damage=14),
    ),
    statuses={MIST: 3},
)

FIGHTS = {
    1: ((LOUT,), (MITE, MITE, MITE), (CHANTER,), (SLIME,), (SNAIL,), (MAGPIE,), (BURR, MITE)),
    4: ((HOUND, HOUND), (LOUT, PUFFCAP), (FUSE, BURR), (SNAIL, MENDER), (WISP, SLIME), (MAGPIE, MITE, MITE)),
    8: ((CHANTER, SNAIL), (HOUND, MENDER, HOUND), (WISP, PUFFCAP, WISP), (FUSE, LOUT), (BURR, SLIME, MITE)),
}
ELITES = ((RAM,), (OWL,), (MITE, QUEEN))
BOSSES = ((WARDEN,), (WYRM,))
