"""An agent's choices between fights: the way up, rewards, rests, shops and events."""

from collections.abc import Sequence

from climb.games.deck.ai.card_values import deck_worth, habits, potion_worth, relic_worth
from climb.games.deck.rules import changes
from climb.games.deck.rules.model import Card, Change, Item, Potion
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import free_slots, removable, rest_heal, upgradable

DRAWS = 9
"""Turns a deck's worth for each draw into HP for each floor that is left."""
GOLD = 0.13
RELIC = 16.0


def best_errand(run: State, legal: Sequence[str]) -> str:
    return max(legal, key=lambda action: _worth(run, action))


def _rooms_left(run: State) -> int:
    return len(run.route) * run.acts - run.depth


def _floors_left(run: State) -> float:
    return (min(_rooms_left(run), 18) + 3) / 3


def _hp(run: State, amount: float) -> float:
    """HP is worth more the less there is."""
    player = run.player
    return min(amount, player.max_hp - player.hp) * (1.9 - 1.4 * player.hp / player.max_hp)


def _new_deck(run: State, deck: tuple[Card, ...]) -> float:
    return (deck_worth(deck) - deck_worth(run.deck)) * DRAWS * _floors_left(run)


def _upgraded(run: State, index: int) -> float:
    card = run.deck[index]
    return _new_deck(run, (*run.deck[:index], card.upgrade or card, *run.deck[index + 1 :]))


def _removed(run: State, index: int) -> float:
    return _new_deck(run, run.deck[:index] + run.deck[index + 1 :])


def _item(run: State, item: Item) -> float:
    if isinstance(item, Card):
        return _new_deck(run, (*run.deck, item))
    if isinstance(item, Potion):
        return 0.6 * potion_worth(item)
    if not item.effects:
        return RELIC * (0.9 if item.when == "pickup" else 0.1 * _floors_left(run))
    return relic_worth(item, habits(run.deck)) * _floors_left(run)


def _change(run: State, change: Change) -> float:
    match change:
        case changes.Hp():
            return _hp(run, change.amount)
        case changes.MaxHp():
            return 1.1 * change.amount
        case changes.Gold():
            return GOLD * change.amount * (_rooms_left(run) > 3)
        case changes.Polish():
            return 4.5 * change.amount
        case changes.FindPotions():
            return 6.0 * min(change.amount, free_slots(run))
        case changes.AddCard():
            return _item(run, change.card)
        case changes.OfferCards():
            return 20.0 if change.rarity == "rare" else 11.0
        case changes.PickCard("upgrade"):
            return max(_upgraded(run, index) for index in upgradable(run))
        case changes.PickCard("remove"):
            return max(_removed(run, index) for index in removable(run))
    return RELIC


def _way(run: State, floor: int, index: int, depth: int) -> float:
    """A room, and the best way on from it."""
    room = run.route[floor][index]
    health = run.player.hp / run.player.max_hp
    own = {
        "fight": 14 * health - 6,
        "elite": 50 * health - 32,
        "event": 6.0,
        "rest": 18 - 14 * health,
        "shop": min(run.gold, 180) / 10 - 3,
    }.get(room.kind, 0.0)
    onward = [_way(run, floor + 1, above, depth - 1) for above in room.exits] if depth else []
    return own + 0.7 * max(onward, default=0.0)


def _worth(run: State, action: str) -> float:
    verb, _, number = action.partition(" ")
    index = int(number or 0)
    gold = GOLD if _rooms_left(run) > 4 else 0.01
    match verb:
        case "go":
            return _way(run, run.floor, run.exits[index], 2)
        case "take" | "buy":
            return _item(run, run.offers[index].item) - gold * run.offers[index].price
        case "rest":
            return 0.7 * _hp(run, rest_heal(run))
        case "upgrade":
            return _upgraded(run, index)
        case "remove":
            return _removed(run, index) - gold * run.removal
        case "choose" if run.story:
            total = 0.0
            for change in list(run.story.choices.values())[index]:
                total += _change(run, change)
            return total
    return 0.0
