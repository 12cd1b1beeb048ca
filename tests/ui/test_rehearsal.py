"""What the next input may bring is drawn unseen while the screen is still."""

import pygame
import pytest

from climb.games.climb.view import stair
from climb.host.inputs import Pointer
from climb.ui import painter
from climb.ui.geometry import Box
from climb.ui.rehearsal import Rehearsal
from climb.ui.typeset import Typesetter
from tests.headless import Player


def pixels(player):
    return pygame.image.tobytes(player.host.surface, "RGB")


def count_calls(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


def with_plan(player, monkeypatch, steps, arguments):
    play = player.app.screen
    draw = play.draw
    monkeypatch.setattr(play, "draw", lambda ui: (draw(ui), ui.rehearse(steps, *arguments)))
    player.app.redraw()
    player.frame()


def test_a_slow_rehearsal_takes_a_step_a_frame_shows_nothing_and_then_lets_the_loop_sleep(monkeypatch):
    player, done = Player("seed=a"), []
    before, painted = pixels(player), player.app.display.painted

    def steps(ui):
        for size in range(200, 203):
            ui.svg('<rect width="300" height="300" fill="#ff00ff"/>', Box(0, 0, size, size))
            player.host.time += 10
            done.append(size)
            yield

    with_plan(player, monkeypatch, steps, [])
    for count in (1, 2, 3):
        assert player.mirror["busy"]
        assert player.loop.sleep == 0
        player.frame()
        assert len(done) == count
    player.frame()
    assert (player.mirror["busy"], player.loop.sleep) == (False, None)
    assert (pixels(player), player.app.display.painted) == (before, painted)


def test_a_rehearsal_starts_over_only_for_new_arguments_and_not_under_a_dialog(monkeypatch):
    player, begun, arguments = Player("seed=a"), [], ["first"]

    def steps(ui, name):
        begun.append(name)
        yield

    with_plan(player, monkeypatch, steps, arguments)
    for name in ("first", "first", "second"):
        arguments[0] = name
        player.app.redraw()
        player.frame()
        player.settle()
    arguments[0] = "third"
    player.app.confirm("Sure?", "", "Yes", lambda: None)
    player.frame()
    player.settle()
    assert begun == ["first", "second"]


@pytest.mark.parametrize("is_rehearsed", [True, False])
def test_pressing_a_climb_card_rasterises_no_text(monkeypatch, is_rehearsed):
    if not is_rehearsed:
        monkeypatch.setattr(Rehearsal, "follow", lambda self, plan: None)
    player = Player("seed=a")
    point = player.point("pick 1")
    texts = count_calls(monkeypatch, Typesetter, "render")
    player.frame(Pointer("down", *point, True))
    assert bool(texts) != is_rehearsed


@pytest.mark.parametrize("game", ["climb", "deck", "merge"])
def test_rehearsing_spares_a_move_rasterising_and_changes_neither_the_run_nor_the_picture(monkeypatch, game):
    art = count_calls(monkeypatch, painter, "paint_sprite"), count_calls(monkeypatch, painter, "render_svg")

    def play():
        player, made = Player(f"game={game}&seed=a&rules=newest"), 0
        for _ in range(6):
            player.table.act(player.table.session.legal[0])
            while player.app.stale or player.app.motion.moving or player.app.jobs.next_due:
                before, is_drawing = sum(map(len, art)), player.app.stale or player.app.motion.moving
                player.frame(ms=40)
                made += (sum(map(len, art)) - before) * is_drawing
            player.settle()
        return made, player.table.session.digest, pixels(player)

    made, *rehearsed = play()
    monkeypatch.setattr(Rehearsal, "follow", lambda self, plan: None)
    made_without, *unrehearsed = play()
    assert made < made_without
    assert rehearsed == unrehearsed


@pytest.mark.parametrize(("slope", "won"), [(0.6, True), (2.0, False)])
def test_the_climbs_end_screen_finds_its_backdrop_painted(monkeypatch, slope, won):
    player, painted, paint = Player(f"seed=a&slope={slope}"), [], stair._draw_land

    def noting(ui, box, number, height):
        painted.append((height, player.table.state.phase))
        paint(ui, box, number, height)

    monkeypatch.setattr(stair, "_draw_land", noting)
    while player.table.session.legal:
        player.table.act(player.table.session.legal[0])
        player.frame()
        player.settle()
    assert player.table.state.won == won
    assert {phase for height, phase in painted if height == 1} == {"choose"}
