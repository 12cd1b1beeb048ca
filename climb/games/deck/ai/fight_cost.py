"""The HP that a fight will still cost under the coach's play, and what surviving it depends on."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from climb.games.deck.ai.card_values import potion_worth, reserve
from climb.games.deck.ai.race import own_features, race_features
from climb.games.deck.ai.traits import Build, Traits
from climb.games.deck.rules.model import Card, Relic
from climb.games.deck.rules.ruleset import Group, Ruleset
from climb.games.deck.rules.state import Fighter, State
from climb.lab.agents.model import Model, exp, log
from climb.lab.agents.network import Network

_MOST = 6.0
"""The log of the highest cost. Nobody survives more, and no fit has seen it."""


class Prospect(NamedTuple):
    """A fight at the start of a turn, before the hand is seen."""

    cost: float
    """The HP that it should still cost, potions included. 0 once it is won."""
    blow: float = 0.0
    """The enemies' next damage, less the Block of an average hand."""
    turns: float = 0.0
    """The log of the turns that it should still take."""
    begun: bool = True
    second_blow: float = 0.0
    """The same as `blow`, for the turn after that."""
    guard: float = 0.0
    """The Block of an average hand."""
    gross: float = 0.0
    net: float = 0.0
    """The logs of all that the enemies will deal in the race, before and after Block."""


def is_last_fight(run: State) -> bool:
    return run.fight is not None and not (run.room.exits or run.acts_left)


def potion_hp(run: State) -> float:
    """The HP that the potions stand for. A full belt is worth less, since it cannot take the next one."""
    potions, ruleset = run.potions, run.ruleset
    if not potions or len(potions) < ruleset.potion_slots or is_last_fight(run):
        return float(reserve(run))
    return reserve(run) - min([potion_worth(potion) for potion in potions]) * ruleset.potion_odds / 100


def survival_features(hp: float, potions: float, prospect: Prospect) -> Traits:
    total, cost = hp + potions, prospect.cost
    ratio, spare = log(total / cost), (hp + potions / 2 - prospect.blow) / 8
    size, spread = log(total), 3 + prospect.guard / 2
    return {
        "one": 1.0,
        "margin": (total - cost) / sqrt(cost + 4),
        "ratio": ratio,
        "next blow": _squashed(spare) - 1,
        "without potions": log(hp / total),
        "turns": prospect.turns - 1,
        "not begun": float(not prospect.begun),
        "one turn": _squashed((hp - prospect.blow) / spread),
        "two turns": _squashed((hp - max(prospect.blow, 0) - prospect.second_blow) / (1.5 * spread)),
        "unblocked": _squashed((hp - prospect.blow - prospect.guard) / 4),
        "against net": _squashed(size - prospect.net),
        "against gross": _squashed(size - prospect.gross),
        "hp": size - 3,
        "ratio, long": _squashed(ratio) * prospect.turns,
    }


def _squashed(amount: float) -> float:
    return amount / (1 + abs(amount) / 2)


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
        self._groups: dict[tuple[Group, int], Prospect] = {}

    def _cards(self, cards: list[Card], begun: bool) -> tuple[list[Card], Traits, int]:
        key = (begun, *sorted(map(id, cards)))
        if key not in self._piles:
            features = self._build.features(cards, begun)
            self._piles[key] = cards, features, self._network.weigh(features)
        return self._piles[key]

    def _prospect(self, sums: int, cards: Traits, race: Traits) -> Prospect:
        cost = exp(min(self._network.output(sums + self._network.weigh(race)), _MOST))
        coming, block = race["coming"], race.get("block", 0.0)  # both are square roots
        guard, begun = cards["turn block"], bool(cards["begun"])
        blow, second = coming * coming - block * block - guard, race["then"] * race["then"] - guard
        return Prospect(cost, blow, race["turns"], begun, second, guard, race["gross"], race["net"])

    def remaining(self, run: State, circulating: list[Card] | None = None) -> Prospect:
        """From the start of a turn. `circulating` stands in for the hand and both piles."""
        fight = run.in_fight
        if circulating is None:
            circulating = fight.hand + fight.draw + fight.discard
        _, cards, sums = self._cards(circulating, begun=True)
        own = own_features(run.player, fight, self._build)
        return self._prospect(sums, cards, race_features(fight.living, fight.growth, cards, own))

    def whole(self, group: Group, growth: int) -> Prospect:
        if (group, growth) not in self._groups:
            _, cards, sums = self._cards(list(self._build.deck), begun=False)
            race = race_features(_lined_up(group, growth), growth, cards, {})
            self._groups[group, growth] = self._prospect(sums, cards, race)
        return self._groups[group, growth]


@lru_cache(maxsize=128)  # 10 KB each, so the coaches of all versions and designs share the places
def _costs(network: Network, rules: Ruleset, deck: tuple[Card, ...], relics: tuple[Relic, ...]) -> DeckCosts:
    return DeckCosts(network, Build(rules, deck, relics))


class FightCosts:
    def __init__(self, model: Model) -> None:
        self._network = Network(model)

    def of(self, run: State) -> DeckCosts:
        return _costs(self._network, run.ruleset, run.deck, run.relics)
