"""A room's heading: its title, and what the last move brought."""

from collections.abc import Sequence
from itertools import dropwhile

from climb.games.deck.rules.state import Event
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Icon, Span

_ITEM_SIGNS = {"gain_relic": "+", "gain_card": "+", "remove": "−", "upgrade": ""}


def news(events: Sequence[Event]) -> tuple[Event, ...]:
    """What a move brought outside a fight: items first, then its whole change of gold and of HP."""
    if any(event.kind in ("play", "stage") for event in events):
        events = list(dropwhile(lambda event: event.kind != "victory", events))
    gold, healed, hurt = (
        sum(event.amount for event in events if event.kind == kind) for kind in ("gold", "heal", "hurt")
    )
    sums = (Event("gold", amount=gold), Event("hp", amount=healed - hurt))
    return (
        *[event for event in events if event.kind in _ITEM_SIGNS],
        *[sum_ for sum_ in sums if sum_.amount],
    )


@steady
def draw_heading(ui: Painter, box: Box, title: str, brought: tuple[Event, ...]) -> None:
    room = box.cut_left(ui.text(title, box, 17, bold=True).w, 10)[1]
    line: tuple[Icon | Span | str, ...] = ()
    for event in brought:
        longer = (*line, "  ", *_item(ui, event))
        if ui.text_width(longer, 13, bold=True) > room.w - 16:
            line += (" …",)
            break
        line = longer
    ui.text(line, room, 13, bold=True, align="right")


def _item(ui: Painter, event: Event) -> tuple[Icon, Span]:
    if event.kind in _ITEM_SIGNS:
        icon, hue = symbol(ui.theme, "upgrade" if event.kind == "upgrade" else event.subject)
        text = _ITEM_SIGNS[event.kind] + Wording(ui.t).name(event.subject)
    else:
        icon, hue = symbol(ui.theme, event.kind)
        text = f"{event.amount:+}".replace("-", "−")
    return Icon(icon, hue.ink), Span(text, hue.ink)
