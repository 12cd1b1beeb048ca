"""Jade, the herbalist, wins by poison, by a hail of darts, or by playing many cards in one turn."""

from climb.games.deck.content.v1.keywords import (
    CHARGED,
    DART,
    FIRST,
    FLOW,
    INSIGHT,
    MIASMA,
    PLAYED,
    POISON,
    POISONED,
    QUIVER,
    THORNS,
    VENOM,
    WHIRL,
)
from climb.games.deck.rules.effects import Block, Create, Damage, Draw, Energy, Gain, If, Inflict, Multiply
from climb.games.deck.rules.model import card, shelf
from climb.games.deck.rules.statuses import POISE, STRENGTH, VEIL, VULNERABLE, WEAK

# fmt: off
CARDS = shelf(
    "jade", "basic",
    card("nettle", "debuff", 1, [Inflict(POISON, 4)], [Inflict(POISON, 6)]),
    card("sidestep", "defend", 1, [Block(5), Inflict(WEAK, 1)], [Block(7), Inflict(WEAK, 2)]),
) + shelf(
    "jade", "common",
    card("barb", "attack", 1, [Damage(5), Inflict(POISON, 3)], [Damage(7), Inflict(POISON, 4)]),
    card("flick", "attack", 1, [Damage(6)], [Damage(9)], quick=True),
    card("leaf_gale", "attack", 1, [Damage(4, hits=2, everyone=True)], [Damage(4, hits=3, everyone=True)]),
    card("ambush", "attack", 1, [Damage(8), If(FIRST, Inflict(VULNERABLE, 2))],
         [Damage(11), If(FIRST, Inflict(VULNERABLE, 3))]),
    card("prune", "attack", 1, [Damage(8), If(POISONED, Draw(2))], [Damage(12), If(POISONED, Draw(2))]),
    card("blowpipe", "draw", 1, [Create(DART, 3)], [Create(DART, 4)]),
    card("hedge", "defend", 1, [Block(6), Create(DART, 1)], [Block(7), Create(DART, 2)]),
    card("tumble", "defend", 1, [Block(6), Draw(2)], [Block(9), Draw(2)]),
    card("take_root", "defend", 1, [Block(6), Gain(CHARGED, 1)], [Block(9), Gain(CHARGED, 1)]),
    card("pollen", "debuff", 1, [Inflict(POISON, 3, everyone=True), Inflict(WEAK, 1, everyone=True)],
         [Inflict(POISON, 4, everyone=True), Inflict(WEAK, 2, everyone=True)]),
    card("forage", "draw", 1, [Draw(3)], [Draw(4)], quick=True, burns=True),
) + shelf(
    "jade", "uncommon",
    card("flourish", "attack", 1, [Damage(3, PLAYED, base=4)], [Damage(4, PLAYED, base=6)]),
    card("wilt", "attack", 1, [Damage(1, POISONED, base=5)], [Damage(2, POISONED, base=5)]),
    card("vine_lash", "attack", 2, [Damage(14), Inflict(WEAK, 2)], [Damage(18), Inflict(WEAK, 3)]),
    card("antidote", "defend", 1, [Block(1, POISONED, base=5)], [Block(1, POISONED, base=9)]),
    card("dawn_fog", "defend", 1, [Gain(VEIL, 1)], [Gain(VEIL, 2)], quick=True, keeps=True, burns=True),
    card("hemlock", "debuff", 2, [Inflict(POISON, 10)], [Inflict(POISON, 14)]),
    card("green_tea", "buff", 1, [Energy(1), Draw(1)], [Energy(2), Draw(1)], quick=True, burns=True),
    card("miasma", "power", 1, [Gain(MIASMA, 2)], [Gain(MIASMA, 3)]),
    card("quiver", "power", 1, [Gain(QUIVER, 1), Create(DART, 1)], [Gain(QUIVER, 2), Create(DART, 1)]),
    card("bamboo", "power", 1, [Gain(POISE, 2), Block(2)], [Gain(POISE, 3), Block(2)]),
    card("bramble", "power", 1, [Gain(THORNS, 4)], [Gain(THORNS, 6)]),
    card("whetstone", "power", 1, [Gain(STRENGTH, 1), Create(DART, 2)], [Gain(STRENGTH, 2), Create(DART, 2)]),
) + shelf(
    "jade", "rare",
    card("full_bloom", "debuff", 1, [Inflict(POISON, 2), Multiply(POISON, 2)],
         [Inflict(POISON, 2), Multiply(POISON, 3)], burns=True),
    card("monsoon", "draw", 2, [Create(DART, 5), Block(6)], [Create(DART, 6), Block(10)]),
    card("viper", "power", 2, [Gain(VENOM, 2)], plus_cost=1),
    card("river_step", "power", 2, [Gain(FLOW, 2)], plus_cost=1),
    card("cyclone", "power", 2, [Gain(WHIRL, 2)], [Gain(WHIRL, 3)]),
    card("clear_mind", "power", 1, [Gain(INSIGHT, 1), Draw(2)], [Gain(INSIGHT, 2), Draw(2)], quick=True),
)
# fmt: on
