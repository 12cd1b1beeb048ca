"""Opens, resumes and leaves runs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from climb.core.design import design_of
from climb.core.documents import Json
from climb.core.errors import Refusal, quote
from climb.core.game import Game
from climb.core.options import Params
from climb.core.replay import Replay
from climb.core.session import Session
from climb.registry import load_game, versions
from climb.saves.active import ActiveRun
from climb.saves.active import today as today
from climb.saves.challenge import first_try, starting_position, with_starting_dials
from climb.saves.link import Link
from climb.saves.records import Record, SavedRun
from climb.saves.resuming import run_to_resume
from climb.saves.setup import Setup
from climb.saves.storage import StorageError
from climb.shell.controller import ShellController

if TYPE_CHECKING:
    from climb.shell.app import App

_SEED_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
"""Without those that are easy to misread, such as 1 and l."""


def new_seed() -> str:
    return "".join(_SEED_LETTERS[byte % len(_SEED_LETTERS)] for byte in os.urandom(6))


def _starts_like(replay: Replay, saved: SavedRun) -> bool:
    other = saved.replay
    return (other.rules, other.seed, other.params) == (replay.rules, replay.seed, replay.params)


class Runs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._profile = app.profile
        self._tab_run: str | None = None
        self._retry: tuple[str, list[str]] | None = None
        """The last retry's name, and the actions that it began with."""
        self.pinned: dict[str, int] = {}
        """By game, the version of the rules that the link named. New runs keep to it."""
        self.table: ShellController[Any]

    def follow(self, link: Link, game_id: str, design: Json = None) -> None:
        """Open the run that a link means."""
        known, named = versions(game_id), link.rules(versions(game_id))
        rules = next((n for n in known if design and design.get("rules") == n), named)
        self.pinned.pop(game_id, None)
        if rules is not None:
            self.pinned[game_id] = rules
        elif link.seed and not link.daily:
            rules = min(known)  # handouts from before there were versions keep their run
        game = load_game(game_id, rules)
        params = link.params(game, known[max(known)])
        if design is not None:
            try:
                option = design_of(game.options)
                if option is None:
                    raise Refusal("error.no_design", game=game_id)
                params["design"] = option.parse(design)
            except Refusal as refusal:
                self._app.warn(Refusal("error.bad_design", reason=refusal))
        self.open(game_id, link.seed, params, link.daily, rules, locked=link.lock, lesson=link.lesson)
        if link.odd_seed is not None:
            self._app.notify(self._app.t("shell.odd_seed", seed=quote(link.seed), part=quote(link.odd_seed)))

    def open(
        self,
        game_id: str,
        seed: str | None = None,
        params: Params | None = None,
        daily: bool = False,
        rules: int | None = None,
        *,
        locked: bool = False,
        lesson: str = "",
    ) -> None:
        """Resume a saved run with these settings, or start one. A run in progress stays saved either way."""
        game, named = load_game(game_id, rules or self.pinned.get(game_id)), dict(params or {})
        if locked:  # a lesson is the same for everyone, whatever they have unlocked
            named = {**game.progress_params(game.read_progress({})), **named}
        direct = bool(seed or named or daily or locked)
        self._profile.tidy(game)
        runs, own = self._profile.saved_runs(game_id, deleted=True), self._own_run(game_id)
        wanted = self._setup(game).run_filter(seed, named, daily, locked)._replace(rules=rules)
        name = run_to_resume(runs, own, wanted)
        run = None if name is None else self._profile.resume(name)
        if run is None:
            # A link means the same run for everyone, so the player's own last settings stay out of it.
            run = self._daily_run(game) if daily else self._new_run(game, seed, named, remembered=not direct)
            run.locked = locked
            if locked:
                for earlier in filter(partial(_starts_like, run.session.replay()), runs.values()):
                    run.marks |= {*earlier.marks} if earlier.status == "ready" else {"retried"}
            if direct and any((saved.status, saved.shelf) == ("playing", "open") for saved in runs.values()):
                self._app.notify(self._app.t("shell.runs.shelved"), icon="content-save")
        if direct and lesson and run.lesson != lesson:
            run.lesson = lesson
            self.save(run)
        self._make_current(run, direct)

    def start(self, session: Session[Any], *, marks: Iterable[str] = ()) -> None:
        """Start a new run, and keep the present one under Saved runs."""
        run = self._profile.new_run(session)
        run.marks = set(marks)
        self._make_current(run, direct=True)
        self._app.reset_address()

    def try_out(self, session: Session[Any]) -> None:
        """Start a designer's trial, which is neither saved nor counted."""
        self._make_current(ActiveRun(session, name="", marks={"retried"}), direct=True)
        self._app.reset_address()

    def accept(self, challenge: Replay) -> None:
        """Open the player's first try at a friend's run, or start it. Today's daily run counts as one."""
        game = load_game(challenge.game, challenge.rules)
        record = self._profile.record(game)
        name = first_try(game, challenge, self._profile.saved_runs(game.id), record)
        run = None if name is None else self._profile.resume(name)
        if run is None:
            session = starting_position(game, with_starting_dials(game, challenge))
            run = self._profile.new_run(session, session.replay() == self._daily_run(game).session.replay())
            if run.daily and session.seed in record.daily:  # the first try is no longer saved
                run.marks.add("retried")
        run.rival = challenge.to_code()
        self._make_current(run, direct=True)
        self.save(run)
        self._app.reset_address()

    def leave_design(self) -> None:
        """Go back to the standard rules."""
        self._make_current(
            self._new_run(self._game_for_new_runs(self.table.game.id), None, {}, remembered=True),
            direct=False,
        )
        self._app.reset_address()

    def resume(self, name: str) -> None:
        run = self._profile.resume(name) if name else self.table.run
        if run is not None:
            self._make_current(run, direct=True)
            if run.session.outcome is None:
                self.save(run)  # as the latest, which the next visit opens
            self._app.reset_address()

    def restart(self, params: Params, seed: str | None = None, *, direct: bool = False) -> None:
        """Leave the present run, and start the same game on the same settings with these changes."""
        old = self.table.run
        game = (
            old.session.game if params or seed or old.design else self._game_for_new_runs(old.session.game.id)
        )
        self._leave(old)
        if params:
            self.remember(game, params)
        kept = {} if old.daily else self._setup(game).chosen(old.session.params)
        kept |= {"design": old.design} if old.design else {}
        self._make_current(self._new_run(game, seed, kept | dict(params), remembered=True), direct)
        self._app.reset_address()
        self._offer_undo(old)

    def again(self) -> None:
        """Today's daily run after a daily run, else a new run on the same settings."""
        old = self.table.run
        if old.daily:
            self._leave(old)
            self._make_current(self._daily_run(self._game_for_new_runs(old.session.game.id)), direct=True)
            self._offer_undo(old)
        else:
            self.restart({})

    def start_aside(self) -> None:
        """Start a new run without touching the present one, which may be what makes the program fail."""
        game = self._game_for_new_runs(self.table.game.id)
        self._make_current(self._new_run(game, None, {}, remembered=True), direct=False)
        self._app.reset_address()

    def delete(self, name: str) -> None:
        """Give up a saved run that is not the present one. Its game must be loaded."""
        run = self._profile.resume(name)
        if run is not None:
            self._profile.settle(run)
            self._profile.save(run, "deleted")
            self._app.refresh()

    def play_on(self, session: Session[Any]) -> None:
        """Take over a position from a review or a replay. It replaces a retry in which no move was made."""
        old = self.table.run
        if self._retry == (old.name, old.session.actions):
            self._profile.discard(old)
        elif old.is_in_progress:
            self._app.notify(self._app.t("shell.runs.shelved"), icon="content-save")
        self.start(session, marks=["retried"])
        self._retry = (self.table.run.name, list(session.actions))

    def mark_lessons(self, replay: Replay, mark: str, source: ActiveRun[Any] | None = None) -> None:
        """Help with any copy of an unfinished lesson is help with the lesson. `source` is that copy."""
        for name, saved in self._profile.saved_runs(replay.game).items():
            is_open = saved.locked and saved.status != "over" and not (source and source.name == name)
            if not is_open or mark in saved.marks or not _starts_like(replay, saved):
                continue
            run = self.table.run if name == self.table.run.name else self._profile.resume(name)
            if run is not None:
                run.marks.add(mark)
                self._profile.save(run, saved.shelf, saved.shown_score)
                if not (source and source.locked):
                    t = self._app.t
                    self._app.notify(t("shell.lesson.marked", mark=t(f"shell.marks.{mark}")), "school")

    def save(self, run: ActiveRun[Any], shelf: str = "open") -> None:
        if not run.name:
            return
        if run.locked and (saved := self._profile.saved_run(run.name)):
            run.marks.update(saved.marks)  # from help that was taken in another tab
        is_first_move = run.origin is None and run.session.started
        table: ShellController[Any] | None = getattr(self, "table", None)
        shown = table.view.shown_score(run.session.score) if table and table.run is run else None
        self._profile.save(run, shelf, shown)
        self._remember_for_tab(run)
        if is_first_move:
            self.mark_lessons(run.session.replay(), "retried", run)

    def remember(self, game: Game[Any], params: Params) -> Record:
        """Keep settings for the next visit's first run."""
        chosen = self._setup(game).chosen(params)
        return self._profile.update_record(
            game, lambda record: record._replace(params={**record.params, **chosen})
        )

    def _remember_for_tab(self, run: ActiveRun[Any]) -> None:
        if run.name and run.name != self._tab_run:
            self._tab_run = run.name
            with suppress(StorageError):  # a reload then falls back on the latest run
                self._app.host.tab_storage.write(f"climb.tab.{run.session.game.id}", run.name)

    def _own_run(self, game_id: str) -> str | None:
        """The name of this game's run that this tab last had open."""
        if self._tab_run and self._tab_run.startswith(f"run.{game_id}."):
            return self._tab_run
        try:
            return self._app.host.tab_storage.read(f"climb.tab.{game_id}")
        except StorageError:
            return None

    def _setup(self, game: Game[Any]) -> Setup:
        return Setup(game, self._profile.record(game), self._app.host.launch.documents.get(game.id, {}))

    def _game_for_new_runs(self, game_id: str) -> Game[Any]:
        return load_game(game_id, self.pinned.get(game_id))

    def _new_run(self, game: Game[Any], seed: str | None, params: Params, remembered: bool) -> ActiveRun[Any]:
        start = self._setup(game).start_params(params, remembered)
        return self._profile.new_run(Session(game, seed or new_seed(), start))

    def _daily_run(self, game: Game[Any]) -> ActiveRun[Any]:
        return self._profile.new_run(Session(game, today(), game.daily_params_on(today())), daily=True)

    def _leave(self, run: ActiveRun[Any]) -> None:
        if run.is_in_progress:
            self._profile.settle(run)
            self.save(run, "left")
        self._profile.tidy(run.session.game)

    def _offer_undo(self, left: ActiveRun[Any]) -> None:
        t = self._app.t
        if left.is_in_progress:
            receipt = self.table.record.receipts.get(left.origin or "")
            message = t("shell.runs.left_won" if receipt and receipt.counted else "shell.runs.left")
            undo = ("undo", t("shell.runs.undo"), partial(self.resume, left.name))
            self._app.notify(message, "content-save", action=undo)

    def _make_current(self, run: ActiveRun[Any], direct: bool) -> None:
        previous: ShellController[Any] | None = getattr(self, "table", None)
        if previous is not None:
            previous.leave()
            is_replaced = previous.game.id == run.session.game.id and previous.run.name not in ("", run.name)
            # A lesson stays, to take the marks for any help.
            if is_replaced and previous.session.status == "ready" and not previous.run.locked:
                self._profile.discard(previous.run)
        self._profile.catch_up(run.session.game)
        self.table = ShellController(self._app, run, direct=direct)
        # Looking at a run writes nothing, so that another tab which is playing it is not disturbed.
        if run.stored is None or run.stored.shelf != "open":
            self.save(run)
        self._remember_for_tab(run)
        self.table.arm_timer()
        self._app.navigator.show_table(self.table)
