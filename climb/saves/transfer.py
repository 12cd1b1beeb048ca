"""A whole profile as one file, to keep or to move to another device."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from climb.core.documents import Json, parse_json, sequence, table
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import check_format
from climb.core.session import restore
from climb.saves.drafts import Drafts, drafts_in
from climb.saves.ledger import written_off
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
    for game in games:
        profile.catch_up(game)
    saved = {name: run for game in games for name, run in profile.saved_runs(game.id).items()}
    # One run that no longer replays would have the whole file refused when it is imported.
    runs = [run for name, run in saved.items() if run.status == "playing" and profile.resume(name)]
    drafts = {str(number): draft for number, draft in enumerate(Drafts(profile).all())}
    settings = profile.settings()._replace(drafts=drafts)
    return Transfer(settings, {game.id: profile.record(game) for game in games}, runs)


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


def results_lacking(profile: Profile, transfer: Transfer, games: Collection[Game[Any]]) -> int:
    """How many of the latest results here an import would drop."""
    going_on = {run.origin for run in transfer.runs}
    return sum(
        len({*profile.record(game).settled} - {*transfer.records[game.id].settled} - going_on)
        for game in games
        if game.id in transfer.records
    )


def install(profile: Profile, transfer: Transfer, games: Collection[Game[Any]]) -> list[str]:
    """Replace the settings and records, keeping the old ones as a backup, and add the runs.

    Returns the names of the file's runs, the latest first.
    """
    before = collect(profile, games)
    records = {game: _closed(profile, game, transfer) for game in transfer.records}
    # Importing a file twice must not replace the backup with that file's own content.
    if before.records | records != before.records or profile.store.text("backup") is None:
        profile.store.write("backup", before._replace(runs=[]))
    profile.update_settings(lambda old: transfer.settings._replace(drafts=old.drafts))
    for draft in drafts_in(transfer.settings):
        Drafts(profile).add(draft)
    for game in games:
        if game.id in records:
            profile.update_record(game, partial(_instead, records[game.id]))
            profile.catch_up(game)
    return [_add(profile, run) for run in sorted(transfer.runs, key=lambda run: -run.saved)]


def _instead(new: Record, old: Record) -> Record:
    return new


def _closed(profile: Profile, game_id: str, transfer: Transfer) -> Record:
    """The file's record, closed to the runs that were finished here and that the file does not know."""
    record, going_on = transfer.records[game_id], {run.origin for run in transfer.runs}
    for run in profile.saved_runs(game_id, deleted=True).values():
        if run.status == "over" and run.origin and run.origin not in {*record.settled, *going_on}:
            record = written_off(run.origin, record)
    return record


def _add(profile: Profile, run: SavedRun) -> str:
    """Of two copies of one run, the one that has come further stands for both."""
    present = profile.saved_runs(run.replay.game).items()
    for name, own in present:
        if own.covers(run):
            return name
    behind = (name for name, own in present if own.origin and run.covers(own))
    name = next(behind, None) or profile.new_run_name(run.replay.game)
    profile.store.write(name, run)
    return name
