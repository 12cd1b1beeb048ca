"""The page copies only the changed rectangles, and must still show what pygame would paint afresh."""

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
    scene.repaint(frame, loop.app.theme.background, None, strokes)
    return binascii.b2a_base64(pygame.image.tobytes(frame, "RGBX")).decode()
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


@pytest.mark.parametrize("name", specs())
def test_moves_painted_in_patches_leave_the_canvas_and_the_side_panel_right(open_game, name):
    game = open_game({"game": name, "seed": "a"}, init=CATCH_PYODIDE, size=DESKTOP, ratio=1.25)
    game.python(PAINT_WITH_PYGAME)
    for _ in range(3):
        painted = game.mirror["painted"]
        game.python(MOVE)
        # On a quick machine these fall during the move's animation.
        game.wait_for(lambda mirror, painted=painted: mirror["painted"] > painted)
        for _ in range(2):
            for element, shown in SHOWN.items():
                assert game.page.evaluate(LARGEST_DIFFERENCE, [element, shown]) == 0
            game.frames(12)
    assert game.page.evaluate(LARGEST_DIFFERENCE, ["canvas", "loop.host.surface, []"]) > 0
