"""Times the verdicts on 3 new Deck cards and on 18, in the page, the command and the API.

python -m tests.benchmarks.designer
"""

import re
import tempfile
import time
import tomllib
from pathlib import Path

from playwright.sync_api import sync_playwright

from climb import api
from climb.lab.balance.verdicts import FAIR, STRONG, UNCLEAR, WEAK
from climb.testing.driver import Driver, build_site, climb, launch_chromium, new_context, serving
from tests.balance.test_engine import PLANTS
from tests.benchmarks.coach import seconds


def design_file(folder, copies):
    """Each copy of the three planted cards has other numbers."""
    head, cards = PLANTS.read_text().split("\n", 1)
    for number in range(1, copies):
        copy = re.sub(r"\[cards\.(\w+)", rf"[cards.\1_{number}", PLANTS.read_text().split("\n", 1)[1])
        cards += re.sub(r"(damage|draw) = (\d+)", lambda m, n=number: f"{m[1]} = {int(m[2]) + n % 5}", copy)
    file = folder / f"{copies}.toml"
    file.write_text(f"{head}\n{cards}")
    return file


def in_page(driver, file):
    """Until the first verdict on a card, and until the third."""
    driver.goto({"game": "deck"})
    driver.tap("menu")
    driver.tap("design")
    with driver.page.expect_file_chooser() as chooser:
        driver.tap("design:open")
    chooser.value.set_files(file)
    driver.wait_for(lambda mirror: mirror["screen"] == "draft" and not mirror["busy"])
    driver.tap("design:test", wait=False)
    started = time.perf_counter()
    for count in (1, 3):
        while sum(map(driver.mirror["text"].count, (STRONG, FAIR, WEAK, UNCLEAR))) < count:
            driver.page.wait_for_timeout(200)
        yield time.perf_counter() - started


def main():
    with (
        tempfile.TemporaryDirectory() as name,
        serving(build_site(Path(name, "site"))) as server,
        sync_playwright() as playwright,
    ):
        browser, folder = launch_chromium(playwright), Path(name)
        for copies in (1, 6):  # a design may add 20 cards
            file = design_file(folder, copies)
            with new_context(browser, ratio=2, touch=True) as context:
                first, third = in_page(Driver(context, server.url), file)
            print(f"{3 * copies} cards. Page: first verdict {first:.1f} s, third {third:.1f} s", flush=True)
            command = ("balance", "--rules", file, "--out", folder / str(copies))
            quick = seconds(climb, *command, "--quick")
            print(f"  command: verdicts {quick:.1f} s, all the rest {seconds(climb, *command):.1f} s more")
            params = {"design": {"cards": tomllib.loads(file.read_text())["cards"]}}
            started = time.perf_counter()
            api.balance("deck", params, quick=True, quiet=True)
            print(f"  API: verdicts {time.perf_counter() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()
