"""A whole profile as one file, to keep or to merge with the profile on another device."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from climb.core.documents import Json, parse_json, plain, sequence, table
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import check_format
from climb.core.session import restore
from climb.saves.classes import ClassStore, SavedClass
from climb.saves.drafts import Drafts, drafts_in
from climb.saves.merging import merged, read_for_merging
from climb.saves.practice import Practice
from climb.saves.profile import Profile
from climb.saves.records import Record, SavedRun, Settings
from climb.saves.store import FORMAT

_REQUIRED = ("format", "settings", "records", "runs")


class Transfer(NamedTuple):
    settings: Settings
    """With the drafts."""
    records: dict[str, Record]
    runs: list[SavedRun]
    saved_class: SavedClass = SavedClass()
    practice: Mapping[str, Practice] = {}

    def to_json(self) -> dict[str, Json]:
        parts = {
            "settings": self.settings,
            "records": self.records,
            "runs": self.runs,
            "practice": self.practice,
        }
        return {"format": FORMAT, **plain(parts), "class": self.saved_class.to_json()}

    def to_file(self) -> str:
        """As compact as the saves, so that what fits a browser's storage fits the limit on files."""
        return json.dumps(self.to_json(), separators=(",", ":"), default=str) + "\n"


def collect(profile: Profile, games: Collection[Game[Any]]) -> Transfer:
    """Everything, including what waits in memory because the storage is full."""
    for game in games:
        profile.catch_up(game)
    saved = {name: run for game in games for name, run in profile.saved_runs(game.id).items()}
    # One run that no longer replays would have the whole file refused when it is imported.
    playing = [run for name, run in saved.items() if run.status == "playing" and profile.resume(name)]
    drafts = {str(number): draft for number, draft in enumerate(Drafts(profile).all())}
    return Transfer(
        profile.settings()._replace(drafts=drafts),
        {game.id: profile.record(game) for game in games},
        playing + [run for run in saved.values() if run.status == "over"],
        ClassStore(profile).load(),
        {game.id: profile.practice(game.id).load() for game in games},
    )


def read_transfer(
    content: bytes | str, game_ids: Collection[str], load_game: Callable[..., Game[Any]]
) -> Transfer:
    """Check an exported profile before anything is changed.

    Runs in progress are replayed. Finished ones would take seconds, and are checked when they are opened.
    """
    document = parse_json(content)
    check_format(document, FORMAT)
    fields = table(document, (*_REQUIRED, "class", "practice"), "profile", required=_REQUIRED)
    saved_class, practice = SavedClass.from_json(fields.get("class", {})), dict[str, Practice]()
    transfer = Transfer(Settings.from_json(fields["settings"]), {}, [], saved_class, practice)
    for game, document in table(fields.get("practice", {}), game_ids, "practice").items():
        with _within(f"practice.{game}"):
            practice[game] = Practice.from_json(document)
    for game, record in table(fields["records"], game_ids, "records").items():
        with _within(f"records.{game}"):
            transfer.records[game] = read_for_merging(load_game(game), record)
    for index, saved in enumerate(sequence(fields["runs"], "runs")):
        with _within(f"runs[{index}]"):
            run = SavedRun.from_json(saved)
            rules = load_game(run.replay.game, run.replay.rules)
            if run.status != "over":
                restore(rules, run.replay)
        transfer.runs.append(run)
    return transfer


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)("error.within", where=where, reason=refusal) from None


def install(profile: Profile, transfer: Transfer, games: Collection[Game[Any]]) -> list[str]:
    """Merge a file into the profile. Returns the names that its runs have here, the latest first."""
    for game in games:
        profile.catch_up(game)
        if game.id in transfer.records:
            profile.update_ledger(game, partial(merged, game, theirs=transfer.records[game.id]))
        profile.practice(game.id).add(transfer.practice.get(game.id, Practice()))
    profile.update_settings(partial(_filled_in, transfer.settings))
    for draft in drafts_in(transfer.settings):
        Drafts(profile).add(draft)
    ClassStore(profile).merge(transfer.saved_class)
    names = [_add(profile, run) for run in sorted(transfer.runs, key=lambda run: -run.saved)]
    for game in games:
        profile.make_room(game)
    return names


def _filled_in(theirs: Settings, mine: Settings) -> Settings:
    """What was chosen here stands. The file gives the rest."""
    chosen = {key: value for key, value in mine._asdict().items() if value != getattr(Settings(), key)}
    return theirs._replace(**chosen)._replace(
        preferences={**theirs.preferences, **mine.preferences}, drafts=mine.drafts
    )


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
