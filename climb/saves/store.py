"""Versioned JSON documents in a storage that may be damaged, newer, full or missing."""

import json
import zlib
from collections.abc import Callable
from typing import TypeVar

from climb.core.documents import Json, parse_json
from climb.core.replay import NewerVersion, check_format
from climb.errors import Refusal
from climb.saves.storage import Storage, StorageError

T = TypeVar("T")

FORMAT = 1
"""Raise it with any key, option or name that an earlier release lacks, or an old tab takes it for damage."""
PREFIX = "climb."


class SaveStore:
    """Nothing here raises or destroys. What cannot be stored lives in memory, and `warn` hears why, once."""

    def __init__(self, storage: Storage, warn: Callable[[Refusal], object]) -> None:
        self._storage = storage
        self._warn = warn
        self._unsaved: dict[str, str] = {}
        self._protected: set[str] = set()
        """Names whose stored text must not be overwritten, because it could be neither read nor moved."""
        self._warned: set[str] = set()

    def names(self, prefix: str) -> list[str]:
        try:
            stored = [key.removeprefix(PREFIX) for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        except StorageError:
            stored = []
        return sorted(name for name in {*stored, *self._unsaved} if name.startswith(prefix))

    def text(self, name: str) -> str | None:
        if name in self._unsaved or name in self._protected:
            return self._unsaved.get(name)
        try:
            return self._storage.read(PREFIX + name)
        except StorageError:
            self._protected.add(name)
            self._warn_once(Refusal("error.save_failed"))
            return None

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """The parsed document, or None if it is absent or unusable. `parse` raises `Refusal` on damage."""
        text = self.text(name)
        if text is None:
            return None
        try:
            document = parse_json(text)
            check_format(document, FORMAT)
            return parse(document)
        except NewerVersion:
            self._protected.add(name)
            self._warn_once(Refusal("error.save_newer"))
        except Refusal:
            self._set_aside(name, text)
        return None

    def write(self, name: str, document: dict[str, Json]) -> str:
        """Store a document and return its text."""
        text = self._unsaved[name] = json.dumps({"format": FORMAT, **document}, separators=(",", ":"))
        if name not in self._protected:
            try:
                self._storage.write(PREFIX + name, text)
                del self._unsaved[name]
            except StorageError:
                self._warn_once(Refusal("error.save_failed"))
        return text

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        if name not in self._protected:
            try:
                self._storage.remove(PREFIX + name)
            except StorageError:
                self._warn_once(Refusal("error.save_failed"))

    def _set_aside(self, name: str, text: str) -> None:
        aside = f"{PREFIX}damaged.{name}.{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"
        self._unsaved.pop(name, None)
        try:
            self._storage.write(aside, text)
            self._storage.remove(PREFIX + name)
        except StorageError:
            self._protected.add(name)
            aside = PREFIX + name
        self._warn_once(Refusal("error.save_damaged", key=aside))

    def _warn_once(self, warning: Refusal) -> None:
        if warning.key not in self._warned:
            self._warned.add(warning.key)
            self._warn(warning)
