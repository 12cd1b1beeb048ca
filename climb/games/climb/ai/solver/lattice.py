"""The graph of reachable ATK and DEF pairs, round by round. Each is a build."""

from collections.abc import Iterable
from functools import lru_cache

from climb.core.work import Work
from climb.games.climb.ai.solver.hp_gold import STRIDE, Camp
from climb.games.climb.ai.solver.policies import card_odds
from climb.games.climb.rules.ruleset import Ruleset

Stats = tuple[int, int]
"""ATK and DEF."""
Move = tuple["Build", int]
"""Where a card leads, and what it adds to the purse."""

ALMOST_SURE = 1.0 - 2.0**-53
"""The most that a position which can still be lost is said to be worth, whatever rounding makes of it."""
_ALIVE, _NEVER = 1, 2**30
_BUILDS_A_SLICE = 16


class Build:
    """All the stats that face the same future in one round.

    `safe` and `viable` give, by change, the least reserve that wins with every sequence of cards and with
    some sequence. A hand can be N copies of any card, so outside them the chance is 1 or 0 for every policy.
    """

    __slots__ = ("moves", "safe", "safe_before_camp", "viable", "viable_before_camp")

    def __init__(self, moves: tuple[Move, ...], safe: list[int], viable: list[int], camp: Camp) -> None:
        self.moves = moves
        self.safe = safe
        self.viable = viable
        self.safe_before_camp = camp.before(safe)
        self.viable_before_camp = camp.before(viable)

    def is_safe(self, purse: int) -> bool:
        reserve, change = divmod(purse, STRIDE)
        return reserve >= self.safe[change]


class Lattice:
    """The builds of one ruleset and slope, made when first asked for."""

    def __init__(self, ruleset: Ruleset, slope: int) -> None:
        self.ruleset = ruleset
        self.camp = Camp(ruleset)
        self._slope = slope
        last = ruleset.guardian(ruleset.rounds, slope)
        # Guardians only grow, so stats beyond what the last one calls for change nothing.
        self._most_atk, self._most_def = last.hp, max(0, last.atk - ruleset.min_damage)
        self._summit = Build((), [_ALIVE] * ruleset.lot_price, [_ALIVE] * ruleset.lot_price, self.camp)
        self._by_stats: dict[int, dict[Stats, Build]] = {n: {} for n in range(1, ruleset.rounds + 1)}
        self._by_moves: dict[tuple[Move, ...], Build] = {}

    def build(self, round_: int, atk: int, defence: int) -> Build:
        """A build that `grow` has made."""
        if round_ > self.ruleset.rounds:
            return self._summit
        return self._by_stats[round_][min(atk, self._most_atk), min(defence, self._most_def)]

    def grow(self, first: int, roots: Iterable[Stats]) -> Work[None]:
        """Make every build that follows from these stats in round `first`, yielding the share done."""
        wanted = []
        for round_ in range(first, self.ruleset.rounds + 1):
            clamped = {(min(atk, self._most_atk), min(defence, self._most_def)) for atk, defence in roots}
            fresh = [stats for stats in clamped if stats not in self._by_stats[round_]]
            gains = _gains(self.ruleset, round_)
            wanted.append((round_, gains, fresh))
            steps = {gain[:2] for gain in gains}
            roots = {(atk + up, defence + across) for atk, defence in fresh for up, across in steps}
            yield 0.0

        done, total = 0, sum(len(fresh) for *_, fresh in wanted)
        for round_, gains, fresh in reversed(wanted):
            enemy_hp, enemy_atk = self.ruleset.guardian(round_, self._slope)
            for stats in fresh:
                moves = []
                for up, across, gold in gains:
                    atk, defence = stats[0] + up, stats[1] + across
                    damage = (enemy_hp - 1) // atk * max(self.ruleset.min_damage, enemy_atk - defence)
                    moves.append((self.build(round_ + 1, atk, defence), gold - damage * STRIDE))
                self._by_stats[round_][stats] = self._intern(tuple(moves))
                done += 1
                if done % _BUILDS_A_SLICE == 0:
                    yield done / total

    def _intern(self, moves: tuple[Move, ...]) -> Build:
        """Stats with the same moves share a build, which folds the crowded last rounds into few."""
        if moves not in self._by_moves:
            price, heal = self.ruleset.lot_price, self.ruleset.lot_hp
            safe, viable = [_ALIVE] * price, [_NEVER] * price
            for child, shift in moves:
                reserve, gold = divmod(shift, STRIDE)
                lots, change = divmod(gold, price)
                gain = reserve + lots * heal
                for index in range(price):
                    if (need := child.safe_before_camp[change + index] - gain) > safe[index]:
                        safe[index] = need
                    if (need := child.viable_before_camp[change + index] - gain) < viable[index]:
                        viable[index] = need if need > _ALIVE else _ALIVE
            self._by_moves[moves] = Build(moves, safe, viable, self.camp)
        return self._by_moves[moves]


def _gains(ruleset: Ruleset, round_: int) -> list[tuple[int, int, int]]:
    """The ATK, DEF and gold that each possible card brings, bounty included."""
    return [
        (value * (kind == "atk"), value * (kind == "def"), value * (kind == "gold") + ruleset.bounty)
        for kind, value in card_odds(ruleset, round_)
    ]


lattice_for = lru_cache(maxsize=2)(Lattice)
