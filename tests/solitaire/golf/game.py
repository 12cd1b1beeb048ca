"""Golf patience: clear seven columns of five onto the waste, a rank up or down at a time, with no wrapping.

Nothing goes on a king. Each card left in the columns costs a point, and a cleared table earns one for each
card left in the stock. Suits do not matter.
"""

from typing import NamedTuple

from climb.core.game import Game, Outcome

KING = 13


class State(NamedTuple):
    columns: tuple
    waste: int
    stock: tuple


class Golf(Game):
    id, rules, options = "golf", 1, ()

    def start(self, params, chance):
        cards = tuple(chance.stream("deal").shuffled(list(range(1, KING + 1)) * 4))
        return State(tuple(cards[start : start + 5] for start in range(0, 35, 5)), cards[35], cards[36:])

    def legal_actions(self, state):
        fits = () if state.waste == KING else (state.waste - 1, state.waste + 1)
        plays = [f"play {place}" for place, cards in enumerate(state.columns) if cards and cards[-1] in fits]
        return plays + ["draw"] * bool(state.stock and any(state.columns))

    def step(self, state, action, chance):
        columns, _, stock = state
        if action == "draw":
            return State(columns, stock[0], stock[1:]), ()
        place = int(action[5:])
        return State(
            (*columns[:place], columns[place][:-1], *columns[place + 1 :]), columns[place][-1], stock
        ), ()

    def conceal(self, state):
        return State(state.columns, state.waste, tuple(sorted(state.stock)))

    def set_dial(self, state, name, value, chance):
        return state

    def outcome(self, state):
        return None if self.legal_actions(state) else Outcome(not any(state.columns), self.score(state))

    def score(self, state):
        return -sum(map(len, state.columns)) or len(state.stock)

    def data(self, state):
        return {"columns": list(map(list, state.columns)), "waste": state.waste, "stock": len(state.stock)}

    def fingerprint(self, state):
        return list(state)


VERSIONS = {1: Golf()}
