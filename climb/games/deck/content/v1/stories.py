"""Events. Each has a choice that is always possible."""

from climb.games.deck.content.v1.colourless import BLISTER, DEBT, STONE, VERTIGO
from climb.games.deck.rules.changes import AddCard, FindRelic, Gold, Hp, MaxHp, OfferCards, PickCard, Polish
from climb.games.deck.rules.model import Story

STORIES = (
    Story("spring", {"soak": (Hp(18),), "drink": (MaxHp(6),), "wash": (PickCard("remove"),)}),
    Story("bridge", {"cross": (FindRelic(), AddCard(VERTIGO)), "climb": (Hp(-7), Gold(70)), "leave": ()}),
    Story("hermit", {"study": (Hp(-9), OfferCards("rare")), "listen": (OfferCards("uncommon"),)}),
    Story("tinker", {"pay": (Gold(-40), Polish(3)), "borrow": (PickCard("upgrade"),), "leave": ()}),
    Story("lender", {"sign": (Gold(150), AddCard(DEBT)), "sweep": (Gold(30),)}),
    Story("cairn", {"carry": (MaxHp(14), AddCard(STONE)), "add": (Hp(-4), PickCard("remove")), "leave": ()}),
    Story("star", {"grab": (AddCard(BLISTER), Polish(4)), "warm": (Hp(10),)}),
    Story("goat", {"trade": (MaxHp(-8), FindRelic()), "feed": (Gold(-25), Hp(25)), "leave": ()}),
)
