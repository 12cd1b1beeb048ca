"""Pictures of a run, with no window."""

from typing import Any

import pygame

from climb.bundle.fonts import build_fonts, spare_font
from climb.core.session import Session
from climb.host.base import Launch
from climb.host.offscreen import OffscreenHost
from climb.locales import DEFAULT_LANGUAGE
from climb.saves.active import ActiveRun
from climb.shell.controller import ShellController
from climb.shell.loop import Loop


class Camera:
    def __init__(self, language: str = DEFAULT_LANGUAGE, size: tuple[int, int] = (390, 585)) -> None:
        self._host = OffscreenHost(Launch(), build_fonts(), spare_font(), size)
        self._loop = Loop(self._host)
        self._loop.app.use_language(language)

    def picture(self, session: Session[Any]) -> pygame.Surface:
        """The screen as a player would see it. The next picture draws over it."""
        app = self._loop.app
        run = ActiveRun(session.branch(list(session.actions)), name="")
        app.runs.table = ShellController(app, run, direct=True)
        app.navigator.show_table(app.runs.table)
        for _ in range(2):  # a view may make room for a tip in its second frame
            self._host.time += 1000
            self._loop.step([])
        app.jobs.cancel_all()
        return self._host.surface

    def faults(self) -> list[str]:
        """What the layout check finds in the last picture."""
        return self._loop.app.ui.faults()
