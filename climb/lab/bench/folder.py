"""The output folder, in which the benchmark touches only files that it wrote."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from climb.core.errors import InputError
from climb.core.files import write_whole

MANIFEST = ".benchmark-files"
ALWAYS_WRITTEN = ("summary.json", "per_agent.json", "runs.csv", "comparison.md", "balance_report.md")

_OUR_NAME = re.compile(r"(?:charts/)?\w[\w-]*\.(?:json|csv|md|svg)")


class OutputFolder:
    def __init__(self, path: Path) -> None:
        """Creates the folder, and refuses it now rather than after the runs if it cannot be used."""
        self.path = path
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot use {path} as the output folder: {error.strerror}") from None
        self._check(ALWAYS_WRITTEN)

    def replace(self, files: Mapping[str, Iterable[str]]) -> None:
        """Write these files, each given in pieces, and remove what is left of the last benchmark."""
        self._check(files)
        earlier = self._owned()
        self._own(earlier | set(files))
        for name, pieces in files.items():
            write_whole(self.path / name, (piece.encode("utf-8", "replace") for piece in pieces))
        for name in earlier - set(files):
            (self.path / name).unlink(missing_ok=True)
        self._own(set(files))

    def _check(self, names: Iterable[str]) -> None:
        for name in sorted(set(names) - self._owned()):
            if (self.path / name).exists():
                raise InputError(
                    f"{self.path / name} was not written by a benchmark; move it or choose another --out"
                )

    def _owned(self) -> set[str]:
        try:
            names = (self.path / MANIFEST).read_text(encoding="utf-8", errors="replace").split()
        except FileNotFoundError:
            return set()
        return {name for name in names if _OUR_NAME.fullmatch(name)}

    def _own(self, names: set[str]) -> None:
        (self.path / MANIFEST).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
