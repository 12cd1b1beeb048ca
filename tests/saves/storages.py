from pathlib import Path

from climb.saves.storage import MemoryStorage, StorageError

FIXTURES = Path(__file__).parents[1] / "fixtures"
DEVICES = FIXTURES / "format-2" / "devices"
"""A laptop, a phone with nothing in common with it, and a tablet that imported its `earlier.json`."""
REGULAR = FIXTURES / "format-3" / "devices" / "regular"
"""Graded runs of every game, errors, tried puzzles, and Deck runs under version 3 of its rules."""


class Fillable(MemoryStorage):
    """While `full` it takes nothing, or with a prefix nothing under that."""

    full = False

    def write(self, key, text):
        if self.full is True or (self.full and key.startswith(self.full)):
            raise StorageError
        super().write(key, text)


def stored_in(folder, storage=None):
    """A copy in memory of a fixture's saves."""
    storage = storage or MemoryStorage()
    storage.items = {file.stem: file.read_text("utf-8") for file in folder.iterdir()}
    return storage
