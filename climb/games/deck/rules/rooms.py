"""The run outside the turn: entering a room, what can be done there, and leaving it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from climb.games.deck.rules import turn
from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.model import Card, Relic
from climb.games.deck.rules.ruleset import Group
from climb.games.deck.rules.state import NO_LUCK, PLAYER, Event, Fight, Offer, State
from climb.games.deck.rules.visit import Visit, removable, rest_heal, upgradable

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
            wares = [i for i, offer in enumerate(run.offers) if not offer.sold and offer.price <= run.gold]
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
    if run.room.kind == "boss":
        _leave(visit)
        return
    visit.shift_gold(visit.stream("gold").between(*run.ruleset.gold[run.room.kind]))
    for relic in run.relics:
        if relic.when == "victory":
            for change in relic.changes:
                change.apply(visit)
    for relic in visit.draw_relics(1) if run.room.kind == "elite" else ():
        visit.gain(relic)
    rarities = visit.draw_rarities(run.rewards + run.perk("extra_reward"))
    cards = visit.draw_cards(rarities, visit.stream("reward"))
    if run.perk("upgraded_rewards"):
        cards = [card.upgrade or card for card in cards]
    run.offers, run.phase = tuple(map(Offer, cards)), "reward"


def _unmet(visit: Visit, options: Sequence[T], name: Callable[[T], str]) -> T:
    run = visit.run
    fresh = [option for option in options if name(option) not in run.met]
    chosen = visit.chance.stream("room", run.floor, run.path[-1]).choice(fresh or options)
    run.met += (name(chosen),)
    return chosen


def _stock_shop(visit: Visit) -> None:
    run = visit.run
    wares: list[Card | Relic] = [*visit.draw_cards(run.ruleset.shop_cards, visit.stream("shop"))]
    wares += visit.draw_relics(run.ruleset.shop_relics)

    def price(name: str) -> int:
        return run.ruleset.prices[name] * (100 - run.perk("discount")) // 100

    run.offers = tuple(
        Offer(item, price(item.rarity if isinstance(item, Card) else "relic")) for item in wares
    )
    run.removal, run.phase = price("removal"), "shop"


def _go(visit: Visit, index: int) -> None:
    run, ruleset = visit.run, visit.run.ruleset
    run.path += (run.exits[index],)
    visit.events.append(Event("enter", PLAYER, run.floor, run.room.kind))
    match run.room.kind:
        case "fight":
            tier = max(floor for floor in ruleset.fights if floor <= run.floor)
            begin_fight(visit, _unmet(visit, ruleset.fights[tier], group_id))
        case "elite":
            begin_fight(visit, _unmet(visit, ruleset.elites, group_id))
        case "boss":
            begin_fight(visit, run.boss)
        case "event":
            run.story, run.phase = _unmet(visit, ruleset.stories, lambda story: story.id), "event"
        case "treasure":
            run.offers, run.phase = tuple(map(Offer, visit.draw_relics(run.rewards))), "treasure"
        case "shop":
            _stock_shop(visit)
        case "rest":
            run.phase = "rest"


def _leave(visit: Visit, _: int = 0) -> None:
    run = visit.run
    run.offers, run.story, run.removal = (), None, 0
    run.hp_by_floor += (run.player.hp,)
    run.phase = "map" if run.player.hp > 0 and run.exits else "over"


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
