"""Times a class of 30 runs and one of 300, in the page and the command.

python -m tests.benchmarks.classroom [GAME]...

The students play one seed as `heuristic` does, but for a third of their moves, which are random.
"""

import argparse
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from climb import api
from climb.lab.agents.advisors import advisor_of
from climb.registry import specs
from climb.testing.driver import Driver, build_site, climb, launch_chromium, new_context, serving
from tests.benchmarks.coach import seconds
from tests.classroom.chat import link

SIZES = (30, 300)


def student(game, number):
    run, luck = api.new_run(game, "class"), api.Chance(number).stream("moves")
    while run.legal and not advisor_of(run.game).stretch(run.state):
        run.apply(luck.choice(run.legal) if luck.happens(1, 3) else api.decide("heuristic", run))
    return link(run.replay()._replace(name=f"Student {number}"))


def in_page(driver, links):
    """Until the runs are listed, and graded. A large class's mirror is too costly to read often."""
    driver.goto("class")
    driver.type_into("class:paste", "\n".join(links))
    driver.tap("class:add", wait=False)
    started = time.perf_counter()
    for condition in ("__atomGame.class.runs.length", "!__atomGame.busy"):
        driver.page.wait_for_function(condition, polling=max(100, 3 * len(links)), timeout=0)
        yield time.perf_counter() - started
    assert len(driver.mirror["class"]["runs"]) == len(links)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for game in parser.parse_args().games or specs():
            links = [student(game, number) for number in range(max(SIZES))]
            for size in SIZES:
                with new_context(browser, ratio=2, touch=True) as context:
                    listed, graded = in_page(Driver(context, server.url), links[:size])
                chat = Path(folder, "chat.txt")
                chat.write_text("\n".join(links[:size]))
                print(
                    f"{game}, {size} runs. Page: listed {listed:.1f} s, graded {graded:.1f} s. "
                    f"Command: {seconds(climb, 'class', chat):.1f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
