"""Versioned JSON documents in a storage that may be damaged, newer, full or missing."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from climb.core.documents import MAX_BYTES, Json, parse_json
from climb.core.errors import Refusal
from climb.core.replay import NewerVersion, check_format
from climb.saves.storage import Storage, StorageError

FORMAT = 3
"""Raise it with any key, option or name that an earlier release lacks, or an old tab takes it for damage."""
PREFIX = "climb."
CACHE = "cache."
"""Names that start so hold what can be worked out again. They are dropped when a save needs the room."""


class Storable(Protocol):
    def to_json(self) -> Json: ...


T = TypeVar("T")
S = TypeVar("S", bound=Storable)


@dataclass
class _Pending:
    """A document that is not stored yet."""

    base: str | None
    """The stored text that it is meant to replace."""
    text: str
    parse: Callable[[Json], Any] | None = None
    changes: tuple[Callable[[Any], Any], ...] = ()
    """If it was made by `update`: how to make it again from what another tab stores meanwhile."""


def _to_text(document: Json) -> str:
    return json.dumps({"format": FORMAT, **document}, separators=(",", ":"), default=str)  # TOML has dates


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"


class SaveStore:
    """Nothing here raises or destroys. What cannot be stored waits in memory, and `warn` hears why."""

    def __init__(self, storage: Storage, warn: Callable[[Refusal], object]) -> None:
        self._storage = storage
        self._warn = warn
        self._pending: dict[str, _Pending] = {}
        self.protected: set[str] = set()
        """Names whose stored text must not be overwritten, because it could be neither read nor moved."""
        self._warned: set[str] = set()
        self._parsed: dict[str, tuple[str | None, Any]] = {}

    def names(self, prefix: str) -> list[str]:
        try:
            stored = [key.removeprefix(PREFIX) for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        except StorageError:
            stored = []
        return sorted(name for name in {*stored, *self._pending} if name.startswith(prefix))

    def is_stored(self, name: str) -> bool:
        """Whether every change to this document has reached the storage."""
        return name not in self._pending

    def warn_unless_stored(self, name: str) -> None:
        """For what a person has just made. The general warning comes only once, and may be long gone."""
        if not self.is_stored(name):
            self._warn(Refusal("error.not_stored"))

    def text(self, name: str) -> str | None:
        pending = self._pending.get(name)
        try:
            if pending is None:
                return self._read(name)
            self._redo(name, pending)
        except StorageError:
            self._warn_once(Refusal("error.save_failed"))
        return None if pending is None else pending.text

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """The parsed document, or None if it is absent or unusable. `parse` raises `Refusal` on damage."""
        return self._parse(name, self.text(name), parse)

    def load_often(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """Like `load`, but parsed again only when the text has changed. A name must keep to one `parse`."""
        return self._parse_once(name, self.text(name), parse)

    def _parse_once(self, name: str, text: str | None, parse: Callable[[Json], T]) -> T | None:
        if name not in self._parsed or self._parsed[name][0] != text:
            self._parsed[name] = (text, self._parse(name, text, parse))
        document: T | None = self._parsed[name][1]
        return document

    def write(self, name: str, document: Storable, *, just_read: bool = False) -> None:
        """Store a document. If it must wait and the name is taken, it gets another.

        A caller that has `just_read` what it replaces spares the storage two more reads.
        """
        text = _to_text(document.to_json())
        self._parsed[name] = (text, document)
        if just_read and not self._pending and name not in self.protected:
            with suppress(StorageError):
                self._put(name, text)
                return
        base = self._pending[name].base if name in self._pending else self.text(name)
        self._pending[name] = _Pending(base, text)
        self.flush()

    def update(
        self, name: str, parse: Callable[[Json], S], change: Callable[[S], S], often: bool = False
    ) -> S:
        """Change the stored document, or else `parse({})`. If that must wait, `change` may be run again.

        `often` is for one that is read with `load_often`, and spares parsing it before and after.
        """
        text = self.text(name)
        before = (self._parse_once if often else self._parse)(name, text, parse) or parse({})
        after = change(before)
        if after != before:
            earlier = self._pending.get(name) or _Pending(text, "")
            changes = (*earlier.changes, change)
            self._pending[name] = _Pending(earlier.base, _to_text(after.to_json()), parse, changes)
            if often:
                self._parsed[name] = (self._pending[name].text, after)
            self.flush()
        return after

    def remove(self, name: str) -> None:
        self._pending.pop(name, None)
        self._parsed.pop(name, None)
        if name not in self.protected:
            try:
                self._storage.remove(PREFIX + name)
            except StorageError:
                self._warn_once(Refusal("error.save_failed"))
        self.flush()

    def flush(self) -> None:
        """Store whatever is waiting, without overwriting what other tabs have stored meanwhile."""
        for name, pending in list(self._pending.items()):
            try:
                self._redo(name, pending)
                if name not in self.protected:
                    taken = self._read(name) not in (None, pending.base) and pending.parse is None
                    self._put(name + f"-{checksum(pending.text)}" * taken, pending.text)
                    del self._pending[name]
                    if not self._pending:
                        self._warned.discard("error.save_failed")  # so that it is told if it fills again
            except StorageError:
                self._warn_once(Refusal("error.save_failed"))

    def cached(self, name: str) -> Json:
        """What `cache` kept, or None."""
        with suppress(StorageError, Refusal):
            return parse_json(self._storage.read(PREFIX + CACHE + name) or "")
        return None

    def cache(self, name: str, value: Json) -> None:
        """Keep a value if there is room."""
        if not self._pending:
            with suppress(StorageError):
                self._storage.write(PREFIX + CACHE + name, json.dumps(value, separators=(",", ":")))

    def drop_cache(self, prefix: str = "") -> bool:
        """Whether there was any."""
        names = self.names(CACHE + prefix)
        with suppress(StorageError):
            for name in names:
                self._storage.remove(PREFIX + name)
        return bool(names)

    def _put(self, name: str, text: str) -> None:
        if len(text) > MAX_BYTES:  # it could not be read back
            raise StorageError
        try:
            self._storage.write(PREFIX + name, text)
        except StorageError:
            if not self.drop_cache():
                raise
            self._storage.write(PREFIX + name, text)

    def _read(self, name: str) -> str | None:
        return None if name in self.protected else self._storage.read(PREFIX + name)

    def _redo(self, name: str, pending: _Pending) -> None:
        if pending.parse is None or name in self.protected or (stored := self._read(name)) == pending.base:
            return
        document = self._parse(name, stored, pending.parse) or pending.parse({})
        if name not in self.protected:
            for change in pending.changes:
                with suppress(Refusal):  # such as a purchase with what another tab has spent since
                    document = change(document)
            pending.base, pending.text = stored, _to_text(document.to_json())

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
        aside = f"{PREFIX}damaged.{name}.{checksum(text)}"
        if name in self._pending and self._pending[name].text == text:
            del self._pending[name]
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
