"""Jade's new cards, for poison, for darts and for long turns."""

from climb.games.deck.content.v1.keywords import BURNT, DART, PLAYED, POISON, SLAIN, THORNS
from climb.games.deck.content.v2.keywords import ATTACKING, LAST, OWN_THORNS, PARRY, RUIN, TEMPO, WEAKENED
from climb.games.deck.rules.effects import (
    Block,
    Cleanse,
    Create,
    Damage,
    Draw,
    Energy,
    Gain,
    Heal,
    If,
    Inflict,
)
from climb.games.deck.rules.model import card, shelf
from climb.games.deck.rules.statuses import POISE, WEAK

# fmt: off
CARDS = shelf(
    "jade", "common",
    card("sap", "attack", 1, [Damage(9), Inflict(WEAK, 2)], [Damage(11), Inflict(WEAK, 3)]),
    card("snare", "attack", 1, [Damage(11), If(WEAKENED, Create(DART, 3)), Block(3)],
         [Damage(14), If(WEAKENED, Create(DART, 4)), Block(4)]),
    card("spore", "debuff", 1, [Inflict(POISON, 3)], [Inflict(POISON, 5)], quick=True),
    card("willow", "defend", 1, [Block(5)], [Block(8)], quick=True),
    card("bitter_tea", "defend", 1, [Block(6), Inflict(POISON, 3)], [Block(8), Inflict(POISON, 4)]),
    card("last_leaf", "defend", 1, [Block(7), If(LAST, Draw(3))], [Block(10), If(LAST, Draw(3))]),
) + shelf(
    "jade", "uncommon",
    card("canker", "debuff", 1, [Inflict(RUIN, 3), Inflict(WEAK, 1)], [Inflict(RUIN, 5), Inflict(WEAK, 1)],
         quick=True),
    card("backlash", "debuff", 1, [Inflict(POISON, 4), If(ATTACKING, Inflict(POISON, 4))],
         [Inflict(POISON, 5), If(ATTACKING, Inflict(POISON, 6))]),
    card("harvest", "attack", 1, [Damage(13), Block(3), If(SLAIN, Heal(5))],
         [Damage(16), Block(4), If(SLAIN, Heal(7))]),
    card("rattle", "attack", 1, [Damage(4, hits=5)], [Damage(4, hits=7)]),
    card("seed_pod", "draw", 1, [Create(DART, 2)], [Create(DART, 3)], quick=True, keeps=True),
    card("footwork", "defend", 1, [Block(2, PLAYED, base=7)], [Block(3, PLAYED, base=8)]),
    card("rhythm", "power", 1, [Gain(TEMPO, 2)], [Gain(TEMPO, 3)]),
    card("thicket", "attack", 1, [Damage(2, OWN_THORNS, base=9), Gain(THORNS, 1)],
         [Damage(3, OWN_THORNS, base=10), Gain(THORNS, 1)]),
    card("poultice", "defend", 1, [Cleanse(), Block(9)], [Cleanse(), Block(13)], keeps=True),
) + shelf(
    "jade", "rare",
    card("blight", "debuff", 2, [Inflict(POISON, 8, everyone=True), Inflict(WEAK, 2, everyone=True)],
         [Inflict(POISON, 11, everyone=True), Inflict(WEAK, 2, everyone=True)]),
    card("pincushion", "attack", 1, [Damage(2, BURNT, base=11)], [Damage(3, BURNT, base=11)]),
    card("spring_tide", "draw", 1, [Energy(2), Create(DART, 2)], [Energy(3), Create(DART, 3)], burns=True),
    card("lotus", "power", 1, [Gain(POISE, 1), Gain(PARRY, 1)], [Gain(POISE, 2), Gain(PARRY, 1)]),
)
# fmt: on
