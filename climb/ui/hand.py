"""Where the cards of a hand lie, and how they are dealt and raised. `cards.py` has ready-made faces."""

from collections.abc import Callable, Iterable

from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import Motion, ease_out
from climb.ui.widgets import RADIUS

_GAP = 8


def card_slots(box: Box, count: int, widest: float = 140) -> list[Box]:
    """A centred row."""
    row = Box.around(box.cx, box.cy, min(box.w, count * (widest + _GAP) - _GAP), box.h)
    return row.columns(count, _GAP) if count else []


def deal(motion: Motion, places: Iterable[int]) -> None:
    """The cards in these places rise into the hand, one after another."""
    for order, place in enumerate(places):
        motion.start(("card", place), 160, delay=20 + order * 35)


def place_card(ui: Ui, place: int, slot: Box, draw: Callable[[Ui, Box], object], raised: bool) -> None:
    """`draw` always gets the slot itself, so that it can be `steady`."""
    dealt = ease_out(ui.motion.progress(("card", place)))
    lift = ui.motion.ease(("lift", place), 4 if raised else 0, 120)
    if dealt:
        with ui.shifted(0, round(14 * (1 - dealt) - lift)):
            draw(ui, slot)
            if raised:
                ui.box(slot.inset(-1), None, RADIUS + 1, ui.theme.ink, 3)
