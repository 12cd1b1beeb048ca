"""Practice, the level, the statistics and home, without a browser."""

import pytest

from climb.core.days import day_number
from climb.core.work import run_to_end
from climb.host.inputs import Pointer
from climb.lab.practice.puzzles import of_the_day, stock
from climb.locales import LANGUAGES
from climb.registry import specs
from climb.saves.active import today
from climb.shell.practice.page import PuzzlePage
from climb.shell.practice.supply import prepared
from tests.headless import Player
from tests.ui.visits import play_out

every_game = pytest.mark.parametrize("game", specs())
every_language = pytest.mark.parametrize("language", LANGUAGES)


def opened(query, **options):
    return Player(query, reduced_motion=True, **options)


def shown(player):
    return next(each for each in stock(player.mirror["game"]) if each.id == player.mirror["digest"])


def tries(player):
    return [each.solved for each in player.app.profile.practice(player.mirror["game"]).load().tries]


def make(player, move):
    player.look()
    player.table.act(move)
    player.settle()


def posing(puzzle, **options):
    player = opened(f"game={puzzle.replay.game}", **options)
    player.app.open(PuzzlePage(player.app, run_to_end(prepared(puzzle)), "", (), "practice"))
    player.settle()
    return player


def solve(player):
    screen = player.app.screen
    for move in screen.decision.best.plan or [screen.decision.best.action]:
        if screen.posed:
            make(player, move)


@every_game
@every_language
@pytest.mark.parametrize("size", [(320, 568), (1440, 800)])
def test_puzzles_follow_each_other_one_tap_apart_and_give_their_reason_only_afterwards(game, language, size):
    player, met = opened(f"game={game}&lang={language}&practice", size=size), set()
    for _ in range(3):
        met.add(shown(player).id)
        why = player.app.screen.decision.best.why(player.app.t)
        assert (player.mirror["screen"], player.mirror["advice"], player.says(why)) == (
            "practice",
            None,
            False,
        )
        player.check_layout()
        solve(player)
        assert player.says(why)
        player.check_layout()
        player.click("practice:next")
    assert len(met) == 3 and tries(player) == [True] * 3
    player.click("back")
    assert player.mirror["actions"] == [] and player.mirror["marks"] == []


def test_only_the_first_try_counts_and_show_me_is_a_miss():
    player = opened("practice")
    puzzle = shown(player)
    player.click(next(move for move in player.mirror["legal"] if move not in puzzle.answers))
    assert player.says("There is better") and player.mirror["digest"] == puzzle.id
    player.click(puzzle.answers[0])
    assert player.says("Right!") and tries(player) == [False] and player.says("Rating 11")
    player.click("practice:next")
    player.click("reveal")
    assert tries(player) == [False, False] and player.mirror["advice"] is not None


def test_every_equally_good_answer_is_accepted():
    puzzle = next(each for each in stock("climb") if len(each.answers) > 1)
    for answer in puzzle.answers:
        player = posing(puzzle)
        player.click(answer)
        assert tries(player) == [True]


@pytest.mark.parametrize("question", ["kill", "survive"])
def test_a_whole_turn_is_played_out_and_judged_by_its_end(question):
    puzzle = next(each for each in stock("deck") if each.question == question)
    player = posing(puzzle)
    assert player.says("this turn")
    make(player, "end")
    assert tries(player) == [False] and player.says("does not do it") and player.mirror["advice"] is None
    player.click("step:back")
    assert player.mirror["digest"] == puzzle.id

    player = posing(puzzle)
    *first, last = player.app.screen.decision.best.plan
    for move in first:
        make(player, move)
        assert tries(player) == [] and player.mirror["advice"] is None
    make(player, last)
    assert tries(player) == [True] and player.says("Right!")


def test_a_double_tap_on_next_skips_no_puzzle():
    player = opened("practice")
    point = player.point("practice:next")
    player.click("practice:next", touch=True, wait=False)
    second = player.mirror["digest"]
    player.frame(Pointer("down", *point, True), Pointer("up", *point, True))
    player.settle()
    assert player.mirror["digest"] == second


@every_game
def test_the_daily_puzzle_comes_from_the_stock_and_leads_into_practice(game):
    player = opened("")
    for step in ("gallery", f"puzzle:{game}"):
        player.click(step)
    assert player.mirror["screen"] == "puzzle" and shown(player) == of_the_day(
        stock(game), day_number(today())
    )
    player.click("practice:next")
    assert (player.mirror["screen"], player.mirror["game"]) == ("practice", game)


def test_a_stock_that_cannot_be_fetched_is_named_and_leaves_the_game_open():
    player = opened("")
    player.host.unreachable.add("puzzles.climb")
    for step in ("menu", "practice"):
        player.click(step)
    assert player.mirror["screen"] == "menu" and player.app.notices.shown


@every_game
@every_language
def test_the_level_is_offered_after_a_run_and_moves_no_dial_until_it_is_taken(game, language):
    player = opened(
        f"game={game}&lang={language}&rules=newest&seed=weak" + "&slope=2" * (game == "climb"),
        size=(320, 568),
    )
    before = player.mirror["params"]
    play_out(player)
    level = player.app.profile.practice(game).load().level
    assert "level" in player.ids and player.says(str(level)) and player.says("%")
    assert player.mirror["params"] == before
    player.check_layout()
    for step in ("menu", "stats"):
        player.click(step)
        player.check_layout()
    assert any(name.startswith("theme:") for name in player.ids)
    for step in ("back", "back", "gallery"):
        player.click(step)
    assert player.says(str(level))
    player.check_layout()
    for step in ("back", "level"):
        player.click(step)
    changed = {name: value for name, value in player.mirror["params"].items() if before[name] != value}
    assert player.mirror["actions"] == [] and list(changed.values())[:1] == [level]


def test_a_first_win_with_hints_is_a_run_but_gives_no_level():
    player = opened("seed=b")
    player.click("hint")
    play_out(player, "coach")
    assert "level" not in player.ids
    for step in ("menu", "stats"):
        player.click(step)
    text = player.mirror["text"]
    assert text[text.index("Runs") - 1] == "1" and player.says("You won one of them")


def test_a_weak_theme_opens_its_practice_on_the_players_own_error():
    player = opened("seed=weak&slope=2")
    play_out(player)
    errors = player.app.profile.practice("climb").load().errors
    for step in ("menu", "stats"):
        player.click(step)
    theme = next(iter(errors.values())).theme
    player.click(f"theme:{theme}")
    assert errors[player.mirror["digest"]].theme == theme and player.says("You erred here")


def test_a_run_that_was_left_ungraded_is_graded_later_and_marks_no_lesson():
    lesson = opened("game=climb&seed=weak&slope=2&lock")
    player = lesson.reloaded("game=climb&seed=other&slope=2")
    while player.table.session.legal:
        player.table.act(player.table.session.legal[0])
    player.table.again()
    player.settle()
    store = player.app.profile.practice("climb")
    assert [each.grades for each in store.load().in_order] == [None]
    for step in ("menu", "stats"):
        player.click(step)
    assert store.load().level is not None and lesson.reloaded().mirror["marks"] == []


@every_language
@pytest.mark.parametrize("size", [(320, 568), (393, 727), (1440, 800)])
def test_home_shows_the_run_to_continue_and_the_menu_shows_every_tile(language, size):
    player = opened(f"game=deck&rules=newest&seed=a&lang={language}", size=size)
    player.click("go 0")
    player = player.reloaded(f"game=climb&lang={language}", size=size, reduced_motion=True)
    player.click("gallery")
    t = player.app.t
    assert (
        player.mirror["text"].count(t("shell.runs.place.act", n=1) + " · " + t("shell.runs.place.floor", n=1))
        == 1
    )
    assert player.app.ui.is_wide == (size[0] > 1000)
    player.check_layout()
    player.click("game:deck")
    assert player.mirror["actions"] == ["go 0"]
    player.click("menu")
    assert {"practice", "puzzle", "design", "class", "import"} <= {
        each["id"] for each in player.mirror["targets"]
    }
    assert all(player.says(t(f"shell.menu.{group}")) for group in ("playing", "designing", "teaching"))
    player.check_layout()
