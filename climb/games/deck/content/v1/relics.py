"""Relics: a moment and what happens at it, or a perk."""

from climb.games.deck.content.v1.keywords import DART, MIASMA, POISON, THORNS, UNGUARDED, WOUNDED
from climb.games.deck.rules.changes import Gold, Hp, MaxHp, Polish
from climb.games.deck.rules.effects import Blast, Bleed, Create, Draw, Energy, Gain, If, Inflict, Shield
from climb.games.deck.rules.model import Relic
from climb.games.deck.rules.statuses import POISE, PRIMED, STRENGTH, VULNERABLE, WARD, WEAK

RELICS = (
    Relic("warm_coal", "victory", changes=(Hp(4),), colour="amber"),
    Relic("thorn_pouch", "fight_start", (Create(DART, 2),), colour="jade"),
    Relic("kettlebell", "fight_start", (Gain(STRENGTH, 1),)),
    Relic("river_stone", "fight_start", (Gain(POISE, 1),)),
    Relic("pot_lid", "fight_start", (Shield(10),)),
    Relic("cactus", "fight_start", (Gain(THORNS, 3),)),
    Relic("lantern", "fight_start", (Inflict(VULNERABLE, 2, everyone=True),)),
    Relic("pepper", "fight_start", (Inflict(WEAK, 2, everyone=True),)),
    Relic("compass", "fight_start", (Draw(2), Energy(1))),
    Relic("umbrella", "fight_start", (Gain(WARD, 2),)),
    Relic("firecracker", "fight_start", (Gain(PRIMED, 1),)),
    Relic("hourglass", "third_turn", (Energy(2),)),
    Relic("black_coffee", "turn_start", (Energy(1), Bleed(1))),
    Relic("red_ribbon", "turn_start", (If(WOUNDED, Gain(STRENGTH, 1)),)),
    Relic("tortoise", "turn_end", (If(UNGUARDED, Shield(6)),)),
    Relic("metronome", "third_card", (Blast(4),)),
    Relic("gauntlet", "attack", (Shield(1),)),
    Relic("scroll", "power", (Energy(1), Draw(1))),
    Relic("pinwheel", "shuffle", (Shield(6),)),
    Relic("trophy", "death", (Energy(1), Draw(2))),
    Relic("candle", "burn", (Blast(2),)),
    Relic("bloodstone", "bleed", (Shield(4),), colour="amber"),
    Relic("toadstool", "fight_start", (Gain(MIASMA, 1),), colour="jade"),
    Relic("wasp_nest", "third_card", (Inflict(POISON, 2, everyone=True),), colour="jade"),
    Relic("apple", "pickup", changes=(MaxHp(12),)),
    Relic("toolbox", "pickup", changes=(Polish(3),)),
    Relic("piggy_bank", "victory", changes=(Gold(20),)),
    Relic("coupon", perk="discount", amount=40),
    Relic("bedroll", perk="rest_heal", amount=15),
    Relic("spyglass", perk="extra_reward", amount=1),
    Relic("gold_leaf", perk="upgraded_rewards", amount=1),
)
