"""Opens, resumes and gives up runs."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from climb.core.documents import Json
from climb.core.game import Game
from climb.core.options import Document, Params
from climb.core.session import Session
from climb.registry import load_game
from climb.saves.link import run_to_resume
from climb.saves.profile import ActiveRun
from climb.saves.records import Record
from climb.saves.storage import StorageError
from climb.shell.controller import ShellController
from climb.shell.services import Services

_SEED_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
"""None that is easy to misread."""


def new_seed() -> str:
    return "".join(_SEED_LETTERS[byte % len(_SEED_LETTERS)] for byte in os.urandom(6))


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


class Runs:
    def __init__(self, app: Services, show: Callable[[ShellController[Any]], None]) -> None:
        self._show = show
        self._app = app
        self._profile = app.profile
        self._noted: str | None = None
        self.table: ShellController[Any]

    def open(
        self, game_id: str, seed: str | None = None, params: Params | None = None, daily: bool = False
    ) -> None:
        """Resume the saved run that this means, or start one. A run in progress stays saved either way."""
        game, named = load_game(game_id), dict(params or {})
        direct = bool(seed or named or daily)
        if daily:
            seed, named = today(), {}
        runs, own = self._profile.saved_runs(game_id), self._own_run(game_id)
        documents = {} if daily else self._documents(game)
        name = run_to_resume(runs, own, seed, named | documents, daily)
        if own in runs and not direct:
            # A reload keeps a run on other rules too, unless it is untouched or a designer has new ones.
            kept = runs[own].daily or (runs[own].status != "ready" and not any(documents.values()))
            name = own if kept else name
        run = None if name is None else self._profile.resume(name)
        if run is None:
            # A link means the same run for everyone, so the player's own last settings stay out of it.
            run = self._daily_run(game) if daily else self._new_run(game, seed, named, remembered=not direct)
            if direct and any(saved.status == "playing" for saved in runs.values()):
                self._app.notify(self._app.t("shell.runs.shelved"), icon="content-save")
        self._seat(run, direct)

    def resume(self, name: str) -> None:
        run = self._profile.resume(name)
        if run is not None:
            self._seat(run, direct=True)
            self._app.reset_address()

    def restart(self, params: Params, seed: str | None = None, *, direct: bool = False) -> None:
        """Give the present run up, and start the same game on the same settings with these changes."""
        old = self.table.run
        game = load_game(old.session.game.id)
        self._give_up(old)
        if params:
            self.remember(game, params)
        kept = {} if old.daily else self._chosen(game, old.session.params)
        self._seat(self._new_run(game, seed, kept | dict(params), remembered=True), direct)
        self._app.reset_address()

    def again(self) -> None:
        """Another try at today's run after a daily run, else a new run on the same settings."""
        old = self.table.run
        if old.daily:
            self._give_up(old)
            self._seat(self._daily_run(load_game(old.session.game.id)), direct=True)
        else:
            self.restart({})

    def start_aside(self) -> None:
        """Start a new run, leaving the present one saved."""
        self._seat(self._new_run(load_game(self.table.game.id), None, {}, remembered=True), direct=False)
        self._app.reset_address()

    def delete(self, name: str) -> None:
        """Give up a saved run that is not on the table."""
        run = self._profile.resume(name)
        if run is not None:
            self._give_up(run)
            self._app.refresh()

    def play_on(self, session: Session[Any]) -> None:
        """Take over a position from a review or a replay."""
        if self.table.session.status == "playing":
            self._app.notify(self._app.t("shell.runs.shelved"), icon="content-save")
        run = self._profile.new_run(session)
        run.marks.add("retried")
        self._seat(run, direct=True)
        self._app.reset_address()

    def save(self, run: ActiveRun[Any]) -> None:
        self._profile.save(run)
        if run.name != self._noted:
            self._noted = run.name
            with suppress(StorageError):  # a reload then falls back on the latest run
                self._app.host.tab_storage.write(f"climb.tab.{run.session.game.id}", run.name)

    def remember(self, game: Game[Any], params: Params) -> Record:
        """Keep settings for the next visit's first run."""
        chosen = self._chosen(game, params)
        return self._profile.update_record(
            game, lambda record: record._replace(params={**record.params, **chosen})
        )

    def _own_run(self, game_id: str) -> str | None:
        try:
            return self._app.host.tab_storage.read(f"climb.tab.{game_id}")
        except StorageError:
            return None

    def _documents(self, game: Game[Any]) -> dict[str, Json]:
        given = self._app.host.launch.documents.get(game.id, {})
        return {
            option.name: given.get(option.name) for option in game.options if isinstance(option, Document)
        }

    def _chosen(self, game: Game[Any], params: Params) -> dict[str, Json]:
        """The params that are the player's choice, rather than a designer's or an effect of progress."""
        given = {*self._documents(game), *game.progress_params(self._profile.record(game).progress)}
        return {name: value for name, value in params.items() if name not in given}

    def _new_run(self, game: Game[Any], seed: str | None, params: Params, remembered: bool) -> ActiveRun[Any]:
        record = self._profile.record(game)
        start = {**(record.params if remembered else {}), **game.progress_params(record.progress)}
        start |= {**self._documents(game), **params}
        return self._profile.new_run(Session(game, seed or new_seed(), start))

    def _daily_run(self, game: Game[Any]) -> ActiveRun[Any]:
        return self._profile.new_run(Session(game, today(), game.daily_params()), daily=True)

    def _give_up(self, run: ActiveRun[Any]) -> None:
        self._profile.settle(run)
        self._profile.discard(run)

    def _seat(self, run: ActiveRun[Any], direct: bool) -> None:
        previous: ShellController[Any] | None = getattr(self, "table", None)
        if previous is not None:
            previous.leave()
            same_game = previous.game.id == run.session.game.id
            if same_game and previous.session.status != "playing" and previous.run.name != run.name:
                self._profile.discard(previous.run)
        self.save(run)
        if run.session.outcome is not None:
            self._profile.settle(run)  # in case the program was closed between saving and counting
        self.table = ShellController(self._app, self, run, direct=direct)
        self.table.arm_timer()
        self._show(self.table)
