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
from tests.released.site import released_site

RELEASE = "JSON.parse(document.getElementById('release').textContent)"
CACHED = """async () => {
    const entries = [];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const { url } of await cache.keys()) {
            entries.push({ name, url, size: (await (await cache.match(url)).blob()).size });
        }
    }
    return entries;
}"""
CUT_IN_HALF = """async ({ name, url }) => {
    const cache = await caches.open(name), whole = await (await cache.match(url)).blob();
    await cache.put(url, new Response(whole.slice(0, whole.size / 2, whole.type)));
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A later release, in which every download has changed."""
    parts = build_parts(RUNTIME)
    # The page reads nothing from a file's label.
    changed = {name: b"CX" + content[2:] for name, content in parts.downloads.items()}
    folder = tmp_path_factory.mktemp("next")
    write_site(as_site(parts._replace(downloads=changed)), folder)
    return folder


def wait_until_cached(game):
    """Wait for the service worker of the page's own release to take over."""
    game.page.evaluate(
        f"""async () => {{
            const worker = await navigator.serviceWorker.ready;
            const kept = async () => (await caches.keys()).some((name) => name.endsWith({RELEASE}.id));
            const ready = () => (worker.installing ?? worker.waiting ?? worker.active).state === "activated";
            while (!((await kept()) && ready())) await new Promise((resolve) => setTimeout(resolve, 50));
        }}"""
    )


def cached_once(game, holds):
    """Every entry of the site's caches, once `holds` is true of them."""
    game.wait_for(lambda _: holds(game.page.evaluate(CACHED)))
    return game.page.evaluate(CACHED)


def cut_cached(game, *names):
    """Cut the cached files that have these names, or with "" the page."""
    cached = game.page.evaluate(CACHED)
    chosen = [entry for entry in cached if entry["url"].rpartition("/")[2].partition(".")[0] in names]
    assert len(chosen) >= len(names)
    for entry in chosen:
        game.page.evaluate(CUT_IN_HALF, entry)
    return chosen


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
        wait_until_cached(game)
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
        wait_until_cached(game)
        server.faults = {"*": "gone"}
        assert game.goto("game=deck")["game"] == "deck"
        assert asked_for(game) <= files_of(next_release) - files_of(site)


def test_an_update_from_a_cached_release_1_keeps_every_run(open_game, site):
    moves = {"climb": "pick 0", "deck": "go 0", "merge": "slide left"}
    with faulty_server(released_site(1)) as server:
        game = open_game("seed=1", url=server.url, service_workers="allow", motion=False)
        digests = {}
        for name, move in moves.items():
            legal = game.goto(f"game={name}&seed=1")["legal"]
            digests[name] = game.click(move if move in legal else legal[0])["digest"]
        wait_until_cached(game)
        old = game.page.evaluate(f"{RELEASE}.id")

        server.folder = site
        game.goto("game=risk")
        assert game.page.evaluate(f"{RELEASE}.id") != old
        wait_until_cached(game)
        server.faults = {"*": "gone"}
        assert {name: game.goto(f"game={name}")["digest"] for name in moves} == digests
        assert game.page.evaluate(f"{RELEASE}.id") != old


def test_an_update_from_a_cached_release_2_keeps_every_run_frees_its_snapshot_and_heals_its_cut_files(
    open_game, site
):
    previous = released_site(2)
    with faulty_server(previous) as server:
        game = open_game("seed=1", url=server.url, service_workers="allow", motion=False)
        digests = {"climb": game.click("pick 0")["digest"]}
        wait_until_cached(game)
        before = cached_once(game, lambda cached: any("/snapshot." in entry["url"] for entry in cached))
        game.goto("game=merge&seed=1")
        digests["merge"] = game.press("ArrowLeft", "ArrowUp")["digest"]
        assert len(game.mirror["actions"]) == 2

        # Only a file that both releases share can be asked of release 2's cache.
        shared = {name.partition(".")[0] for name in files_of(previous) & files_of(site)}
        assert "loader" in shared
        cut_cached(game, *shared & {"loader", "glue", "wasm", "qr"})
        server.folder = site
        assert game.goto("game=climb")["digest"] == digests["climb"]
        wait_until_cached(game)
        after = cached_once(game, lambda cached: not any("unpacked" in entry["name"] for entry in cached))
        assert sum(entry["size"] for entry in before) - sum(entry["size"] for entry in after) > 25e6

        release = game.page.evaluate(f"{RELEASE}.id")
        ours = {e["url"].rpartition("/")[2]: e["size"] for e in after if e["name"].endswith(release)}
        assert {file.name: file.stat().st_size for file in site.glob("files/*")}.items() <= ours.items()
        server.faults = {"*": "gone"}
        game.devtools.send("Network.clearBrowserCache")
        assert {name: game.goto(f"game={name}")["digest"] for name in digests} == digests


def test_cut_files_in_the_cache_heal_online_and_on_retry(open_game, site):
    with faulty_server(site) as server:
        game = open_game("seed=1", url=server.url, service_workers="allow", motion=False)
        played = game.click("pick 0")
        wait_until_cached(game)

        # Online the player notices nothing, and even a pack that was never opened is mended.
        whole = cut_cached(game, "", "app", "qr")
        assert game.reload()["digest"] == played["digest"]
        cached_once(game, lambda cached: all(entry in cached for entry in whole))

        whole = cut_cached(game, "library")
        server.faults = {"*": "gone"}
        game.devtools.send("Network.clearBrowserCache")
        game.page.reload()
        game.page.wait_for_selector("#retry", state="visible")
        assert game.failure[0] == "not_loaded" and "files/library." in game.failure[1]
        assert [error for error in game.errors if "Failed to load resource" not in error] == []
        server.faults = {}
        with game.page.expect_navigation():
            game.page.click("#retry")
        assert game.settle()["digest"] == played["digest"]
        cached_once(game, lambda cached: all(entry in cached for entry in whole))
        game.errors.clear()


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
