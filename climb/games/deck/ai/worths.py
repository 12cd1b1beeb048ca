"""What each piece of content is worth at the start of a run, by the model that was fitted to self-play."""

from climb.core.chance import Chance
from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.rules.model import Enemy, Item
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import Visit
from climb.lab.agents.model import load_model


class Worths:
    def __init__(self, start: State, rules: int) -> None:
        self._start, self._estimator = start, Estimator(load_model(__file__, rules))
        self._plain = self._estimator.on_map(start)

    def of_item(self, item: Item) -> float:
        """How owning it changes the chance to win."""
        run = self._start.copy()
        Visit(run, Chance(0), []).gain(item)
        return self._estimator.on_map(run) - self._plain

    def of_enemy(self, enemy: Enemy) -> float:
        """The HP that it costs the starter deck, alone and on the first floor."""
        return self._estimator.costs.of(self._start).whole((enemy,), self._start.growth(1)).cost
