"""The HP that a fight will still cost under the coach's play: the first of the two fitted models."""

from functools import lru_cache

from climb.games.deck.ai.race import own_features, race_features
from climb.games.deck.ai.traits import Build, Traits
from climb.games.deck.rules.model import Card, Relic
from climb.games.deck.rules.ruleset import Group, Ruleset
from climb.games.deck.rules.state import Fighter, State
from climb.lab.review.model import Model, exp
from climb.lab.review.network import Network

_MOST = 6.0
"""The log of the highest cost. Nobody survives more, and no fit has seen it."""


@lru_cache(maxsize=256)
def _lined_up(group: Group, growth: int) -> list[Fighter]:
    sizes = [enemy.hp * growth // 100 for enemy in group]
    return [Fighter(i, sizes[i], sizes[i], 0, dict(enemy.statuses), enemy) for i, enemy in enumerate(group)]


def fight_features(run: State, begun: bool = True) -> Traits:
    """All that the network is told at the start of a turn, or before the fight has begun."""
    fight, build = run.in_fight, _build(run.ruleset, run.deck, run.relics)
    if not begun:
        cards = build.features(run.deck, begun=False)
        group = tuple(enemy.species for enemy in fight.enemies)
        return cards | race_features(_lined_up(group, fight.growth), fight.growth, cards, {})
    cards = build.features(fight.hand + fight.draw + fight.discard, begun=True)
    return cards | race_features(fight.living, fight.growth, cards, own_features(run.player, fight, build))


_build = lru_cache(maxsize=4)(Build)


class DeckCosts:
    """The costs for one deck and its relics. It weighs each set of cards only once."""

    def __init__(self, network: Network, build: Build) -> None:
        self._network, self._build = network, build
        self._piles: dict[tuple[object, ...], tuple[list[Card], Traits, int]] = {}
        self._groups: dict[tuple[Group, int], float] = {}

    def _cards(self, cards: list[Card], begun: bool) -> tuple[list[Card], Traits, int]:
        key = (begun, *sorted(map(id, cards)))
        if key not in self._piles:
            features = self._build.features(cards, begun)
            self._piles[key] = cards, features, self._network.weigh(features)
        return self._piles[key]

    def _cost(self, sums: int, race: Traits) -> float:
        return exp(min(self._network.output(sums + self._network.weigh(race)), _MOST))

    def remaining(self, run: State) -> float:
        """From the start of a turn."""
        fight = run.in_fight
        _, cards, sums = self._cards(fight.hand + fight.draw + fight.discard, begun=True)
        own = own_features(run.player, fight, self._build)
        return self._cost(sums, race_features(fight.living, fight.growth, cards, own))

    def whole(self, group: Group, growth: int) -> float:
        if (group, growth) not in self._groups:
            _, cards, sums = self._cards(list(self._build.deck), begun=False)
            race = race_features(_lined_up(group, growth), growth, cards, {})
            self._groups[group, growth] = self._cost(sums, race)
        return self._groups[group, growth]


class FightCosts:
    def __init__(self, model: Model) -> None:
        network = Network(model)

        @lru_cache(maxsize=64)
        def for_deck(ruleset: Ruleset, deck: tuple[Card, ...], relics: tuple[Relic, ...]) -> DeckCosts:
            return DeckCosts(network, Build(ruleset, deck, relics))

        self._for_deck = for_deck

    def of(self, run: State) -> DeckCosts:
        return self._for_deck(run.ruleset, run.deck, run.relics)
