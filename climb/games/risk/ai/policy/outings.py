"""The ways to get from a moment of an expedition to the next bank.

Nothing new is learnt between two banks, short of an ambush. So a whole outing can be planned at once: how
far to go, and whether to rest in Camp and go out again before banking.
"""

from collections.abc import Iterator
from math import exp, sqrt
from typing import NamedTuple

from climb.games.risk.rules.expedition import ONE, SECOND, Expedition, Heading, earnings

HOPELESS = 0.02
"""An outing that is less likely than this to get home is not made any longer."""
RECKLESS = 0.4
"""One that is less likely than this is not planned past Camp."""


class Reach(NamedTuple):
    """Which outings are considered."""

    legs: int
    """How many times an outing may leave Camp."""
    stride: int
    """Turning points lie this many ticks apart, besides those at caches."""
    exact: bool
    """Whether to add the turns that just reach the target or just beat the clock, and legs without a rest."""


class Outing(NamedTuple):
    """A plan, as far as it has been followed."""

    state: Expedition
    """Where it leads if there is no ambush."""
    actions: tuple[str, ...] = ()
    survival: float = 1.0
    ambush_ticks: float = 0.0
    """The tick of an ambush, times its chance, summed over the way."""

    @property
    def restart(self) -> float:
        """The mean tick at which the player can set out again, given an ambush."""
        chance = 1 - self.survival
        return (self.ambush_ticks / chance if chance else self.state.tick) + self.state.rules.recovery

    def turn(self, heading: Heading) -> "Outing":
        if heading == self.state.heading:
            return self
        state = self.state._replace(heading=heading if heading == "out" or self.state.depth else "camp")
        return Outing(state, (*self.actions, heading), self.survival, self.ambush_ticks)

    def wait(self, ticks: int) -> "Outing":
        state, actions, survival, ambush_ticks = self
        if not ticks:
            return self
        if state.heading != "camp":
            covered = min(ticks, state.cover)
            for start, end, divisor in (0, covered, state.rules.cover_divisor), (covered, ticks, 1):
                if start < end:
                    passing, delay = _exposure(state, start, end, divisor)
                    ambush_ticks += survival * (1 - passing) * (state.tick + delay)
                    survival *= passing
        return Outing(state.pass_safely(ticks), (*actions, f"wait {ticks}"), survival, ambush_ticks)

    def go_home(self) -> "Outing":
        return self.turn("home").wait(self.state.rules.walk_home(self.state.depth))


def _exposure(state: Expedition, start: int, end: int, divisor: int) -> tuple[float, float]:
    """The chance of no ambush between two ticks from now, and when one would typically come."""
    low, high = (state.risk + start * state.rate) / ONE, (state.risk + end * state.rate) / ONE
    scale = 1 / (100 * state.rules.ambush_divisor * divisor)
    slope = SECOND * state.rate / ONE
    # The integral of −ln(1 − p) over the seconds, for p = scale × risk², to the second order.
    hazard = (scale * (high**3 - low**3) / 3 + scale**2 * (high**5 - low**5) / 10) / slope
    # Weighting each moment by p puts the mean a little past the middle.
    typical = 0.75 * (high**4 - low**4) / (high**3 - low**3)
    return exp(-hazard), (typical * ONE - state.risk) / state.rate


def outings(state: Expedition, reach: Reach) -> Iterator[Outing]:
    """Plans that end in Camp with XP to bank and time to bank it. An empty plan means banking now."""
    outing = Outing(state).wait(state.recovering)
    if state.heading == "camp":
        yield from _from_camp(outing, reach, reach.legs)
    elif not state.depth:
        # On the threshold the choices are Camp's. Ranking them differently could dither for ever.
        for plan in outings(state._replace(heading="camp"), reach):
            onward = plan.actions[:1] == ("out",)
            yield plan._replace(actions=plan.actions[1:] if onward else ("home", *plan.actions))
    else:
        yield from _from_camp(outing.go_home(), reach, reach.legs - 1)
        yield from _legs(outing, reach, reach.legs, _turning_points(state, reach))


def _from_camp(outing: Outing, reach: Reach, legs: int) -> Iterator[Outing]:
    state, rules = outing.state, outing.state.rules
    if state.ticks_left <= 0:
        return
    if not state.haul:
        yield from _legs(outing, reach, legs, _turning_points(state, reach))
        return
    yield outing
    if not legs or outing.survival < RECKLESS or state.banked + state.unbanked >= rules.target:
        return
    points = _turning_points(state, reach)
    for ticks in points:
        lacking = min(rules.most_cover, ticks + rules.walk_home(ticks) + 1) - state.cover
        if ticks <= rules.most_cover:
            rested = outing.wait(max(0, -(-lacking // rules.cover_per_rest)))
            yield from _legs(rested, reach, legs, [ticks])
    if reach.exact:
        # With no time for a rest, the only leg worth a try is the last one.
        yield from _legs(outing, reach, 1, points[-1:])


def _legs(outing: Outing, reach: Reach, legs: int, points: list[int]) -> Iterator[Outing]:
    for ticks in points:
        leg = outing.turn("out").wait(ticks).go_home()
        yield from _from_camp(leg, reach, legs - 1)
        if leg.survival < HOPELESS:
            return


def _turning_points(state: Expedition, reach: Reach) -> list[int]:
    """How many more ticks it might be best to head out for."""
    rules, depth = state.rules, state.depth
    latest = last_useful_tick(state)
    # Strides are counted from Camp, so that a plan is still among the choices further along it.
    points = set(range(reach.stride - depth % reach.stride, rules.length - depth, reach.stride))
    points.update(cache.depth - depth for cache in state.caches)
    if reach.exact:
        points.add(latest)
    return sorted(ticks for ticks in points if 0 < ticks <= latest)


def last_useful_tick(state: Expedition) -> int:
    """How much longer heading out has a point: until the haul would win, or the clock calls for the turn."""
    speed = state.rules.home_speed
    return min(_ticks_to_target(state), ((state.ticks_left - 1) * speed - state.depth) // (speed + 1))


def _ticks_to_target(state: Expedition) -> int:
    missing = (state.rules.target - state.banked) * ONE - state.haul
    soonest = _ticks_to_earn(state, missing)
    for cache in state.caches:
        missing -= cache.xp * ONE
        soonest = min(soonest, max(cache.depth - state.depth, _ticks_to_earn(state, missing)))
    return soonest


def _ticks_to_earn(state: Expedition, amount: int) -> int:
    if amount <= 0:
        return 0
    pace = state.risk + state.rate / 2
    ticks = int((sqrt(pace * pace + 2 * state.rate * amount) - pace) / state.rate)
    return ticks + (earnings(state.risk, state.rate, ticks) < amount)
