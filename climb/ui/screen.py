"""Screens lie in a stack over the game. Only the top one takes input."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from climb.host.inputs import Key
from climb.ui.frame import Ui
from climb.ui.geometry import BAR, CONTENT, MARGIN, TOUCH, Box
from climb.ui.widgets import icon_button

if TYPE_CHECKING:
    from climb.ui.app import App


class Screen(ABC):
    name: str
    """The mirror's `screen`."""
    see_through = False
    """Whether the screen below is drawn first."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw everything from scratch. The kit works out which pixels changed."""

    def on_key(self, key: Key) -> bool:
        """Say whether the key was used."""
        if key.name == "escape":
            self.close()
        return key.name == "escape"

    def advance(self, elapsed: float) -> bool:
        """Called each frame while on top and visible. True asks for drawing, and for another frame."""
        return False

    def close(self) -> None:
        self.app.close(self)

    def on_close(self) -> None:  # noqa: B027
        """The place to cancel the screen's jobs."""


class Page(Screen):
    """A full screen with a title and a way back."""

    @abstractmethod
    def title(self, ui: Ui) -> str: ...

    @abstractmethod
    def draw_content(self, ui: Ui, box: Box) -> None: ...

    def draw(self, ui: Ui) -> None:
        back, rest = BAR.inset(2).cut_left(TOUCH)
        language, rest = rest.cut_right(TOUCH)
        icon_button(ui, "back", ui.t("shell.back"), back, "arrow-left", self.close)
        ui.text(self.title(ui), rest.inset(4, 0), 18, bold=True)
        language_button(ui, self.app, language)
        rise = ui.motion.ease(("page", self.name), 0, 140, start=MARGIN)
        self.draw_content(ui, CONTENT.move(0, round(rise)))


def language_button(ui: Ui, app: "App", box: Box) -> None:
    icon_button(ui, "lang", ui.t("shell.language"), box, "translate", app.next_language)
