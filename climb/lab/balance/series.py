"""Series of trials, played and kept in batches. A batch is the same wherever and whenever it is played."""

import json
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from climb.core.chance import Chance
from climb.core.design import Item
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.options import Params
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents.advisors import advisor_of
from climb.lab.balance.trials import Row, Setup, Trials
from climb.registry import part_of

BATCH = 8


class Series(NamedTuple):
    kind: Literal["run", "exact", "trial", "peer", "way", "endless"]
    params: str
    """As `frozen` gives them."""
    seed: str
    setup: Setup = ()
    items: tuple[Item, ...] = ()


class Batch(NamedTuple):
    series: Series
    start: int


def frozen(params: Params) -> str:
    return json.dumps({name: value for name, value in params.items() if value is not None}, sort_keys=True)


@lru_cache(maxsize=64)
def trials_of(game: Game[Any], params: str) -> Trials[Any]:
    trials: Trials[Any] = part_of(game, "balance", "TRIALS", Trials)(game, json.loads(params))
    return trials


def play(game: Game[Any], batch: Batch) -> Work[list[Row]]:
    """No rows if the rules are too large to solve, and a lone one if it holds for every seed."""
    (kind, params, seed, setup, items), rows = batch.series, []
    trials = trials_of(game, params)
    if kind == "endless":
        return [(yield from trials.endless(items))]
    for index in range(batch.start, batch.start + BATCH):
        if kind == "run":
            row = yield from trials.run(f"{seed}-{index}")
        elif kind == "exact":
            try:
                chance, is_general = yield from _solved(Session(game, f"{seed}-{index}", trials.params))
            except Refusal:
                return []
            if is_general:
                return [[chance]]
            row = [chance]
        elif kind == "way":
            row = yield from trials.way(str(setup[0]), seed, index)
        else:
            given = [trials.peer(items, seed, index)] if kind == "peer" else items
            row = yield from trials.trial(setup, given, seed, index)
        rows.append(row)
    return rows


def _solved(session: Session[Any]) -> Work[tuple[float, bool]]:
    """The chance with best play, and whether it holds for every seed and not only for this one's start."""
    game, advisor = session.game, advisor_of(session.game)
    if (chance := (yield from advisor.opening(session.state))) is not None:
        return chance, True
    ratings = yield from advisor.rate(game.conceal(session.state), session.legal, Chance(0))
    others = (Session(game, f"start-{index}", session.params).state for index in range(32))
    own = game.fingerprint(session.state)
    return ratings[0].chance, all(game.fingerprint(other) == own for other in others)
