"""The picture at the top of a room: the place, the hero, and what waits there."""

from climb.games.deck.rules.state import State
from climb.games.deck.view.art import figure, stand
from climb.games.deck.view.belt import draw_belt
from climb.games.deck.view.pictures.pen import Pose
from climb.games.deck.view.pictures.places import backdrop
from climb.games.deck.view.pictures.props import PROPS, STORIES
from climb.games.deck.view.selection import Selection
from climb.ui.confetti import confetti
from climb.ui.frame import Ui
from climb.ui.geometry import MARGIN, TOUCH, Box
from climb.ui.shapes import placed
from climb.ui.theme import Hue
from climb.ui.widgets import chip

LEAST_HEIGHT = TOUCH + 2
_GROUND = 26
_PLACES = {"fight": "reward", "elite": "reward", "boss": "cleared"}
"""Where the hero stands once a room's fight is won."""
_POSES: dict[str, Pose] = {"reward": "cheer", "cleared": "cheer", "rest": "rest"}
_PLATE, _GOLD_PLATE = Hue("#ffffff", "#17112b", ""), Hue("#2a2140", "#ffd04d", "")


def draw_stage(ui: Ui, selection: Selection, box: Box, below: float = 0) -> list[Box]:
    """It reaches the canvas's edges, and its ground goes on `below` it. A low one is only a strip behind the
    title. Returns a place in the air for each offer, if there is room.
    """
    run, wide = selection.table.state, box.inset(-MARGIN, 0)
    place = _PLACES.get(run.room.kind, run.room.kind)
    # An event's scene is tall, and its figures would stand at the bottom of an empty sky.
    ground = min(_GROUND, box.h * 0.15) + max(0, box.h - 240) * 0.7 * (place == "event")
    backdrop(ui, wide._replace(h=box.h + below), place, run.act, box.h - ground)
    has_air = run.phase == "treasure" and box.h >= 220 and bool(run.offers)
    zoom, feet = min(1.3, (box.h - ground / 2 - 12 - 90 * has_air) / 112), box.h - ground * 0.6
    if box.h > 76:
        ui.svg(placed(_prop(run, place), 270, feet, zoom), wide)
        side = min(100 * zoom, box.h - 44)
        stand(ui, run.hero.id, 96, box.y + feet, side, _POSES.get(place, "browse"))
    top = Box(box.x, box.y + 7, box.w - TOUCH * len(run.potions), 30)
    title = selection.words(_title(run, selection.removing))
    if place == "cleared":
        size = 26 if box.h > 170 else 18
        banner = top._replace(h=size + 12)
        top = top.cut_left(
            chip(ui, selection.words("ui.cleared", act=run.act + 1), banner, _GOLD_PLATE, size).w, 6
        )[1]
        if run.phase == "reward" and not selection.table.hands_off:
            confetti(ui, box.cx, box.cy)
    if place != "cleared":
        chip(ui, title, top, _PLATE, 16)
    elif ui.text_width(title, 13, bold=True) + 16 <= top.w:
        chip(ui, title, top.move(0, size / 2 - 9), _PLATE, 13)
    draw_belt(ui, selection, run.potions, box.move(0, 1).cut_right(TOUCH * len(run.potions))[0])
    air = Box(box.x + 30, box.y + 50, box.w - 60, min(110, feet - 50 - 100 * zoom))
    cells = air.columns(len(run.offers)) if has_air else []
    return [Box.around(cell.cx, cell.cy, int(min(cell.h, cell.w - 6))) for cell in cells]


def _title(run: State, is_removing: bool) -> str:
    if run.story and run.phase == "event":
        return f"event.{run.story.id}.name"
    if run.phase == "treasure" and run.room.kind == "boss":
        return "ui.boss_relic"
    return "title.remove" if is_removing else f"title.{run.phase}"


def _prop(run: State, place: str) -> str:
    if place == "cleared":
        return placed(figure(run.boss[0].id, "down"), -56, -98, 1.05)
    if run.story and run.story.id in STORIES:
        actor, things = STORIES[run.story.id]
        return (placed(figure(actor), -26, -89, 0.95) if actor else "") + things
    return PROPS[place]
