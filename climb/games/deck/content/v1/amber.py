"""Amber, the smith, wins by strength and many hits, by a wall of block, or by burning her own cards."""

from climb.games.deck.content.v1.keywords import (
    ASH_COAT,
    BURNT,
    CINDERS,
    CLANG,
    EXPOSED,
    FERVOUR,
    GRIT,
    OWN_BLOCK,
    OWN_STRENGTH,
    PLATING,
    THORNS,
    UPDRAFT,
    WOUNDED,
)
from climb.games.deck.rules.effects import (
    Bleed,
    Block,
    BurnHand,
    Damage,
    Draw,
    Energy,
    Gain,
    If,
    Inflict,
    Multiply,
    Scrap,
)
from climb.games.deck.rules.model import card, shelf
from climb.games.deck.rules.statuses import BULWARK, PRIMED, STRENGTH, VULNERABLE, WEAK

# fmt: off
CARDS = shelf(
    "amber", "basic",
    card("dent", "attack", 2, [Damage(9), Inflict(VULNERABLE, 2)], [Damage(12), Inflict(VULNERABLE, 3)]),
    card("stoke", "buff", 1, [Gain(STRENGTH, 1), Block(3)], [Gain(STRENGTH, 2), Block(3)]),
) + shelf(
    "amber", "common",
    card("tap_tap", "attack", 1, [Damage(5, hits=2)], [Damage(5, hits=3)]),
    card("sparks", "attack", 1, [Damage(7, everyone=True)], [Damage(10, everyone=True)]),
    card("lid_bash", "attack", 1, [Damage(1, OWN_BLOCK, base=3)], [Damage(1, OWN_BLOCK, base=7)]),
    card("tongs", "attack", 1, [Damage(5), Block(5)], [Damage(7), Block(7)]),
    card("hot_iron", "attack", 1, [Bleed(1), Damage(12)], [Bleed(1), Damage(16)]),
    card("slag", "attack", 1, [Damage(10), Scrap(1)], [Damage(14), Scrap(1)]),
    card("quench", "defend", 1, [Block(9), Scrap(1)], [Block(12), Scrap(1)]),
    card("anvil", "defend", 2, [Block(14)], [Block(19)], keeps=True),
    card("rivets", "defend", 1, [Block(5), Gain(THORNS, 1)], [Block(7), Gain(THORNS, 2)]),
    card("bellows", "draw", 1, [Scrap(1), Draw(2)], [Scrap(1), Draw(3)], quick=True, burns=True),
    card("roar", "debuff", 1, [Inflict(WEAK, 2, everyone=True), Inflict(VULNERABLE, 2, everyone=True)],
         [Inflict(WEAK, 4, everyone=True), Inflict(VULNERABLE, 4, everyone=True)], burns=True),
) + shelf(
    "amber", "uncommon",
    card("sledge", "attack", 2, [Damage(3, OWN_STRENGTH, base=15)], [Damage(5, OWN_STRENGTH, base=17)]),
    card("drumroll", "attack", 2, [Damage(4, hits=4)], [Damage(4, hits=5)]),
    card("fault_line", "attack", 1, [Damage(8), If(EXPOSED, Energy(1))],
         [Damage(12), If(EXPOSED, Energy(1))]),
    card("ash_fall", "attack", 1, [Damage(3, BURNT, base=7)], [Damage(4, BURNT, base=9)]),
    card("last_stand", "defend", 1, [Block(8), If(WOUNDED, Block(8))], [Block(11), If(WOUNDED, Block(11))]),
    card("overheat", "buff", 1, [Bleed(2), Energy(2), Draw(1)], [Bleed(2), Energy(2), Draw(2)], quick=True),
    card("white_heat", "buff", 1, [Gain(PRIMED, 1), Draw(1)], [Gain(PRIMED, 2), Draw(1)]),
    card("temper", "power", 1, [Gain(STRENGTH, 2)], [Gain(STRENGTH, 3)]),
    card("iron_skin", "power", 1, [Gain(PLATING, 4)], [Gain(PLATING, 6)]),
    card("cinders", "power", 1, [Gain(CINDERS, 5), Scrap(1)], [Gain(CINDERS, 8), Scrap(1)]),
    card("ash_coat", "power", 1, [Gain(ASH_COAT, 4), Scrap(1)], [Gain(ASH_COAT, 6), Scrap(1)]),
    card("grit", "power", 1, [Gain(GRIT, 1), Bleed(1)], [Gain(GRIT, 2), Bleed(1)], quick=True),
) + shelf(
    "amber", "rare",
    card("bonfire", "attack", 2, [BurnHand(Damage(8))], [BurnHand(Damage(11))], burns=True),
    card("meteor", "attack", 3, [Damage(24, everyone=True)], [Damage(32, everyone=True)]),
    card("reforge", "buff", 1, [Gain(STRENGTH, 1), Multiply(STRENGTH, 2)],
         [Gain(STRENGTH, 2), Multiply(STRENGTH, 2)], burns=True),
    card("furnace", "power", 2, [Gain(FERVOUR, 2)], [Gain(FERVOUR, 3)]),
    card("rampart", "power", 2, [Gain(BULWARK, 1), Block(10)], plus_cost=1),
    card("great_bell", "power", 1, [Gain(CLANG, 4)], [Gain(CLANG, 6)]),
    card("updraft", "power", 1, [Gain(UPDRAFT, 1), Scrap(1)], [Gain(UPDRAFT, 2), Scrap(1)], quick=True),
)
# fmt: on
