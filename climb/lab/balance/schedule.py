"""Lets many experiments share their trials. Each is a generator that says which batches it needs next."""

from collections.abc import Generator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

from climb.lab.balance.series import BATCH, Batch, Series
from climb.lab.balance.trials import Row

T = TypeVar("T")

Asking = Generator[Sequence[Batch], None, T]
_Rank = tuple[int, int]
Samples = dict[Batch, list[Row]]


class Schedule:
    """What an experiment finds depends only on its batches, and never on the order in which they come."""

    def __init__(self, samples: Samples) -> None:
        self.samples = samples
        self._ready: list[tuple[_Rank, Asking[None]]] = []
        self._waiting: dict[Asking[None], tuple[_Rank, set[Batch]]] = {}
        self._askers: dict[Batch, list[Asking[None]]] = {}
        self._queue: list[tuple[int, int, int, Batch]] = []
        self._taken: set[Batch] = set()
        self._turn = count()
        self.started = 0

    @property
    def left(self) -> int:
        """The experiments that are not over."""
        return len(self._ready) + len(self._waiting)

    def start(self, rank: int, experiment: Asking[None]) -> None:
        """Batches go out by rank, lowest first. Those of rank 0 advance together, and the others in turn."""
        self._ready.append(((rank, self.started), experiment))
        self.started += 1

    def advance(self) -> bool:
        """Let one experiment look at its results. False if all are waiting for batches."""
        if not self._ready:
            return False
        rank, experiment = self._ready.pop(0)
        if (needed := next(experiment, None)) is None:
            return True
        missing = [batch for batch in dict.fromkeys(needed) if batch not in self.samples]
        for batch in missing:
            self._askers.setdefault(batch, []).append(experiment)
            heappush(self._queue, (rank[0], rank[1] if rank[0] else batch.start, next(self._turn), batch))
        if missing:
            self._waiting[experiment] = rank, set(missing)
        else:
            self._ready.append((rank, experiment))
        return True

    def take(self) -> Batch | None:
        """The next to play. None if all that are needed are under way."""
        while self._queue:
            if (batch := heappop(self._queue)[-1]) not in self._taken:
                self._taken.add(batch)
                return batch
        return None

    def add(self, batch: Batch, rows: list[Row]) -> None:
        self.samples[batch] = rows
        for experiment in self._askers.pop(batch, ()):
            rank, missing = self._waiting[experiment]
            missing.remove(batch)
            if not missing:
                del self._waiting[experiment]
                self._ready.append((rank, experiment))

    def rows(self, size: int, *series: Series) -> Asking[list[list[Row]]]:
        """So many trials of each. A series that cannot be played has none."""
        yield [Batch(each, 0) for each in series]
        firsts = {each: self.samples[Batch(each, 0)] for each in series}
        starts = range(0, size, BATCH)
        yield [Batch(each, start) for start in starts for each in series if len(firsts[each]) == BATCH]
        return [
            [row for start in starts for row in self.samples[Batch(each, start)]]
            if len(firsts[each]) == BATCH
            else firsts[each] * size
            for each in series
        ]
