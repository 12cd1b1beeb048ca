"""A new screen's art is spread over frames. The clock here moves only while art is rasterised."""

import pygame
import pytest

from climb.host.inputs import Key, Pointer
from climb.ui import painter
from climb.ui.geometry import Box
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


def test_a_frame_that_the_last_of_the_art_makes_late_does_not_paint_as_well(monkeypatch):
    player = Player("seed=a", reduced_motion=True)
    rasterise, play = painter.render_svg, player.app.screen
    draw = play.draw

    def slowly(*arguments):
        player.host.time += 3 * COST_MS
        return rasterise(*arguments)

    def with_two_new_pictures(ui):
        draw(ui)
        for radius in (8, 9):
            ui.svg(f'<circle cx="10" cy="10" r="{radius}"/>', Box(100, 100, 20, 20))

    monkeypatch.setattr(painter, "render_svg", slowly)
    monkeypatch.setattr(play, "draw", with_two_new_pictures)
    player.app.redraw()
    before, painted = player.app.display.painted, []
    busy = []
    monkeypatch.setattr(player.host, "publish", lambda mirror: busy.append(mirror()["busy"]))
    for _ in range(3):
        player.frame()
        painted.append(player.app.display.painted - before)
    assert painted == [0, 0, 1]
    # The page keeps its copy of the mirror until it is told, and that copy was not busy.
    assert len(busy) == 3 and busy[:2] == [True, True]


@pytest.mark.parametrize(("pictures", "is_whole"), [(0, True), (1, False)])
def test_text_waits_only_in_a_frame_that_art_has_made_late(pictures, is_whole):
    ui = Player("seed=a").app.ui
    ui.render_cache.made = 0
    for _ in range(pictures):
        ui.svg('<circle cx="10" cy="10" r="7"/>', Box(100, 100, 20, 20))
    ui.render_cache.is_late, strokes = lambda: True, len(ui.strokes)
    ui.text("never drawn before", Box(0, 0, 300, 30))
    assert (len(ui.strokes) > strokes, not ui.render_cache.put_off) == (is_whole, is_whole)


@pytest.mark.parametrize(("frame_cost", "least_wait", "most_wait"), [(0, 0, 50), (5, 300, 420)])
def test_new_controls_reach_a_screen_reader_in_a_light_frame_or_else_soon(
    monkeypatch, frame_cost, least_wait, most_wait
):
    player, exposed_at = Player("seed=a"), []
    player.look()

    def present(_):
        player.host.time += frame_cost

    monkeypatch.setattr(player.host, "present", present)
    monkeypatch.setattr(player.host, "expose", lambda *_: exposed_at.append(player.host.time))
    player.frame(Key("1"))
    began = player.host.time
    player.wait(450)
    assert least_wait < exposed_at[0] - began < most_wait


def test_a_fight_s_forecast_is_true_again_two_frames_after_a_card_is_played():
    def forecast(player):
        return next(label.text for label in player.app.ui.labels if "incoming" in label.text)

    player, expected = (
        Player("game=deck&seed=speed&rules=2", reduced_motion=still) for still in (False, True)
    )
    for each in (player, expected):
        each.table.act(each.table.session.legal[0])
        each.frame()
        each.settle()
        while "defend" not in (hand := each.table.session.data["hand"]) or not each.says("You will lose"):
            each.table.act("end")
            each.frame()
            each.settle()
    before = forecast(player)
    for each in (player, expected):
        assert each.table.act(f"play {hand.index('defend')}")
        each.frame()
    assert forecast(player) == before != forecast(expected)
    player.frame()
    player.frame()
    assert forecast(player) == forecast(expected)
