"""The site without its server, across releases, and in its other forms."""

import json
import shutil
import zipfile

import pytest

from climb.bundle.output import write_site
from climb.bundle.release import BEFORE_FIRST_FRAME, as_site, build_parts
from climb.registry import specs
from climb.testing.driver import RUNTIME, build_site, serving
from tests.browser.faults import faulty_server
from tests.released.site import build_release_1

RELEASE = "JSON.parse(document.getElementById('release').textContent)"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A later release, in which every download has changed."""
    parts = build_parts(RUNTIME)
    # The page reads nothing from a file's label.
    changed = {name: b"CX" + content[2:] for name, content in parts.downloads.items()}
    folder = tmp_path_factory.mktemp("next")
    write_site(as_site(parts._replace(downloads=changed)), folder)
    return folder


def wait_until_kept(game):
    """Wait for the service worker of the page's own release to take over."""
    game.page.evaluate(
        f"""async () => {{
            const worker = await navigator.serviceWorker.ready;
            const kept = async () => (await caches.keys()).some((name) => name.endsWith({RELEASE}.id));
            const ready = () => (worker.installing ?? worker.waiting ?? worker.active).state === "activated";
            while (!((await kept()) && ready())) await new Promise((resolve) => setTimeout(resolve, 50));
        }}"""
    )


def files_of(folder):
    return {path.name for path in (folder / "files").iterdir()}


def asked_for(game):
    names = {url.rpartition("/")[2] for url in game.requests if url.endswith(".bin")}
    game.requests.clear()
    return names


def open_every_game(game):
    for name in specs():
        game.click("menu")
        mirror = game.click(f"game:{name}")
        assert mirror["game"] == name and mirror["screen"] != "menu"


def test_after_one_visit_everything_works_offline_and_the_next_release_still_arrives(
    open_game, site, next_release
):
    with faulty_server(site) as server:
        game = open_game("seed=1", url=server.url, service_workers="allow", motion=False)
        played = game.click("pick 0")
        wait_until_kept(game)
        early = game.page.evaluate(
            """performance.getEntriesByType("resource")
                .filter((entry) => entry.startTime < performance.getEntriesByName("first-frame")[0].startTime)
                .map((entry) => entry.name.match(/([^/.]+)[^/]*$/)[1])"""
        )
        assert set(early) - {"manifest", "icon-180", "icon-192", "icon-512"} == set(BEFORE_FIRST_FRAME)

        server.faults = {"*": "gone"}
        game.devtools.send("Network.clearBrowserCache")
        assert game.goto("lang=zh")["digest"] == played["digest"]
        assert game.mirror["lang"] == "zh"
        open_every_game(game)
        assert asked_for(game) <= files_of(site)

        server.faults, server.folder = {}, next_release
        assert game.goto("game=climb")["digest"] == played["digest"]
        wait_until_kept(game)
        server.faults = {"*": "gone"}
        assert game.goto("game=deck")["game"] == "deck"
        assert asked_for(game) <= files_of(next_release) - files_of(site)


def test_an_update_from_a_cached_release_1_keeps_every_run(open_game, site, tmp_path):
    moves = {"climb": "pick 0", "deck": "go 0", "merge": "slide left"}
    with faulty_server(build_release_1(tmp_path)) as server:
        game = open_game("seed=1", url=server.url, service_workers="allow", motion=False)
        digests = {}
        for name, move in moves.items():
            legal = game.goto(f"game={name}&seed=1")["legal"]
            digests[name] = game.click(move if move in legal else legal[0])["digest"]
        wait_until_kept(game)
        old = game.page.evaluate(f"{RELEASE}.id")

        server.folder = site
        game.goto("game=risk")
        assert game.page.evaluate(f"{RELEASE}.id") != old
        wait_until_kept(game)
        server.faults = {"*": "gone"}
        assert {name: game.goto(f"game={name}")["digest"] for name in moves} == digests
        assert game.page.evaluate(f"{RELEASE}.id") != old


def test_a_release_swapped_under_a_cached_page(open_game, site, next_release):
    with faulty_server(site) as server:
        game = open_game("seed=1", url=server.url)
        played = game.click("pick 0")
        server.folder = next_release

        # The running page cannot get its Chinese any more, and must not take the new release's.
        game.page.mouse.click(*game.point("lang"))
        game.page.wait_for_selector("#retry", state="visible")
        assert game.failure[0] == "outdated"
        assert asked_for(game) <= files_of(site)

        # A stale copy of the page, whose files are gone, finds the new release by itself.
        stale = (site / "index.html").read_text(encoding="utf-8")
        game.devtools.send("Network.clearBrowserCache")
        game.page.route(
            "**/?again", lambda route: route.fulfill(body=stale, content_type="text/html"), times=1
        )
        game.page.goto(f"{server.url}?again", wait_until="commit")
        game.page.wait_for_function("window.__atomGame")
        assert game.settle()["digest"] == played["digest"]
        assert game.page.evaluate(RELEASE)["id"] in (next_release / "sw.js").read_text(encoding="utf-8")
        assert all("404" in error for error in game.errors)
        game.errors.clear()


def test_the_single_file_plays_every_game_with_no_request(open_game, tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("rounds = 3\n")
    built = build_site(tmp_path / "out", "--single-file", "--rules", rules)
    alone = shutil.copy(built / "index.html", tmp_path / "moved 游戏.html")
    game = open_game(url=alone.as_uri(), motion=False)
    played = game.click("pick 0")
    assert played["replay"]["params"]["design"]["rounds"] == 3
    assert game.reload()["digest"] == played["digest"]
    game.click("lang")
    game.wait_for(lambda mirror: mirror["lang"] == "zh")
    open_every_game(game)
    assert {url.partition("?")[0] for url in game.requests if not url.startswith("data:")} == {alone.as_uri()}


def test_the_zip_is_the_whole_site_and_plays_in_another_origins_iframe(open_game, site, tmp_path):
    with zipfile.ZipFile(build_site(tmp_path / "out", "--zip") / "climb-lab.zip") as archive:
        archive.extractall(tmp_path / "host/game")
    assert files_of(tmp_path / "host/game") == files_of(tmp_path / "out")
    with serving(tmp_path / "host") as outer, serving(tmp_path / "host") as inner:
        frame = f'<iframe src="{inner.url}game/?seed=1" width=400 height=600 style="border:0"></iframe>'
        tall = '<link rel=icon href="data:,"><body style="margin:0;height:3000px">'
        (tmp_path / "host/index.html").write_text(tall + frame)
        host = open_game(url=outer.url, size=(800, 700), wait=False)
        game = host.page.main_frame.child_frames[0]
        game.wait_for_function("window.__atomGame && !__atomGame.busy")
        card = game.evaluate("__atomGame.targets.find((target) => target.id === 'pick 0')")
        host.page.mouse.click(card["x"] + card["w"] / 2, card["y"] + card["h"] / 2)
        game.wait_for_function("__atomGame.actions.length === 2 && !__atomGame.busy")
        host.page.keyboard.press("ArrowDown")
        host.page.keyboard.press("2")
        game.wait_for_function("__atomGame.actions.includes('pick 1')")
        assert host.page.evaluate("scrollY") == 0
        host.requests = [url for url in host.requests if not url.startswith(f"{inner.url}game/")]


def test_the_site_is_installable_and_describes_itself(open_game, site):
    game = open_game(wait=False)
    found = game.devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    icons = json.loads(found["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    problems = game.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert "Climb Lab" in game.page.title()
    assert "difficulty" in game.page.get_attribute("meta[name=description]", "content")
    for picture in [
        game.page.get_attribute("meta[property='og:image']", "content"),
        *(i["src"] for i in icons),
    ]:
        assert (site / picture).read_bytes().startswith(b"\x89PNG")
    notice = (site / "licences.txt").read_text(encoding="utf-8")
    assert all(name in notice for name in ("Mozilla Public", "LESSER GENERAL", "Open Font", "FreeType"))
