"""Saves in the browser's Web Storage."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import climb_bridge as bridge
from pyodide.ffi import JsException

from climb.saves.storage import StorageError

# Every move calls these, and looking one up costs as much as calling it.
_read, _write = bridge.storageRead, bridge.storageWrite


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise StorageError(str(error)) from None


class WebStorage:
    """The area is looked up on each use, since even that throws where storage is blocked."""

    def __init__(self, area: Literal["localStorage", "sessionStorage"]) -> None:
        self._area = area

    def keys(self) -> list[str]:
        with _as_storage_error():
            return sorted(json.loads(bridge.storageKeys(self._area)))

    def read(self, key: str) -> str | None:
        with _as_storage_error():
            text: str | None = _read(self._area, key)
            return text

    def write(self, key: str, text: str) -> None:
        with _as_storage_error():
            _write(self._area, key, text)

    def remove(self, key: str) -> None:
        with _as_storage_error():
            bridge.storageRemove(self._area, key)
