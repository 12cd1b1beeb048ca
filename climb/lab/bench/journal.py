"""Finished batches on disk, so that memory stays flat and an interrupted benchmark can resume."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from climb.core.errors import InputError
from climb.lab.bench.batch import Batch, Job
from climb.lab.bench.plan import Plan
from climb.lab.bench.versions import code_version, plan_version

_SCHEMA = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS batches (
        setting INT, start INT, stop INT, code TEXT, batch TEXT, PRIMARY KEY (setting, start)
    );
"""


class Journal:
    """Each plan has a file of its own, which holds only what the present code produced."""

    def __init__(self, folder: Path, plan: Plan, *, fresh: bool = False) -> None:
        self.path = folder / f".unfinished-{plan_version(plan)}.sqlite"
        self._code = code_version(plan)
        try:
            self._database = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        except sqlite3.Error as error:
            raise InputError(f"cannot write to {folder}: {error}") from None
        try:
            self._database.executescript(_SCHEMA)
            dropped = self._database.execute("DELETE FROM batches WHERE code != ? OR ?", (self._code, fresh))
        except sqlite3.Error as error:
            self._database.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(f"the same benchmark is already running in {folder}") from None
            raise InputError(f"cannot resume from {self.path} ({error}); delete it to start again") from None
        self.outdated = dropped.rowcount > 0 and not fresh
        """Whether earlier runs were dropped because the code has changed."""

    def add(self, job: Job, batch: Batch) -> None:
        try:
            self._database.execute(
                "INSERT INTO batches VALUES (?, ?, ?, ?, ?)", (*job, self._code, json.dumps(batch))
            )
        except sqlite3.Error as error:
            raise InputError(f"cannot write to {self.path}: {error}") from None

    def jobs(self) -> list[Job]:
        query = "SELECT setting, start, stop FROM batches ORDER BY setting, start"
        return [Job(*row) for row in self._database.execute(query)]

    def batches(self) -> Iterator[Batch]:
        """In the order of the plan, not of their arrival."""
        for (text,) in self._database.execute("SELECT batch FROM batches ORDER BY setting, start"):
            yield Batch(*json.loads(text))

    def close(self) -> None:
        self._database.close()

    def discard(self) -> None:
        self.close()
        self.path.unlink(missing_ok=True)
