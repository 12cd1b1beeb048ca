"""The new relics. A boss relic comes with a drawback."""

from climb.games.deck.content.v1.colourless import STONE
from climb.games.deck.content.v1.keywords import GOO, PLATING, POISON, QUIVER
from climb.games.deck.content.v2.keywords import OMEN, STARLIGHT
from climb.games.deck.rules.changes import AddCard, FindPotions, Gold, Hp, MaxHp, Polish
from climb.games.deck.rules.effects import Blast, Bleed, Create, Draw, Energy, Gain, Heal, Inflict, Shield
from climb.games.deck.rules.model import Relic
from climb.games.deck.rules.statuses import STRENGTH, WEAK

# fmt: off
RELICS = (
    Relic("astrolabe", "turn_start", (Gain(STARLIGHT, 1),), colour="azure"),
    Relic("moonstone", "fight_start", (Gain(STARLIGHT, 6),), colour="azure"),
    Relic("black_cat", "turn_end", (Gain(OMEN, 4),), colour="azure"),
    Relic("prism", "spend", (Draw(1),), colour="azure"),
    Relic("bookmark", "third_turn", (Draw(3),), colour="azure"),
    Relic("horseshoe", "block", (Blast(2),), colour="amber"),
    Relic("ash_urn", "burn", (Shield(3),), colour="amber"),
    Relic("thimble", "fight_start", (Gain(QUIVER, 1),), colour="jade"),
    Relic("dry_nettle", "death", (Inflict(POISON, 6, everyone=True),), colour="jade"),
    Relic("mittens", "fight_start", (Gain(PLATING, 2),)),
    Relic("cowbell", "fight_start", (Blast(15),)),
    Relic("windsock", "third_turn", (Inflict(WEAK, 1, everyone=True), Shield(5))),
    Relic("flint", "third_turn", (Gain(STRENGTH, 1),)),
    Relic("prayer_wheel", "shuffle", (Energy(1),)),
    Relic("tuning_fork", "power", (Shield(7),)),
    Relic("snowshoe", "third_card", (Shield(3),)),
    Relic("wishbone", "death", (Shield(12), Draw(1))),
    Relic("goggles", "skill", (Blast(1),)),
    Relic("cork", "drink", (Heal(5), Draw(1))),
    Relic("hip_flask", "victory", changes=(FindPotions(1), Hp(1))),
    Relic("oatcake", "victory", changes=(MaxHp(1), Hp(2))),
    Relic("nugget", "pickup", changes=(Gold(150),)),
)

_MORE_ENERGY = (Energy(1),)
BOSS_RELICS = (
    Relic("iron_heart", "turn_start", _MORE_ENERGY,
          drawback=Relic("iron_heart", perk="rest_heal", amount=-8)),
    Relic("blindfold", "turn_start", _MORE_ENERGY,
          drawback=Relic("blindfold", perk="extra_reward", amount=-1)),
    Relic("war_drum", "turn_start", (Energy(1), Shield(1)),
          drawback=Relic("war_drum", "fight_start", (Gain(STRENGTH, 1, everyone=True),))),
    Relic("thin_air", "turn_start", _MORE_ENERGY,
          drawback=Relic("thin_air", "pickup", changes=(MaxHp(-9),))),
    Relic("tar_barrel", "turn_start", _MORE_ENERGY,
          drawback=Relic("tar_barrel", "fight_start", (Create(GOO, 3, in_hand=False),))),
    Relic("third_eye", "turn_start", (Draw(2),),
          drawback=Relic("third_eye", "fight_start", (Bleed(4),))),
    Relic("stone_skin", "turn_end", (Shield(6),),
          drawback=Relic("stone_skin", "pickup", changes=(AddCard(STONE), MaxHp(-6)))),
    Relic("gilded_axe", "fight_start", (Gain(STRENGTH, 6),),
          drawback=Relic("gilded_axe", perk="discount", amount=-30)),
    Relic("giants_belt", "pickup", changes=(MaxHp(10), Polish(2)),
          drawback=Relic("giants_belt", "fight_start", (Gain(WEAK, 1),))),
)
# fmt: on
