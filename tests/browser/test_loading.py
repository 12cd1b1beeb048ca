"""Whatever goes wrong while the site loads ends in play, or in a message with a way on."""

import pytest

from climb.bundle.release import BEFORE_FIRST_FRAME
from climb.locales import Catalogue
from tests.browser.faults import faulty_server

SAVES = "JSON.stringify(Object.entries(localStorage).sort())"


@pytest.fixture
def server(site):
    with faulty_server(site) as server:
        yield server


def message(game):
    """The error screen's text, once it shows."""
    game.page.wait_for_selector("#retry", state="visible")
    return game.page.inner_text("#problem")


def test_each_damaged_file_is_named_and_retry_resumes_the_run(open_game, server):
    game = open_game("seed=1", url=server.url)
    played = game.click("pick 0")
    saves = game.page.evaluate(SAVES)

    faults = [(name, fault) for name in BEFORE_FIRST_FRAME for fault in ("missing", "cut short")]
    faults += [("wasm", "dropped"), ("library", "scrambled"), ("glue", "login page"), ("app", "cut short")]
    for name, fault in faults:
        server.faults = {f"{name}.*": fault}
        game.devtools.send("Network.clearBrowserCache")
        game.page.reload()
        assert message(game) == Catalogue()("page.not_loaded"), (name, fault)
        assert f"files/{name}." in game.failure[1]
        assert ("404" if fault == "missing" else "damaged") in game.failure[1] or fault == "dropped"
        assert game.page.evaluate(SAVES) == saves
    assert [error for error in game.errors if "Failed to load resource" not in error] == []
    game.errors.clear()

    # The browser's cache now holds half of a file, which Retry has to get past.
    server.faults = {}
    with game.page.expect_navigation():
        game.page.click("#retry")
    assert game.settle()["digest"] == played["digest"]


@pytest.mark.parametrize(
    ("missing", "waiting"), [("wasm", {"library", "pygame", "app"}), ("library", {"app"})]
)
def test_a_file_waits_until_those_that_are_needed_before_it_are_nearly_in(
    open_game, server, missing, waiting
):
    server.faults = {f"{missing}.*": "missing"}
    game = open_game(url=server.url, wait=False)
    message(game)
    asked = {path.rpartition("/")[2].partition(".")[0] for path in server.asked}
    assert missing in asked
    assert not waiting & asked
    game.errors.clear()


def test_the_media_type_does_not_matter_and_progress_is_real(open_game, server):
    server.faults = {"*.bin": "wrong type"}
    watch = """window.progress_seen = [];
        new MutationObserver(() => progress_seen.push(document.querySelector("progress").value))
            .observe(document, { subtree: true, attributeFilter: ["value"] });"""
    game = open_game(url=server.url, init=watch)
    assert game.click("pick 0")["actions"][0] == "pick 0"
    seen = game.page.evaluate("progress_seen")
    assert seen == sorted(seen)
    assert len(set(seen)) > 3
    assert seen[-1] == pytest.approx(0.9)
    assert not game.page.is_visible("#cover")


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "delete window.DecompressionStream"])
def test_without_webassembly_the_page_says_so(open_game, lang, lack):
    game = open_game(lang=lang, init=lack, wait=False)
    assert message(game) == Catalogue(lang)("page.unsupported")
    assert game.page.inner_text("#retry") == Catalogue(lang)("page.retry")


@pytest.mark.parametrize("step", ["compile", "instantiate"])
def test_webassembly_that_fails_does_not_hang(open_game, step):
    refuse = f"""const real = WebAssembly.{step};
        WebAssembly.{step} = (...args) => args[0].length > 1e6 || args[1]?.env
            ? Promise.reject(new RangeError("out of memory")) : real(...args);"""
    game = open_game(init=refuse, wait=False)
    assert message(game) == Catalogue()("page.not_started")
    assert "out of memory" in game.failure[1]


def test_the_ordinary_site_on_file_explains_what_to_do(open_game, site):
    game = open_game(url=(site / "index.html").as_uri(), wait=False)
    assert "climb build --single-file" in message(game)


def test_a_missing_pack_leaves_the_game_playable_and_loads_later(open_game, server):
    server.faults = {"lang.zh.*": "missing"}
    game = open_game("seed=1", url=server.url)
    game.click("lang")
    game.wait_for(lambda mirror: Catalogue()("error.load_failed") in " ".join(mirror["text"]))
    assert game.mirror["lang"] == "en"
    server.faults = {}
    game.click("lang")
    game.wait_for(lambda mirror: mirror["lang"] == "zh")
    assert all("404" in error for error in game.errors)
    game.errors.clear()
