"""The new cards that any hero can find."""

from climb.games.deck.content.v1.keywords import CHARGED, FIRST, WOUNDED
from climb.games.deck.content.v2.keywords import AEGIS, ALONE, FORESIGHT
from climb.games.deck.rules.effects import Block, Damage, Dispel, Draw, Energy, Gain, Heal, If, Inflict, Wound
from climb.games.deck.rules.model import COLOURLESS, card, shelf
from climb.games.deck.rules.statuses import POISE, STRENGTH, VEIL, WEAK

# fmt: off
CARDS = shelf(
    COLOURLESS, "common",
    card("piton", "attack", 1, [Damage(10), Gain(AEGIS, 8)], [Damage(13), Gain(AEGIS, 10)]),
    card("belay", "defend", 1, [Block(8), Gain(FORESIGHT, 1)], [Block(10), Gain(FORESIGHT, 2)]),
    card("snowball", "attack", 1, [Damage(4), Inflict(WEAK, 1)], [Damage(6), Inflict(WEAK, 2)], quick=True,
         burns=True),
    card("head_start", "attack", 1, [Damage(12), If(FIRST, Draw(2))], [Damage(15), If(FIRST, Draw(2))]),
) + shelf(
    COLOURLESS, "uncommon",
    card("crampons", "defend", 1, [Block(6), If(ALONE, Block(5))], [Block(8), If(ALONE, Block(7))]),
    card("yodel", "debuff", 1, [Inflict(WEAK, 1, everyone=True), Block(4)],
         [Inflict(WEAK, 2, everyone=True), Block(6)]),
    card("trail_mix", "buff", 1, [Energy(1), Heal(2)], [Energy(2), Heal(3)], quick=True, burns=True),
    card("bivouac", "defend", 2, [Block(11), Gain(CHARGED, 2)], [Block(15), Gain(CHARGED, 2)]),
    card("cut_the_rope", "attack", 1, [Damage(9), Dispel(STRENGTH)], [Damage(13), Dispel(STRENGTH)]),
    card("long_shot", "attack", 2, [Wound(27)], [Wound(34)]),
) + shelf(
    COLOURLESS, "rare",
    card("summit_flag", "power", 2, [Gain(STRENGTH, 2), Gain(POISE, 2)], plus_cost=1),
    card("whiteout", "defend", 2, [Gain(VEIL, 1), Block(6)], [Gain(VEIL, 2), Block(6)], burns=True),
    card("second_wind", "draw", 1, [Draw(2), If(WOUNDED, Energy(1))], [Draw(3), If(WOUNDED, Energy(1))],
         quick=True, burns=True),
)
# fmt: on
