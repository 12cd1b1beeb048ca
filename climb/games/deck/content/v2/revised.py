"""Cards and relics of version 1 that have other numbers in version 2. Their ids stay the same."""

from climb.games.deck.content.v1.keywords import DART, POISON, POISONED, THORNS
from climb.games.deck.rules.changes import Gold
from climb.games.deck.rules.effects import (
    Bleed,
    Block,
    BurnHand,
    Create,
    Damage,
    Draw,
    Gain,
    If,
    Inflict,
    Scrap,
    Shield,
)
from climb.games.deck.rules.model import Relic, card, shelf
from climb.games.deck.rules.statuses import PRIMED, STRENGTH, WEAK

# fmt: off
CARDS = shelf(
    "amber", "common",
    card("sparks", "attack", 1, [Damage(9, everyone=True), Block(3)],
         [Damage(12, everyone=True), Block(4)]),
    card("hot_iron", "attack", 1, [Bleed(1), Damage(14)], [Bleed(1), Damage(18)]),
    card("slag", "attack", 1, [Damage(10), Scrap(1), Block(7)], [Damage(13), Scrap(1), Block(9)]),
    card("quench", "defend", 1, [Block(13), Scrap(1)], [Block(17), Scrap(1)]),
    card("tap_tap", "attack", 1, [Damage(6, hits=2)], [Damage(6, hits=3)]),
    card("rivets", "defend", 1, [Block(8), Gain(THORNS, 1)], [Block(10), Gain(THORNS, 2)]),
    card("bellows", "draw", 1, [Scrap(1), Draw(2), Block(4)], [Scrap(1), Draw(3), Block(5)], quick=True),
) + shelf(
    "amber", "uncommon",
    card("white_heat", "buff", 1, [Gain(PRIMED, 1), Draw(1)], [Gain(PRIMED, 2), Draw(1)], quick=True),
    card("temper", "power", 1, [Gain(STRENGTH, 2), Block(5)], [Gain(STRENGTH, 3), Block(5)]),
) + shelf(
    "amber", "rare",
    card("bonfire", "attack", 2, [BurnHand(Damage(11))], [BurnHand(Damage(14))], burns=True),
    card("meteor", "attack", 3, [Damage(26, everyone=True)], [Damage(35, everyone=True)]),
) + shelf(
    "jade", "common",
    card("barb", "attack", 1, [Damage(6), Inflict(POISON, 3)], [Damage(8), Inflict(POISON, 4)]),
    card("flick", "attack", 1, [Damage(8)], [Damage(11)], quick=True),
    card("leaf_gale", "attack", 1, [Damage(7, hits=2, everyone=True)], [Damage(7, hits=3, everyone=True)]),
    card("prune", "attack", 1, [Damage(11), If(POISONED, Draw(2))], [Damage(14), If(POISONED, Draw(2))]),
    card("blowpipe", "draw", 1, [Create(DART, 4)], [Create(DART, 5)]),
) + shelf(
    "jade", "uncommon",
    card("vine_lash", "attack", 2, [Damage(17), Inflict(WEAK, 2)], [Damage(21), Inflict(WEAK, 3)]),
    card("whetstone", "power", 1, [Gain(STRENGTH, 1), Create(DART, 3)], [Gain(STRENGTH, 2), Create(DART, 3)],
         quick=True),
)
# fmt: on

RELICS = (
    Relic("bloodstone", "bleed", (Shield(5),), colour="amber"),
    Relic("piggy_bank", "victory", changes=(Gold(15),)),
)
