"""Format 2's import replaced the records, and kept the earlier ones as a backup. This gives them back."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from climb.core.documents import Json, mapping
from climb.core.game import Game
from climb.saves.merging import merged, read_for_merging
from climb.saves.records import Record
from climb.saves.store import SaveStore

_NAME = "backup"


class _Backup(NamedTuple):
    records: Mapping[str, Json]

    def to_json(self) -> Json:
        return {"records": self.records}


def merge_backup(store: SaveStore, game: Game[Any]) -> None:
    """A game at a time, as each is loaded. Its part of the backup goes once the merged record is stored."""

    def read(document: Json) -> tuple[_Backup, Record | None]:
        records = dict(mapping(mapping(document, _NAME).get("records"), "records"))
        own = read_for_merging(game, records.pop(game.id)) if game.id in records else None
        return _Backup(records), own

    (rest, record), name = store.load(_NAME, read) or (_Backup({}), None), f"record.{game.id}"
    if record is not None:
        store.update(name, partial(Record.from_json, game), partial(merged, game, theirs=record))
        if store.is_stored(name) and rest.records:
            store.write(_NAME, rest)
        elif store.is_stored(name):
            store.remove(_NAME)
