"""A room's heading: its title, and what the last move brought."""

from collections.abc import Sequence
from itertools import dropwhile

from climb.games.deck.rules.state import Event
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording
from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.typeset import Icon, Span, joined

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


def draw_heading(ui: Painter, box: Box, title: str, brought: tuple[Event, ...]) -> Box:
    """At the top of `box`, on as many lines as it takes. Returns the rest."""
    line = joined("  ", (_item(ui, event) for event in brought))
    top, rest = box.cut_top(24, 4)
    room = top.cut_left(ui.text(title, top, 17, bold=True).w, 10)[1]
    if ui.text_width(line, 13, bold=True) > room.w:
        room, rest = rest.cut_top(ui.text_height(line, box.w, 13, bold=True), 4)
    ui.text(line, room, 13, bold=True, align="right", wrap=True)
    return rest


def _item(ui: Painter, event: Event) -> tuple[Icon, Span]:
    if event.kind in _ITEM_SIGNS:
        icon, hue = symbol(ui.theme, "upgrade" if event.kind == "upgrade" else event.subject)
        text = _ITEM_SIGNS[event.kind] + Wording(ui.t).name(event.subject)
    else:
        icon, hue = symbol(ui.theme, event.kind)
        text = f"{event.amount:+}".replace("-", "−")
    return Icon(icon, hue.ink), Span(text, hue.ink)
