"""Versioned JSON documents in a storage that may be damaged, newer, full or missing."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from climb.core.documents import Json, parse_json
from climb.core.errors import Refusal
from climb.core.replay import NewerVersion, check_format
from climb.saves.storage import Storage, StorageError

FORMAT = 2
"""Raise it with any key, option or name that an earlier release lacks, or an old tab takes it for damage."""
PREFIX = "climb."


class Storable(Protocol):
    def to_json(self) -> Json: ...


T = TypeVar("T")
S = TypeVar("S", bound=Storable)


@dataclass
class _Draft:
    """A document that is not stored yet."""

    base: str | None
    """The stored text that it is meant to replace."""
    text: str
    parse: Callable[[Json], Any] | None = None
    changes: tuple[Callable[[Any], Any], ...] = ()
    """If it was made by `update`: how to make it again from what another tab stores meanwhile."""


def _to_text(document: Json) -> str:
    return json.dumps({"format": FORMAT, **document}, separators=(",", ":"))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"


class SaveStore:
    """Nothing here raises or destroys. What cannot be stored waits in memory, and `warn` hears why, once."""

    def __init__(self, storage: Storage, warn: Callable[[Refusal], object]) -> None:
        self._storage = storage
        self._warn = warn
        self._drafts: dict[str, _Draft] = {}
        self.protected: set[str] = set()
        """Names whose stored text must not be overwritten, because it could be neither read nor moved."""
        self._warned: set[str] = set()

    def names(self, prefix: str) -> list[str]:
        try:
            stored = [key.removeprefix(PREFIX) for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        except StorageError:
            stored = []
        return sorted(name for name in {*stored, *self._drafts} if name.startswith(prefix))

    def is_stored(self, name: str) -> bool:
        """Whether every change to this document has reached the storage."""
        return name not in self._drafts

    def text(self, name: str) -> str | None:
        draft = self._drafts.get(name)
        try:
            if draft is None:
                return self._read(name)
            self._redo(name, draft)
        except StorageError:
            self._warn_once(Refusal("error.save_failed"))
        return None if draft is None else draft.text

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """The parsed document, or None if it is absent or unusable. `parse` raises `Refusal` on damage."""
        return self._parse(name, self.text(name), parse)

    def write(self, name: str, document: Json, *, just_read: bool = False) -> str:
        """Store a document and return its text. If it must wait and the name is taken, it gets another.

        A caller that has `just_read` what it replaces spares the storage two more reads.
        """
        text = _to_text(document)
        if just_read and not self._drafts and name not in self.protected:
            with suppress(StorageError):
                self._storage.write(PREFIX + name, text)
                return text
        base = self._drafts[name].base if name in self._drafts else self.text(name)
        self._drafts[name] = _Draft(base, text)
        self.flush()
        return text

    def update(self, name: str, parse: Callable[[Json], S], change: Callable[[S], S]) -> S:
        """Change the stored document, or else `parse({})`. If that must wait, `change` may be run again."""
        text = self.text(name)
        before = self._parse(name, text, parse) or parse({})
        after = change(before)
        if after != before:
            earlier = self._drafts.get(name) or _Draft(text, "")
            changes = (*earlier.changes, change)
            self._drafts[name] = _Draft(earlier.base, _to_text(after.to_json()), parse, changes)
            self.flush()
        return after

    def remove(self, name: str) -> None:
        self._drafts.pop(name, None)
        if name not in self.protected:
            try:
                self._storage.remove(PREFIX + name)
            except StorageError:
                self._warn_once(Refusal("error.save_failed"))
        self.flush()

    def flush(self) -> None:
        """Store whatever is waiting, without overwriting what other tabs have stored meanwhile."""
        for name, draft in list(self._drafts.items()):
            try:
                self._redo(name, draft)
                if name not in self.protected:
                    taken = self._read(name) not in (None, draft.base) and draft.parse is None
                    self._storage.write(PREFIX + name + f"-{_checksum(draft.text)}" * taken, draft.text)
                    del self._drafts[name]
            except StorageError:
                self._warn_once(Refusal("error.save_failed"))

    def _read(self, name: str) -> str | None:
        return None if name in self.protected else self._storage.read(PREFIX + name)

    def _redo(self, name: str, draft: _Draft) -> None:
        if draft.parse is None or name in self.protected or (stored := self._read(name)) == draft.base:
            return
        document = self._parse(name, stored, draft.parse) or draft.parse({})
        if name not in self.protected:
            for change in draft.changes:
                with suppress(Refusal):  # such as a purchase with what another tab has spent since
                    document = change(document)
            draft.base, draft.text = stored, _to_text(document.to_json())

    def _parse(self, name: str, text: str | None, parse: Callable[[Json], T]) -> T | None:
        if text is None:
            return None
        try:
            document = parse_json(text)
            check_format(document, FORMAT)
            return parse(document)
        except NewerVersion:
            self.protected.add(name)
            self._warn_once(Refusal("error.save_newer"))
        except Refusal:
            self._set_aside(name, text)
        return None

    def _set_aside(self, name: str, text: str) -> None:
        aside = f"{PREFIX}damaged.{name}.{_checksum(text)}"
        if name in self._drafts and self._drafts[name].text == text:
            del self._drafts[name]
        try:
            self._storage.write(aside, text)
            self._storage.remove(PREFIX + name)
        except StorageError:
            self.protected.add(name)
            aside = PREFIX + name
        self._warn_once(Refusal("error.save_damaged", key=aside))

    def _warn_once(self, warning: Refusal) -> None:
        if warning.key not in self._warned:
            self._warned.add(warning.key)
            self._warn(warning)
