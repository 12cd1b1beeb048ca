"""Times a coach's hints and reviews through the page, the command and the API.

python -m tests.benchmarks.coach GAME... [--players NAME...] [--hints N]

The short run is `greedy`'s at the hardest dial. The long ones go as far as the main goal: the coach's, and
`heuristic`'s at the easiest dial, which may leave moves in doubt for a deep review.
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
from climb.core.work import run_to_end
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.analysis import Review
from climb.lab.review.deep import doubtful
from climb.locales import Catalogue
from climb.testing.driver import Driver, build_site, climb, launch_chromium, new_context, serving

DIAL_ENDS = {"greedy": -1, "coach": None, "heuristic": 0}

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
THOUGHT = "(done) => __atomGame.review.decisions.filter((each) => each.rollouts).length > done"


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


def think_harder(driver, run, count=3):
    """The seconds for each of the costliest doubtful decisions that the board shows without a puzzle."""
    stretch = run_to_end(Review(run.game, run.replay()).analyse()).stretches[0]
    wanted = {each.index for each in [d for d in doubtful(stretch) if not (d.is_error or d.begun)][:count]}
    driver.reveal("board")
    driver.tap("board")
    mirror = driver.press("Home")
    for done, index in enumerate(sorted(wanted)):
        while len(mirror["actions"]) < index:
            mirror = driver.press("ArrowRight")
        driver.tap("deeper", wait=False)
        started = time.perf_counter()
        driver.page.wait_for_function(THOUGHT, arg=done, polling=100, timeout=0)
        yield time.perf_counter() - started
        mirror = driver.settle()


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
    print("  Think harder, page:", ", ".join(f"{s:.1f} s" for s in think_harder(driver, run)) or "no doubt")
    for name, flags in (("review", []), ("deep review", ["--deep"])):
        command = seconds(climb, "review", replay.to_code(), *flags)
        print(
            f"  {name}: command {command:.1f} s, API {seconds(api.review, run, bool(flags)):.1f} s",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="+")
    parser.add_argument("--players", nargs="+", choices=DIAL_ENDS, default=DIAL_ENDS)
    parser.add_argument("--hints", type=int, default=8, help="in each run")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for game in map(api.load_game, args.games):
            for player in args.players:
                end = DIAL_ENDS[player]
                params = {dial.name: dial.values[end] for dial in game.dials[:1] if end is not None}
                run, choices = played(game, player, params)
                print(f"{game.id}, {player}'s run of {len(choices)} choices")
                with new_context(browser, ratio=2, touch=True) as context:
                    measure(Driver(context, server.url), run, choices, args.hints)


if __name__ == "__main__":
    main()
