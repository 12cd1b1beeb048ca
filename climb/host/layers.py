"""A picture as numbers, for a host that puts it together itself. web/compositor.js reads them.

The layers come from the lowest up, each followed by its pieces. The lowest must be opaque and fill it all.
"""

from struct import Struct

ARGB = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
"""The masks that a piece's pixels must have."""

layer = Struct("8i").pack
"""The x, y, width and height of the part that shows; its own x and y; its opacity; how many pieces it has."""
piece = Struct("4i3I").pack
"""Its x and y in the layer; its width and height; its pixels' address and pitch; a colour to OR into each.

With a pitch of 0 it has no pixels but the colour.
"""
