"""The new events. Each has a choice that is always possible."""

from climb.games.deck.content.v1.colourless import BLISTER, DEBT, STONE, VERTIGO
from climb.games.deck.rules.changes import (
    AddCard,
    FindPotions,
    FindRelic,
    Gold,
    Hp,
    MaxHp,
    OfferCards,
    PickCard,
    Polish,
)
from climb.games.deck.rules.model import Story

STORIES = (
    Story("apothecary", {"buy": (Gold(-35), FindPotions(3)), "taste": (Hp(-5), MaxHp(7)), "leave": ()}),
    Story("ferry", {"pay": (Gold(-30), Hp(22)), "give": (PickCard("remove"),), "swim": (Hp(-8), Polish(2))}),
    Story("shrine", {"pray": (PickCard("upgrade"),), "rob": (Gold(130), AddCard(BLISTER))}),
    Story("crevasse", {"descend": (Hp(-14), FindRelic()), "fish": (FindPotions(1),), "leave": ()}),
    Story("beehive", {"reach": (Hp(-9), MaxHp(10)), "lick": (Hp(12),)}),
    Story(
        "gambler",
        {"stake": (Gold(-55), OfferCards("rare")), "cheat": (OfferCards("rare"), AddCard(DEBT)), "leave": ()},
    ),
    Story("waterfall", {"stand": (Hp(-6), PickCard("remove")), "fill": (FindPotions(2),), "rest": (Hp(8),)}),
    Story(
        "old_camp",
        {"search": (Gold(45),), "sleep": (Hp(30), AddCard(VERTIGO)), "read": (OfferCards("uncommon"),)},
    ),
    Story("giant", {"steal": (FindRelic(), AddCard(STONE)), "nap": (Hp(14),)}),
    Story("monastery", {"fast": (MaxHp(-7), Polish(4)), "donate": (Gold(-45), MaxHp(11)), "leave": ()}),
    Story(
        "mirror_lake", {"dive": (Hp(-11), Polish(3)), "drop": (Gold(-20), PickCard("remove")), "leave": ()}
    ),
    Story("peddler", {"buy": (Gold(-75), FindRelic()), "carry": (Hp(-7), Gold(65)), "leave": ()}),
)
