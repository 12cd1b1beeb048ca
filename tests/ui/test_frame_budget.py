"""A new screen's art is spread over frames. The clock here moves only while art is rasterised."""

import pygame
import pytest

from climb.host.inputs import Key, Pointer
from climb.ui import painter
from tests.headless import Player

COST_MS = 10


def pixels(player):
    return pygame.image.tobytes(player.host.surface, "RGB")


@pytest.mark.parametrize("slow", ["render_svg", "paint_sprite"])
def test_inputs_that_open_much_new_art_cost_their_frame_little(monkeypatch, slow):
    expected, player = (Player("game=merge&seed=a", reduced_motion=True) for _ in range(2))
    expected.press("c")
    rasterise, drawn = getattr(painter, slow), []

    def slowly(*arguments):
        player.host.time += COST_MS
        drawn.append(arguments)
        return rasterise(*arguments)

    player.look()
    monkeypatch.setattr(painter, slow, slowly)
    player.frame(Key("c"), Pointer("cancel", 0, 0, True))
    at_once = len(drawn)
    player.settle()
    assert at_once <= 3 < len(drawn)
    assert pixels(player) == pixels(expected)
