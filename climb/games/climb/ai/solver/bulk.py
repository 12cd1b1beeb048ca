"""The sweep again in NumPy, for many policies at once. The browser never imports this."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from climb.core.work import run_to_end
from climb.games.climb.ai.solver.hp_gold import STRIDE, purse_of
from climb.games.climb.ai.solver.lattice import ALMOST_SURE, Build, Lattice
from climb.games.climb.ai.solver.policies import POLICIES, Plan, card_odds, pick_odds
from climb.games.climb.game import HAND_SIZES
from climb.games.climb.rules.odds import Odds
from climb.games.climb.rules.ruleset import Player, Ruleset

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_PURSE_BITS = 40
"""A position is its build's place in the round above these bits, and its purse in them."""
_LOST, _WON = 0, 2**62
"""Stand-ins for all decided positions. They sort before and after every open one."""
_CHUNK = 20_000


class _Round:
    """One round's builds as arrays."""

    def __init__(self, builds: Sequence[Build]) -> None:
        self.children = list(dict.fromkeys(child for build in builds for child, _ in build.moves))
        place = {child: index for index, child in enumerate(self.children)}
        self.child = np.array([[place[child] for child, _ in build.moves] for build in builds], np.int64)
        self.shift = np.array([[shift for _, shift in build.moves] for build in builds], np.int64)
        self.safe = np.array([build.safe for build in builds], np.int64)
        self.viable = np.array([build.viable for build in builds], np.int64)

    def positions(self, place: Ints, reserve: Ints, change: Ints) -> Ints:
        positions: Ints = place << _PURSE_BITS | reserve * STRIDE + change
        positions[reserve >= self.safe[place, change]] = _WON
        positions[reserve < self.viable[place, change]] = _LOST
        return positions

    def follow(self, ruleset: Ruleset, positions: Ints, following: "_Round") -> Iterator[Ints]:
        """Where each card leads from each open position, in chunks of shape (positions, cards)."""
        undecided = positions[1:-1]
        for start in range(0, len(undecided), _CHUNK):
            place, purse = np.divmod(undecided[start : start + _CHUNK], 1 << _PURSE_BITS)
            reserve, gold = np.divmod(purse[:, None] + self.shift[place], STRIDE)
            lots, change = np.divmod(gold, ruleset.lot_price)
            reserve += lots * ruleset.lot_hp
            reserve -= np.maximum(reserve - ruleset.max_hp, 0) % ruleset.lot_hp
            yield following.positions(self.child[place], reserve, change)


def _distinct(chunks: Iterator[Ints]) -> Ints:
    def tidy(values: Ints) -> Ints:
        # Several times as fast as `np.unique`, which hashes in recent versions.
        values = np.sort(values, axis=None)
        return np.compress(np.append(True, values[1:] != values[:-1]), values)

    return tidy(np.concatenate([np.array([_LOST, _WON]), *map(tidy, chunks)]))


def _mix(ruleset: Ruleset, round_: int, plan: Plan, worths: Floats) -> Floats:
    """`policies.mixer` for a row of worths per position."""
    if plan.policy != "best":
        # Not `@`, which would start BLAS threads for eight columns.
        return np.asarray(np.einsum("pc,c->p", worths, pick_odds(ruleset, round_, *plan)))
    order = worths.argsort(axis=1)
    chances = np.array(list(card_odds(ruleset, round_).values()))[order]
    below = chances.cumsum(axis=1) - chances
    rises = np.diff(np.take_along_axis(worths, order, axis=1), axis=1, prepend=0.0)
    return np.asarray((rises * (1.0 - below**plan.hand_size)).sum(axis=1))


def chances(
    ruleset: Ruleset, slope: int, first: int, players: Sequence[Player], plans: Sequence[Plan]
) -> list[list[float]]:
    """By plan, each player's chance to win from before the deal of round `first`, or from past the last."""
    lattice = Lattice(ruleset, slope)
    run_to_end(lattice.grow(first, [(each.atk, each.defence) for each in players]))
    rounds = [_Round([lattice.build(first, each.atk, each.defence) for each in players])]
    while rounds[-1].children:
        rounds.append(_Round(rounds[-1].children))

    purses = np.array([purse_of(ruleset, each) for each in players], np.int64)
    roots = rounds[0].positions(np.arange(len(players)), *np.divmod(purses, STRIDE))
    layers = [_distinct(iter([roots]))]
    for depth in range(len(rounds) - 1):
        layers.append(_distinct(rounds[depth].follow(ruleset, layers[depth], rounds[depth + 1])))

    values = np.tile([0.0, 1.0], (len(plans), 1))
    for depth in reversed(range(len(rounds) - 1)):
        after, values, filled = values, np.ones((len(plans), len(layers[depth]))), 1
        values[:, 0] = 0.0
        for reached in rounds[depth].follow(ruleset, layers[depth], rounds[depth + 1]):
            places = np.searchsorted(layers[depth + 1], reached)
            for row, plan in enumerate(plans):
                values[row, filled : filled + len(places)] = _mix(
                    ruleset, first + depth, plan, after[row][places]
                )
            filled += len(places)
    np.minimum(values[:, :-1], ALMOST_SURE, out=values[:, :-1])
    return [row[np.searchsorted(layers[0], roots)].tolist() for row in values]


def start_odds(ruleset: Ruleset, slope: int, hand_sizes: Sequence[int] = HAND_SIZES) -> dict[int, Odds]:
    """A run's odds at one slope, by hand size."""
    plans = [Plan(policy, size) for size in hand_sizes for policy in POLICIES]
    found = iter(chances(ruleset, slope, 1, [ruleset.start], plans))
    return {size: Odds(*(next(found)[0] for _ in POLICIES)) for size in hand_sizes}
