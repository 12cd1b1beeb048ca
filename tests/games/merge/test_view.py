"""The screens, through the whole program without a browser."""

import pytest

from climb.core.chance import Chance
from climb.host.inputs import Pointer
from climb.lab.agents import decide
from tests.games.merge.helpers import (
    CORNER,
    JAMMING,
    QUIET,
    cleared,
    forge,
    next_phase,
    play,
    position,
)
from tests.games.merge.screens import AGENT, opened, show
from tests.headless import Player


def test_the_start_screen_sets_up_a_run():
    player = opened("")
    assert player.mirror["screen"] == "start"
    for control in ("protocol:overload", "challenge:next", "start"):
        player.click(control)
    params = player.mirror["params"]
    assert (player.mirror["screen"], params["protocol"], params["challenge"]) == (
        "play",
        "overload",
        "no_corners",
    )
    assert player.says("No Corners")


@pytest.mark.parametrize("query", ["seed=a", "protocol=sparse", "daily"])
def test_a_link_goes_straight_to_play(query):
    assert opened(query).mirror["screen"] == "play"


def test_keys_pressed_within_one_frame_all_count():
    keys = ["left", "s", "d", "up", "a", "down"]
    player, patient = Player("game=merge&seed=b"), opened()
    player.press(*keys)
    for key in keys:
        patient.press(key)
    assert player.mirror["actions"] == patient.mirror["actions"] and len(player.mirror["actions"]) >= 5


def test_a_swipe_slides_once_and_a_tap_not_at_all():
    player = opened()
    player.drag((200, 300), (203, 304))
    player.drag((300, 300), (60, 320))
    player.drag((200, 80), (210, 400))
    assert (player.mirror["actions"], player.mirror["screen"]) == (["slide left", "slide down"], "play")


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("pause", [200, 700, 1500])
def test_swiping_on_past_the_end_of_a_round_leaves_the_dial_alone(pause, still):
    player = Player("game=merge&seed=b&growth=4", reduced_motion=still)
    session = player.table.session
    while True:
        move = decide(AGENT, session)
        after = session.game.step(session.state, move, Chance(session.seed))[0]
        if after.stage == "round_end":
            break
        session.apply(move)
    show(player, session.state)
    dx, dy = {"left": (-80, 0), "right": (80, 0), "up": (0, -80), "down": (0, 80)}[move.split()[1]]
    player.drag((200, 450), (200 + dx, 450 + dy), wait=False)
    assert session.state.stage == "round_end"
    for _ in range(3000 // pause + 1):
        player.wait(pause, step=100)
        y = player.app.controls.find("dial:growth").box.cy / player.app.ui.canvas.h
        for kind, x in (("down", 0.3), ("move", 0.5), ("move", 0.9), ("up", 0.9)):
            player.frame(Pointer(kind, x, y if "next" in player.ids else 0.6, True))
    assert "next" in player.ids and session.params["growth"] == 4
    player.wait(2100, step=300)
    player.drag("dial:growth", (380, y * player.app.ui.canvas.h))
    assert session.params["growth"] > 4


def test_tiles_glide_between_two_boards():
    player = Player("game=merge&seed=b")
    player.press("left", wait=False)
    pictures = set()
    for _ in range(5):
        player.frame()
        pictures.add(player.picture().subsurface(12, 170, 366, 274).copy().get_buffer().raw)
    assert len(pictures) == 5 and player.mirror["busy"]


@pytest.mark.parametrize("index", [0, 1])
def test_a_double_tap_spends_one_signal(index):
    player = opened()
    show(player, position(signals=("pulse_boost", "grid_clean")))
    box = player.app.controls.find(f"signal {index}").box
    for _ in range(2):
        player.drag((box.cx, box.cy), (box.cx, box.cy))
    assert player.mirror["actions"] == [f"signal {index}"]


def test_restarting_asks_first():
    player = opened()
    player.press("left")
    player.click("new")
    player.click("cancel")
    assert player.mirror["actions"] == ["slide left"]


def test_changing_the_theme_changes_only_the_looks_and_is_remembered():
    player = opened()
    player.press("left")
    digest = player.mirror["digest"]
    assert player.says("Seed")
    for control in ("themes", "tiles:science", "back"):
        player.click(control)
    for session in (player, player.reloaded()):
        assert session.says("Quark") and session.mirror["digest"] == digest


def test_the_forge_points_out_a_synergy():
    player = opened()
    show(player, forge("frozen_cell", "twin_burst", catalysts=["corner_crown"]))
    assert player.says("Ice Throne, a synergy with Corner Crown") and not player.says("Live Wire")


def test_tapping_the_formula_tells_where_each_factor_came_from():
    player = opened()
    show(player, play(position(CORNER, ["corner_crown", "twin_burst"])))
    player.tap("formula")
    player.check_layout()
    assert all(map(player.says, ("Corner Crown", "×1.5", "Corner protocol", "Rounded down", "3,600")))
    assert not player.says("Twin Burst")


def test_a_new_phase_starts_with_an_empty_formula():
    player = opened()
    show(player, next_phase(cleared(multiplier=125)))
    assert "Tiles × 10 × 1.25 Multiplier = 0 Output" in " ".join(player.mirror["text"])


def test_the_plan_explains_anomalies_before_they_come_and_counts_extra_steps():
    player = opened()
    show(player, play(forge("overtime"), "buy 0", "leave"))
    player.click("details")
    assert player.says("Every 4th move halves") and player.says("21 steps")


def test_a_jam_on_the_last_step_is_called_a_jam():
    player = opened()
    show(player, play(position(JAMMING, steps=1)))
    assert player.says("The board jammed")


def test_a_merge_vibrates_and_a_bare_slide_does_not():
    for tiles, buzzes in ((CORNER, True), (QUIET, False)):
        player = opened()
        show(player, position(tiles))
        player.press("left")
        assert any(tone.buzz for sound in player.host.sounds for tone in sound) == buzzes


def test_players_see_output_times_ten_and_the_mirror_raw():
    player = opened()
    show(player, play(position(target=777)))
    assert player.says("1,000") and player.says("7,770")
    assert (player.mirror["data"]["output"], player.mirror["data"]["target"]) == (100, 777)
