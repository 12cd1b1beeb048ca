"""Saves as files in the user's data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from climb.core.files import write_whole
from climb.saves.storage import StorageError


def data_folder() -> Path:
    return Path(os.environ.get("CLIMB_HOME") or user_data_path("climb-lab", appauthor=False)).expanduser()


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(str(error)) from error


class FileStorage:
    """One file a key. Bytes that are not UTF-8 survive a read and a write, so damage is set aside whole."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def keys(self) -> list[str]:
        with _as_storage_error():
            return [file.stem for file in self._folder.glob("climb.*.json")]

    def read(self, key: str) -> str | None:
        with _as_storage_error():
            try:
                return self._file(key).read_bytes().decode("utf-8", "surrogateescape")
            except FileNotFoundError:
                return None

    def write(self, key: str, text: str) -> None:
        with _as_storage_error():
            # Runs are saved too often to wait for the disk.
            durable = not key.startswith(("climb.run.", "climb.cache."))
            write_whole(self._file(key), text.encode("utf-8", "surrogateescape"), durable=durable)

    def remove(self, key: str) -> None:
        with _as_storage_error():
            self._file(key).unlink(missing_ok=True)
