"""The chance to win from a position, with no search: that of getting through a fight, times the rest."""

from math import sqrt
from typing import NamedTuple

from climb.games.deck.ai.fight_cost import FightCosts, Prospect, potion_hp, survival_features
from climb.games.deck.ai.outlook import FIGHTS, Strength, groups, later_features, room_features, strength
from climb.games.deck.rules.rooms import group_id
from climb.games.deck.rules.state import State
from climb.lab.agents.model import Model, log, logistic

_KNOTS = 8
_LEAST_SLOPE = 0.004
"""In log odds for each HP. Whatever the fit says, more HP is better."""
_MOST_STAKES = 8


def hp_left(hp: float, cost: float) -> float:
    """After a fight that is won. Those who win a close one have paid less than it usually costs."""
    margin = hp - cost
    return min(hp, (margin + sqrt(margin * margin + 6 * cost)) / 2)


def log_odds(chance: float) -> float:
    return log((chance + 1e-12) / (1 - chance + 1e-12))


def survival_head(kind: str) -> str:
    return "boss" if kind == "boss" else "survival"


class Passage(NamedTuple):
    """Through a room that has not been seen yet."""

    chance: float
    hp: float
    """What is left if it is survived. Potions count as HP."""


class Estimator:
    def __init__(self, model: Model) -> None:
        self.model, self.costs = model, FightCosts(model)
        self._stakes: dict[object, Stakes] = {}

    def strength(self, run: State) -> Strength:
        return strength(run, self.costs.of(run))

    def survival(self, kind: str, hp: float, potions: float, prospect: Prospect) -> float:
        return self.model.chance(survival_head(kind), survival_features(hp, potions, prospect))

    def fights_ahead(self, run: State, kind: str) -> list[Prospect]:
        """For each group that a room on the next floor may hold."""
        floor, costs = run.floor + 1, self.costs.of(run)
        possible = groups(run, kind, floor)
        fresh = [group for group in possible if group_id(group) not in run.met]
        return [costs.whole(group, run.growth(floor)) for group in fresh or possible]

    def passage(self, run: State, kind: str) -> Passage:
        hp, potions = run.player.hp, potion_hp(run)
        if kind not in FIGHTS:
            return Passage(1.0, hp + potions)
        prospects, chance, left = self.fights_ahead(run, kind), 0.0, 0.0
        for prospect in prospects:
            share = self.survival(kind, hp, potions, prospect) / len(prospects)
            chance, left = chance + share, left + share * hp_left(hp + potions, prospect.cost)
        return Passage(chance, left / chance)

    def entering(self, run: State, indices: tuple[int, ...]) -> list[float]:
        """For rooms of the next floor, before what they hold is known."""
        rooms, deck, chances = run.route[run.floor], self.strength(run), []
        passages = {kind: self.passage(run, kind) for kind in {rooms[index].kind for index in indices}}
        for index in indices:
            chance, hp = passages[rooms[index].kind]
            if rooms[index].exits or run.acts_left:
                chance *= self.onward(run, run.floor + 1, index, hp, run.gold, deck)
            chances.append(chance)
        return chances

    def onward(
        self, run: State, floor: int, index: int, hp: float, gold: int, deck: Strength, taken: int = 0
    ) -> float:
        """In a room whose fight is won: the chance of clearing this act, times that of the later ones."""
        chance = 1.0
        if floor < len(run.route):
            chance *= self.model.chance("room", room_features(run, floor, index, hp, gold, deck))
        if run.acts_left:
            chance *= self.model.chance("later", later_features(run, floor, hp, gold, deck, taken))
        return chance

    def here(self, run: State, taken: int = 0) -> float:
        hp = run.player.hp + potion_hp(run)
        return self.onward(run, run.floor, run.path[-1], hp, run.gold, self.strength(run), taken)

    def on_map(self, run: State) -> float:
        return max(self.entering(run, run.exits))

    def stakes(self, run: State) -> "Stakes":
        key = (
            run.ruleset, run.hero, run.all_colours, run.slope, run.rewards, run.acts, run.route, run.boss,
            run.depth, run.path, run.deck, run.relics, run.potions, run.gold, run.player.max_hp,
        )  # fmt: skip
        found = self._stakes.get(key)
        if found is None:
            if len(self._stakes) >= _MOST_STAKES:
                self._stakes.clear()
            found = self._stakes[key] = Stakes(self, run)
        return found


class Stakes:
    """The chance of the rest of the run, by the HP and gold with which the present fight is won."""

    def __init__(self, estimator: Estimator, run: State) -> None:
        most = run.player.max_hp + potion_hp(run)
        self._gold, self._step, self._per_gold = run.gold, most / _KNOTS, 0.0
        self._odds: list[float] = []
        """Log odds at evenly spaced HP. There are none for the last fight."""
        if run.room.exits or run.acts_left:
            deck = estimator.strength(run)

            def odds(hp: float, gold: int) -> float:
                return log_odds(estimator.onward(run, run.floor, run.path[-1], max(hp, 1.0), gold, deck))

            self._odds = [odds(knot * self._step, run.gold) for knot in range(_KNOTS + 1)]
            self._per_gold = max(0.0, self._odds[-1] - odds(most, 0)) / max(run.gold, 1)
            for knot in reversed(range(_KNOTS)):
                self._odds[knot] = min(self._odds[knot], self._odds[knot + 1] - _LEAST_SLOPE * self._step)

    def after(self, hp: float, gold: int) -> float:
        if not self._odds:
            return 1.0
        place = hp / self._step
        knot = min(int(place), _KNOTS - 1)
        odds = self._odds[knot] + (self._odds[knot + 1] - self._odds[knot]) * (place - knot)
        return logistic(odds + self._per_gold * (gold - self._gold))
