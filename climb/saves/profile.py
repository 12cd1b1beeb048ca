"""One player's settings, records and runs.

Every change reads the stored document afresh before it writes, so tabs add to each other's progress.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic

from climb.core.documents import Json
from climb.core.game import Game, State
from climb.core.session import Session, restore
from climb.errors import Refusal
from climb.saves.records import DailyBest, Record, SavedRun, Scores, Settings
from climb.saves.store import SaveStore

RECENT_RUNS = 30
_SETTLED_RUNS = 200
_DAY_MS = 24 * 60 * 60 * 1000


@dataclass
class ActiveRun(Generic[State]):
    """A session with its place in the profile."""

    session: Session[State]
    name: str
    origin: str | None = None
    marks: set[str] = field(default_factory=set)
    daily: bool = False
    stored: str | None = None
    """The text last read or written under `name`. Any other text there was written by another tab."""

    @property
    def earns_progress(self) -> bool:
        """Not for an agent's play, nor for a run that began from moves which may have been paid for."""
        return not self.marks & {"autoplay", "retried"}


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
        self._clock = clock
        self._new_id = new_id

    def settings(self) -> Settings:
        return self.store.load("settings", Settings.from_json) or Settings()

    def update_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        before = self.settings()
        after = change(before)
        if after != before:
            self.store.write("settings", after.to_json())
        return after

    def record(self, game: Game[Any]) -> Record:
        # By the newest rules, since those of an old run would take a later option or unlock for damage.
        parse = partial(Record.from_json, self._load_game(game.id))
        return self.store.load(f"record.{game.id}", parse) or parse({})

    def update_record(self, game: Game[Any], change: Callable[[Record], Record]) -> Record:
        before = self.record(game)
        after = change(before)
        if after != before:
            self.store.write(f"record.{game.id}", after.to_json())
        return after

    def saved_runs(self, game_id: str) -> dict[str, SavedRun]:
        """By name, the latest first."""
        loaded = {
            name: self.store.load(name, SavedRun.from_json) for name in self.store.names(f"run.{game_id}.")
        }
        runs = [(name, saved) for name, saved in loaded.items() if saved is not None]
        return dict(sorted(runs, key=lambda entry: -entry[1].saved))

    def new_run(self, session: Session[State], daily: bool = False) -> ActiveRun[State]:
        return ActiveRun(session, self.new_run_name(session.game.id), daily=daily)

    def new_run_name(self, game_id: str) -> str:
        return f"run.{game_id}.{self._new_id()}"

    def resume(self, name: str) -> ActiveRun[Any] | None:
        """A saved run, played up to where it was. None if it turns out to be damaged or newer."""

        def parse(document: Json) -> ActiveRun[Any]:
            saved = SavedRun.from_json(document)
            if not name.startswith(f"run.{saved.replay.game}."):
                raise Refusal("error.unknown", where="game", name=saved.replay.game, known=name)
            session = restore(self._load_game(saved.replay.game, saved.replay.rules), saved.replay)
            return ActiveRun(
                session, name, saved.origin, set(saved.marks), saved.daily, self.store.text(name)
            )

        return self.store.load(name, parse)

    def save(self, run: ActiveRun[Any]) -> None:
        session = run.session
        if run.origin is None and session.started:
            run.origin = self._new_id()
        if self.store.text(run.name) not in (None, run.stored):
            run.name = self.new_run_name(session.game.id)
        marks = tuple(sorted(run.marks))
        saved = SavedRun(
            session.replay(), session.status, session.score, self._clock(), run.origin, marks, run.daily
        )
        run.stored = self.store.write(run.name, saved.to_json())

    def discard(self, run: ActiveRun[Any]) -> None:
        """Forget a run, unless another tab has played on. Day-old runs with nothing to resume go too."""
        if self.store.text(run.name) == run.stored:
            self.store.remove(run.name)
        for name, saved in self.saved_runs(run.session.game.id).items():
            if saved.status != "playing" and saved.saved < self._clock() - _DAY_MS:
                self.store.remove(name)

    def settle(self, run: ActiveRun[Any]) -> Record:
        """Count a run that is over, or pay out one that is given up. Doing so again changes nothing."""
        return self.update_record(run.session.game, partial(_settled, run))


def _settled(run: ActiveRun[Any], record: Record) -> Record:
    if run.origin is None or run.origin in record.settled:
        return record
    session, outcome = run.session, run.session.outcome
    record = record._replace(settled=(*record.settled, run.origin)[-_SETTLED_RUNS:])
    if run.earns_progress:
        record = record._replace(progress=session.game.progress_after_run(record.progress, session.state))
    if outcome is None:
        return record
    if run.marks:
        return record._replace(assisted=record.assisted + 1)
    best_today = record.daily.get(session.seed)
    if run.daily and (best_today is None or outcome > (best_today.won, best_today.score)):
        today = DailyBest(outcome.won, outcome.score, session.game.stage(session.state))
        record = record._replace(daily={**record.daily, session.seed: today})
    best, recent = record.scores(session.game, session.params)
    best = outcome.score if best is None else max(best, outcome.score)
    scores = Scores(best, (*recent, outcome)[-RECENT_RUNS:])
    record = record.with_scores(session.game, session.params, scores)
    return record._replace(win=record.win + outcome.won, lose=record.lose + (not outcome.won))
