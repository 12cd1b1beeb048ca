"""Where saves live, as far as the core knows."""

from typing import Protocol


class StorageError(Exception):
    """The storage is missing, blocked or full."""


class Storage(Protocol):
    """Text by key. Every key starts with `climb.`, and every method may raise `StorageError`."""

    def keys(self) -> list[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None:
        """Store all of the text or none of it."""

    def remove(self, key: str) -> None: ...


class MemoryStorage:
    """Storage that lasts as long as the program."""

    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def keys(self) -> list[str]:
        return list(self.items)

    def read(self, key: str) -> str | None:
        return self.items.get(key)

    def write(self, key: str, text: str) -> None:
        self.items[key] = text

    def remove(self, key: str) -> None:
        self.items.pop(key, None)
