"""The Climb's picture in the gallery."""

from climb.games.climb.view.art.climber import climber
from climb.games.climb.view.art.guardians import PORTRAITS
from climb.games.climb.view.stair import Stair, draw_backdrop, draw_stair, stand
from climb.ui.geometry import Box
from climb.ui.painter import Painter


def draw_poster(ui: Painter, box: Box) -> None:
    stair = Stair(box.cx, box.bottom - box.h * 0.22, box.w / 3, box.h * 0.15)
    with ui.clip(box):
        draw_backdrop(ui, box, 0, 0)
        draw_stair(ui, box, stair, 0, 2)
        stand(ui, PORTRAITS[-1].svg, *stair.at(1), round(box.h * 0.56))
        stand(ui, PORTRAITS[1].svg, *stair.at(0), round(box.h * 0.62))
        stand(ui, climber("ready", 1, 1), *stair.at(-1), round(box.h * 0.58))
