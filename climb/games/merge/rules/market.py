"""Between phases: the Infusion, the Forge, and making room for one catalyst too many."""

from collections.abc import Sequence

from climb.core.chance import Chance, Stream
from climb.games.merge.rules.events import Acquired, Events
from climb.games.merge.rules.rewards import pay
from climb.games.merge.rules.ruleset import Ruleset
from climb.games.merge.rules.state import FORGE, INFUSION, REPLACE, State, assemble


def _draw(ruleset: Ruleset, items: Sequence[str], count: int, luck: Stream) -> list[str]:
    """Up to `count` different items, commoner ones more often."""
    left = list(items)
    weights = [ruleset.weights[ruleset.rarity[item]] for item in left]
    drawn = []
    for _ in range(min(count, len(left))):
        index = luck.weighted(weights)
        del weights[index]
        drawn.append(left.pop(index))
    return drawn


def open_infusion(run: State, chance: Chance) -> None:
    source = run.locked if run.phase.anomaly and run.locked else run.pool
    catalyst = _draw(run.ruleset, source, 1, chance.stream("infusion", run.cleared))
    run.stage, run.offers = INFUSION, (*catalyst, *run.ruleset.infusions)


def _not_on_offer(run: State) -> list[str]:
    """What the Forge could offer besides its present offers."""
    return [item for item in (*run.pool, *run.signal_stock, *run.ruleset.supplies) if item not in run.offers]


def _stock_forge(run: State, chance: Chance) -> None:
    ruleset, luck = run.ruleset, chance.stream("forge", run.cleared, run.rerolls)
    offers = _draw(ruleset, _not_on_offer(run), ruleset.offers, luck)
    if len(offers) < ruleset.offers:  # only then may an offer come back
        offers += _draw(ruleset, [item for item in run.offers if item], ruleset.offers - len(offers), luck)
    run.stage, run.offers = FORGE, tuple(offers)


def reroll(run: State, chance: Chance) -> None:
    run.energy -= run.ruleset.reroll_price
    run.rerolls += 1
    _stock_forge(run, chance)


def price(run: State, item: str) -> int:
    ruleset = run.setup.ruleset
    return max(1, ruleset.prices[ruleset.rarity[item]] + run.build.perks.price)


def has_room(run: State, item: str) -> bool:
    """Only signals can lack room, since a catalyst can replace another."""
    ruleset = run.setup.ruleset
    return item not in ruleset.signals or len(run.signals) < ruleset.signal_slots


def forge_actions(run: State) -> Sequence[str]:
    if not run.energy:
        return ("leave",)
    actions = [
        f"buy {index}"
        for index, item in enumerate(run.offers)
        if item and price(run, item) <= run.energy and has_room(run, item)
    ]
    stock = len(run.pool) + len(run.signal_stock) + len(run.ruleset.supplies)
    if run.energy >= run.ruleset.reroll_price and stock > len(run.offers) - run.offers.count(None):
        actions.append("reroll")
    return [*actions, "leave"]


def choose(run: State, index: int, chance: Chance, events: Events, slot: int | None = None) -> None:
    """Take or buy an offer. A catalyst that finds no free slot waits for one to be named."""
    item = run.offers[index]
    assert item is not None
    if slot is None and item in run.ruleset.catalysts and len(run.build.catalysts) >= run.build.perks.slots:
        run.stage, run.pending = REPLACE, (run.stage, index)
        return
    events.append(Acquired(item, None if slot is None else run.build.catalysts[slot]))
    if run.stage == INFUSION:
        run.offers = ()
        grant(run, item, slot)
        _stock_forge(run, chance)
    else:
        run.offers = (*run.offers[:index], None, *run.offers[index + 1 :])
        run.energy -= price(run, item)
        run.bought += 1
        grant(run, item, slot)


def close_pending(run: State) -> int:
    """Go back to the offers. Returns the number of the one that was waiting."""
    assert run.pending is not None
    (run.stage, index), run.pending = run.pending, None
    return index


def grant(run: State, item: str, slot: int | None = None) -> None:
    """A catalyst goes in `slot`, or else in a new one."""
    ruleset, held = run.ruleset, run.build.catalysts
    if item in ruleset.catalysts:
        held = (*held, item) if slot is None else (*held[:slot], item, *held[slot + 1 :])
        run.build = assemble(run.setup, held)
        run.pool = tuple(name for name in run.pool if name != item)
        run.locked = tuple(name for name in run.locked if name != item)
    elif item in ruleset.signals:
        run.signals += (item,)
    else:
        pay(run, ruleset.infusions.get(item) or ruleset.supplies[item].reward)


def partners(run: State, item: str) -> dict[str, str]:
    """The synergies that `item` would complete, each with the active catalyst that it pairs with."""
    return {name: ally for name, ally in run.ruleset.partners.get(item, ()) if ally in run.build.catalysts}
