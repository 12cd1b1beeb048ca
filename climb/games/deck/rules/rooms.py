"""The run outside the turn: entering a room, what can be done there, and leaving it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from climb.games.deck.rules import turn
from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.model import Card, Item, Potion, Relic
from climb.games.deck.rules.route import draw_route
from climb.games.deck.rules.ruleset import Group
from climb.games.deck.rules.state import NO_LUCK, PLAYER, Event, Fight, Offer, State
from climb.games.deck.rules.visit import Visit, free_slots, removable, rest_heal, upgradable

T = TypeVar("T")


def room_actions(run: State) -> list[str]:
    match run.phase:
        case "map":
            return [f"go {index}" for index in range(len(run.exits))]
        case "reward" | "treasure":
            return [f"take {index}" for index in range(len(run.offers))] + ["skip"]
        case "rest":
            return ["rest"] + [f"upgrade {index}" for index in upgradable(run)]
        case "upgrade":
            return [f"upgrade {index}" for index in upgradable(run)]
        case "remove":
            return [f"remove {index}" for index in removable(run)]
        case "shop":
            wares = [i for i, offer in enumerate(run.offers) if _can_buy(run, offer)]
            removals = removable(run) if 0 < run.removal <= run.gold else ()
            return [f"buy {index}" for index in wares] + [f"remove {index}" for index in removals] + ["leave"]
        case "event":
            assert run.story is not None
            visit = Visit(run, NO_LUCK, [])
            return [
                f"choose {index}"
                for index, changes in enumerate(run.story.choices.values())
                if all(change.possible(visit) for change in changes)
            ]
    return []


def _can_buy(run: State, offer: Offer) -> bool:
    has_room = not isinstance(offer.item, Potion) or free_slots(run) > 0
    return not offer.sold and offer.price <= run.gold and has_room


def group_id(group: Group) -> str:
    return "+".join([enemy.id for enemy in group])


def begin_fight(visit: Visit, group: Group) -> None:
    run = visit.run
    run.phase = "fight"
    run.fight = Fight([], run.growth(run.floor), list(run.deck), [], [], [], [])
    battle = Battle(run, visit.chance, visit.events)
    for slot, enemy in enumerate(group):
        battle.spawn(enemy, slot)
    turn.advance(battle, "draw")


def end_fight(visit: Visit) -> None:
    run = visit.run
    run.in_fight.stage = "check"
    if run.player.hp <= 0:
        visit.events.append(Event("defeat"))
        _leave(visit)
        return
    visit.events.append(Event("victory", PLAYER, run.in_fight.turn))
    run.fight, run.player.block, run.player.statuses = None, 0, {}
    kind, ruleset = run.room.kind, run.ruleset
    is_last = kind == "boss" and not run.acts_left
    if not is_last:
        visit.shift_gold(visit.stream("gold").between(*ruleset.gold[kind]))
    for relic in run.relics if ruleset.prompt_relics or not is_last else ():
        for change in relic.changes if relic.when == "victory" else ():
            change.apply(visit)
    if is_last:
        _leave(visit)
        return
    for relic in visit.draw_relics(1) if kind == "elite" else ():
        visit.gain(relic)
    if free_slots(run) > 0 and visit.stream("potion").happens(ruleset.potion_odds, 100):
        for potion in visit.draw_potions(1, "won"):
            visit.gain(potion)
    count = max(1, run.rewards + run.perk("extra_reward"))
    rarities = ["rare"] * count if kind == "boss" else visit.draw_rarities(count)
    cards = visit.draw_cards(rarities, visit.stream("reward"))
    if run.perk("upgraded_rewards"):
        cards = [card.upgrade or card for card in cards]
    run.offers, run.phase = tuple(map(Offer, cards)), "reward"


def _unmet(visit: Visit, options: Sequence[T], name: Callable[[T], str]) -> T:
    run = visit.run
    fresh = [option for option in options if name(option) not in run.met]
    chosen = visit.chance.stream("room", run.depth, run.path[-1]).choice(fresh or options)
    run.met += (name(chosen),)
    return chosen


def _stock_shop(visit: Visit) -> None:
    run = visit.run
    wares: list[Item] = [*visit.draw_cards(run.ruleset.shop_cards, visit.stream("shop"))]
    wares += visit.draw_relics(run.ruleset.shop_relics)
    wares += visit.draw_potions(run.ruleset.shop_potions, "sold")
    run.offers, run.removal, run.phase = tuple(map(Offer, wares)), 1, "shop"
    _set_prices(run)


def _set_prices(run: State) -> None:
    def price(name: str) -> int:
        return max(1, run.ruleset.prices[name] * (100 - run.perk("discount")) // 100)

    def tag(item: Item) -> str:
        return item.rarity if isinstance(item, Card) else "relic" if isinstance(item, Relic) else "potion"

    run.offers = tuple(
        each if each.sold else each._replace(price=price(tag(each.item))) for each in run.offers
    )
    run.removal = run.removal and price("removal")


def _go(visit: Visit, index: int) -> None:
    run, land = visit.run, visit.run.land
    run.path += (run.exits[index],)
    visit.events.append(Event("enter", PLAYER, run.floor, run.room.kind))
    match run.room.kind:
        case "fight" if run.ruleset.first_fight and run.depth == 1:
            begin_fight(visit, run.ruleset.first_fight)
        case "fight":
            tier = max(floor for floor in land.fights if floor <= run.floor)
            begin_fight(visit, _unmet(visit, land.fights[tier], group_id))
        case "elite":
            begin_fight(visit, _unmet(visit, land.elites, group_id))
        case "boss":
            begin_fight(visit, run.boss)
        case "event":
            run.story, run.phase = _unmet(visit, run.ruleset.stories, lambda story: story.id), "event"
        case "treasure":
            run.offers, run.phase = tuple(map(Offer, visit.draw_relics(run.rewards))), "treasure"
        case "shop":
            _stock_shop(visit)
        case "rest":
            run.phase = "rest"


def _leave(visit: Visit, _: int = 0) -> None:
    run = visit.run
    run.offers, run.story, run.removal = (), None, 0
    goes_on = run.player.hp > 0 and not run.exits and run.acts_left > 0
    if (
        goes_on
        and run.phase == "reward"
        and (relics := visit.draw_relics(run.ruleset.boss_relics, boss=True))
    ):
        run.offers, run.phase = tuple(map(Offer, relics)), "treasure"
        return
    if goes_on:
        _begin_act(visit)
    run.hp_by_floor += (run.player.hp,)
    run.phase = "map" if run.player.hp > 0 and run.exits else "over"


def _begin_act(visit: Visit) -> None:
    run, player = visit.run, visit.run.player
    visit.shift_hp((player.max_hp - player.hp) * run.ruleset.act_heal // 100)
    run.walked += tuple(rooms[index].kind for rooms, index in zip(run.route, run.path, strict=True))
    run.path, run.route = (), draw_route(run.ruleset, visit.chance.stream("map", run.act))
    run.boss = visit.chance.stream("boss", run.act).choice(run.land.bosses)
    visit.events.append(Event("new_act", PLAYER, run.act))


def _take(visit: Visit, index: int) -> None:
    visit.gain(visit.run.offers[index].item)
    _leave(visit)


def _rest(visit: Visit, _: int) -> None:
    visit.shift_hp(rest_heal(visit.run))
    _leave(visit)


def _upgrade(visit: Visit, index: int) -> None:
    visit.upgrade(index)
    _leave(visit)


def _remove(visit: Visit, index: int) -> None:
    visit.remove(index)
    if visit.run.phase == "shop":
        visit.shift_gold(-visit.run.removal)
        visit.run.removal = 0
    else:
        _leave(visit)


def _buy(visit: Visit, index: int) -> None:
    offers = visit.run.offers
    visit.run.offers = (*offers[:index], offers[index]._replace(sold=True), *offers[index + 1 :])
    visit.shift_gold(-offers[index].price)
    visit.gain(offers[index].item)
    if visit.run.ruleset.prompt_relics:
        _set_prices(visit.run)


def _choose(visit: Visit, index: int) -> None:
    assert visit.run.story is not None
    for change in list(visit.run.story.choices.values())[index]:
        change.apply(visit)
    if visit.run.phase == "event":
        _leave(visit)


VERBS: dict[str, Callable[[Visit, int], None]] = {
    "go": _go,
    "take": _take,
    "skip": _leave,
    "leave": _leave,
    "rest": _rest,
    "upgrade": _upgrade,
    "remove": _remove,
    "buy": _buy,
    "choose": _choose,
}
