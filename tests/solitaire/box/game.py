"""Shut the Box: roll two dice, and shut any of the tiles 1 to 9 that add up to the roll, until none do.

One die is rolled once the open tiles add up to six or less. An open tile costs its number. None left wins.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from climb.core.game import Game, Outcome


class State(NamedTuple):
    open: tuple
    roll: int


def rolled(tiles, chance):
    stream = chance.stream("dice", *tiles)
    return State(tiles, sum(stream.between(1, 6) for _ in range(1 + (sum(tiles) > 6))))


@cache
def ways(state):
    sets = (each for size in range(1, 5) for each in combinations(state.open, size))
    return tuple(" ".join(["shut", *map(str, each)]) for each in sets if sum(each) == state.roll)


class ShutTheBox(Game):
    id, rules, options = "box", 1, ()

    def start(self, params, chance):
        return rolled(tuple(range(1, 10)), chance)

    def legal_actions(self, state):
        return list(ways(state))

    def step(self, state, action, chance):
        shut = set(map(int, action.split()[1:]))
        return rolled(tuple(tile for tile in state.open if tile not in shut), chance), ()

    def set_dial(self, state, name, value, chance):
        return state

    def outcome(self, state):
        return None if ways(state) else Outcome(not state.open, self.score(state))

    def score(self, state):
        return -sum(state.open)

    def data(self, state):
        return {"open": list(state.open), "roll": state.roll}

    def fingerprint(self, state):
        return list(state)


VERSIONS = {1: ShutTheBox()}
