"""Potions: each is drunk once, in a fight, for no energy."""

from climb.games.deck.content.v1.keywords import POISON, THORNS
from climb.games.deck.rules.effects import (
    Blast,
    Cleanse,
    Draw,
    Energy,
    Gain,
    Heal,
    Inflict,
    Shatter,
    Shield,
    Wound,
)
from climb.games.deck.rules.model import Potion
from climb.games.deck.rules.statuses import POISE, PRIMED, STRENGTH, VEIL, VULNERABLE, WARD, WEAK

POTIONS = (
    Potion("fire_oil", (Wound(20),)),
    Potion("thunder_jar", (Blast(12),)),
    Potion("iron_milk", (Shield(14),)),
    Potion("bull_broth", (Gain(STRENGTH, 2),)),
    Potion("cat_tea", (Gain(POISE, 2),)),
    Potion("espresso", (Energy(2),)),
    Potion("ink_well", (Draw(4),)),
    Potion("elixir", (Heal(12),)),
    Potion("nightshade", (Inflict(POISON, 7),)),
    Potion("acid", (Shatter(), Inflict(VULNERABLE, 3))),
    Potion("sleep_drops", (Inflict(WEAK, 3, everyone=True),)),
    Potion("fog_flask", (Gain(VEIL, 1), Draw(1))),
    Potion("spring_water", (Cleanse(), Gain(WARD, 2), Shield(5))),
    Potion("cactus_juice", (Gain(THORNS, 4),)),
    Potion("dragon_pepper", (Gain(PRIMED, 2),)),
)
