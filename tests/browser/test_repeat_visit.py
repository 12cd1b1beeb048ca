"""A repeat visit starts from what the first one kept, and works without it."""

import pytest

from climb.testing.driver import CATCH_PYODIDE, PATIENCE_SECONDS

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
)
SNAPSHOTS = """async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("climb-unpacked"));
    window.kept = name && (await caches.open(name));
    return ((await kept?.keys()) ?? []).map(({ url }) => url).filter((url) => url.includes("/snapshot."));
}"""


def new_snapshots(game, old=()):
    """The addresses of all that are kept, once one is new. It is the last thing to be stored."""
    for _ in range(PATIENCE_SECONDS * 10):
        if set(kept := game.page.evaluate(SNAPSHOTS)) - set(old):
            return kept
        game.page.wait_for_timeout(100)
    return pytest.fail("no snapshot was kept")


def birthmark(game):
    """Python salts its hashes once, when it starts."""
    return game.python("hash('salted')")


@pytest.mark.parametrize("browser_options", [{}, {"user_agent": IPHONE}], ids=["desktop", "iphone"])
def test_a_repeat_visit_resumes_python_but_not_its_chance_or_its_address(open_game, browser_options):
    game = open_game(service_workers="allow", motion=False, init=CATCH_PYODIDE, **browser_options)
    played, mark = game.click("pick 0"), birthmark(game)
    new_snapshots(game)
    assert game.reload()["digest"] == played["digest"]
    assert birthmark(game) == mark

    seeds = set()
    for _ in range(2):
        game.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        mirror = game.goto("game=merge&lang=zh")
        assert (mirror["game"], mirror["lang"], birthmark(game)) == ("merge", "zh", mark)
        seeds.add(mirror["replay"]["seed"])
    assert len(seeds) == 2


def test_a_damaged_snapshot_costs_one_reload_and_no_move(open_game):
    game = open_game("seed=1", service_workers="allow", motion=False, init=CATCH_PYODIDE)
    played, mark = game.click("pick 0"), birthmark(game)
    game.page.evaluate("([url]) => kept.put(url, new Response('no snapshot at all'))", new_snapshots(game))
    game.page.reload(wait_until="commit")
    game.page.wait_for_function("window.__atomGame")
    assert game.settle()["digest"] == played["digest"]
    assert birthmark(game) != mark


def test_another_version_of_the_browser_starts_afresh_and_drops_the_old_snapshot(open_game):
    game = open_game("seed=1", service_workers="allow", motion=False, init=CATCH_PYODIDE)
    mark, old = birthmark(game), new_snapshots(game)
    game.context.add_init_script("Object.defineProperty(navigator, 'userAgent', { value: 'Chrome/999' })")
    game.reload()
    assert birthmark(game) != mark
    assert [name.rpartition("?")[2] for name in new_snapshots(game, old)] == ["Chrome%2F999"]


def test_a_repeat_visit_reads_the_kept_files_while_the_interpreter_compiles(open_game):
    game = open_game("seed=1", service_workers="allow", motion=False)
    new_snapshots(game)
    game.context.add_init_script(
        """const match = caches.match.bind(caches), compile = WebAssembly.compileStreaming;
        const lastAsked = new Promise((resolve) => {
            caches.match = (path, options) => (path.includes("/app.") && resolve(), match(path, options));
        });
        WebAssembly.compileStreaming = (kept) => lastAsked.then(() => compile((window.source = kept)));"""
    )
    game.goto()
    assert game.page.evaluate("window.source instanceof Response")


def test_a_random_module_that_came_with_python_is_seeded_again(open_game):
    # The real one is there from the start only on a site whose games import `tempfile`.
    plant = """{
        let load;
        const start = async (options) => {
            window.pyodide = await load(options);
            pyodide.runPython(`import sys, types
sys.modules["random"] = types.SimpleNamespace(seed=lambda: sys.argv.append("seeded"))`);
            return pyodide;
        };
        Object.defineProperty(window, "loadPyodide", { get: () => start, set: (value) => (load = value) });
    }"""
    assert open_game(init=plant).python("import sys; sys.argv.count('seeded')") == 1
