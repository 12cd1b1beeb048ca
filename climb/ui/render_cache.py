"""What drawing depends on, and the caches that go stale with it."""

from collections.abc import Callable

from climb.locales import Catalogue
from climb.ui.geometry import CANVAS
from climb.ui.raster import Cache
from climb.ui.theme import Theme
from climb.ui.typeset import Typesetter

_SCREENFULS_KEPT = 7


class RenderCache:
    """A new scale, theme or language gets a new one, and so empty caches."""

    def __init__(self, scale: float, theme: Theme, catalogue: Catalogue, typesetter: Typesetter) -> None:
        self.scale = scale
        self.theme = theme
        self.catalogue = catalogue
        self.typesetter = typesetter
        self.canvas = CANVAS
        """Its height follows the window, which leaves the caches valid."""
        self.empty()
        self.is_late: Callable[[], bool] | None = None
        """While it says so, new art is left for a later frame."""
        self.put_off = 0
        """How often that has happened. A drawing during which it rose is incomplete."""
        self.made = 0
        """How much new art was not put off."""

    def empty(self) -> None:
        """Call it on one that is replaced: a closed screen may hold that until the next full collection."""
        self.images = Cache(round(_SCREENFULS_KEPT * CANVAS.w * CANVAS.h * self.scale**2))
        self.layouts = Cache(1000)
        self.memos = Cache(1000)
        """What the `steady` functions drew."""

    def puts_off_art(self) -> bool:
        """Whether a new picture must wait for a later frame. If so, it is counted."""
        is_late = self.is_late is not None and self.is_late()
        self.put_off += is_late
        self.made += not is_late
        return is_late

    def puts_off_text(self) -> bool:
        """Only in a frame that has new pictures too, so that a slow device still shows a number at once."""
        return self.made > 0 and self.puts_off_art()
