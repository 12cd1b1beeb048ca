"""Swipes, pinches, the focus, keyboard layouts and the browser's Back."""

import pytest

from climb.host.inputs import Back, Focus, Key, LinkOpened, Pointer
from tests.gestures import SMALL, changes, make, player_at, shortest_run, swipe
from tests.headless import Player

GAMES = ("climb", "deck", "merge", "risk")
DIRECTIONS = ("left", "up", "right", "down")


def stroke(player, start, dx, dy):
    x, y = start
    player.frame(Pointer("down", x, y, True))
    for share in (0.3, 0.6, 1):
        player.frame(Pointer("move", x + dx * share, y + dy * share, True))
    player.frame(Pointer("up", x + dx, y + dy, True))


# Swipes


@pytest.mark.parametrize("still", [False, True])
def test_swipes_that_go_on_past_a_phases_end_choose_nothing(still):
    seed, params, actions = changes("merge")["merge-play-slide-infusion"]
    player = player_at("merge", seed, params, actions[:-1], reduced_motion=still)
    make(player, actions[-1], "finger")
    for index in range(24):
        player.frame(*swipe(DIRECTIONS[index % 4], (0.5, 0.25 + index % 6 * 0.1)), ms=150)
    assert (player.mirror["actions"], player.mirror["screen"]) == (actions, "play")


def test_a_short_swipe_inside_a_button_is_not_a_tap():
    player = Player("seed=a", size=SMALL)
    stroke(player, player.point("pick 1"), 0, 0.03)
    assert player.mirror["actions"] == []


def test_a_slider_follows_sideways_drags_only():
    player = Player("seed=a&slope=1.0", size=SMALL)
    stroke(player, player.point("dial:slope", along=0.9), 0.02, -0.2)
    assert player.mirror["params"]["slope"] == 1.0
    stroke(player, player.point("dial:slope", along=0.4), 0.6, 0.01)
    assert player.mirror["params"]["slope"] == 2.0


def test_a_second_finger_cancels_the_swipe():
    player = Player("game=merge&seed=abc", size=SMALL)
    down, *rest = swipe(player.mirror["legal"][0].split()[1])
    player.frame(down, Pointer("cancel", 0, 0, True), *rest)
    assert player.mirror["actions"] == []
    player.frame(down, *rest)
    assert len(player.mirror["actions"]) == 1


def test_a_press_does_not_outlive_its_screen():
    player = Player("seed=a", size=SMALL)
    point = player.point("pick 0")
    player.frame(Pointer("down", *point))
    player.press("2")
    player.frame(Pointer("up", *point))
    assert player.mirror["actions"] == ["pick 1", "next"]


# The focus


def use(player, target_id):
    player.frame(Focus(target_id))
    player.press("enter", wait=False)
    player.settle()


def is_in_the_game(player):
    return player.mirror["focus"] not in ("hint", "new", "lang", "help", "menu", "log")


@pytest.mark.parametrize("game", ["deck", "merge"])
def test_enter_after_start_does_not_void_the_run(game):
    player = Player(f"game={game}", size=SMALL)
    use(player, "start")
    assert is_in_the_game(player)
    player.press("enter")
    assert (player.mirror["marks"], player.mirror["screen"]) == ([], "play")


@pytest.mark.parametrize("game", GAMES)
def test_enter_after_play_again_does_not_void_the_run(game):
    player = player_at(game, *shortest_run(game), reduced_motion=True)
    use(player, "again")
    seed = player.mirror["seed"]
    assert is_in_the_game(player)
    player.press("enter", wait=False)
    assert (player.mirror["marks"], player.mirror["seed"]) == ([], seed)


def test_the_focus_stays_in_the_hand_and_ends_on_play_again():
    player = Player("seed=a&slope=2.0", size=SMALL, reduced_motion=True)
    player.frame(Focus("pick 1"))
    while player.mirror["state"] != "over":
        assert player.mirror["focus"] == "pick 1"
        player.press("enter")
    assert player.mirror["focus"] == "again"


def test_the_focus_returns_to_what_opened_a_screen_and_a_question_starts_on_cancel():
    player = Player("game=deck&seed=abc", size=SMALL)
    use(player, "help")
    assert player.mirror["focus"] == "back"
    player.press("enter")
    assert player.mirror["focus"] == "help"
    use(player, "go 0")
    use(player, "new")
    assert player.mirror["focus"] == "cancel"


def test_enter_plays_the_card_that_the_arrows_raised():
    player = Player("game=deck&seed=abc&profile=classic", size=SMALL)
    use(player, "go 0")
    player.frame(Focus("end"))
    player.press("right", "enter")
    assert "end" not in player.mirror["actions"]


# Keyboard layouts


@pytest.mark.parametrize(
    ("name", "place", "direction"),
    [
        ("ц", "w", "up"),
        ("z", "w", "up"),
        ("w", "z", "up"),
        ("", "a", "left"),
        ("س", "s", "down"),
        ("e", "d", "right"),
    ],
)
def test_the_board_slides_on_any_layout(name, place, direction):
    player = Player("game=merge&seed=abc", size=SMALL)
    assert f"slide {direction}" in player.mirror["legal"]
    player.frame(Key(name, place=place))
    assert player.mirror["actions"] == [f"slide {direction}"]


@pytest.mark.parametrize(("name", "place"), [("é", "2"), ('"', "2"), ("ě", "2"), ("2", "")])
def test_the_number_row_picks_on_any_layout(name, place):
    player = Player("seed=a", size=SMALL)
    player.frame(Key(name, place=place))
    assert player.mirror["actions"] == ["pick 1"]


def test_a_latin_letter_keeps_its_meaning_wherever_it_lies():
    player = Player("seed=a", size=SMALL)
    player.frame(Key("b", place="n"))
    assert player.mirror["seed"] == "a"
    player.frame(Key("h", place="j"))
    player.settle()
    assert player.mirror["marks"] == ["coached"]


# Back


def test_back_closes_one_screen_at_a_time():
    player = Player("seed=a", size=SMALL)
    player.click("menu")
    player.click("stats")
    assert player.host.depth == 2
    for depth, screen in ((1, "menu"), (0, "play")):
        player.frame(Back(depth))
        assert (player.mirror["screen"], player.host.depth) == (screen, depth)


def test_replay_links_do_not_stack_viewers():
    player = Player("seed=a", size=SMALL)
    player.click("pick 0")
    player.click("menu")
    player.click("share")
    fragment = player.host.clipboard.partition("#")[2].split()[0]
    player.click("back")
    for _ in range(3):
        player.frame(LinkOpened(fragment))
        player.wait(300, step=100)
    assert [screen.name for screen in player.app.stack[1:]] == ["replay"]
