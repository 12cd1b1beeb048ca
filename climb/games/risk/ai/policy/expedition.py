"""The expedition's best policy, by dynamic programming on a grid. It is a close approximation.

After a bank or an ambush, all that matters is the time left and the XP still needed, since the next trail
is not known yet. A table holds the chance to win from there, averaged over sample trails. A decision then
tries each outing on the real trail and looks up where it ends. Outings that take no cache are left out
unless they win, because the trail after them is not a new one.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache
from math import fsum
from operator import add
from typing import NamedTuple

from climb.core.chance import Chance
from climb.games.risk.ai.policy.outings import Outing, Reach, outings
from climb.games.risk.rules.expedition import SECOND, STEP, Cache, Expedition, ExpeditionRules, place_cache

TIE_BREAK = 1e-10
"""What an XP is worth beside the chance to win, so that a hopeless run is still played sensibly."""
_REMEMBERED = 16
_AT_CACHES = Reach(legs=1, stride=10**6, exact=True)


class Grain(NamedTuple):
    """How finely to solve."""

    ticks: int = SECOND
    """The time between two rows of the table."""
    columns: int = 50
    trails: int = 25
    risk_step: int = 1200
    """On sample trails, the rise in risk between two turning points: the faster it rises, the more matter."""
    live: Reach = Reach(legs=2, stride=SECOND, exact=True)
    """The outings tried on the real one."""


STANDARD = Grain()


class Move(NamedTuple):
    """An outing on the grid: rows and columns gone if it gets home, and rows gone if it does not."""

    rows: int
    columns: int
    survival: float
    rows_lost: int


class Advice(NamedTuple):
    action: str
    worth: float
    """The chance to win the run with best play from here, plus the tie-break."""
    plan: Outing | None

    @property
    def chance(self) -> float:
        return min(1.0, self.worth)


class Plan(NamedTuple):
    worth: float
    outing: Outing


class ExpeditionPolicy:
    def __init__(self, rules: ExpeditionRules, rate: int, grain: Grain = STANDARD) -> None:
        self.rules = rules
        self.rate = rate
        self.grain = grain
        self._table: list[list[float]] = []
        """By time left, then by XP needed."""
        self._earnings: list[float] = []
        """By time left: the XP that can still be expected, in columns, when playing for XP alone."""
        self._trails: list[list[Move]] = []
        self._recent: dict[Expedition, Advice] = {}
        """Rating one position's moves asks about the same few states as rating the next."""

    def advise(self, state: Expedition) -> Generator[None, None, Advice]:
        advice = self._recent.get(state)
        if advice is None:
            advice = self._recent[state] = yield from self._weigh_outings(state)
            if len(self._recent) > _REMEMBERED:
                del self._recent[next(iter(self._recent))]
        return advice

    def _weigh_outings(self, state: Expedition) -> Generator[None, None, Advice]:
        yield from self.solve()
        best, best_worth = None, -1.0
        for count, outing in enumerate(outings(state, self.grain.live)):
            banked = outing.state.banked + outing.state.unbanked
            counts = outing.state.renews_trail or banked >= self.rules.target
            worth = self.worth(outing, self.fresh_chance(outing.state.tick, banked)) if counts else 0.0
            worth += TIE_BREAK * outing.survival * outing.state.unbanked
            if worth > best_worth:
                best, best_worth = outing, worth
            if count % 16 == 15:
                yield
        if best is None:
            return Advice(STEP, 0.0, None)
        return Advice(best.actions[0] if best.actions else "bank", best_worth, best)

    def worth(self, outing: Outing, chance_after: float) -> float:
        """The chance to win by following `outing`, given the chance once it is safely over."""
        fallback = self.fresh_chance(outing.restart, outing.state.banked)
        return outing.survival * chance_after + (1 - outing.survival) * fallback

    def fresh_chance(self, tick: float, banked: int) -> float:
        """The chance to win from Camp at risk 1, on a trail not yet seen. Needs `solve` to have finished."""
        if banked >= self.rules.target:
            return 1.0
        row, late = divmod(max(0.0, self.rules.ticks - tick) / self.grain.ticks, 1)
        # Column 0 means "already won", which a small need must not be mistaken for.
        column, short = divmod(max(1.0, (1 - banked / self.rules.target) * self.grain.columns), 1)
        lower, upper = (
            cells[int(column)] * (1 - short) + cells[int(column) + 1] * short
            for cells in self._table[int(row) : int(row) + 2]
        )
        return lower * (1 - late) + upper * late

    def expected_xp(self, outing: Outing) -> float:
        """What an outing and the time after it would bank, if the run went on to the clock's end."""

        def later(tick: float) -> float:
            row, late = divmod(max(0.0, self.rules.ticks - tick) / self.grain.ticks, 1)
            columns = self._earnings[int(row)] * (1 - late) + self._earnings[int(row) + 1] * late
            return columns * self.rules.target / self.grain.columns

        end = outing.state
        home = (end.unbanked if end.ticks_left > 0 else 0) + later(end.tick)
        return outing.survival * home + (1 - outing.survival) * later(outing.restart)

    def glance(self, state: Expedition) -> float:
        """The chance from trying only outings that turn at a cache. Needs `solve` to have finished."""
        chances = [
            self.worth(
                outing, self.fresh_chance(outing.state.tick, outing.state.banked + outing.state.unbanked)
            )
            for outing in outings(state, _AT_CACHES)
        ]
        return max(chances, default=0.0)

    @property
    def progress(self) -> float:
        # One row more than the clock holds, for `fresh_chance` to interpolate towards.
        return len(self._table) / (self.rules.ticks // self.grain.ticks + 2)

    @property
    def solved(self) -> bool:
        return self.progress == 1

    def solve(self) -> Iterator[None]:
        """Fill in the table. Work is kept row by row, so several thinkers may share it or give up."""
        while (number := len(self._trails)) < self.grain.trails:
            moves = yield from self._sample_trail(number)
            if len(self._trails) == number:  # unless another thinker got there first
                self._trails.append(moves)
        while not self.solved:
            row, total = len(self._table), [0.0] * (self.grain.columns + 1)
            for moves in self._trails:
                total = list(map(add, total, self._best_of(moves, row)))
                yield
            if len(self._table) == row:
                self._table.append([1.0, *(cell / self.grain.trails for cell in total)])
                self._earnings.append(
                    fsum(self._most_of(moves, row) for moves in self._trails) / self.grain.trails
                )

    def _most_of(self, moves: list[Move], row: int) -> float:
        later = self._earnings
        return max(
            (
                survival * (columns + later[row - rows]) + (1 - survival) * later[max(0, row - rows_lost)]
                for rows, columns, survival, rows_lost in moves
                if rows <= row
            ),
            default=0.0,
        )

    def _best_of(self, moves: list[Move], row: int) -> list[float]:
        """Columns 1 and up of a row, for one trail."""
        table, width = self._table, self.grain.columns + 1
        best = [0.0] * width
        for rows, columns, survival, rows_lost in moves:
            if rows > row:
                break
            home = [1.0] * columns + table[row - rows][1:]
            lost = table[max(0, row - rows_lost)][1:]
            best = [
                old if old > (new := bad + survival * (good - bad)) else new
                for old, good, bad in zip(best, home, lost, strict=False)
            ]
        return best

    def _sample_trail(self, number: int) -> Generator[None, None, list[Move]]:
        rules, grain = self.rules, self.grain
        # Each trail rounds with an offset of its own, so that the rounding cancels out in the average.
        time_offset = (number + 0.5) / grain.trails
        xp_offset = (number * 0.618034 + 0.5) % 1
        moves = []
        start = Expedition(rules, self.rate, _typical_trail(rules, number, grain.trails))
        reach = Reach(legs=2, stride=min(2 * SECOND, grain.risk_step // self.rate), exact=False)
        for outing in outings(start, reach):
            if outing.state.renews_trail:
                rows, rows_lost = (
                    max(1, int(tick / grain.ticks + time_offset))
                    for tick in (outing.state.tick, outing.restart)
                )
                columns = int(outing.state.unbanked * grain.columns / rules.target + xp_offset)
                moves.append(Move(rows, columns, outing.survival, rows_lost))
            yield
        return _undominated(moves)


def _typical_trail(rules: ExpeditionRules, number: int, count: int) -> tuple[Cache, ...]:
    """One of `count` trails that between them give each cache every worth equally often.

    So few random trails would be richer or poorer than the real ones by several percent.
    """
    caches = []
    for stretch in range(rules.caches):
        stream = Chance("sample").stream("stretch", stretch)
        place, worth = stream.shuffled(range(count))[number], stream.shuffled(range(count))[number]
        offset = (2 * place + 1) * rules.cache_scatter // (2 * count)
        caches.append(place_cache(rules, stretch, offset, rules.cache_xp[worth % len(rules.cache_xp)]))
    return tuple(caches)


def _undominated(moves: list[Move]) -> list[Move]:
    """Quickest first, without those that another matches in speed, XP and safety at once."""
    kept: list[Move] = []
    for move in sorted(moves, key=lambda move: (move.rows, -move.columns, -move.survival)):
        if not any(other.columns >= move.columns and other.survival >= move.survival for other in kept):
            kept.append(move)
    return kept


@lru_cache(maxsize=4)  # 0.2 MB each
def expedition_policy(rules: ExpeditionRules, rate: int) -> ExpeditionPolicy:
    return ExpeditionPolicy(rules, rate)
