"""What the shell promises for every registered game."""

import gc
import weakref

import pytest

from climb import api
from climb.core.chance import Chance
from climb.host.inputs import Activate, Key, Pointer
from climb.lab.agents import decide, make_agent
from climb.locales import LANGUAGES
from climb.registry import specs
from climb.ui.frame import Ui
from tests.headless import SIZES, Player

every_game = pytest.mark.parametrize("game", specs())


def autoplay(player, agent):
    player.click("menu", wait=False)
    player.click("autoplay", wait=False)
    player.wait(100, step=50)
    player.check_layout()
    player.click(f"agent:{agent}", wait=False)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shared_screens_fit(game, language):
    player = Player(f"game={game}&lang={language}&seed={'W' * 64}", size=SIZES[list(specs()).index(game) % 4])
    autoplay(player, "heuristic")
    player.wait(3000, step=200)
    player.click("pause")
    player.check_layout()
    player.click("takeover", wait=False)
    for target in ("help", "back", "menu", "stats", "back", "runs", "back", "watch"):
        player.click(target)
        player.check_layout()
    assert player.mirror["screen"] == "replay"


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_daily_run_fits(game, language):
    player = Player(f"game={game}&lang={language}&daily")
    assert player.mirror["daily"]
    player.check_layout()


@every_game
def test_autoplay_finishes_a_run_that_earns_nothing(game):
    player = Player(f"game={game}&seed=a", reduced_motion=True)
    progress = player.mirror["progress"]
    autoplay(player, "random")
    for _ in range(3):
        player.click("speed", wait=False)
    while player.app.screen.name == "autoplay":
        player.frame(ms=200)
    mirror = player.mirror
    assert (mirror["state"], mirror["record"], mirror["progress"]) == (
        "over",
        {"win": 0, "lose": 0},
        progress,
    )
    assert {"again", "share"} <= set(player.ids)


@every_game
def test_a_replay_s_end_shows_no_dead_button(game, monkeypatch):
    drawn, run = [], api.play(api.new_run(game, "a"), "random")
    monkeypatch.setattr("climb.ui.widgets._draw_button", lambda *arguments: drawn.append(arguments))
    player = Player(fragment=f"replay={run.replay().to_code()}", reduced_motion=True)
    player.check_layout()
    assert player.says("This is how the run ended") and "review" in player.ids
    assert [content for _, _, content, _, style, *_ in drawn if style is None] == []


@every_game
def test_a_hint_marks_the_run_and_makes_no_move(game):
    player = Player(f"game={game}&seed=a")
    player.click("hint")
    assert (player.mirror["marks"], player.mirror["state"]) == (["coached"], "ready")
    player.check_layout()


@every_game
def test_the_chooser_opens_the_game_and_the_bare_address_returns_to_it(game):
    player = Player("game=" + next(other for other in specs() if other != game))
    player.click("menu")
    player.click(f"game:{game}")
    assert (
        player.mirror["game"]
        == player.reloaded().mirror["game"]
        == player.reloaded("").mirror["game"]
        == game
    )


@every_game
def test_random_input_raises_no_error(game):
    player, stream = Player(f"game={game}&seed=monkey", size=(200, 300)), Chance(game).stream("monkey")
    keys = ["left", "right", "up", "down", "enter", "space", "escape", "tab", "1", "2", "e", "b", "h"]
    screens = set()
    for _ in range(300):
        usable = [target for target in player.ids if not target.startswith("game:")]
        kind = stream.below(4)
        if kind == 0:
            player.frame(Key(stream.choice(keys)))
        elif kind == 1:
            phase = stream.choice(["down", "move", "up", "cancel"])
            player.frame(Pointer(phase, stream.below(100) / 99, stream.below(100) / 99, stream.happens(1, 2)))
        else:
            player.frame(Activate(stream.choice(usable), stream.below(15)))
        player.frame(ms=stream.choice([16, 100, 600]))
        screens.add(player.app.screen.name)
    assert len(screens) > 3


@every_game
def test_frames_leave_nothing_for_the_garbage_collector(game):
    player = Player(f"game={game}&seed=a")
    gc.collect()
    gc.disable()
    try:
        for _ in range(20):
            player.app.redraw()
            player.loop.frame([])
        assert gc.collect() == 0
    finally:
        gc.enable()


@every_game
def test_reusing_the_parts_that_rest_changes_no_frame(game, monkeypatch):
    def frames():
        player, seen = Player(f"game={game}&seed=a"), []
        agent = make_agent("greedy", player.table.game)
        for number in range(900):
            if number % 30 == 0 and player.table.session.legal:
                player.table.act(decide(agent, player.table.session))
            player.frame(ms=45)
            ui = player.app.ui
            strokes = [(shown, x, y, opacity) for shown, _, x, y, opacity in ui.strokes]
            seen.append((strokes, ui.labels, [target[:4] for target in ui.targets]))
        return seen

    # Grading a finished run is quicker the second time, which would shift the clock.
    monkeypatch.setattr("climb.shell.navigator.Navigator.find_level", lambda *_: None)
    reused = frames()
    monkeypatch.setattr(Ui, "reuse_parts", lambda *_: None)
    assert reused == frames()


def test_a_screen_that_outlives_a_render_cache_keeps_none_of_its_pictures():
    player = Player("seed=a")
    kept = player.app.ui.render_cache
    caches = [weakref.ref(cache) for cache in (kept.images, kept.layouts, kept.memos)]
    player.click("lang")
    assert player.app.ui.render_cache is not kept
    assert [cache() for cache in caches] == [None] * 3
