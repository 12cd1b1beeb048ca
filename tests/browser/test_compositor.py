"""The page puts each frame together itself, and must show what pygame would paint."""

import pytest

from climb.registry import specs
from climb.testing.driver import CATCH_PYODIDE, DESKTOP

PAINT_WITH_PYGAME = """
import binascii, gc, pygame
from climb_bridge import requestFrame
from climb.shell.loop import Loop
from climb.ui import scene

loop = next(thing for thing in (gc.unfreeze(), *gc.get_objects()) if isinstance(thing, Loop))

def painted(surface, strokes):
    frame = pygame.Surface(surface.size, 0, 32)
    frame.fill(loop.app.theme.background)
    scene.paint(frame, strokes, [frame.get_rect()])
    return binascii.b2a_base64(pygame.image.tobytes(frame, "RGBX")).decode()
"""

JUMBLE = """
from climb.core.chance import Chance
from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.presenting import present

chance, ui = Chance("a").stream("jumble"), Painter(loop.app.ui.render_cache)
colour = lambda: f"#{chance.below(1 << 24):06x}"
# Every width of a row's last, partial vector and block, and surfaces in other formats.
for width in range(1, 90):
    place = lambda: Box(chance.between(-60, 1150) / 3, chance.between(-20, 800), width, chance.between(1, 60))
    alpha = chance.choice([1, 1, 0.2, 0.7])
    with ui.clip(chance.choice([ui.canvas, Box(33.5, 61, 301, 555)])):
        ui.box(place(), colour(), chance.choice([0, 3, 40]), chance.choice([None, colour()]), 3, alpha)
        ui.svg(f'<circle cx="5" cy="5" r="5" fill="{colour()}"/>', place(), (10, 10), alpha)
        noise = bytes(chance.below(256) for _ in range(4 * width * 9))
        for layout in "BGRA", "RGBA", "RGBX":
            image = pygame.image.frombytes(noise, (width, 9), layout)
            ui.place(Sprite(image, ()), *place()[:2], alpha=alpha if layout == "BGRA" else 1)
surface = loop.host.surface
regions = [pygame.Rect(-9, -9, 110, 2000), pygame.Rect(101, 0, 1, 2000), pygame.Rect(102, 0, 2000, 2000)]
present(loop.host, surface, loop.app.theme.background, ui.strokes, regions)
"""

MOVE = """
table = loop.app.shown_table
loop.app.jobs.after(0, lambda: table.act(table.session.legal[0]))
requestFrame(0)
"""

# One call, so that no frame comes between pygame's picture and the canvas's.
LARGEST_DIFFERENCE = """([id, arguments_]) => {
    const canvas = document.getElementById(id), expected = atob(pyodide.runPython(`painted(${arguments_})`));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    if (data.length !== expected.length) return 255;
    const wanted = (at) => (at % 4 === 3 ? 255 : expected.charCodeAt(at));
    return data.reduce((most, byte, at) => Math.max(most, Math.abs(byte - wanted(at))), 0);
}"""
SHOWN = {
    "canvas": "loop.host.surface, loop.app.display._strokes",
    "side": "loop.host.side, loop.side._strokes",
}
ROUNDING = 4
"""SDL divides by 256 where the page divides by 255, and layers add that up."""


def test_a_jumble_of_shapes_pictures_and_opacities_looks_as_pygame_paints_it(open_game):
    game = open_game(init=CATCH_PYODIDE, ratio=2, motion=False)
    game.python(PAINT_WITH_PYGAME + JUMBLE)
    assert game.page.evaluate(LARGEST_DIFFERENCE, ["canvas", "surface, ui.strokes"]) <= ROUNDING
    assert game.page.evaluate(LARGEST_DIFFERENCE, ["canvas", "surface, ui.strokes[:-9]"]) > ROUNDING


@pytest.mark.parametrize("name", specs())
def test_moves_painted_in_patches_leave_the_canvas_and_the_side_panel_right(open_game, name):
    game = open_game({"game": name, "seed": "a"}, init=CATCH_PYODIDE, size=DESKTOP, ratio=1.25)
    game.python(PAINT_WITH_PYGAME)
    for _ in range(3):
        game.python(MOVE)
        for _ in range(2):
            game.frames(12)
            for element, shown in SHOWN.items():
                assert game.page.evaluate(LARGEST_DIFFERENCE, [element, shown]) <= ROUNDING
    assert game.mirror["painted"] > 10
