from climb.saves.storage import MemoryStorage, StorageError


class Fillable(MemoryStorage):
    """While `full` it takes nothing, or with a prefix nothing under that."""

    full = False

    def write(self, key, text):
        if self.full is True or (self.full and key.startswith(self.full)):
            raise StorageError
        super().write(key, text)
