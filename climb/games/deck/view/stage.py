"""The picture at the top of a room: the act's landscape, the hero, and what waits there."""

from climb.games.deck.view.art import portrait
from climb.games.deck.view.belt import draw_belt
from climb.games.deck.view.pictures.places import PROPS, backdrop
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import STORIES
from climb.ui.frame import Ui
from climb.ui.geometry import MARGIN, TOUCH, Box
from climb.ui.shapes import placed
from climb.ui.theme import LIGHT
from climb.ui.widgets import chip

LEAST_HEIGHT = TOUCH + 2
_GROUND = 26


def draw_stage(ui: Ui, selection: Selection, box: Box) -> None:
    """It reaches the canvas's edges. A low one is only a strip behind the title."""
    run, theme, wide = selection.table.state, ui.theme, box.inset(-MARGIN, 0)
    phase = "remove" if selection.removing else run.phase
    ground = min(_GROUND, box.h * 0.15)
    backdrop(ui, wide, run.act, box.h - ground, dusk=run.room.kind == "rest")
    largest = 1.6 if run.story else 1.3
    zoom, feet = min(largest, (box.h - ground / 2 - 8) / 125), box.h - ground / 2
    if box.h > 76:
        prop = PROPS.get("treasure" if run.room.kind in ("fight", "elite", "boss") else run.room.kind, "")
        x = 215 - min(30.0, 100 * max(0, zoom - 1))
        ui.svg(placed(prop, x, feet, zoom), wide)
        if run.story:
            emblem = STORIES.get(run.story.id, "help")
            ui.icon(emblem, x + 60 * zoom, box.y + feet - 72 * zoom, 52 * zoom, LIGHT.accent.ink)
        side = int(min(100 * zoom, box.h - 46))
        portrait(ui, run.hero.id, Box(100 - side / 2, box.y + feet - side * 0.94, side, side))
    title = f"event.{run.story.id}.name" if run.story and phase == "event" else f"title.{phase}"
    plate = theme.accent._replace(soft=theme.surface, ink=theme.ink)
    chip(ui, selection.words(title), Box(box.x, box.y + 7, box.w - 3 * TOUCH, 30), plate, 16)
    draw_belt(ui, selection, run.potions, box.move(0, 1).cut_right(TOUCH * len(run.potions))[0])
