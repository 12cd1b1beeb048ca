"""The caches of images, text layouts and drawings for one scale, theme and language."""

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

    def empty(self) -> None:
        """Call it on one that is replaced: a closed screen may hold that until the next full collection."""
        self.images = Cache(round(_SCREENFULS_KEPT * CANVAS.w * CANVAS.h * self.scale**2))
        self.layouts = Cache(1000)
        self.memos = Cache(1000)
        """What the `steady` functions drew."""
