"""Measures the site's speed in Chromium: python -m tests.benchmarks.speed [PART]... [--game G]

docs/performance.md explains each figure.
"""

import argparse
import gzip
import math
import random
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from climb.bundle.runtime import get_runtime
from climb.registry import specs
from climb.testing.driver import RUNTIME, Driver, build_site, launch_chromium, new_context, serving
from tests.benchmarks.stock_page import write_stock_page
from tests.released.site import released_site

LINK = {"offline": False, "latency": 60, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
PARTS = ("start", "slow", "bytes", "play")
TIMINGS = {"work": "frame work", "latencies": "input to canvas", "deliveries": "of which delivery"}
IDLE_SECONDS = 5

FIRST_FRAME = """() => new Promise((resolve) => new PerformanceObserver((marks) => {
    for (const mark of marks.getEntriesByName("first-frame")) resolve(mark.startTime);
}).observe({ type: "mark", buffered: true }))"""

# The page runs each of the game's frames as one microtask. Those that copy to the canvas are timed, and so is
# each key press or lifted finger: until the page hears of it, and until the end of the next such frame.
WATCH_CANVAS = """{
    window.watch = { copies: 0, framesAsked: 0, longest: 0, work: [], deliveries: [], latencies: [] };
    let inputAt;
    const hear = (event) => watch.deliveries.push(performance.now() - (inputAt = event.timeStamp));
    for (const type of ["pointerup", "keydown"]) addEventListener(type, hear, true);
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
        putImageData.apply(this, args);
        watch.copies++;
    };
    const queue = queueMicrotask;
    window.queueMicrotask = (frame) => queue(() => {
        const [began, copies] = [performance.now(), watch.copies];
        frame();
        watch.longest = Math.max(watch.longest, performance.now() - began);
        if (watch.copies === copies) return;
        watch.work.push(performance.now() - began);
        if (inputAt) watch.latencies.push(performance.now() - inputAt);
        inputAt = undefined;
    });
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (watch.framesAsked++, ask(callback));
}"""


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def cpu_seconds(browser):
    """For each of the browser's processes, by its id."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {process["id"]: process["cpuTime"] for process in processes}


def time_first_frame(browser, url):
    """Seconds on the clock and seconds of the page's main thread, in a new profile and process."""
    with new_context(browser, ratio=2) as context:
        driver = Driver(context, url)
        driver.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        driver.goto(wait=False)
        clock = driver.page.evaluate(FIRST_FRAME) / 1000
        metrics = driver.devtools.send("Performance.getMetrics")["metrics"]
        return clock, next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def measure_start(browser, ours, other, other_name, rounds):
    time_first_frame(browser, other)  # the browser's own first page is slower, whichever it is
    pairs = [(time_first_frame(browser, ours), time_first_frame(browser, other)) for _ in range(rounds)]
    for index, name in enumerate(("on the clock", "main-thread CPU")):
        mine, theirs = (median(pair[side][index] for pair in pairs) for side in (0, 1))
        print(
            f"first frame, {name}: {mine:.2f} s against {other_name}'s {theirs:.2f} s = {mine / theirs:.2f}"
        )


def time_two_visits(browser, url, slowdown):
    """The first frame of a first visit at 10 Mbit/s, and of a second once the site is stored."""
    with new_context(browser, ratio=2, service_workers="allow") as context:
        times = []
        for _ in range(2):
            driver = Driver(context, url)
            driver.devtools.send("Network.enable")
            driver.devtools.send("Network.emulateNetworkConditions", LINK)
            driver.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            driver.goto(wait=False)
            times.append(driver.page.evaluate(FIRST_FRAME) / 1000)
            driver.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            driver.page.wait_for_timeout(500)
            driver.page.close()
        return times


def measure_slow_start(browser, ours, theirs, rounds):
    for slowdown in (1, 4):
        pairs = [[time_two_visits(browser, url, slowdown) for url in (ours, theirs)] for _ in range(rounds)]
        for visit, name in enumerate(("first", "repeat")):
            mine, old = (median(pair[side][visit] for pair in pairs) for side in (0, 1))
            print(
                f"10 Mbit/s, CPU ÷{slowdown}, {name} visit: "
                f"{mine:.2f} s against release 2's {old:.2f} s = {mine / old:.2f}"
            )


def measure_bytes(browser, url, folder):
    def gzipped(name):
        content = (folder / name).read_bytes()
        return min(len(content), len(gzip.compress(content)))

    with new_context(browser) as context:
        driver = Driver(context, url)
        driver.goto()
        asked = {request.removeprefix(url) or "index.html" for request in driver.requests if url in request}
    print(f"bytes before the first frame: {sum(map(gzipped, asked)) / 1e6:.2f} MB in {len(asked)} files")
    later = {path.name: path.stat().st_size for path in folder.glob("files/*.bin")}
    for prefix in ("lang.", "game.", "lab.", "data."):
        sizes = [size / 1e6 for name, size in later.items() if name.startswith(prefix)]
        print(f"  {prefix}*: {len(sizes)} packs, {sum(sizes):.2f} MB in all, the largest {max(sizes):.2f} MB")


def make_a_move(driver, chance):
    """A random move by touch, or by key where the move has no control of its own."""
    for _ in range(15):  # a real-time game is busy all along
        mirror = driver.mirror
        if not mirror["busy"]:
            break
        driver.page.wait_for_timeout(100)
    targets = [target["id"] for target in mirror["targets"]]
    slides = [action.split()[1] for action in mirror["legal"] if action.startswith("slide ")]
    if slides and mirror["screen"] == "play":
        return driver.page.keyboard.press(f"Arrow{chance.choice(slides).title()}")
    direct = [target for target in targets if target in (*mirror["legal"], "again", "confirm")]
    verbs = {action.split()[0] for action in mirror["legal"]}
    related = [target for target in targets if target.replace(":", " ").split()[0] in verbs]
    shell = ("new", "menu", "help", "lang", "hint", "share", "review", "map", "dial", "game", "gallery")
    others = [target for target in targets if target.partition(":")[0] not in shell]
    if choices := direct or related or others:
        driver.page.touchscreen.tap(*driver.point(chance.choice(choices)))
    return None


def measure_idle(browser, driver):
    driver.page.wait_for_timeout(12_000)  # for notices to leave and the sound device to be suspended
    before, spent = driver.page.evaluate("watch"), cpu_seconds(browser)
    driver.page.wait_for_timeout(IDLE_SECONDS * 1000)
    share = sum(now - spent.get(pid, 0) for pid, now in cpu_seconds(browser).items()) / IDLE_SECONDS
    after = driver.page.evaluate("watch")
    copies, frames = (after[key] - before[key] for key in ("copies", "framesAsked"))
    return f"{share:.1%} of a core, {copies} draws, {frames} frames asked for"


def measure_play(browser, url, game, moves):
    with new_context(browser, ratio=2, touch=True) as context:
        context.add_init_script(WATCH_CANVAS)
        driver = Driver(context, url)
        driver.goto({"game": game, "seed": "speed", "rules": "newest"})
        driver.page.evaluate("watch.longest = 0")  # the first frame is part of the start
        chance = random.Random(1)
        for _ in range(moves):
            make_a_move(driver, chance)
            driver.page.wait_for_timeout(700)
        watch = driver.page.evaluate("watch")
        print(f"{game}: {len(watch['work'])} frames, {len(watch['latencies'])} inputs")
        for key, name in TIMINGS.items():
            times = watch[key]
            p95 = percentile(times, 0.95)
            print(f"  {name}: median {median(times):.1f}, p95 {p95:.1f}, most {max(times):.0f} ms")
        print(f"  the longest frame, drawn or not: {watch['longest']:.0f} ms")
        driver.page.wait_for_timeout(1500)
        painted = driver.mirror["painted"]
        driver.page.wait_for_timeout(500)
        if driver.mirror["painted"] != painted:  # a real-time game is still only behind its menu
            driver.tap("menu", wait=False)
        print(f"  still: {measure_idle(browser, driver)}")
        driver.assert_clean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all")
    parser.add_argument("--game", action="append", choices=specs())
    parser.add_argument("--rounds", type=int, default=7, help="cold starts of each page")
    parser.add_argument("--moves", type=int, default=100, help="moves in each game")
    parser.add_argument("--compare", action="store_true", help="also play each game on release 2")
    args = parser.parse_args()
    if set(args.parts) - set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    parts = args.parts or PARTS
    with (
        tempfile.TemporaryDirectory() as root,
        serving(Path(root)) as server,
        sync_playwright() as playwright,
    ):
        site, ours = build_site(Path(root, "ours")), f"{server.url}ours/"
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}, runtime {get_runtime(RUNTIME).name}")
        shutil.copytree(released_site(2), Path(root, "release-2"))
        previous = f"{server.url}release-2/"
        if "start" in parts:
            write_stock_page(get_runtime(RUNTIME), Path(root, "stock"))
            measure_start(browser, ours, f"{server.url}stock/", "the stock page", args.rounds)
            measure_start(browser, ours, previous, "release 2", args.rounds)
        if "slow" in parts:
            measure_slow_start(browser, ours, previous, args.rounds)
        if "bytes" in parts:
            measure_bytes(browser, ours, site)
        for game in (args.game or specs()) if "play" in parts else ():
            for name, url in [("this build", ours), ("release 2", previous)][: 1 + args.compare]:
                print(name, end=", ")
                measure_play(browser, url, game, args.moves)


if __name__ == "__main__":
    main()
