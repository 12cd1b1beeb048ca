"""Times the Climb's hint and review in Chromium over the dials: `python -m tests.benchmarks.lab`.

Every sample is the worst case: a fresh page, which has yet to fetch the solver and its table.
"""

import argparse
import random
import sys
import tempfile
from itertools import cycle, product
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from climb.games.climb.game import HAND_SIZES, SLOPES
from climb.testing.driver import Driver, build_site, launch_chromium, new_context, serving
from tests.benchmarks.speed import percentile
from tests.games.climb.runs import best_pick, play, start

LIMITS = {"hint": 0.3, "review": 1.0}
"""In seconds, at the 95th percentile."""

# From the release of the finger to the frame with the answer, and the longest wait for a frame on the way.
TIME_ANSWER = """(control) => {
    const answers = {
        hint: ({ targets }) => targets.some(({ id, label }) => id === "pick 0" && label.includes("%")),
        review: ({ targets }) => targets.some(({ id }) => id === "retry"),
    };
    window.timing = new Promise((resolve) => addEventListener("pointerup", async ({ timeStamp }) => {
        let [last, stall] = [timeStamp, 0];
        do {
            await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
            stall = Math.max(stall, performance.now() - last);
            last = performance.now();
        } while (!answers[control](window.__atomGame));
        resolve([(last - timeStamp) / 1000, stall / 1000]);
    }, { once: true, capture: true }));
}"""


def main_thread_seconds(driver):
    metrics = driver.devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def time_control(browser, url, replay, control):
    """Seconds on the clock, of the longest frame, and of the page's CPU, which a busy machine spoils less."""
    with new_context(browser, ratio=2, touch=True) as context:
        driver = Driver(context, url)
        driver.goto(fragment=f"replay={replay._replace(digest=None).to_code()}")
        driver.tap("takeover")
        point = driver.point(control)
        driver.page.evaluate(TIME_ANSWER, control)
        driver.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        before = main_thread_seconds(driver)
        driver.page.touchscreen.tap(*point)
        return *driver.page.evaluate("timing"), main_thread_seconds(driver) - before


def samples(every):
    """For each setting, a hint in one round of a run, taking the rounds in turn, and that run's review."""
    chance, rounds = random.Random(1), cycle(range(12))
    for slope, size in list(product(SLOPES, HAND_SIZES))[::-every]:
        session = start(f"{slope}-{size}", slope=slope / 10, cards=size)
        play(session, lambda state: best_pick(state) if chance.random() < 0.7 else 0)
        replay = session.replay()
        yield "hint", replay._replace(actions=replay.actions[: 2 * (next(rounds) % session.state.round)])
        yield "review", replay._replace(actions=replay.actions[:-1])


def after_a_dial_change():
    """The slowest kind: early in a run, from a gentle slope to the steepest, where no table applies."""
    session = play(start("turn", slope=0.6), best_pick, until_round=2)
    session.apply("set slope 2.0")
    yield "hint", session.replay()
    replay = play(session, best_pick).replay()
    yield "review", replay._replace(actions=replay.actions[:-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try only every Nth setting")
    timings = {control: [] for control in LIMITS}
    chosen = list(samples(parser.parse_args().every))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        with serving(build_site(Path(folder) / "site")) as server:
            for control, replay in tqdm(chosen, leave=False, disable=None):
                timings[control].append(time_control(browser, server.url, replay, control))
            for control, replay in after_a_dial_change():
                seconds, stall, cpu = time_control(browser, server.url, replay, control)
                print(f"{control}, dial moved: {seconds:.2f} s, CPU {cpu:.2f} s, longest frame {stall:.2f} s")
    met = True
    for control, limit in LIMITS.items():
        seconds, stalls, cpu = zip(*timings[control], strict=True)
        print(
            f"{control}, {len(seconds)} settings: median {median(seconds):.2f} s, 95th percentile "
            f"{percentile(seconds, 0.95):.2f} s (limit {limit} s), of CPU {percentile(cpu, 0.95):.2f} s, "
            f"longest frame {max(stalls):.2f} s"
        )
        met &= percentile(seconds, 0.95) <= limit
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
