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
    Measure,
    Shield,
    Sting,
)
from climb.games.deck.rules.model import COLOURLESS, Card, Status, card
from climb.games.deck.rules.statuses import STRENGTH, VULNERABLE

DART = card("dart", "attack", 1, [Damage(3)], [Damage(5)], burns=True, quick=True)(COLOURLESS, "token")
GOO = Card("goo", "curse", 1, (), rarity="token", burns=True)


def _stronger(amount: int) -> Gain:
    return Gain(STRENGTH, amount)


POISON = Status("poison", harmful=True, when="turn_start", react=Bleed, fades="turn_start")
THORNS = Status("thorns", when="struck", react=Sting)
PLATING = Status("plating", when="turn_end", react=Shield)
CHARGED = Status("charged", when="turn_start", react=Energy, fades="turn_start", fades_whole=True)
FERVOUR = Status("fervour", when="turn_end", react=_stronger)
GRIT = Status("grit", when="bleed", react=_stronger)
CINDERS = Status("cinders", when="burn", react=Blast)
ASH_COAT = Status("ash_coat", when="burn", react=Shield)
UPDRAFT = Status("updraft", when="burn", react=Draw)
CLANG = Status("clang", when="block", react=Blast)
MIASMA = Status("miasma", when="turn_start", react=lambda n: Inflict(POISON, n, everyone=True))
VENOM = Status("venom", when="strike", react=lambda n: Inflict(POISON, n))
QUIVER = Status("quiver", when="turn_start", react=lambda n: Create(DART, n))
FLOW = Status("flow", when="card", react=Shield)
WHIRL = Status("whirl", when="card", react=Blast)
INSIGHT = Status("insight", when="turn_start", react=Draw)
RAGE = Status("rage", when="struck", react=_stronger)
SPITE = Status("spite", when="skill", react=_stronger)
GRIEF = Status("grief", when="death", react=_stronger)

DISCARDS = Measure("discards", lambda battle, _: len(battle.fight.discard))
BURNT = Measure("burnt", lambda battle, _: len(battle.fight.burnt))
PLAYED = Measure("played", lambda battle, _: battle.fight.played)
OWN_BLOCK = Measure("block", lambda battle, _: battle.player.block)
OWN_STRENGTH = Measure("strength", lambda battle, _: battle.player.statuses.get(STRENGTH, 0))
UNGUARDED = Measure("unguarded", lambda battle, _: not battle.player.block)
FIRST = Measure("first", lambda battle, _: not battle.fight.played)
WOUNDED = Measure("wounded", lambda battle, _: battle.player.hp * 2 <= battle.player.max_hp)
POISONED = Measure("poison", lambda _, target: target.statuses.get(POISON, 0), of_target=True)
EXPOSED = Measure("vulnerable", lambda _, target: VULNERABLE in target.statuses, of_target=True)
SLAIN = Measure("slain", lambda _, target: target.hp <= 0, of_target=True)
