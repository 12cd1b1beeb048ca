"""Finished batches on disk, so that memory stays flat and an interrupted benchmark can resume."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from climb.core.documents import Json
from climb.core.errors import InputError
from climb.lab.bench.batch import Batch, Job
from climb.lab.bench.plan import Plan
from climb.lab.bench.versions import code_version, plan_version

_PRAGMAS = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"


class BatchFile:
    """Each plan has a file of its own, which holds only what the present code produced."""

    columns = "job TEXT PRIMARY KEY, code TEXT, batch TEXT"

    def __init__(self, folder: Path, plan: str, code: str, *, fresh: bool = False) -> None:
        self.path, self._code = folder / f".unfinished-{plan}.sqlite", code
        try:
            self._database = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        except sqlite3.Error as error:
            raise InputError(f"cannot write to {folder}: {error}") from None
        try:
            self._database.executescript(f"{_PRAGMAS} CREATE TABLE IF NOT EXISTS batches ({self.columns});")
            dropped = self._database.execute("DELETE FROM batches WHERE code != ? OR ?", (self._code, fresh))
        except sqlite3.Error as error:
            self._database.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(f"the same benchmark is already running in {folder}") from None
            raise InputError(f"cannot resume from {self.path} ({error}); delete it to start again") from None
        self.outdated = dropped.rowcount > 0 and not fresh
        """Whether earlier runs were dropped because the code has changed."""

    def add(self, job: Sequence[int | str], batch: object) -> None:
        try:
            row = (*job, self._code, json.dumps(batch))
            self._database.execute(f"INSERT INTO batches VALUES ({', '.join('?' * len(row))})", row)
        except sqlite3.Error as error:
            raise InputError(f"cannot write to {self.path}: {error}") from None

    def find(self, job: str) -> Json:
        row = self._database.execute("SELECT batch FROM batches WHERE job = ?", (job,)).fetchone()
        return row and json.loads(row[0])

    def close(self) -> None:
        self._database.close()

    def discard(self) -> None:
        self.close()
        self.path.unlink(missing_ok=True)


class Journal(BatchFile):
    """A benchmark's."""

    columns = "setting INT, start INT, stop INT, code TEXT, batch TEXT, PRIMARY KEY (setting, start)"

    def __init__(self, folder: Path, plan: Plan, *, fresh: bool = False) -> None:
        super().__init__(folder, plan_version(plan), code_version(plan), fresh=fresh)

    def jobs(self) -> list[Job]:
        query = "SELECT setting, start, stop FROM batches ORDER BY setting, start"
        return [Job(*row) for row in self._database.execute(query)]

    def batches(self) -> Iterator[Batch]:
        """In the order of the plan, not of their arrival."""
        for (text,) in self._database.execute("SELECT batch FROM batches ORDER BY setting, start"):
            yield Batch(*json.loads(text))
