"""How fast practice is, in Chromium, the command and the API: python -m tests.benchmarks.practice [GAME]...

Each is timed for a regular's history, and for ten times that.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from climb import api
from climb.core.difficulty import setting_of
from climb.lab.practice.puzzles import stock
from climb.registry import specs
from climb.saves.practice import Grades, OwnError, Practice, Result, Try
from climb.saves.store import FORMAT
from climb.testing.driver import Driver, build_site, climb, launch_chromium, new_context, serving
from tests.benchmarks.speed import WATCH_CANVAS

RUNS, TRIES, HANDED_OVER, PUZZLES = 100, 200, 8, 10
LOOK_MS = 1000
"""A quick player spends this long on a puzzle."""

# From a lifted finger to the frame after which the mirror has another screen or position.
WATCH_CHANGE = """() => {
    const scene = () => `${__atomGame.screen} ${__atomGame.digest}`, before = scene();
    watch.longest = 0;
    window.changed = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
        const timer = setInterval(() => {
            if (scene() === before || __atomGame.screen === "finding") return;
            clearInterval(timer);
            resolve(performance.now() - timeStamp);
        }, 4);
    }, { once: true, capture: true }));
}"""


def history(game, times):
    """Half of the stock is still new, and every error is due."""
    puzzles, setting = stock(game), setting_of(api.new_run(game, "a"))
    met = puzzles[::2]
    grades = Grades(400, 1000, {puzzles[0].theme: 300})
    results = {f"{n:010x}": Result(n, n % 2 == 0, *setting, grades=grades) for n in range(RUNS * times)}
    errors = {p.id: OwnError(TRIES * times, p.replay.to_code(), p.theme, p.answers) for p in met[:60]}
    tried = (met[n % len(met)] for n in range(TRIES * times))
    tries = tuple(Try(n, p.id, n % 2 == 0, p.theme, p.rating) for n, p in enumerate(tried))
    return Practice(results, errors, tries)


def time_tap(driver, target):
    driver.point(target)
    driver.page.evaluate(WATCH_CHANGE)
    driver.tap(target, wait=False)
    return driver.page.evaluate("changed")


def measure_page(browser, url, game, times):
    document = json.dumps({"format": FORMAT, **history(game, times).to_json()})
    with new_context(browser, ratio=2, touch=True) as context:
        context.add_init_script(WATCH_CANVAS)
        context.add_init_script(f"localStorage['climb.practice.{game}'] = {json.dumps(document)}")
        driver = Driver(context, url)
        driver.goto({"game": game, "rules": "newest"})
        driver.tap("menu")
        first, following, answers = time_tap(driver, "practice"), [], []
        for _ in range(PUZZLES):
            driver.page.wait_for_timeout(LOOK_MS / 2)
            driver.page.evaluate("watch.longest = 0")
            driver.tap("reveal", wait=False)
            driver.page.wait_for_timeout(LOOK_MS / 2)
            answers.append(driver.page.evaluate("watch.longest"))
            following.append(time_tap(driver, "practice:next"))
        driver.page.wait_for_timeout(LOOK_MS)
        driver.tap("back")
        statistics = time_tap(driver, "stats")
        driver.assert_clean()
    print(
        f"  page: first puzzle {first:.0f} ms; next, median {median(following):.0f} and most "
        f"{max(following):.0f} ms; an answer's longest frame {median(answers):.0f} ms; "
        f"statistics {statistics:.0f} ms"
    )


def seconds(do, *arguments):
    began = time.perf_counter()
    do(*arguments)
    return f"{time.perf_counter() - began:.2f} s"


def measure_level(game, times):
    runs = [api.play(api.new_run(game, f"speed {n}"), "greedy") for n in range(HANDED_OVER * times)]
    with tempfile.TemporaryDirectory() as folder:
        for number, run in enumerate(runs):
            Path(folder, f"{number:03}.json").write_text(json.dumps(run.replay().to_json()))
        print(f"  level of {len(runs)} runs: API {seconds(api.level, runs)},", end=" ")
        print(f"command {seconds(climb, 'level', folder)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--only", choices=("page", "level"))
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as root,
        serving(Path(root)) as server,
        sync_playwright() as playwright,
    ):
        browser = args.only != "level" and build_site(Path(root)) and launch_chromium(playwright)
        for game in args.games or specs():
            print(f"{game}: climb puzzles {seconds(climb, 'puzzles', '--game', game, '--json')}")
            for times in (1, 10):
                print(f" {RUNS * times} runs and {TRIES * times} tries", flush=True)
                if browser:
                    measure_page(browser, server.url, game, times)
                if args.only != "page":
                    measure_level(game, times)


if __name__ == "__main__":
    main()
