"""The chance to win from a position, with no search: the two fitted models put together."""

from math import sqrt

from climb.games.deck.ai.card_values import reserve
from climb.games.deck.ai.fight_cost import FightCosts
from climb.games.deck.ai.outlook import (
    FIGHTS,
    Strength,
    groups,
    later_features,
    room_features,
    strength,
    survival_features,
)
from climb.games.deck.rules.rooms import group_id
from climb.games.deck.rules.state import State
from climb.lab.review.model import Model, log, logistic

_KNOTS = 8
_LEAST_SLOPE = 0.004
"""In log odds for each HP. Whatever the fit says, more HP is better."""
_TIE_BREAK = 1e-5
"""Keeps the coach saving HP where the run is as good as won or lost."""


def hp_left(hp: float, cost: float) -> float:
    """After a fight that is won. Those who win a close one have paid less than it usually costs."""
    margin = hp - cost
    return min(hp, (margin + sqrt(margin * margin + 6 * cost)) / 2)


class Estimator:
    def __init__(self, model: Model) -> None:
        self.model, self.costs = model, FightCosts(model)

    def strength(self, run: State) -> Strength:
        return strength(run, self.costs.of(run))

    def survival(self, kind: str, hp: float, cost: float) -> float:
        return self.model.chance("boss" if kind == "boss" else "survival", survival_features(hp, cost))

    def fights_ahead(self, run: State, kind: str) -> list[float]:
        """The cost of each group that a room on the next floor may hold."""
        floor, costs = run.floor + 1, self.costs.of(run)
        possible = groups(run, kind, floor)
        fresh = [group for group in possible if group_id(group) not in run.met]
        return [costs.whole(group, run.growth(floor)) for group in fresh or possible]

    def entering(self, run: State, index: int) -> float:
        """A room of the next floor, before what it holds is known."""
        room, hp, survival = run.route[run.floor][index], float(run.player.hp + reserve(run)), 1.0
        if room.kind in FIGHTS:
            costs, survival, left = self.fights_ahead(run, room.kind), 0.0, 0.0
            for cost in costs:
                share = self.survival(room.kind, hp, cost) / len(costs)
                survival, left = survival + share, left + share * hp_left(hp, cost)
            hp = left / survival
        if not (room.exits or run.acts_left):
            return survival
        return survival * logistic(self.log_odds(run, run.floor + 1, index, hp, run.gold, self.strength(run)))

    def log_odds(
        self, run: State, floor: int, index: int, hp: float, gold: int, deck: Strength, taken: int = 0
    ) -> float:
        """In a room whose fight is won: of clearing this act, and then the later ones."""
        later = None
        if run.acts_left:
            later = self.model.log_odds("later", later_features(run, floor, hp, gold, deck, taken))
            if floor == len(run.route):
                return later
        now = self.model.log_odds("room", room_features(run, floor, index, hp, gold, deck))
        if later is None:
            return now
        chance = logistic(now) * logistic(later)
        return log(chance / (1 - chance + 1e-12))

    def here(self, run: State, taken: int = 0) -> float:
        hp = run.player.hp + reserve(run)
        return logistic(self.log_odds(run, run.floor, run.path[-1], hp, run.gold, self.strength(run), taken))

    def on_map(self, run: State) -> float:
        return max([self.entering(run, index) for index in run.exits])


class Stakes:
    """What HP and gold are worth in the fight that is on."""

    def __init__(self, estimator: Estimator, run: State) -> None:
        self._estimator, self._run = estimator, run
        self._kind, self._step = run.room.kind, (run.player.max_hp + reserve(run)) / _KNOTS
        self._odds: list[float] = []
        """The log odds after a win, at evenly spaced HP. There are none for the last fight."""
        if run.room.exits or run.acts_left:
            deck = estimator.strength(run)

            def log_odds(hp: float, gold: int) -> float:
                return estimator.log_odds(run, run.floor, run.path[-1], max(hp, 1.0), gold, deck)

            self._odds = [log_odds(knot * self._step, run.gold) for knot in range(_KNOTS + 1)]
            self._per_gold = max(0.0, self._odds[-1] - log_odds(run.player.max_hp + reserve(run), 0)) / max(
                run.gold, 1
            )
            for knot in reversed(range(_KNOTS)):
                self._odds[knot] = min(self._odds[knot], self._odds[knot + 1] - _LEAST_SLOPE * self._step)

    def chance(self, hp: float, gold: int, cost: float, potions: float = 0) -> float:
        """With this much HP, gold and worth in potions, and so much HP still to pay: 0 once it is won."""
        if hp <= 0:
            return 0.0
        hp += potions
        if not (cost or self._odds):
            return 1.0
        chance = self._estimator.survival(self._kind, hp, cost) if cost else 1.0
        if self._odds:
            place = hp_left(hp, cost) / self._step
            knot = min(int(place), _KNOTS - 1)
            odds = self._odds[knot] + (self._odds[knot + 1] - self._odds[knot]) * (place - knot)
            chance *= logistic(odds + self._per_gold * (gold - self._run.gold))
        return chance + _TIE_BREAK * (hp / (hp + cost + 50) - chance)
