"""A ruleset's odds over the whole grid of dials, filled in as they are asked for."""

from collections.abc import Sequence
from functools import lru_cache

from climb.core.work import Work, portion
from climb.games.climb.ai.solver.policies import POLICIES, Plan
from climb.games.climb.ai.solver.sweep import survey
from climb.games.climb.content.stored import standard_odds
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.game import HAND_SIZES, SLOPES
from climb.games.climb.rules.odds import WORTHWHILE_GAP
from climb.games.climb.rules.ruleset import Ruleset

COLLAPSE = 0.5
"""A policy has collapsed once it wins less often than this."""


def _plan(policy: str, hand_size: int) -> Plan:
    """A random card from a random hand is a random card, so one answer serves every hand size."""
    return Plan(policy, HAND_SIZES[0] if policy == "random" else hand_size)


class OddsGrid:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._known: dict[tuple[int, Plan], float] = {}
        if ruleset == STANDARD:
            self._known = {
                (slope, _plan(policy, size)): chance
                for slope in SLOPES
                for size in HAND_SIZES
                for policy, chance in zip(POLICIES, standard_odds(slope, size), strict=True)
            }

    def get(self, policy: str, slope: int, hand_size: int) -> float | None:
        """None until it has been solved. `policy` may also be `gap`."""
        if policy != "gap":
            return self._known.get((slope, _plan(policy, hand_size)))
        best, random = self.get("best", slope, hand_size), self.get("random", slope, hand_size)
        return None if best is None or random is None else max(0.0, best - random)

    def curve(self, policy: str, hand_size: int) -> list[float]:
        """By slope, as far up as it has been solved without a break."""
        found = []
        for slope in SLOPES:
            if (chance := self.get(policy, slope, hand_size)) is None:
                break
            found.append(chance)
        return found

    def _solve(self, slope: int, plans: Sequence[Plan]) -> Work[list[float]]:
        missing = [plan for plan in plans if (slope, plan) not in self._known]
        if missing:
            chances = yield from survey(self._ruleset, slope, missing)
            self._known |= {(slope, plan): chance for plan, chance in zip(missing, chances, strict=True)}
        return [self._known[slope, plan] for plan in plans]

    def two_odds(self, slope: int, hand_size: int) -> Work[tuple[float, float]]:
        best, random = yield from self._solve(slope, [_plan("best", hand_size), _plan("random", hand_size)])
        return best, random

    def harder_slope(self, slope: int, hand_size: int) -> Work[int | None]:
        """The gentlest slope above this one at which choices matter."""
        for steeper in SLOPES[SLOPES.index(slope) + 1 :]:
            best, random = yield from self.two_odds(steeper, hand_size)
            if best - random >= WORTHWHILE_GAP:
                return steeper
        return None

    def fill(self, policies: Sequence[str], hand_sizes: Sequence[int]) -> Work[bool]:
        """Solve these at every slope, gentlest first."""
        plans = list(dict.fromkeys(_plan(policy, size) for policy in policies for size in hand_sizes))
        for index, slope in enumerate(SLOPES):
            yield from portion(self._solve(slope, plans), index / len(SLOPES), (index + 1) / len(SLOPES))
        return True


odds_grid_for = lru_cache(maxsize=2)(OddsGrid)
