"""The workshop: small safe jobs, big late builds, and loans that can sink the run."""

from math import prod
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Event, Outcome

IDLE = 0
"""The timer of a build that is not under way."""


class Build(NamedTuple):
    id: str
    cost: int
    payoff: int
    cycles: int
    """The fewest cycles that it takes, counting the one in which it starts."""
    percent: int
    """From then on, its chance to pay at the end of each cycle."""


class WorkshopRules(NamedTuple):
    cycles: int
    target: int
    karma: int
    wage: int
    fee_percent: int
    """A loan's fee, as a share of the shortfall, rounded up."""
    debt_limit: int
    catalogues: tuple[tuple[Build, ...], ...]
    """The seed picks one, and its builds are on offer for the whole run, cheapest first."""

    def fee(self, karma: int, cost: int) -> int:
        return -(-shortfall(karma, cost) * self.fee_percent // 100)


class Worked(NamedTuple):
    wage: int


class Started(NamedTuple):
    slot: int
    fee: int
    """Above 0 exactly when it took a loan."""


class Paid(NamedTuple):
    slot: int
    payoff: int


class Delayed(NamedTuple):
    slot: int


class Charged(NamedTuple):
    interest: int


class Repaid(NamedTuple):
    amount: int


class Bankrupted(NamedTuple):
    debt: int


def shortfall(karma: int, cost: int) -> int:
    """Karma that is already negative was borrowed before, and does not count again."""
    return max(0, cost - max(0, karma))


class Workshop(NamedTuple):
    rules: WorkshopRules
    interest: int
    builds: tuple[Build, ...]
    timers: tuple[int, ...]
    """For each build, the cycles until it may pay, counting this one. It stays at 1 until it does."""
    karma: int
    debt: int = 0
    elapsed: int = 0
    bankrupt: bool = False

    @property
    def cycle(self) -> int:
        return min(self.elapsed + 1, self.rules.cycles)

    @property
    def cycles_left(self) -> int:
        return self.rules.cycles - self.elapsed

    @property
    def score(self) -> int:
        return self.karma - self.debt

    @property
    def outcome(self) -> Outcome | None:
        if self.bankrupt:
            return Outcome(False, 0)
        return None if self.cycles_left else Outcome(self.score >= self.rules.target, self.score)

    def legal_actions(self) -> tuple[str, ...]:
        if self.outcome is not None:
            return ()
        starts = [self.start_action(slot) for slot, timer in enumerate(self.timers) if timer == IDLE]
        return ("work", *starts, "repay") if self.karma > 0 and self.debt else ("work", *starts)

    def start_action(self, slot: int) -> str:
        return f"build {slot}" if self.builds[slot].cost <= self.karma else f"borrow {slot}"

    def step(self, action: str, chance: Chance) -> tuple["Workshop", list[Event]]:
        if action == "repay":
            amount = min(self.karma, self.debt)
            return self._replace(karma=self.karma - amount, debt=self.debt - amount), [Repaid(amount)]
        if action == "work":
            wage = self.rules.wage
            return self._replace(karma=self.karma + wage)._end_cycle(chance, [Worked(wage)])
        slot = int(action.split()[1])
        state = self.with_build(slot)
        return state._end_cycle(chance, [Started(slot, state.debt - self.debt)])

    def with_build(self, slot: int) -> "Workshop":
        """The moment after paying for a build, before the cycle ends."""
        build = self.builds[slot]
        return self._replace(
            karma=self.karma - build.cost,
            debt=self.debt + self.rules.fee(self.karma, build.cost),
            timers=(*self.timers[:slot], build.cycles, *self.timers[slot + 1 :]),
        )

    def worst_case(self) -> tuple[int, int | None]:
        """If no build ever pays and every later cycle is a safe job: the last debt, and the cycle of ruin.

        For the moment before a cycle ends, as `with_build` gives it.
        """
        karma, debt = self.karma, self.debt
        for cycle in range(self.cycle, self.rules.cycles + 1):
            debt += self.interest if karma < 0 else 0
            if debt > self.rules.debt_limit:
                return debt, cycle
            karma += self.rules.wage
        return debt, None

    def ruin_chance(self) -> float:
        """That no build pays before the `worst_case` comes true. For the same moment."""
        ruin = self.worst_case()[1]
        if ruin is None or self.debt > self.rules.debt_limit:
            return float(ruin is not None)
        return prod(
            (self.unpaid_by(slot, ruin) for slot, timer in enumerate(self.timers) if timer), start=1.0
        )

    def dooms(self, slot: int) -> bool:
        """Whether the loan for this build would bankrupt the workshop before that build could pay."""
        started = self.with_build(slot)
        ruin = started.worst_case()[1]
        payday = self.cycle + self.builds[slot].cycles - 1
        return started.debt > self.rules.debt_limit or (ruin is not None and ruin < payday)

    def unpaid_by(self, slot: int, cycle: int) -> float:
        """The chance that a build under way has still not paid when this cycle ends."""
        tries = cycle - self.cycle - self.timers[slot] + 2
        return (1 - self.builds[slot].percent / 100) ** max(0, tries)

    def _end_cycle(self, chance: Chance, events: list[Event]) -> tuple["Workshop", list[Event]]:
        karma, debt, timers = self.karma, self.debt, list(self.timers)
        for slot, build in enumerate(self.builds):
            if timers[slot] != 1:
                timers[slot] = max(IDLE, timers[slot] - 1)
            elif chance.stream("payday", self.elapsed, slot).happens(build.percent, 100):
                karma, timers[slot] = karma + build.payoff, IDLE
                events.append(Paid(slot, build.payoff))
            else:
                events.append(Delayed(slot))
        if karma < 0:
            debt += self.interest
            events.append(Charged(self.interest))
        if debt > self.rules.debt_limit:
            events.append(Bankrupted(debt))
            return self._replace(karma=0, debt=0, timers=(IDLE,) * len(timers), bankrupt=True), events
        return self._replace(karma=karma, debt=debt, timers=tuple(timers), elapsed=self.elapsed + 1), events

    def data(self) -> dict[str, Json]:
        return {
            "scenario": "workshop",
            "cycle": self.cycle,
            "cycles": self.rules.cycles,
            "karma": self.karma,
            "debt": self.debt,
            "bankrupt": self.bankrupt,
            "target": self.rules.target,
            "offers": [dict(build._asdict()) for build in self.builds],
            "builds": [{"offer": slot, "dueIn": timer} for slot, timer in enumerate(self.timers) if timer],
        }

    def fingerprint(self) -> Json:
        return [
            *("workshop", self.interest, [build.id for build in self.builds], list(self.timers)),
            *(self.karma, self.debt, self.elapsed, self.bankrupt),
        ]
