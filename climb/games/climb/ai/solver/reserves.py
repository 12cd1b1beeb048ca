"""The second yardstick: the HP that a player can expect to have at the summit, counting gold as HP."""

from collections.abc import Sequence
from functools import lru_cache

from climb.core.work import Work
from climb.games.climb.ai.solver.hp_gold import STRIDE
from climb.games.climb.ai.solver.lattice import Build, lattice_for
from climb.games.climb.ai.solver.policies import mixer
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.ruleset import Card, Player, Ruleset


def wealth(ruleset: Ruleset, player: Player) -> float:
    """HP, with gold counted at what it buys."""
    return player.hp + player.gold * ruleset.lot_hp / ruleset.lot_price


class Reserves:
    """Damage depends only on ATK and DEF, so the later rounds add the same to any amount of HP."""

    def __init__(self, ruleset: Ruleset, slope: int, hand_size: int) -> None:
        self._ruleset, self._lattice = ruleset, lattice_for(ruleset, slope)
        self._best_of_hand = mixer(ruleset, 1, "best", hand_size)
        self._gains: dict[Build, float] = {}

    def of(self, round_: int, players: Sequence[Player]) -> Work[list[float]]:
        """Before the deal of a round, if every later pick is the one that keeps most."""
        for _ in self._lattice.grow(round_, [(player.atk, player.defence) for player in players]):
            yield None
        found = []
        for player in players:
            build = self._lattice.build(round_, player.atk, player.defence)
            found.append(wealth(self._ruleset, player) + (yield from self._gain(build)))
        return found

    def _gain(self, build: Build) -> Work[float]:
        ruleset, worths = self._ruleset, []
        for child, shift in build.moves:
            hp, gold = divmod(shift, STRIDE)
            later = self._gains[child] if child in self._gains else (yield from self._gain(child))
            worths.append(hp + gold * ruleset.lot_hp / ruleset.lot_price + later)
        self._gains[build] = self._best_of_hand(worths) if worths else 0.0
        if len(self._gains) % 32 == 0:
            yield None
        return self._gains[build]


def reserves_after(state: State) -> Work[list[float]]:
    """After each card of the hand, and last after a blank one."""
    players = [state.foresee(card).player for card in (*state.cards, Card("gold", 0))]
    return _reserves(state.ruleset, state.slope, state.hand_size).of(state.round + 1, players)


_reserves = lru_cache(maxsize=2)(Reserves)
