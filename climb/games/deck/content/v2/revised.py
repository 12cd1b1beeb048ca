"""Cards and relics of version 1 that have other numbers in version 2. Their ids stay the same."""

from climb.games.deck.content.v1.keywords import (
    ASH_COAT,
    CLANG,
    DART,
    DISCARDS,
    EXPOSED,
    FIRST,
    FLOW,
    INSIGHT,
    MIASMA,
    OWN_BLOCK,
    POISON,
    POISONED,
    QUIVER,
    THORNS,
    UPDRAFT,
    VENOM,
)
from climb.games.deck.rules.changes import Gold
from climb.games.deck.rules.effects import (
    Bleed,
    Block,
    BurnHand,
    Create,
    Damage,
    Draw,
    Energy,
    Gain,
    Heal,
    If,
    Inflict,
    Multiply,
    Scrap,
    Shield,
)
from climb.games.deck.rules.model import COLOURLESS, Relic, card, shelf
from climb.games.deck.rules.statuses import BULWARK, STRENGTH, VEIL, VULNERABLE, WEAK

# fmt: off
CARDS = shelf(
    COLOURLESS, "common",
    card("rockslide", "attack", 1, [Damage(1, DISCARDS, base=5)], [Damage(1, DISCARDS, base=9)], quick=True,
         keeps=True),
) + shelf(
    COLOURLESS, "uncommon",
    card("bandage", "buff", 1, [Heal(6)], [Heal(9)], quick=True, burns=True),
) + shelf(
    COLOURLESS, "rare",
    card("fresh_air", "draw", 1, [Energy(1), Draw(2)], [Energy(2), Draw(3)], quick=True, burns=True),
) + shelf(
    "amber", "common",
    card("tap_tap", "attack", 1, [Damage(8, hits=2)], [Damage(8, hits=3)]),
    card("sparks", "attack", 1, [Damage(9, everyone=True), Block(3)], [Damage(12, everyone=True), Block(4)]),
    card("lid_bash", "attack", 1, [Block(3), Damage(1, OWN_BLOCK, base=3)],
         [Block(4), Damage(1, OWN_BLOCK, base=6)]),
    card("hot_iron", "attack", 1, [Bleed(1), Damage(17)], [Bleed(1), Damage(21)]),
    card("slag", "attack", 1, [Damage(10), Scrap(1), Block(3)], [Damage(14), Scrap(1), Block(4)]),
    card("quench", "defend", 1, [Block(10), Scrap(1)], [Block(14), Scrap(1)]),
    card("rivets", "defend", 1, [Block(8), Gain(THORNS, 1)], [Block(10), Gain(THORNS, 2)]),
    card("bellows", "draw", 1, [Scrap(1), Draw(2)], [Scrap(1), Draw(3)], quick=True),
) + shelf(
    "amber", "uncommon",
    card("drumroll", "attack", 2, [Damage(5, hits=4)], [Damage(5, hits=5)]),
    card("fault_line", "attack", 1, [Damage(11), If(EXPOSED, Energy(2))],
         [Damage(15), If(EXPOSED, Energy(2))]),
    card("temper", "power", 1, [Gain(STRENGTH, 2), Block(5)], [Gain(STRENGTH, 3), Block(5)]),
    card("ash_coat", "power", 1, [Gain(ASH_COAT, 3), Scrap(1)], [Gain(ASH_COAT, 4), Scrap(1)]),
) + shelf(
    "amber", "rare",
    card("bonfire", "attack", 2, [BurnHand(Damage(11))], [BurnHand(Damage(14))], burns=True),
    card("meteor", "attack", 3, [Damage(26, everyone=True)], [Damage(35, everyone=True)]),
    card("reforge", "buff", 2, [Gain(STRENGTH, 1), Multiply(STRENGTH, 2)],
         [Gain(STRENGTH, 2), Multiply(STRENGTH, 2)], burns=True),
    card("rampart", "power", 3, [Gain(BULWARK, 1), Block(10)], plus_cost=2),
    card("great_bell", "power", 2, [Gain(CLANG, 4)], [Gain(CLANG, 6)]),
    card("updraft", "power", 1, [Gain(UPDRAFT, 1), Scrap(1)], [Gain(UPDRAFT, 2), Scrap(1)]),
) + shelf(
    "jade", "common",
    card("barb", "attack", 1, [Damage(6), Inflict(POISON, 3)], [Damage(8), Inflict(POISON, 4)]),
    card("flick", "attack", 1, [Damage(10)], [Damage(13)], quick=True),
    card("leaf_gale", "attack", 1, [Damage(7, hits=2, everyone=True)], [Damage(7, hits=3, everyone=True)]),
    card("ambush", "attack", 1, [Damage(9), If(FIRST, Inflict(VULNERABLE, 2))],
         [Damage(12), If(FIRST, Inflict(VULNERABLE, 3))], quick=True),
    card("prune", "attack", 1, [Damage(13), If(POISONED, Draw(2))], [Damage(16), If(POISONED, Draw(2))]),
    card("blowpipe", "draw", 1, [Create(DART, 5)], [Create(DART, 6)]),
    card("hedge", "defend", 1, [Block(7), Create(DART, 1)], [Block(8), Create(DART, 2)]),
) + shelf(
    "jade", "uncommon",
    card("wilt", "attack", 1, [Damage(1, POISONED, base=5)], [Damage(2, POISONED, base=5)], quick=True),
    card("vine_lash", "attack", 2, [Damage(17), Inflict(WEAK, 2)], [Damage(21), Inflict(WEAK, 3)]),
    card("antidote", "defend", 1, [Block(1, POISONED, base=3)], [Block(1, POISONED, base=7)]),
    card("dawn_fog", "defend", 1, [Gain(VEIL, 1)], [Gain(VEIL, 2)], keeps=True, burns=True),
    card("miasma", "power", 1, [Gain(MIASMA, 3)], [Gain(MIASMA, 4)], quick=True),
    card("quiver", "power", 1, [Gain(QUIVER, 1), Create(DART, 2)], [Gain(QUIVER, 2), Create(DART, 2)],
         quick=True),
    card("whetstone", "power", 1, [Gain(STRENGTH, 1), Create(DART, 3)], [Gain(STRENGTH, 2), Create(DART, 3)],
         quick=True),
) + shelf(
    "jade", "rare",
    card("full_bloom", "debuff", 2, [Inflict(POISON, 2), Multiply(POISON, 2)],
         [Inflict(POISON, 2), Multiply(POISON, 3)], burns=True),
    card("viper", "power", 2, [Gain(VENOM, 3)], plus_cost=1),
    card("river_step", "power", 1, [Gain(FLOW, 1)], [Gain(FLOW, 1), Block(6)]),
    card("clear_mind", "power", 1, [Gain(INSIGHT, 1), Draw(2)], [Gain(INSIGHT, 2), Draw(2)]),
)
# fmt: on

RELICS = (
    Relic("bloodstone", "bleed", (Shield(5),), colour="amber"),
    Relic("piggy_bank", "victory", changes=(Gold(15),)),
)
