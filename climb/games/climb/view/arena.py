"""The scene of the play screen: the climber, the guardian on the landing above, and the next one beyond."""

from typing import NamedTuple

from climb.games.climb.rules.engine import Report, State
from climb.games.climb.view.art import land
from climb.games.climb.view.art.climber import BURST, FLAG, PUFF, SLASH, Pose, climber, grades
from climb.games.climb.view.art.gear import coin
from climb.games.climb.view.art.guardians import GRID, GROUND, portrait, wince
from climb.games.climb.view.fight import Moment
from climb.games.climb.view.plates import draw_guardian_plate, draw_next_plate, draw_number
from climb.games.climb.view.stair import (
    Stair,
    draw_backdrop,
    draw_stair,
    slide_stair,
    stand,
    steepness,
)
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, ease_out, lerp
from climb.ui.painter import Painter
from climb.ui.theme import DARK

_RUN = 142
_PLATE = (184, 45)
_COIN = coin(50, 50, 44)
_STEPS_FORWARD = 0.4
"""The share of the climb after which the next guardian is drawn at full size."""


class Sizes(NamedTuple):
    """Of the figures, in a few steps, since each size is rasterised."""

    guardian: int
    climber: int
    distant: int
    foot: int
    """The height of the guardian's landing."""


def sizes(height: float) -> Sizes:
    room = min(1.0, max(0.0, (height - 184) // 30 / 6))
    return Sizes(
        *(round(lerp(low, high, room)) for low, high in ((128, 208), (76, 136), (54, 62), (56, 104)))
    )


def draw_arena(ui: Ui, box: Box, state: State, fight: Moment | None, pointed: Report | None) -> None:
    """`fight` is None until a card is taken, and `pointed` the fight of the card that is pointed at."""
    size, rounds = sizes(box.h), state.ruleset.rounds
    climb = ease_out(ui.motion.progress("climb"))
    rise = (size.foot - 12) * ui.motion.ease("steepness", steepness(state.slope))
    stair = Stair(box.cx + 3 + _RUN * (1 - climb), box.bottom - size.foot - rise * (1 - climb), _RUN, rise)
    zone = land.zone_number(state.round, rounds)
    with ui.clip(box):
        draw_backdrop(ui, box, zone, 0.5)
        if rise == (size.foot - 12) * steepness(state.slope):
            slide_stair(ui, box, stair, zone, rounds + 1 - state.round)
        else:
            draw_stair(ui, box, stair, zone, rounds + 1 - state.round)
        upcoming = FLAG if state.preview is None else portrait(state.round + 1, rounds).svg
        stand(ui, upcoming, *stair.at(1), size.distant)
        if fight is None:
            _draw_waiting(ui, stair, size, state, climb)
        else:
            _draw_fight(ui, stair, size, state, fight)
    if climb > _STEPS_FORWARD:
        x, y = box.cx + 3, box.bottom - size.foot
        hp = state.enemy.hp if fight is None else fight.guardian_hp
        name, atk = portrait(state.round, rounds).name, (pointed or state).player.atk
        drop = (size.foot - 56) // 4
        draw_guardian_plate(ui, Box(x - 90, y + 8 + drop, *_PLATE), name, state.enemy, hp, atk)
        draw_next_plate(ui, Box(x + _RUN - 40, y - rise + 9 + drop, 82, 52), state.preview)


def _draw_waiting(ui: Ui, stair: Stair, size: Sizes, state: State, climb: float) -> None:
    art = portrait(state.round, state.ruleset.rounds).svg
    if climb < _STEPS_FORWARD:
        stand(ui, art, *stair.at(0), size.distant, lift=60 * climb)
    else:
        stand(ui, art, *stair.at(0), size.guardian, lift=40 * (1 - climb))
    hop = 22 * arc(ui.motion.progress("climb"))
    stand(ui, climber("ready", *grades(state.player)), *stair.at(climb - 2), size.climber, hop)


def _draw_fight(ui: Ui, stair: Stair, size: Sizes, state: State, fight: Moment) -> None:
    report, blow, guardian = state.log[-1], fight.blow, portrait(state.round, state.ruleset.rounds)
    (x, y), (home_x, home_y), swing = stair.at(0), stair.at(-1), arc(fight.swing * 0.8 + 0.2)
    fatal, struck = report.player.hp <= 0, blow is not None and blow.by_climber
    pose: Pose = "ready"
    if blow is not None:
        pose = "strike" if struck else "hurt"
    elif fight.ending and fatal:
        pose = "down"
    lunge = 0.0 if blow is None else swing * (1 if struck else -1)
    gap = _RUN - 0.34 * size.guardian - 0.25 * size.climber
    own_x, own_lift = home_x + lunge * (gap if struck else 10), max(0.0, lunge) * (stair.rise + 8)
    x += lunge * (10 if struck else gap * 0.7)
    if fatal or not fight.ending:
        stand(ui, guardian.svg, x, y, size.guardian, lift=8 * arc(fight.ending))
    elif fight.ending < 1:
        _draw_fall(ui, x, y, size.guardian, fight.ending)
    if struck:
        eyes = y - size.guardian * (GROUND - guardian.eyes.y / 100)
        _draw_wince(ui, wince(guardian.eyes), x, eyes, size.guardian)
    stand(ui, climber(pose, *grades(report.player)), own_x, home_y, size.climber, own_lift)
    over_climber = home_y - size.climber * 0.95
    if blow is not None and struck:
        ui.svg(SLASH, Box.around(x - size.guardian * 0.2, y - size.guardian * 0.3, size.climber), GRID)
        draw_number(
            ui,
            x + size.guardian * 0.3,
            y - size.guardian * 0.72 - 12 * fight.swing,
            -blow.damage,
            DARK.gold.ink,
        )
    elif blow is not None:
        ui.svg(
            BURST,
            Box.around(own_x + size.climber * 0.22, home_y - size.climber * 0.4, size.climber / 2),
            GRID,
        )
        draw_number(ui, home_x, over_climber - 12 * fight.swing, -blow.damage, DARK.red.ink)
    elif fight.ending and report.recovered:
        draw_number(ui, home_x, over_climber - 12 * fight.ending, report.recovered, DARK.green.ink)


def _draw_wince(ui: Painter, art: str, x: float, y: float, size: int) -> None:
    ui.svg(art, Box.around(x, y, size, size * 0.4), (100, 40))


def _draw_fall(ui: Ui, x: float, y: float, size: int, progress: float) -> None:
    """The guardian goes up in smoke, and its bounty flies to the climber."""
    spread = ease_out(progress)
    for across, up in (-1, 0.25), (1, 0.3), (-0.5, 0.62), (0.6, 0.66), (0, 0.36):
        place = Box.around(
            x + across * size * (0.16 + 0.16 * spread), y - size * up * (0.8 + 0.3 * spread), size / 2
        )
        ui.svg(PUFF, place, GRID, alpha=1 if progress < 0.6 else 0.5)
    for index in range(3):
        height = size * (0.35 + (0.25 + 0.1 * index) * arc(progress))
        ui.svg(_COIN, Box.around(x - (_RUN - 16 * index) * progress, y - height, 20), GRID)
