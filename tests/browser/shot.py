"""Builds the site, plays some steps and takes screenshots.

    python -m tests.browser.shot "seed=1" a.png "pick 0" key:Enter wait:300 "~pick 1" b.png --size 360x640

A step is a file to save (`NAME.png`), `key:KEY`, `wait:MILLISECONDS`, `hover:ID`, `size:WxH`, `mirror` to
print it, or the id of a target to click. After `~` a key or click does not wait for the game to be still.
"""

import argparse
import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from climb.testing.driver import PHONE, Driver, build_site, launch_chromium, new_context, serving


def parse_size(text):
    width, height = map(int, text.split("x"))
    return width, height


def take_step(driver, step):
    wait = not step.startswith("~")
    step = step.removeprefix("~")
    kind, _, value = step.partition(":")
    if step.endswith(".png"):
        driver.screenshot(step)
    elif step == "mirror":
        print(json.dumps(driver.mirror, ensure_ascii=False))
    elif kind == "key":
        driver.press(value, wait=wait)
    elif kind == "wait":
        driver.page.wait_for_timeout(int(value))
    elif kind == "hover":
        driver.hover(value, wait=wait)
    elif kind == "size":
        driver.page.set_viewport_size(dict(zip(("width", "height"), parse_size(value), strict=True)))
        driver.frames(4)
    else:
        driver.click(step, wait=wait)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("query", help="such as game=deck&lang=zh")
    parser.add_argument("steps", nargs="+")
    parser.add_argument("--size", type=parse_size, default=PHONE, metavar="WxH")
    parser.add_argument("--ratio", type=float, default=2)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--touch", action="store_true")
    args = parser.parse_intermixed_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        context = new_context(launch_chromium(playwright), args.size, args.ratio, args.touch, args.dark)
        driver = Driver(context, server.url)
        driver.goto(args.query)
        for step in args.steps:
            take_step(driver, step)
        print("targets:", ", ".join(driver.targets))
        driver.assert_clean()


if __name__ == "__main__":
    main()
