"""What the program needs from the place where it runs."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import pygame

from climb.core.documents import Json
from climb.host.fit import FIXED
from climb.host.inputs import Input
from climb.saves.storage import Storage


class Launch(NamedTuple):
    """What the program was asked to open."""

    query: Sequence[tuple[str, str]] = ()
    """The URL's query, decoded, or the command line's equivalent."""
    fragment: str = ""
    """The URL's fragment, without the `#`."""
    languages: Sequence[str] = ()
    """The system's language tags, preferred first."""
    documents: Mapping[str, Mapping[str, Json]] = {}
    """Params from designers' files, by game: `{"climb": {"design": {...}}}`."""


class Environment(NamedTuple):
    """What may change while the program runs. A change is followed by a `Changed` input."""

    width: float
    """The canvas's size in CSS pixels."""
    height: float
    dark: bool = False
    reduced_motion: bool = False


class Tone(NamedTuple):
    """One synthesised note: a quick attack, then an exponential fade, while the pitch glides."""

    hertz: float
    seconds: float
    delay: float = 0.0
    wave: Literal["sine", "triangle", "square", "sawtooth"] = "sine"
    volume: float = 0.2
    glide_to: float | None = None
    buzz: float = 0.0
    """Seconds of vibration from its start, on a device that can."""


class Control(NamedTuple):
    """A control for the accessible layer. Its box runs from 0 to 1 across the canvas."""

    id: str
    label: str
    box: tuple[float, float, float, float]
    selected: bool | None = None
    """None unless the control is a toggle."""
    slider: tuple[int, int, str] | None = None
    """For a slider: the index of its value, the number of values, and the value as text."""
    field: tuple[str, int, int, bool, str] | None = None
    """For a text field: its text, most characters and lines, whether it can be changed, and its keypad."""


class Page(NamedTuple):
    """How the surroundings of the canvas should look."""

    language: str
    title: str
    background: str
    """A colour as `#rrggbb`."""
    ink: str
    surround: str
    """What shows around the canvas now: the background, dimmed while a dialog is up."""


class SpareGlyphs(Protocol):
    """Draws the characters of users' own text that the program's fonts lack."""

    def ems(self, char: str) -> float | None:
        """Its width, or None if it cannot be drawn."""

    def draw(self, char: str, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
        """Its image, and how far that reaches above the baseline."""


Shared = Literal["shared", "copied", "cancelled", "failed"]


class LoadError(Exception):
    """A pack could not be fetched."""


class Host(ABC):
    launch: Launch
    environment: Environment
    storage: Storage
    tab_storage: Storage
    """Survives a reload, but belongs to this tab or window alone."""
    surface: pygame.Surface
    """The canvas at device resolution: 32 bits, 0x00RRGGBB. It is replaced when the size changes."""
    side: pygame.Surface | None = None
    """The same for the side panel, if the window is wide enough for one."""
    side_units: float = 0
    """The side panel's width in layout units."""
    units: float
    """The same for the canvas."""
    shape = FIXED
    """Call `fit` after changing it."""
    fonts: Path
    """The folder that `climb.bundle.fonts.build_fonts` filled."""
    spare_glyphs: SpareGlyphs | None = None
    address = ""
    """Where others can open the program, if anywhere."""
    can_choose_file: bool
    """Whether `choose_file` shows a picker. Dropping a file on the game works everywhere."""

    @abstractmethod
    def now(self) -> float:
        """Milliseconds on a steady clock."""

    @abstractmethod
    async def next_frame(self, sleep: float | None) -> list[Input]:
        """Wait for the display's next frame and return the input since the last.

        With a `sleep` above 0, first rest for that many milliseconds, or with None for ever, unless input
        comes sooner.
        """

    @abstractmethod
    def fit(self) -> None:
        """Lay the canvas and the side panel out in the window as it is now."""

    @abstractmethod
    def present(self, changed: Sequence[pygame.Rect]) -> None:
        """Show these parts of `surface`."""

    @abstractmethod
    def present_side(self, changed: Sequence[pygame.Rect]) -> None:
        """Show these parts of `side`."""

    @abstractmethod
    def play(self, tones: Sequence[Tone]) -> None: ...

    @abstractmethod
    def set_page(self, page: Page) -> None: ...

    @abstractmethod
    def set_cursor(self, pointing: bool) -> None: ...

    def share_link(self, fragment: str) -> str:
        """What to copy so that someone else can open this fragment."""
        return f"{self.address}#{fragment}"

    def share(self, text: str) -> Awaitable[Shared]:
        """Begin at once, since browsers allow sharing only inside the gesture that asked for it."""

        async def copy() -> Shared:
            return "copied" if await self.copy(text) else "failed"

        return copy()

    def set_typing(self, typing: bool) -> None:  # noqa: B027
        """Say whether a text field has the focus."""

    @abstractmethod
    async def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""

    @abstractmethod
    def save_file(self, name: str, text: str) -> str:
        """Hand the player a file, and return its name or path. May raise `OSError`."""

    # The rest has meaning only in a browser.

    def choose_file(self) -> None:  # noqa: B027
        """Show a file picker. The answer comes as a `FileOpened` input."""

    async def load(self, pack: str) -> None:  # noqa: B027
        """Make a part of the program available, or raise `LoadError`. Loading it again costs nothing.

        The packs are `game.ID` (a game's code and catalogues), `lang.ID` (a language's catalogues and
        font), `lab` (agents, the solver and the screens that need them) and `data.FOLDER.STEM` (the file
        `climb/games/FOLDER/data/STEM.*`).
        """

    def set_query(self, query: Sequence[tuple[str, str]], fragment: str = "") -> None:  # noqa: B027
        """Rewrite the address without loading it."""

    async def keep_storage(self) -> bool:
        """Ask that saves are never cleared, and say whether that is certain."""
        return True

    def set_depth(self, depth: int) -> None:  # noqa: B027
        """Say how many screens lie over the game, so that the browser's Back closes one."""

    def set_focus(self, control_id: str | None) -> None:  # noqa: B027
        """Move the accessible layer's focus to a control, or put it away."""

    def publish(self, mirror: Callable[[], Json]) -> None:  # noqa: B027
        """Mark the mirror as changed. `mirror` is called when someone next reads it."""

    def expose(self, controls: Sequence[Control], text: Sequence[str]) -> None:  # noqa: B027
        """Update the accessible layer."""

    def announce(self, text: str) -> None:  # noqa: B027
        """Tell a screen reader what just happened."""
