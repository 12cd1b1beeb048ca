"""A whole profile as one file, to keep or to move to another device."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from climb.core.documents import Json, parse_json, sequence, table
from climb.core.game import Game
from climb.core.replay import check_format
from climb.core.session import restore
from climb.errors import Refusal
from climb.saves.profile import Profile
from climb.saves.records import Record, SavedRun, Settings
from climb.saves.store import FORMAT

_KEYS = ("format", "settings", "records", "runs")


class Transfer(NamedTuple):
    settings: Settings
    records: dict[str, Record]
    runs: list[SavedRun]

    def to_json(self) -> dict[str, Json]:
        return {
            "format": FORMAT,
            "settings": self.settings.to_json(),
            "records": {game: record.to_json() for game, record in self.records.items()},
            "runs": [run.to_json() for run in self.runs],
        }

    def to_file(self) -> str:
        return json.dumps(self.to_json(), indent=1) + "\n"


def collect(profile: Profile, games: Collection[Game[Any]]) -> Transfer:
    saved = {name: run for game in games for name, run in profile.saved_runs(game.id).items()}
    # One run that no longer replays would have the whole file refused when it is imported.
    runs = [run for name, run in saved.items() if run.status == "playing" and profile.resume(name)]
    return Transfer(profile.settings(), {game.id: profile.record(game) for game in games}, runs)


def read_transfer(
    content: bytes | str, game_ids: Collection[str], load_game: Callable[..., Game[Any]]
) -> Transfer:
    """Check all of an exported profile, down to replaying its runs, before anything is changed."""
    document = parse_json(content)
    check_format(document, FORMAT)
    fields = table(document, _KEYS, "profile", required=_KEYS)
    transfer = Transfer(Settings.from_json(fields["settings"]), {}, [])
    for game, record in table(fields["records"], game_ids, "records").items():
        with _within(f"records.{game}"):
            transfer.records[game] = Record.from_json(load_game(game), record)
    for index, saved in enumerate(sequence(fields["runs"], "runs")):
        with _within(f"runs[{index}]"):
            run = SavedRun.from_json(saved)
            restore(load_game(run.replay.game, run.replay.rules), run.replay)
        transfer.runs.append(run)
    return transfer


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)("error.within", where=where, reason=refusal) from None


def install(profile: Profile, transfer: Transfer, games: Collection[Game[Any]]) -> None:
    """Replace the settings and records, keeping the old ones as a backup, and add the runs."""
    before = collect(profile, games)
    # Importing a file twice must not replace the backup with that file's own content.
    if before.records | transfer.records != before.records or profile.store.text("backup") is None:
        profile.store.write("backup", before._replace(runs=[]).to_json())
    profile.store.write("settings", transfer.settings.to_json())
    for game, record in transfer.records.items():
        profile.store.write(f"record.{game}", record.to_json())
    present = [run.replay for run in before.runs]
    for run in transfer.runs:
        if run.replay not in present:
            profile.store.write(profile.new_run_name(run.replay.game), run.to_json())
