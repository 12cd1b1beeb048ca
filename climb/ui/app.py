"""The running program: the stack of screens, and the services that screens and views call on."""

import os
import time
from collections.abc import Callable, Iterable
from typing import Any

from climb.core.profile import Profile
from climb.core.saves import Settings
from climb.core.vault import Vault
from climb.errors import Refusal
from climb.games import load_game
from climb.host.base import Host, LoadError
from climb.locales import LANGUAGES, Catalogue
from climb.ui.controls import Controls
from climb.ui.display import Display
from climb.ui.frame import Ui
from climb.ui.jobs import Jobs
from climb.ui.motion import Motion
from climb.ui.notices import Notices
from climb.ui.runs import Runs
from climb.ui.screen import Screen
from climb.ui.screens.dialog import Dialog
from climb.ui.screens.play import PlayScreen, TableScreen
from climb.ui.sounds import Sound
from climb.ui.table import Table
from climb.ui.theme import DARK, LIGHT, Theme


class App:
    ui: Ui
    """The frame last drawn."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.t = Catalogue()
        self.display = Display(host)
        self.controls = Controls()
        self.motion = Motion()
        self.jobs = Jobs(host.now)
        self.notices = Notices()
        self.stack: list[Screen] = []
        self.stale = True
        """Whether the frame must be drawn again."""
        self.profile = Profile(
            Vault(host.storage, self.warn), load_game, lambda: time.time_ns() // 10**6, _new_id
        )
        self.settings = self.profile.settings()
        self.runs = Runs(self)
        self._loaded: set[str] = set()
        self._address = {key: value for key, value in host.launch.query if key in ("game", "lang")}

    # Screens

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def shown_table(self) -> Table[Any]:
        """The run being played, or the one in the replay viewer."""
        return next(screen.table for screen in reversed(self.stack) if isinstance(screen, TableScreen))

    @property
    def busy(self) -> bool:
        waiting = self.jobs.working or self.jobs.next_due is not None
        return waiting or self.motion.moving or self.motion.effects_running

    def redraw(self) -> None:
        """Needed only after a change that no input, move, job or timer brought about."""
        self.stale = True

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.redraw()

    def close(self, screen: Screen) -> None:
        """Close a screen and all above it."""
        while screen in self.stack:
            self.stack.pop().on_close()
        self.redraw()

    def back_to_play(self) -> None:
        """Close all that lies over the game."""
        if self.stack[1:]:
            self.close(self.stack[1])

    def open_menu(self) -> None:
        from climb.ui.screens.menu import Menu

        self.open(Menu(self))

    def show_table(self, table: Table[Any]) -> None:
        if self.stack:
            self.close(self.stack[0])
        self.motion.finish()
        self.open(PlayScreen(self, table))
        self.change_settings(lambda settings: settings._replace(game=table.game.id))

    def confirm(self, title: str, body: str, yes: str, proceed: Callable[[], object]) -> None:
        """Ask first. The two answers have the ids `confirm` and `cancel`."""
        self.open(Dialog(self, title, body, yes, proceed))

    # Telling the player

    def notify(self, message: str, icon: str = "information") -> None:
        self.notices.add(message, icon, self.host.now())
        self.announce(message)
        self.redraw()

    def warn(self, warning: Refusal) -> None:
        self.notices.add(warning, "alert", self.host.now())
        self.announce(warning.describe(self.t))
        self.redraw()

    def announce(self, message: str) -> None:
        """Tell screen readers what happened."""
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
        """Call `then` once these packs are loaded, which is at once if they already are."""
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
        return DARK if choice == "dark" or (choice == "system" and self.host.environment.dark) else LIGHT

    @property
    def reduced_motion(self) -> bool:
        choice = self.settings.motion
        return choice == "reduced" or (choice == "system" and self.host.environment.reduced_motion)

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = self.profile.update_settings(change)
        self.redraw()

    def refresh(self) -> None:
        """Take in what another tab or an import has stored."""
        self.settings = self.profile.settings()
        table = self.runs.table
        table.record = self.profile.record(table.game)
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

    def reset_address(self) -> None:
        """Drop what the link asked for, now that the player has gone elsewhere, so a reload stays here."""
        now = {"game": self.runs.table.game.id, "lang": self.t.language}
        self.host.set_query([(key, now[key]) for key in self._address])


def _new_id() -> str:
    return os.urandom(5).hex()
