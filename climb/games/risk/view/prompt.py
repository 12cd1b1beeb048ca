"""The strip in which both scenarios say what is at stake now, and how they print numbers."""

from typing import NamedTuple

from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue
from climb.ui.typeset import Icon
from climb.ui.widgets import panel


class Prompt(NamedTuple):
    icon: str
    title: str
    body: str
    hue: Hue | None = None


@steady
def draw_prompt(ui: Painter, box: Box, prompt: Prompt) -> None:
    icon, title, body, hue = prompt
    panel(ui, box, hue.soft if hue else None, 12)
    first, second = box.inset(10, 4).cut_top(18)
    ui.text(
        (Icon(icon), " ", title), first if body else box.inset(10, 4), 14, hue.ink if hue else None, bold=True
    )
    ui.text(body, second, 12, None if hue else ui.theme.muted, wrap=True)
