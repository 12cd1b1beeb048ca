"""Between phases: the Infusion, the Forge, and making room for one catalyst too many."""

from collections.abc import Sequence

from climb.core.chance import Chance, Stream
from climb.games.merge.content import Table
from climb.games.merge.events import Acquired, Events, Offered
from climb.games.merge.rewards import pay
from climb.games.merge.state import FORGE, INFUSION, REPLACE, Run, assemble


def _draw(table: Table, items: Sequence[str], count: int, luck: Stream) -> list[str]:
    """Up to `count` different items, commoner ones more often."""
    left = list(items)
    weights = [table.weights[table.rarity(item)] for item in left]
    drawn = []
    for _ in range(min(count, len(left))):
        index = luck.weighted(weights)
        del weights[index]
        drawn.append(left.pop(index))
    return drawn


def _show(run: Run, stage: str, offers: Sequence[str], rerolls: int, events: Events) -> Run:
    events.append(Offered(tuple(offers)))
    return run._replace(stage=stage, market=run.market._replace(offers=tuple(offers), rerolls=rerolls))


def open_infusion(run: Run, chance: Chance, events: Events) -> Run:
    market = run.market
    source = market.locked if run.phase.anomaly and market.locked else market.pool
    catalyst = _draw(run.table, source, 1, chance.stream("infusion", run.ledger.cleared))
    return _show(run, INFUSION, (*catalyst, *run.table.infusions), 0, events)


def _unseen(run: Run) -> list[str]:
    """What the Forge has in stock but not on the counter."""
    market = run.market
    return [
        item for item in (*market.pool, *market.signals, *run.table.supplies) if item not in market.offers
    ]


def _stock_forge(run: Run, rerolls: int, chance: Chance, events: Events) -> Run:
    table, luck = run.table, chance.stream("forge", run.ledger.cleared, rerolls)
    offers = _draw(table, _unseen(run), table.offers, luck)
    # An offer comes back only when the stock has too few others.
    offers += _draw(table, [item for item in run.market.offers if item], table.offers - len(offers), luck)
    return _show(run, FORGE, offers, rerolls, events)


def reroll(run: Run, chance: Chance, events: Events) -> Run:
    return _stock_forge(_spend(run, run.table.reroll_price), run.market.rerolls + 1, chance, events)


def price(run: Run, item: str) -> int:
    return run.table.prices[run.table.rarity(item)] + run.build.perks.price


def has_room(run: Run, item: str) -> bool:
    """Only signals can lack room, since a catalyst can replace another."""
    return item not in run.table.signals or len(run.signals) < run.table.signal_slots


def forge_actions(run: Run) -> list[str]:
    energy = run.ledger.energy
    actions = [
        f"buy {index}"
        for index, item in enumerate(run.market.offers)
        if item and price(run, item) <= energy and has_room(run, item)
    ]
    if energy >= run.table.reroll_price and _unseen(run):
        actions.append("reroll")
    return [*actions, "leave"]


def _spend(run: Run, energy: int) -> Run:
    return run._replace(ledger=run.ledger._replace(energy=run.ledger.energy - energy))


def choose(run: Run, index: int, chance: Chance, events: Events, slot: int | None = None) -> Run:
    """Take or buy an offer. A catalyst that finds no free slot waits for one to be named."""
    item, offers = run.market.offers[index], run.market.offers
    assert item is not None
    if slot is None and item in run.table.catalysts and len(run.build.catalysts) >= run.build.perks.slots:
        return run._replace(stage=REPLACE, market=run.market._replace(pending=(run.stage, index)))
    events.append(Acquired(item, None if slot is None else run.build.catalysts[slot]))
    if run.stage == INFUSION:
        run = grant(run._replace(market=run.market._replace(offers=())), item, slot)
        return _stock_forge(run, 0, chance, events)
    run = run._replace(market=run.market._replace(offers=(*offers[:index], None, *offers[index + 1 :])))
    return grant(_spend(run, price(run, item)), item, slot)


def cancel(run: Run) -> Run:
    assert run.market.pending is not None
    return run._replace(stage=run.market.pending[0], market=run.market._replace(pending=None))


def replace(run: Run, slot: int, chance: Chance, events: Events) -> Run:
    assert run.market.pending is not None
    return choose(cancel(run), run.market.pending[1], chance, events, slot)


def grant(run: Run, item: str, slot: int | None = None) -> Run:
    """The run with `item`. A catalyst goes in `slot`, or else in a new one."""
    table, market = run.table, run.market
    if item in table.signals:
        return run._replace(signals=(*run.signals, item))
    if item not in table.catalysts:
        return pay(run, table.infusions.get(item) or table.supplies[item].reward)
    held = run.build.catalysts
    held = (*held, item) if slot is None else (*held[:slot], item, *held[slot + 1 :])
    market = market._replace(
        pool=tuple(name for name in market.pool if name != item),
        locked=tuple(name for name in market.locked if name != item),
    )
    return run._replace(build=assemble(run.setup, held), market=market)


def partners(run: Run, item: str) -> dict[str, str]:
    """The synergies that `item` would complete, each with the active catalyst that it pairs with."""
    return {
        name: held
        for name, synergy in run.table.synergies.items()
        for held in run.build.catalysts
        if {item, held} == {*synergy.pair}
    }
