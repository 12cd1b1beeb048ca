"""Times a coach's hints and reviews through the page, the command and the API.

python -m tests.benchmarks.coach GAME... [--hints N]

The long run is the coach's, as far as the main goal. The short one is `greedy`'s at the hardest dials.
"""

import argparse
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from climb import api
from climb.core.session import restore
from climb.lab.agents.advisors import advisor_of
from climb.locales import Catalogue
from climb.testing.driver import Driver, build_site, climb, launch_chromium, new_context, serving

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


def played(game, player, params):
    """The run as far as its main goal, and the places in it that had a choice."""
    run, advisor, choices = api.new_run(game, "timing", params), advisor_of(game), []
    agent = api.make_agent(player, game)
    while run.legal and not advisor.stretch(run.state):
        choices += [len(run.actions)] * (len(run.legal) > 1)
        run.apply(api.decide(agent, run))
    return run, choices


def seconds(call, *arguments):
    started = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - started


def open_replay(driver, replay):
    driver.page.evaluate("(code) => { location.hash = `replay=${code}` }", replay.to_code())
    driver.wait_for(lambda mirror: mirror["screen"] == "replay" and not mirror["busy"])


def time_tap(driver, control, field):
    point = driver.point(control)
    driver.page.evaluate(TIME_ANSWER, [field, Catalogue()("review.first_look")])
    driver.page.touchscreen.tap(*point)
    return driver.page.evaluate("timing")


def think_harder(driver):
    """Of the first doubtful decision, if one comes soon."""
    driver.reveal("board")
    driver.tap("board")
    driver.press("Home")
    for _ in range(60):
        if "deeper" in driver.press("ArrowRight")["targets"]:
            driver.tap("deeper", wait=False)
            done = lambda mirror: any(each["rollouts"] for each in mirror["review"]["decisions"])  # noqa: E731
            return f"{seconds(driver.wait_for, done):.1f} s"
    return "nothing to time"


def measure(driver, run, choices, count):
    replay, hints = run.replay(), {"page": [], "API": []}
    driver.goto({"game": run.game.id})
    for place in random.Random(1).sample(choices, min(count, len(choices))):
        position = replay._replace(actions=replay.actions[:place], digest=None)
        open_replay(driver, position)
        driver.tap("takeover")
        hints["page"].append(time_tap(driver, "hint", "advice")[1])
        driver.settle()
        driver.tap("hint")
        hints["API"].append(seconds(api.advise, restore(run.game, position)))
    for name, times in hints.items():
        print(f"  hint, {name}: median {median(times):.3f} s, most {max(times):.3f} s")
    open_replay(driver, replay)
    curve, final, stall = time_tap(driver, "review", "review")
    driver.settle()
    print(f"  review, page: curve {curve:.1f} s, final {final:.1f} s, longest frame {stall:.2f} s")
    print(f"  Think harder, page: {think_harder(driver)}")
    for name, flags in (("review", []), ("deep review", ["--deep"])):
        command = seconds(climb, "review", replay.to_code(), *flags)
        print(
            f"  {name}: command {command:.1f} s, API {seconds(api.review, run, bool(flags)):.1f} s",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="+")
    parser.add_argument("--hints", type=int, default=8, help="in each run")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for game in map(api.load_game, args.games):
            hardest = {dial.name: dial.values[-1] for dial in game.dials[:1]}
            for player, params in (("greedy", hardest), ("coach", {})):
                run, choices = played(game, player, params)
                print(f"{game.id}, {player}'s run of {len(choices)} choices")
                with new_context(browser, ratio=2, touch=True) as context:
                    measure(Driver(context, server.url), run, choices, args.hints)


if __name__ == "__main__":
    main()
