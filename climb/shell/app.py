"""The running program: its screens, notices, packs and settings. Views see it as a `Context`."""

import os
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import Session
from climb.host.base import Host, LoadError
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game
from climb.saves.active import ActiveRun
from climb.saves.profile import Profile
from climb.saves.records import Settings
from climb.saves.store import SaveStore
from climb.shell.controller import ShellController
from climb.shell.display import Display
from climb.shell.guard import Guard
from climb.shell.notices import Notices
from climb.shell.runs import Runs
from climb.ui.context import NoticeAction, Screen
from climb.ui.controls import Controls
from climb.ui.dialog import Dialog
from climb.ui.frame import Ui
from climb.ui.jobs import Jobs
from climb.ui.motion import Motion
from climb.ui.sounds import Sound
from climb.ui.theme import DARK, LIGHT, Theme

if TYPE_CHECKING:
    from climb.shell.navigator import Navigator


class App:
    ui: Ui
    """The frame last drawn."""
    side_ui: Ui | None = None
    """The side panel as last drawn."""

    def __init__(self, host: Host, navigator: "type[Navigator]") -> None:
        """The navigator is passed in because it imports the screens, which import this module."""
        self.host = host
        self.t = Catalogue()
        self.display = Display(host)
        self.controls = Controls()
        self.guard = Guard()
        self.motion = Motion()
        self.jobs = Jobs(host.now, self.need)
        self.notices = Notices()
        self.stack: list[Screen] = []
        self.stale = True
        """Whether the frame must be drawn again."""
        self.profile = Profile(
            SaveStore(host.storage, self.warn), load_game, lambda: time.time_ns() // 10**6, _new_id
        )
        self.settings = self.profile.settings()
        self._loaded: set[str] = set()
        self._address = {key: value for key, value in host.launch.query if key in ("game", "lang")}
        self.navigator = navigator(self)
        self.runs = Runs(self)

    # Screens

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def shown_table(self) -> ShellController[Any]:
        """The run being played, or the one in the replay viewer."""
        return self.navigator.shown_table

    @property
    def busy(self) -> bool:
        waiting = self.jobs.working or self.jobs.next_due is not None or self.guard.is_up
        return waiting or self.motion.moving or self.motion.effects_running

    def redraw(self) -> None:
        self.stale = True

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.redraw()

    def load_and_open(self, packs: Iterable[str], make: Callable[[], Screen]) -> None:
        below = self.screen

        def show() -> None:
            if self.screen is below:
                self.open(make())

        self.need(packs, show)

    def close(self, screen: Screen) -> None:
        while screen in self.stack:
            self.stack.pop().on_close()
        self.redraw()

    def back_to_play(self) -> None:
        """Close all that lies over the game."""
        if self.stack[1:]:
            self.close(self.stack[1])

    def confirm(self, title: str, body: str, yes: str, proceed: Callable[[], object]) -> None:
        self.open(Dialog(self, title, body, yes, proceed))

    def open_menu(self) -> None:
        self.navigator.open_menu()

    def open_review(self, game: Game[Any], replay: Replay) -> None:
        self.navigator.open_review(game, replay)

    def share(self, session: Session[Any]) -> None:
        self.navigator.share(session)

    def watch_only(self, session: Session[Any]) -> ShellController[Any]:
        """A controller and view for looking at a position. Nothing that happens in it is saved."""
        return ShellController(self, ActiveRun(session, name=""), watching=True)

    # Telling the player

    def notify(self, message: str, icon: str = "information", action: NoticeAction | None = None) -> None:
        self.notices.add(message, icon, self.host.now(), action)
        self.announce(message)
        self.redraw()

    def warn(self, warning: Refusal) -> None:
        self.notices.add(warning, "alert", self.host.now())
        self.announce(warning.describe(self.t))
        self.redraw()

    def announce(self, message: str) -> None:
        self.host.announce(message)

    def sound(self, sound: Sound) -> None:
        if not self.settings.muted:
            self.host.play(sound)

    # Loading

    async def load(self, packs: Iterable[str]) -> bool:
        """Fetch parts of the program. If that fails the player is told, and the answer is False."""
        try:
            for pack in packs:
                await self.host.load(pack)
                self._loaded.add(pack)
        except LoadError:
            self.warn(Refusal("error.load_failed"))
            return False
        return True

    def need(
        self, packs: Iterable[str], then: Callable[[], object], failed: Callable[[], object] | None = None
    ) -> None:
        missing = [pack for pack in packs if pack not in self._loaded]

        async def fetch() -> None:
            if await self.load(missing):
                then()
            elif failed is not None:
                failed()

        if missing:
            self.jobs.spawn(fetch())
        else:
            then()

    # Settings

    @property
    def theme(self) -> Theme:
        choice = self.settings.theme
        theme = DARK if choice == "dark" or (choice == "system" and self.host.environment.dark) else LIGHT
        return self.shown_table.view.palette(theme) if self.stack else theme

    @property
    def reduced_motion(self) -> bool:
        choice = self.settings.motion
        return choice == "reduced" or (choice == "system" and self.host.environment.reduced_motion)

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = self.profile.update_settings(change)
        self.redraw()

    def use_language(self, language: str) -> None:
        """Switch to a language whose pack is loaded."""
        self.display.typesetter.add_language(language)
        self.t = Catalogue(language)
        self.redraw()

    def next_language(self) -> None:
        language = LANGUAGES[(LANGUAGES.index(self.t.language) + 1) % len(LANGUAGES)]

        def switch() -> None:
            self.use_language(language)
            self.change_settings(lambda settings: settings._replace(lang=language))
            if "lang" in self._address:
                self.reset_address()

        self.need([f"lang.{language}"], switch)

    def refresh(self) -> None:
        self.settings = self.profile.settings()
        table = self.runs.table
        self.profile.catch_up(table.game)
        table.record = self.profile.record(table.game)
        self.redraw()

    def reset_address(self) -> None:
        """Drop what the link asked for, now that the player has gone elsewhere, so a reload stays here."""
        now = {"game": self.runs.table.game.id, "lang": self.t.language}
        query = [(key, now[key]) for key in self._address]
        if self.runs.pinned.get(now["game"]) == self.runs.table.game.rules:
            query.append(("rules", str(self.runs.table.game.rules)))
        self.host.set_query(query)


def _new_id() -> str:
    return os.urandom(5).hex()
