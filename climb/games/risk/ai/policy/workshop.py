"""The workshop's best policy: an exact expectimax over cycle, karma, debt and the builds under way."""

from collections.abc import Generator
from functools import cache

from climb.core.chance import Chance
from climb.core.work import kept_solver
from climb.games.risk.rules.workshop import IDLE, Build, Workshop, WorkshopRules

Timers = tuple[int, ...]

SLICE = 60
"""New states solved between two pauses."""
TIE = 1e-9


class _Pause(Exception):
    """Unwinds the recursion. What it had finished is remembered, so starting again costs little."""


class _Calendar:
    """What follows from the timers alone.

    Its caches refer back to it. Kept apart, they do not make a policy's large table wait for the garbage
    collector.
    """

    def __init__(self, wage: int, builds: tuple[Build, ...]) -> None:
        self._wage, self._builds = wage, builds
        self.paydays = cache(self._find_paydays)
        self.starts = cache(self._find_starts)
        self.ceiling = cache(self._find_ceiling)
        self.prospects = cache(self._find_prospects)

    def _find_paydays(self, timers: Timers) -> list[tuple[float, int, Timers]]:
        """The ways a cycle can end: the chance, the karma paid and the next timers. The luckiest is first."""
        ways: list[tuple[float, int, Timers]] = [(1.0, 0, ())]
        for timer, build in zip(timers, self._builds, strict=True):
            odds = build.percent / 100
            fates = (
                [(odds, build.payoff, IDLE), (1 - odds, 0, 1)] if timer == 1 else [(1, 0, max(0, timer - 1))]
            )
            ways = [(a * b, paid + pay, (*done, next_)) for a, paid, done in ways for b, pay, next_ in fates]
        return ways

    def _find_starts(self, left: int, timers: Timers) -> list[tuple[Build, Timers]]:
        """The builds that could still pay in time, each with the timers once it is started."""
        return [
            (build, (*timers[:slot], build.cycles, *timers[slot + 1 :]))
            for slot, build in enumerate(self._builds)
            if timers[slot] == IDLE and build.cycles <= left
        ]

    def _find_ceiling(self, left: int, timers: Timers) -> int:
        """The most that the score could still rise, with perfect luck and free loans."""
        if not left:
            return 0
        moves = [
            (self._wage, timers),
            *((-b.cost, started) for b, started in self.starts(left, timers)),
        ]
        return max(
            gain + payoff + self.ceiling(left - 1, after)
            for gain, started in moves
            for _, payoff, after in self.paydays(started)
        )

    def _find_prospects(self, left: int, timers: Timers) -> float:
        """What the end of this cycle and the `left` cycles after it add on average, with free loans."""
        total = 0.0
        for chance, payoff, after in self.paydays(timers):
            moves = [(self._wage, after), *((-b.cost, started) for b, started in self.starts(left, after))]
            later = max(gain + self.prospects(left - 1, started) for gain, started in moves) if left else 0
            total += chance * (payoff + later)
        return total


class WorkshopPolicy:
    def __init__(self, rules: WorkshopRules, interest: int, builds: tuple[Build, ...]) -> None:
        self.rules = rules
        self.interest = interest
        self.builds = builds
        self._chances: dict[tuple[int, int, int, Timers], float] = {}
        self._fuel = 0
        calendar = _Calendar(rules.wage, builds)
        self._paydays, self._starts, self._ceiling = calendar.paydays, calendar.starts, calendar.ceiling
        self._prospects = calendar.prospects

    def expected_score(self, state: Workshop, action: str) -> float:
        """Playing on for score. It counts this move's fee and risk of ruin, but no later loan's."""
        if action == "repay":
            repaid = state.step(action, Chance(0))[0]
            return max(self.expected_score(repaid, each) for each in repaid.legal_actions())
        if action == "work":
            moved = state._replace(karma=state.karma + self.rules.wage)
        else:
            moved = state.with_build(int(action.split()[1]))
        return (1 - moved.ruin_chance()) * (
            moved.score + self._prospects(state.cycles_left - 1, moved.timers)
        )

    def chances(self, state: Workshop) -> Generator[None, None, dict[str, float]]:
        """The chance to win after each legal action, with best play from there on."""
        while True:
            self._fuel = SLICE
            try:
                return {action: self._chance_after(state, action) for action in state.legal_actions()}
            except _Pause:
                yield

    def _chance_after(self, state: Workshop, action: str) -> float:
        left, karma, debt, timers = state.cycles_left, state.karma, state.debt, state.timers
        if action == "work":
            return self._end_cycle(left, karma + self.rules.wage, debt, timers)
        if action == "repay":
            amount = min(karma, debt)
            return self._chance(left, karma - amount, debt - amount, timers)
        started = state.with_build(int(action.split()[1]))
        return self._end_cycle(left, started.karma, started.debt, started.timers)

    def _chance(self, left: int, karma: int, debt: int, timers: Timers) -> float:
        key = left, karma, debt, timers
        known = self._chances.get(key)
        if known is not None:
            return known
        rules = self.rules
        missing = rules.target - karma + debt
        if missing > self._ceiling(left, timers):
            return 0.0
        if missing <= left * rules.wage and (karma >= 0 or not left):
            return 1.0
        if self._fuel <= 0:
            raise _Pause
        best = self._end_cycle(left, karma + rules.wage, debt, timers)
        for build, started in self._starts(left, timers):
            cost = build.cost
            best = max(best, self._end_cycle(left, karma - cost, debt + rules.fee(karma, cost), started))
            # Repaying changes no score and only makes room under the limit, so it can wait for a loan.
            repaid = min(karma, debt)
            if repaid > 0 and cost > karma - repaid:
                owed = debt - repaid + rules.fee(karma - repaid, cost)
                best = max(best, self._end_cycle(left, karma - repaid - cost, owed, started))
        self._fuel -= 1
        self._chances[key] = best
        return best

    def _end_cycle(self, left: int, karma: int, debt: int, timers: Timers) -> float:
        total = 0.0
        for chance, payoff, after in self._paydays(timers):
            owed = debt + self.interest if karma + payoff < 0 else debt
            if owed <= self.rules.debt_limit:
                total += chance * self._chance(left - 1, karma + payoff, owed, after)
        return total


def first_best(chances: dict[str, float]) -> str:
    """Among equals, the first: the safe job, then the smallest build."""
    top = max(chances.values())
    return next(action for action, chance in chances.items() if chance >= top - TIE)


def workshop_policy(rules: WorkshopRules, interest: int, builds: tuple[Build, ...]) -> WorkshopPolicy:
    return kept_solver(WorkshopPolicy, rules, interest, builds)
