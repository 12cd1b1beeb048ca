"""Poor players, for testing the review."""

from climb.core.agent import Agent
from climb.lab.agents import make_agent


class Passive(Agent):
    """Does as little as it can: it ends the turn, waits or leaves, and otherwise takes the last move."""

    def choose(self, state, legal, chance):
        idle = (action for action in legal if action.split()[0] in ("end", "wait", "work", "leave", "skip"))
        return next(idle, legal[-1])


class Casual(Agent):
    """`heuristic`, with one move in five made at random."""

    def __init__(self, game):
        super().__init__(game)
        self._usual = make_agent("heuristic", game)

    def choose(self, state, legal, chance):
        whim = chance.stream("whim")
        return whim.choice(legal) if whim.happens(1, 5) else self._usual.choose(state, legal, chance)


def player_called(name, game):
    return (
        {"passive": Passive, "casual": Casual}[name](game)
        if name in ("passive", "casual")
        else make_agent(name, game)
    )
