"""Times a fitted coach's hints and reviews in Chromium.

python -m tests.benchmarks.coach GAME [--rules-version N] [--runs N] [--hints N]
"""

import argparse
import random
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from climb import api
from climb.lab.agents.advisors import advisor_of
from climb.locales import Catalogue
from climb.testing.driver import Driver, build_site, launch_chromium, new_context, serving
from tests.benchmarks.speed import percentile

# From the release of the finger: until a curve shows, until the answer, and the longest wait for a frame.
TIME_ANSWER = """([field, firstLook]) => {
    window.timing = new Promise((resolve) => addEventListener("pointerup", async ({ timeStamp }) => {
        let [last, stall, curve] = [timeStamp, 0, null];
        do {
            await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
            stall = Math.max(stall, performance.now() - last);
            last = performance.now();
            if (!curve && __atomGame.text.includes(firstLook)) curve = last;
        } while (!__atomGame[field]);
        resolve([(curve ?? last) - timeStamp, last - timeStamp, stall].map((ms) => ms / 1000));
    }, { once: true, capture: true }));
}"""


def main_goal(game, seed):
    """The coach's run as far as its main goal, and the places in it that had a choice."""
    run, advisor, choices = api.new_run(game, seed), advisor_of(game), []
    agent = api.make_agent("coach", game)
    while run.legal and not advisor.stretch(run.state):
        choices += [len(run.actions)] * (len(run.legal) > 1)
        run.apply(api.decide(agent, run))
    return run.replay(), choices


def open_replay(driver, replay):
    driver.page.evaluate("(code) => { location.hash = `replay=${code}` }", replay.to_code())
    driver.wait_for(lambda mirror: mirror["screen"] == "replay" and not mirror["busy"])


def time_tap(driver, control, field):
    point = driver.point(control)
    driver.page.evaluate(TIME_ANSWER, [field, Catalogue()("review.first_look")])
    driver.page.touchscreen.tap(*point)
    return driver.page.evaluate("timing")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game")
    parser.add_argument("--rules-version", type=int, help="by default the newest")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--hints", type=int, default=10, help="in each run")
    args = parser.parse_args()
    game, hints = api.load_game(args.game, args.rules_version), []
    runs = [main_goal(game, f"timing-{number}") for number in range(args.runs)]
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        driver = Driver(new_context(launch_chromium(playwright), ratio=2, touch=True), server.url)
        driver.goto({"game": game.id})
        for replay, choices in runs:
            for place in random.Random(1).sample(choices, args.hints):
                open_replay(driver, replay._replace(actions=replay.actions[:place], digest=None))
                driver.tap("takeover")
                hints.append(time_tap(driver, "hint", "advice")[1])
                driver.settle()
                driver.tap("hint")
            open_replay(driver, replay)
            curve, final, stall = time_tap(driver, "review", "review")
            times = f"curve {curve:.1f} s, final {final:.1f} s, longest frame {stall:.2f} s"
            print(f"review of {len(choices)} choices: {times}", flush=True)
            driver.settle()
            driver.tap("back")
            driver.tap("back")
    print(f"{len(hints)} hints: median {median(hints):.2f} s, 95% {percentile(hints, 0.95):.2f} s")


if __name__ == "__main__":
    main()
