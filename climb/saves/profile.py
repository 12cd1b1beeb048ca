"""One player's settings, records and runs.

Every change reads the stored document afresh before it writes, so tabs add to each other's progress.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.game import Game, State
from climb.core.session import Session, restore
from climb.saves.active import ActiveRun as ActiveRun
from climb.saves.ledger import booked, settled
from climb.saves.practice import Practice, PracticeStore, result_of
from climb.saves.records import Record, SavedRun, Settings
from climb.saves.resuming import beyond_limit
from climb.saves.store import SaveStore

FINISHED_RUNS = 10
LEFT_RUNS = 20
"""How many of each are kept, for each game."""
_DAY_MS = 24 * 60 * 60 * 1000


class Profile:
    def __init__(
        self,
        store: SaveStore,
        load_game: Callable[..., Game[Any]],
        clock: Callable[[], int],
        new_id: Callable[[], str],
    ) -> None:
        self.store = store
        self._load_game = load_game
        self.clock = clock
        self.new_id = new_id

    def settings(self) -> Settings:
        return self.store.load_often("settings", Settings.from_json) or Settings()

    def update_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        return self.store.update("settings", Settings.from_json, change)

    def record(self, game: Game[Any]) -> Record:
        name, parse = f"record.{game.id}", self._record_reader(game)
        return self.store.load_often(name, parse) or parse({})

    def update_record(self, game: Game[Any], change: Callable[[Record], Record]) -> Record:
        return self.update_ledger(game, partial(booked, game, change, self.new_id()))

    def update_ledger(self, game: Game[Any], change: Callable[[Record], Record]) -> Record:
        """For a change that keeps the record's history itself."""
        return self.store.update(f"record.{game.id}", self._record_reader(game), change)

    def _record_reader(self, game: Game[Any]) -> Callable[[Json], Record]:
        # By the newest rules, since those of an old run would take a later option or unlock for damage.
        return partial(Record.from_json, self._load_game(game.id))

    # Runs

    def saved_run(self, name: str) -> SavedRun | None:
        return self.store.load_often(name, SavedRun.from_json)

    def saved_runs(self, game_id: str, *, deleted: bool = False) -> dict[str, SavedRun]:
        """By name, the latest first."""
        loaded = ((name, self.saved_run(name)) for name in self.store.names(f"run.{game_id}."))
        runs = [(name, run) for name, run in loaded if run and (deleted or run.shelf != "deleted")]
        return dict(sorted(runs, key=lambda entry: -entry[1].saved))

    def new_run(self, session: Session[State], daily: bool = False) -> ActiveRun[State]:
        return ActiveRun(session, self.new_run_name(session.game.id), daily=daily)

    def new_run_name(self, game_id: str) -> str:
        return f"run.{game_id}.{self.new_id()}"

    def resume(self, name: str) -> ActiveRun[Any] | None:
        """A saved run, played up to where it was. None if it turns out to be damaged or newer."""

        def parse(document: Json) -> ActiveRun[Any]:
            saved = SavedRun.from_json(document)
            if not name.startswith(f"run.{saved.replay.game}."):
                raise Refusal("error.unknown", where="game", name=saved.replay.game, known=name)
            session = restore(self._load_game(saved.replay.game, saved.replay.rules), saved.replay)
            return ActiveRun(
                session,
                name,
                saved.origin,
                set(saved.marks),
                saved.daily,
                saved.locked,
                saved.rival,
                saved,
                saved.lesson,
            )

        return self.store.load(name, parse)

    def save(self, run: ActiveRun[Any], shelf: str = "open", shown_score: str | None = None) -> None:
        """It gets a name of its own only if another tab has played other moves under this one."""
        if run.origin is None and run.session.started:
            run.origin = self.new_id()
        mine, theirs = run.as_saved(self.clock(), shelf, shown_score), self.saved_run(run.name)
        if theirs and not (mine.covers(theirs) or (run.stored and run.stored.covers(theirs))):
            if theirs.covers(mine) and theirs.shelf != "deleted":
                return
            run.name = self.new_run_name(run.session.game.id)
        elif run.name in self.store.protected:
            run.name = self.new_run_name(run.session.game.id)
        self.store.write(run.name, mine, just_read=theirs is not None)
        run.stored = mine

    def discard(self, run: ActiveRun[Any]) -> None:
        """Forget a run, unless another tab has played on."""
        if self.saved_run(run.name) == run.stored:
            self.store.remove(run.name)

    def tidy(self, game: Game[Any]) -> None:
        """Forget copies that another run covers, the oldest finished and left runs, and day-old scraps."""
        self.catch_up(game)
        runs = self.saved_runs(game.id, deleted=True)
        kept: list[SavedRun] = []
        spare = []
        for name, run in sorted(runs.items(), key=lambda entry: -len(entry[1].replay.actions)):
            if run.status == "ready" or run.shelf == "deleted":
                spare += [name] * (run.saved < self.clock() - _DAY_MS)
            elif any(other.covers(run) for other in kept):
                spare.append(name)
            else:
                kept.append(run)
        left, finished = self._beyond_limits(game, spare, self.record(game).room)
        # Until the record is stored, a finished run is all that holds its result.
        for name in spare + left + finished * self.is_stored(game):
            self.store.remove(name)

    def make_room(self, game: Game[Any]) -> None:
        """Raise the limits to what is saved now, so that an import pushes no run out."""
        room = next(n for n in count() if self._beyond_limits(game, [], n) == ([], []))
        self.update_record(game, lambda record: record._replace(room=max(room, record.room)))

    def _beyond_limits(self, game: Game[Any], spare: list[str], room: int) -> tuple[list[str], list[str]]:
        listed = [(name, run) for name, run in self.saved_runs(game.id).items() if name not in spare]
        left = {name: run for name, run in listed if run.shelf == "left"}
        finished = {name: run for name, run in listed if run.status == "over"}
        record = self.record(game)
        return beyond_limit(left, record, LEFT_RUNS + room), beyond_limit(
            finished, record, FINISHED_RUNS + room
        )

    # Results

    def settle(self, run: ActiveRun[Any]) -> Record:
        """Count and pay a run that is over or is being left. Doing so again changes nothing."""
        # A copy, since the change may be made again later, when the run has gone on.
        copy = replace(run, session=run.session.branch([]), marks=set(run.marks))
        game, now = run.session.game, self.clock()
        if run.origin and (result := result_of(copy, now)) and result.won is not None:
            self.practice(game.id).add(Practice({run.origin: result}))
        return self.update_ledger(game, partial(settled, copy, now))

    def practice(self, game_id: str) -> PracticeStore:
        return PracticeStore(self.store, game_id)

    def is_stored(self, game: Game[Any]) -> bool:
        """Whether all of the game's record has reached the storage."""
        return self.store.is_stored(f"record.{game.id}")

    def catch_up(self, game: Game[Any]) -> None:
        """Count the finished runs that the record lacks: a crash or a full storage came in between."""
        self.store.flush()
        if self.store.text("backup") is not None:
            from climb.saves.backup import merge_backup

            merge_backup(self.store, self._load_game(game.id))
        record = self.record(game)
        for name, saved in reversed(self.saved_runs(game.id, deleted=True).items()):
            if (
                saved.status == "over"
                and not record.has_finished(saved.origin)
                and (run := self.resume(name))
            ):
                self.settle(run)
