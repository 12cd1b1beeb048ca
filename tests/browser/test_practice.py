"""An error comes back in practice, and the level is taken, through a reload, two tabs and an import."""

import pytest

from climb.lab.practice.puzzles import stock
from climb.locales import LANGUAGES, Catalogue
from tests.games.climb.runs import start, throw_round

LATER_DAYS = """{
    const now = Date.now;
    Date.now = () => now() + 86_400_000 * Number(location.host && localStorage.getItem("days"));
}"""


def practise(game):
    game.click("menu")
    return game.click("practice")


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_error_returns_in_practice_and_the_level_is_taken(open_game, language, tmp_path):
    thrown, t = throw_round(4, "s46", slope=2.0), Catalogue(language)
    position = start("s46", thrown.actions[:6], slope=2.0).digest
    game = open_game("seed=s46&slope=2.0", lang=language, motion=False, touch=True, init=LATER_DAYS)
    for action in thrown.actions[::2]:
        game.tap(action)
    assert "level" in game.targets and game.mirror["faults"] == []

    mirror = practise(game)
    assert (mirror["screen"], mirror["digest"], mirror["advice"]) == ("practice", position, None)
    assert t("practice.own") in game.text
    game.tap(thrown.actions[6])
    assert game.tap("practice:next")["digest"] in {puzzle.id for puzzle in stock("climb")}
    game.tap("reveal")
    rating = next(
        text for text in game.mirror["text"] if text.startswith(t("practice.your_rating", rating=""))
    )

    other = game.another_tab()
    other.goto(f"practice&lang={language}")
    assert other.mirror["digest"] != position and rating.rpartition(" ")[0] in other.text
    other.tap("reveal")
    other.page.close()

    game.reload()
    assert game.mirror["params"]["slope"] == 2.0
    offered = game.tap("level")
    assert offered["state"] == "ready" and offered["params"]["slope"] < 2.0
    game.click("menu")
    with game.page.expect_download() as download:
        game.click("export")
    download.value.save_as(tmp_path / "profile.json")

    game.page.evaluate('localStorage.setItem("days", 1)')
    game.reload()
    assert practise(game)["digest"] == position

    elsewhere = open_game(lang=language, motion=False, init=LATER_DAYS)
    elsewhere.page.evaluate('localStorage.setItem("days", 1)')
    elsewhere.click("menu")
    with elsewhere.page.expect_file_chooser() as chooser:
        elsewhere.click("import")
    chooser.value.set_files(tmp_path / "profile.json")
    elsewhere.point("confirm")
    elsewhere.settle()
    elsewhere.click("confirm")
    elsewhere.reload()
    stored = [each.page.evaluate('localStorage["climb.practice.climb"]') for each in (game, elsewhere)]
    assert stored[0] == stored[1] and stored[0].count('"solved"') == 3
    elsewhere.goto(f"practice&lang={language}")
    assert elsewhere.mirror["digest"] == position


def test_the_loading_screen_shows_the_game_that_is_coming(open_game):
    game = open_game("game=merge", lang="zh", wait=False)
    introduction = game.page.locator("[data-game]:not([hidden])")
    assert introduction.get_attribute("data-game") == "merge"
    assert Catalogue("zh")("merge.how_to_play") in introduction.text_content()
    assert introduction.locator("svg > *").count() > 5
    game.settle()
