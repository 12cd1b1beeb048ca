"""Where commands write. A file is replaced or removed only if its writer finds it as it left it."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from climb.core.errors import InputError
from climb.core.files import write_whole

Content = bytes | str | Iterable[str]


class OutputFolder:
    """`inventory` names the file in the folder that lists what `writer` wrote there, with hashes."""

    def __init__(self, path: Path, inventory: str, writer: str) -> None:
        self.path, self._inventory, self._writer = path, path / inventory, writer

    def check(self, names: Iterable[str]) -> None:
        """Refuse to write these. Call it before long work, so that the refusal does not come after it."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot use {self.path} as the output folder: {error.strerror}") from None
        listed = self._listed()
        for name in sorted(names):
            if os.path.lexists(file := self.path / name) and not self._is_as_listed(name, listed):
                fault = "has been changed since it was written" if name in listed else "was not written"
                raise InputError(f"{file} {fault} by {self._writer}; move it, or write somewhere else")

    def owns(self, name: str) -> bool:
        return self._is_as_listed(name, self._listed())

    def write(self, files: Mapping[str, Content], *, remove_others: bool = False) -> None:
        """No file is replaced until all are ready, so an interruption leaves the last result whole."""
        self.check(files)
        listed = self._listed()
        drafts = {name: self.path / f".{os.urandom(6).hex()}.draft" for name in files}
        try:
            for name, content in files.items():
                write_whole(drafts[name], _encoded(content))
            written = {name: {_hash(draft)} for name, draft in drafts.items()}
            # Old and new are both listed meanwhile, so that a kill leaves nothing unaccounted for.
            self._list(listed | {name: listed.get(name, set()) | new for name, new in written.items()})
            for name, draft in drafts.items():
                if not self._is_as_listed(name, written):
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    draft.replace(self.path / name)
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)
        for name in listed.keys() - files.keys() if remove_others else ():
            if self._is_as_listed(name, listed):
                (file := self.path / name).unlink()
                if not any(file.parent.iterdir()):
                    file.parent.rmdir()
        self._list(written if remove_others else listed | written)

    def _is_as_listed(self, name: str, listed: Mapping[str, set[str]]) -> bool:
        """An inventory from release 2 has no hashes."""
        file = self.path / name
        return name in listed and file.is_file() and ("" in listed[name] or _hash(file) in listed[name])

    def _listed(self) -> dict[str, set[str]]:
        if not self._inventory.is_file():
            return {}
        lines = self._inventory.read_text(encoding="utf-8", errors="replace").splitlines()
        return {
            name: {*hashes.split(" ")}
            for name, _, hashes in (line.partition("\t") for line in lines)
            if (self.path / name).resolve().is_relative_to(self.path.resolve())
        }

    def _list(self, files: Mapping[str, set[str]]) -> None:
        lines = (f"{name}\t{' '.join(sorted(files[name]))}\n" for name in sorted(files))
        write_whole(self._inventory, _encoded(lines))


def _encoded(content: Content) -> Iterable[bytes]:
    if isinstance(content, bytes):
        return [content]
    pieces = [content] if isinstance(content, str) else content
    return (piece.encode("utf-8", "replace") for piece in pieces)


def _hash(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
