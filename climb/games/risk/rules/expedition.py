"""The expedition: walk out for XP under rising risk, and get it home to Camp.

Time is counted in ticks and risk in thousandths, so the rules are exact. Everything that happens is
tied to a tick, which is why two waits in a row equal one long one.
"""

import re
from typing import Literal, NamedTuple

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Event, Outcome

SECOND = 60
"""Ticks."""
ONE = 1000
"""Risk level 1, and one XP of a haul."""
CERTAIN = 1_000_000
STEP_TICKS = SECOND // 2
STEP = f"wait {STEP_TICKS}"
"""The wait that is listed as legal, except while recovering. Any other length is legal too."""

_WAIT = re.compile(r"wait ([1-9][0-9]{0,8})")

Heading = Literal["camp", "out", "home"]


class ExpeditionRules(NamedTuple):
    ticks: int
    target: int
    ambush_divisor: int
    """The chance of an ambush in a second is risk² ÷ this, in percent."""
    recovery: int
    """Ticks lost after an ambush."""
    home_speed: int
    """Depth undone by each tick of the walk home."""
    cover_per_rest: int
    """Ticks of cover earned by each tick of rest."""
    most_cover: int
    cover_divisor: int
    """Cover divides the chance of an ambush by this."""
    first_cache: int
    cache_spacing: int
    """Each stretch of this length hides one cache."""
    cache_scatter: int
    """It lies less than this far into its stretch, so that no two crowd each other."""
    caches: int
    cache_xp: tuple[int, ...]
    """A cache holds one of these, drawn evenly, for each second of its depth."""

    @property
    def length(self) -> int:
        return self.first_cache + self.caches * self.cache_spacing

    def walk_home(self, depth: int) -> int:
        return -(-depth // self.home_speed)

    def alert_wait(self, ticks: int) -> str:
        """A wait of at most `ticks`, short enough that an ambush early in it wastes no time in Camp."""
        return f"wait {min(ticks, self.recovery)}"

    def ambush_chance(self, risk: int, covered: bool) -> int:
        """For one second, out of `CERTAIN`."""
        divisor = 100 * self.ambush_divisor * (self.cover_divisor if covered else 1)
        return min(CERTAIN, risk * risk // divisor)


class Cache(NamedTuple):
    depth: int
    xp: int


class Found(NamedTuple):
    cache: Cache


class Arrived(NamedTuple):
    tick: int


class Banked(NamedTuple):
    xp: int


class Ambushed(NamedTuple):
    tick: int
    depth: int
    lost: int


class TimeUp(NamedTuple):
    lost: int


def wait_ticks(action: str) -> int | None:
    match = _WAIT.fullmatch(action)
    return int(match[1]) if match else None


def earnings(risk: int, rate: int, ticks: int) -> int:
    """Each tick heading out raises the risk, then pays that much XP. In thousandths."""
    return ticks * risk + rate * ticks * (ticks + 1) // 2


def place_cache(rules: ExpeditionRules, stretch: int, offset: int, richness: int) -> Cache:
    depth = rules.first_cache + stretch * rules.cache_spacing + offset
    return Cache(depth, richness * depth // SECOND // 10 * 10)


def lay_trail(rules: ExpeditionRules, chance: Chance, number: int) -> tuple[Cache, ...]:
    stream = chance.stream("trail", number)
    return tuple(
        place_cache(rules, stretch, stream.below(rules.cache_scatter), stream.choice(rules.cache_xp))
        for stretch in range(rules.caches)
    )


class Expedition(NamedTuple):
    rules: ExpeditionRules
    rate: int
    caches: tuple[Cache, ...]
    """Those still on the trail, nearest first."""
    trail: int = 0
    """How often the caches have been laid anew."""
    tick: int = 0
    heading: Heading = "camp"
    depth: int = 0
    risk: int = ONE
    haul: int = 0
    """Unbanked XP, in thousandths."""
    banked: int = 0
    cover: int = 0
    recovering: int = 0

    @property
    def unbanked(self) -> int:
        return self.haul // ONE

    @property
    def ticks_left(self) -> int:
        return self.rules.ticks - self.tick

    @property
    def seconds_left(self) -> int:
        """Rounded up, as a clock shows them."""
        return -(-self.ticks_left // SECOND)

    @property
    def ambush_chance(self) -> int:
        """The chance a second that the trail holds now, out of `CERTAIN`."""
        return self.rules.ambush_chance(self.risk, self.cover > 0)

    @property
    def renews_trail(self) -> bool:
        """An untouched trail stays, or stepping out and straight back would be a free redraw."""
        return len(self.caches) < self.rules.caches

    @property
    def score(self) -> int:
        return self.banked

    @property
    def outcome(self) -> Outcome | None:
        won = self.banked >= self.rules.target
        return Outcome(won, self.banked) if won or not self.ticks_left else None

    def legal_actions(self) -> tuple[str, ...]:
        if self.outcome is not None:
            return ()
        if self.recovering:
            return (f"wait {self.recovering}",)
        if self.heading == "out":
            return ("home", STEP)
        return ("out", "bank", STEP) if self.heading == "camp" and self.haul else ("out", STEP)

    def step(self, action: str, chance: Chance) -> tuple["Expedition", list[Event]]:
        if action == "out":
            return self._replace(heading="out"), []
        if action == "home":
            return self._replace(heading="home" if self.depth else "camp"), []
        if action == "bank":
            state = self._start_over(chance)._replace(banked=self.banked + self.unbanked)
            return state, [Banked(self.unbanked)]
        return self._wait(int(action.removeprefix("wait ")), chance)

    def pass_safely(self, ticks: int) -> "Expedition":
        """The state after some ticks with no ambush. On the way home they must not go past Camp."""
        rules, tick = self.rules, self.tick + ticks
        if self.heading == "camp":
            cover = min(rules.most_cover, self.cover + ticks * rules.cover_per_rest) if self.haul else 0
            return self._replace(tick=tick, cover=cover, recovering=max(0, self.recovering - ticks))
        risk, cover = self.risk + ticks * self.rate, max(0, self.cover - ticks)
        if self.heading == "home":
            depth = max(0, self.depth - ticks * rules.home_speed)
            heading: Heading = "home" if depth else "camp"
            return self._replace(tick=tick, risk=risk, cover=cover, depth=depth, heading=heading)
        depth = min(rules.length, self.depth + ticks)
        found = [cache.xp for cache in self.caches if cache.depth <= depth]
        haul = self.haul + earnings(self.risk, self.rate, ticks) + ONE * sum(found)
        return self._replace(
            tick=tick, risk=risk, cover=cover, depth=depth, haul=haul, caches=self.caches[len(found) :]
        )

    def _wait(self, ticks: int, chance: Chance) -> tuple["Expedition", list[Event]]:
        state, end = self, min(self.tick + ticks, self.rules.ticks)
        events: list[Event] = []
        while state.tick < end and state.heading != "camp":
            state = state._walk(end, chance, events)
        if state.tick < end:
            state = state.pass_safely(end - state.tick)
        if not state.ticks_left:
            events.append(TimeUp(state.unbanked))
            state = state._replace(haul=0)
        return state, events

    def _walk(self, end: int, chance: Chance, events: list[Event]) -> "Expedition":
        """Walk until `end`, Camp, or the next thing that luck decides.

        Each second of the clock has one hidden tick on which the ambush is rolled. So the chance on screen
        is exact, and a long wait costs one roll a second.
        """
        second = self.tick // SECOND
        luck = chance.stream("ambush", second)
        moment = second * SECOND + luck.between(1, SECOND)
        stop = min(end, moment if self.tick < moment else (second + 1) * SECOND)
        if self.heading == "home":
            stop = min(stop, self.tick + self.rules.walk_home(self.depth))
        state = self.pass_safely(stop - self.tick)
        events.extend(Found(cache) for cache in self.caches[: len(self.caches) - len(state.caches)])
        if state.heading == "camp":
            events.append(Arrived(stop))
        elif stop == moment and luck.happens(state.ambush_chance, CERTAIN):
            events.append(Ambushed(stop, state.depth, state.unbanked))
            return state._start_over(chance)._replace(recovering=self.rules.recovery)
        return state

    def _start_over(self, chance: Chance) -> "Expedition":
        state = self._replace(heading="camp", depth=0, risk=ONE, haul=0, cover=0)
        if not self.renews_trail:
            return state
        return state._replace(trail=self.trail + 1, caches=lay_trail(self.rules, chance, self.trail + 1))

    def data(self) -> dict[str, Json]:
        return {
            "scenario": "expedition",
            "zone": "camp" if self.heading == "camp" else "danger",
            "heading": None if self.heading == "camp" else self.heading,
            "riskLevel": self.risk / ONE,
            "ambushChance": 0 if self.heading == "camp" else self.ambush_chance / CERTAIN,
            "unbankedXP": self.unbanked,
            "bankedXP": self.banked,
            "target": self.rules.target,
            "ticksLeft": self.ticks_left,
            "depth": self.depth,
            "ticksHome": self.rules.walk_home(self.depth),
            "coverTicks": self.cover,
            "recoveryTicks": self.recovering,
            "caches": [{"depth": cache.depth, "xp": cache.xp} for cache in self.caches],
        }

    def fingerprint(self) -> Json:
        return [
            *("expedition", self.rate, self.trail, self.tick, self.heading, self.depth, self.risk),
            *(self.haul, self.banked, self.cover, self.recovering, [list(cache) for cache in self.caches]),
        ]
