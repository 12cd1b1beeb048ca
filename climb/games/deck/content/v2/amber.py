"""Amber's new cards, for strength, for her wall and for the fire."""

from climb.games.deck.content.v1.keywords import BURNT, FIRST, OWN_BLOCK, OWN_STRENGTH, PLATING, THORNS
from climb.games.deck.content.v2.keywords import ALONE, ATTACKING, LAST, PARRY, POWERS, SCAB
from climb.games.deck.rules.effects import (
    Bleed,
    Block,
    BurnHand,
    Cleanse,
    Damage,
    Draw,
    Gain,
    Heal,
    If,
    Scrap,
    Shatter,
)
from climb.games.deck.rules.model import card, shelf
from climb.games.deck.rules.statuses import STRENGTH

# fmt: off
CARDS = shelf(
    "amber", "common",
    card("riposte", "attack", 1, [Damage(11), If(ATTACKING, Block(6))],
         [Damage(14), If(ATTACKING, Block(7))]),
    card("cold_chisel", "attack", 1, [Shatter(), Damage(9)], [Shatter(), Damage(13)], quick=True),
    card("brace", "defend", 1, [Block(7), If(FIRST, Block(3))], [Block(9), If(FIRST, Block(5))]),
    card("kindling", "attack", 1, [Damage(10), Draw(1)], [Damage(13), Draw(1)], quick=True, burns=True),
    card("sweat", "defend", 1, [Bleed(1), Block(11)], [Bleed(1), Block(15)]),
    card("last_blow", "attack", 1, [Damage(10), If(LAST, Damage(12))], [Damage(12), If(LAST, Damage(16))]),
) + shelf(
    "amber", "uncommon",
    card("duel", "attack", 2, [Damage(17), If(ALONE, Gain(STRENGTH, 2))],
         [Damage(21), If(ALONE, Gain(STRENGTH, 3))]),
    card("shoulder", "defend", 1, [Block(2, OWN_STRENGTH, base=8)], [Block(3, OWN_STRENGTH, base=9)]),
    card("blood_price", "buff", 1, [Bleed(2), Gain(STRENGTH, 2)], [Bleed(2), Gain(STRENGTH, 3)], quick=True,
         burns=True),
    card("scabbard", "power", 1, [Gain(PARRY, 2)], [Gain(PARRY, 3)]),
    card("callus", "power", 1, [Gain(SCAB, 3), Bleed(1)], [Gain(SCAB, 5), Bleed(1)]),
    card("spiked_wall", "defend", 2, [Block(12), Gain(THORNS, 3)], [Block(16), Gain(THORNS, 4)]),
    card("soot_screen", "defend", 1, [Block(1, BURNT, base=6)], [Block(2, BURNT, base=6)]),
    card("smelt", "defend", 1, [BurnHand(Block(5))], [BurnHand(Block(7))]),
    card("flux", "buff", 1, [Cleanse(), Block(3), Scrap(1)], [Cleanse(), Block(7), Scrap(1)], quick=True),
) + shelf(
    "amber", "rare",
    card("trip_hammer", "attack", 3, [Damage(5, hits=6)], [Damage(7, hits=6)]),
    card("landfall", "attack", 2, [Damage(2, OWN_BLOCK, base=14)], plus_cost=1),
    card("phoenix", "buff", 1, [BurnHand(Heal(3)), Gain(STRENGTH, 2)],
         [BurnHand(Heal(4)), Gain(STRENGTH, 3)], burns=True),
    card("masterwork", "attack", 1, [Damage(5, POWERS, base=14), Block(4)],
         [Damage(7, POWERS, base=16), Block(5)]),
    card("cast_iron", "power", 2, [Gain(PLATING, 4), Gain(THORNS, 2)], [Gain(PLATING, 6), Gain(THORNS, 3)]),
)
# fmt: on
