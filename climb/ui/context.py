"""What a view or a screen may ask of the program around it, and the screens that it can open there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Protocol

from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.host.fit import Shape
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.jobs import Jobs
from climb.ui.motion import Motion
from climb.ui.sounds import Sound
from climb.ui.theme import Theme

NoticeAction = tuple[str, str, Callable[[], object]]
"""A notice's button: its control id, its label and what it does."""


class Screen(ABC):
    """Screens lie in a stack over the game. Only the top one takes input."""

    name: str
    """The mirror's `screen`."""
    see_through = False
    """Whether the screen below is drawn first."""
    shape: Shape | None = None
    """By default the canvas is the one that the game's view has."""

    def __init__(self, app: "Context") -> None:
        self.app = app

    @property
    def scene(self) -> Hashable:
        """What the player decides on. When it changes, input is ignored until there was time to see it."""
        return None

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw everything from scratch. The kit works out which pixels changed."""

    def draw_side(self, ui: Ui, box: Box) -> bool:
        """Draw a wide window's side panel, which takes no input. False leaves it to the screen below."""
        return False

    def on_key(self, key: Key) -> bool:
        """Say whether the key was used."""
        if key.name == "escape":
            self.close()
        return key.name == "escape"

    def advance(self, elapsed: float) -> bool:
        """Called each frame while on top and visible. True asks for drawing, and for another frame."""
        return False

    def review_json(self) -> Json:
        """The mirror's `review`, if this screen shows one."""
        return None

    def class_json(self) -> Json:
        """The mirror's `class`, if this screen shows one."""
        return None

    def on_file(self, name: str, content: bytes) -> bool:
        """Say whether a chosen or dropped file was meant for this screen."""
        return False

    def close(self) -> None:
        self.app.close(self)

    def on_close(self) -> None:  # noqa: B027
        """The place to cancel the screen's jobs."""


class Context(Protocol):
    """The part of the app that views may use."""

    t: Catalogue
    """The text, in the player's language."""
    motion: Motion
    jobs: Jobs

    @property
    def theme(self) -> Theme: ...

    @property
    def screen(self) -> Screen:
        """The screen on top."""

    def redraw(self) -> None:
        """Needed only after a change that no input, move, job or timer brought about."""

    def refresh(self) -> None:
        """Take in what another tab or an import has stored."""

    def open(self, screen: Screen) -> None: ...

    def load_and_open(self, packs: Iterable[str], make: Callable[[], Screen]) -> None:
        """Open `make()` once these packs are loaded, unless the player has gone to another screen."""

    def close(self, screen: Screen) -> None:
        """Close a screen and all above it."""

    def open_menu(self) -> None: ...

    def confirm(self, title: str, body: str, yes: str, proceed: Callable[[], object]) -> None:
        """Ask first. The two answers have the ids `confirm` and `cancel`."""

    def notify(self, message: str, icon: str = "information", action: NoticeAction | None = None) -> None: ...

    def warn(self, warning: Refusal) -> None: ...

    def announce(self, message: str) -> None:
        """Tell screen readers what happened."""

    def sound(self, sound: Sound) -> None: ...

    def need(
        self, packs: Iterable[str], then: Callable[[], object], failed: Callable[[], object] | None = None
    ) -> None:
        """Call `then` once these packs are loaded, which is at once if they already are."""

    def next_language(self) -> None: ...
