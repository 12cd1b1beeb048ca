"""The statuses, tokens and measures that version 1's cards, relics and enemies share."""

from climb.games.deck.rules.effects import (
    Blast,
    Bleed,
    Create,
    Damage,
    Draw,
    Energy,
    Gain,
    Inflict,
    Shield,
    Sting,
)
from climb.games.deck.rules.model import COLOURLESS, Card, Measure, Status, card
from climb.games.deck.rules.statuses import (
    BULWARK,
    MIST,
    POISE,
    PRIMED,
    STRENGTH,
    VEIL,
    VULNERABLE,
    WARD,
    WEAK,
)

DART = card("dart", "attack", 1, [Damage(3)], [Damage(5)], burns=True, quick=True)(COLOURLESS, "token")
GOO = Card("goo", "curse", 1, (), rarity="token", burns=True)

POISON = Status("poison", harmful=True, when="turn_start", react=Bleed(1), fades="turn_start")
THORNS = Status("thorns", when="struck", react=Sting(1))
PLATING = Status("plating", when="turn_end", react=Shield(1))
CHARGED = Status("charged", when="turn_start", react=Energy(1), fades="turn_start", fades_whole=True)
FERVOUR = Status("fervour", when="turn_end", react=Gain(STRENGTH, 1))
GRIT = Status("grit", when="bleed", react=Gain(STRENGTH, 1))
CINDERS = Status("cinders", when="burn", react=Blast(1))
ASH_COAT = Status("ash_coat", when="burn", react=Shield(1))
UPDRAFT = Status("updraft", when="burn", react=Draw(1))
CLANG = Status("clang", when="block", react=Blast(1))
MIASMA = Status("miasma", when="turn_start", react=Inflict(POISON, 1, everyone=True))
VENOM = Status("venom", when="strike", react=Inflict(POISON, 1))
QUIVER = Status("quiver", when="turn_start", react=Create(DART, 1))
FLOW = Status("flow", when="card", react=Shield(1))
WHIRL = Status("whirl", when="card", react=Blast(1))
INSIGHT = Status("insight", when="turn_start", react=Draw(1))
RAGE = Status("rage", when="struck", react=Gain(STRENGTH, 1))
SPITE = Status("spite", when="skill", react=Gain(STRENGTH, 1))
GRIEF = Status("grief", when="death", react=Gain(STRENGTH, 1))

STATUSES = (
    STRENGTH, WEAK, VULNERABLE, PRIMED, MIST, VEIL, POISE, BULWARK, WARD, POISON, THORNS, PLATING, CHARGED,
    FERVOUR, GRIT, CINDERS, ASH_COAT, UPDRAFT, CLANG, MIASMA, VENOM, QUIVER, FLOW, WHIRL, INSIGHT, RAGE,
    SPITE, GRIEF,
)  # fmt: skip

DISCARDS = Measure("discards")
BURNT = Measure("burnt")
PLAYED = Measure("played")
OWN_BLOCK = Measure("block")
OWN_STRENGTH = Measure("strength", STRENGTH)
UNGUARDED = Measure("unguarded")
FIRST = Measure("first")
WOUNDED = Measure("wounded")
POISONED = Measure("poison", POISON, of_target=True)
EXPOSED = Measure("vulnerable", VULNERABLE, of_target=True)
SLAIN = Measure("slain", of_target=True)

MEASURES = (
    DISCARDS, BURNT, PLAYED, OWN_BLOCK, OWN_STRENGTH, UNGUARDED, FIRST, WOUNDED, POISONED, EXPOSED, SLAIN,
)  # fmt: skip
