"""What a host reports to the program, in one form for the desktop and the browser."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Pointer(NamedTuple):
    """The primary mouse button or the first finger. `x` and `y` run from 0 to 1 across the canvas.

    A press may begin or end outside it.
    """

    kind: Literal["down", "move", "up", "cancel"]
    """`cancel` also stands for the mouse leaving the canvas, and for a second finger coming down."""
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
    place: str = ""
    """The letter or digit that a US keyboard has on this key, if any."""

    def readings(self, by_place: str = "") -> list[str]:
        """The shortcuts that the key may stand for, likeliest first.

        A layout with Latin letters has every shortcut somewhere, so there a letter's place only counts if it
        is among `by_place`. Otherwise Dvorak's B would be N, which starts a new run.
        """
        name = "?" if self.name in ("？", "؟") else self.name
        is_foreign = not (name and name.isascii())
        if self.place and self.place != name and (is_foreign or self.place in by_place + "0123456789"):
            return [name, self.place] if name else [self.place]
        return [name] if name else []


class Focus(NamedTuple):
    """The accessible layer's focus moved to a control, or left the game."""

    id: str | None


class Activate(NamedTuple):
    """A control was used through the accessible layer. A slider comes with the index of its new value."""

    id: str
    notch: int | None = None


class Typed(NamedTuple):
    """A text field's new text. Without an id, text to add to the field that has the focus."""

    id: str | None
    text: str


class Back(NamedTuple):
    """The browser went back, to where this many screens lay over the game."""

    depth: int


class Visibility(NamedTuple):
    visible: bool


class Changed(NamedTuple):
    """The surface, the environment or another tab's saves changed, so everything is drawn again."""


class LinkOpened(NamedTuple):
    """The URL's fragment changed under the running page."""

    fragment: str
    query: Sequence[tuple[str, str]] = ()


class FileOpened(NamedTuple):
    """A file was chosen or dropped. A host reads at most one byte more than the size limit."""

    name: str
    content: bytes


class Quit(NamedTuple):
    """The window was closed."""


Gesture = Pointer | Wheel | Key | Focus | Activate | Typed | Back
Input = Gesture | Visibility | Changed | LinkOpened | FileOpened | Quit


def is_press(event: Input) -> bool:
    return event.kind == "down" if isinstance(event, Pointer) else isinstance(event, Key | Activate)
