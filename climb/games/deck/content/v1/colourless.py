"""The cards that any hero can find, and the curses."""

from climb.games.deck.content.v1.keywords import DISCARDS, SLAIN
from climb.games.deck.rules.effects import Bleed, Block, Damage, Draw, Energy, Gain, Heal, If, Inflict, Repeat
from climb.games.deck.rules.model import COLOURLESS, Card, card, shelf
from climb.games.deck.rules.statuses import VULNERABLE, WARD, WEAK

# fmt: off
CARDS = shelf(
    COLOURLESS, "basic",
    card("strike", "attack", 1, [Damage(6)], [Damage(9)]),
    card("defend", "defend", 1, [Block(5)], [Block(8)]),
    card("scout", "draw", 1, [Draw(2)], [Draw(4)]),
) + shelf(
    COLOURLESS, "common",
    card("rockslide", "attack", 1, [Damage(1, DISCARDS)], [Damage(1, DISCARDS, base=4)],
         quick=True, keeps=True),
    card("trip", "debuff", 1, [Inflict(VULNERABLE, 2)], [Inflict(VULNERABLE, 2), Draw(1)], quick=True),
) + shelf(
    COLOURLESS, "uncommon",
    card("echo", "buff", 1, [Repeat(1)], [Repeat(1), Draw(2)]),
    card("bandage", "buff", 1, [Heal(6)], [Heal(9)], burns=True),
    card("charm", "defend", 1, [Block(7), Gain(WARD, 1)], [Block(10), Gain(WARD, 2)]),
    card("ice_axe", "attack", 1, [Damage(9), If(SLAIN, Energy(2))], [Damage(13), If(SLAIN, Energy(2))]),
) + shelf(
    COLOURLESS, "rare",
    card("fresh_air", "draw", 1, [Energy(1), Draw(3)], [Energy(2), Draw(4)], quick=True, burns=True),
)
# fmt: on

STONE = Card("stone", "curse", None, (), rarity="curse")
BLISTER = Card("blister", "curse", None, (), rarity="curse", held=(Bleed(2),))
VERTIGO = Card("vertigo", "curse", None, (), rarity="curse", held=(Gain(WEAK, 1),))
DEBT = Card("debt", "curse", 2, (), rarity="curse", burns=True, held=(Gain(VULNERABLE, 1),))
CURSES = (STONE, BLISTER, VERTIGO, DEBT)
