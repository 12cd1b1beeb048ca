"""What a host reports to the program, in one form for the desktop and the browser."""

from typing import Literal, NamedTuple


class Pointer(NamedTuple):
    """The primary mouse button or the first finger. `x` and `y` run from 0 to 1 across the canvas."""

    kind: Literal["down", "move", "up", "cancel"]
    """`cancel` also stands for the mouse leaving the canvas."""
    x: float
    y: float
    touch: bool = False


class Wheel(NamedTuple):
    pixels: float
    """Positive scrolls towards the end."""


class Key(NamedTuple):
    """A key pressed without Ctrl, Alt or Meta."""

    name: str
    """A lower-case character, or `left`, `right`, `up`, `down`, `enter`, `space`, `escape`, `backspace`,
    `home`, `end`, `pageup` or `pagedown`. Only the desktop sends `tab` and `shift+tab`."""
    repeat: bool = False


class Focus(NamedTuple):
    """The accessible layer's focus moved to a control, or left the game."""

    id: str | None


class Activate(NamedTuple):
    """A control was used through the accessible layer. A slider comes with the index of its new value."""

    id: str
    notch: int | None = None


class Visibility(NamedTuple):
    visible: bool


class Changed(NamedTuple):
    """The surface, the environment or another tab's saves changed, so everything is drawn again."""


class LinkOpened(NamedTuple):
    """The URL's fragment changed under the running page."""

    fragment: str


class FileOpened(NamedTuple):
    """A file was chosen or dropped. A host reads at most one byte more than the size limit."""

    name: str
    content: bytes


class Quit(NamedTuple):
    """The window was closed."""


Input = Pointer | Wheel | Key | Focus | Activate | Visibility | Changed | LinkOpened | FileOpened | Quit
