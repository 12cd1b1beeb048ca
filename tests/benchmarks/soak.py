"""Drives the real site with random input on an uncapped clock, and watches its stack and memory.

python -m tests.benchmarks.soak [--frames 800000] [--inputs 10000] [--seed 1]
"""

import argparse
import fnmatch
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from climb.testing.driver import CATCH_PYODIDE, Driver, build_site, launch_chromium, new_context, serving
from tests.benchmarks.screens import PHASE_FIELDS, pages, tour

SCRIPT = f"{CATCH_PYODIDE}\n{{\n{Path(__file__).with_suffix('.js').read_text()}\n}}"
SAMPLES = 10
JS_HEAP_SLACK_MB = 1.5

# The loop is kept from sleeping, so that every frame counted is one that it really awaited.
COUNT_FRAMES = """
from climb.shell.loop import Loop
frames, original = 0, Loop.frame
def counted(loop, events):
    global frames
    frames += 1
    original(loop, events)
Loop.frame, Loop.sleep = counted, 0
"""


class Sample(NamedTuple):
    frames: int
    stack: int
    wasm_mb: float
    reached_mb: float
    """The allocator's highest address. The memory grows by a fifth when that passes its end."""
    js_mb: float


def sample(game):
    frames = game.python("frames")
    stack, memory, reached = game.page.evaluate(
        "[pyodide._module.stackSave(), pyodide._module.HEAPU8.length, pyodide._module._sbrk(0)]"
    )
    game.devtools.send("HeapProfiler.collectGarbage")
    js = game.devtools.send("Runtime.getHeapUsage")["usedSize"]
    return Sample(frames, stack, memory / 1e6, reached / 1e6, js / 1e6)


def soak(game, frames, inputs, seed, visits, report=lambda sample: None):
    """`game` was opened with `init=SCRIPT`. Returns the samples and the screens that were seen."""
    game.python(COUNT_FRAMES)
    game.page.evaluate("(setup) => soak.begin(...setup)", [seed, list(visits), PHASE_FIELDS])
    samples, screens = [], set()
    for _ in range(SAMPLES):
        batch = [inputs // SAMPLES, frames // inputs]
        screens.update(game.page.evaluate("(batch) => soak.run(...batch)", batch))
        game.assert_clean()
        samples.append(sample(game))
        report(samples[-1])
    return samples, screens


def growth(samples):
    """What grew after the warm-up, which is the first half."""
    warm, last = samples[SAMPLES // 2 - 1], samples[-1]
    grew = {
        "stack": any(sample.stack != samples[0].stack for sample in samples),
        "wasm memory": last.wasm_mb > warm.wasm_mb,
        "JS heap": last.js_mb > warm.js_mb + JS_HEAP_SLACK_MB,
    }
    return [name for name in grew if grew[name]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=800_000)
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    ways = tour()

    def report(sample):
        print("{:>8,} {:>14,} {:>8.1f} {:>11.1f} {:>11.2f}".format(*sample), flush=True)

    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        game = Driver(new_context(launch_chromium(playwright)), server.url)
        game.context.add_init_script(SCRIPT)
        game.goto("seed=soak")
        print("  frames  stack pointer  wasm MB  reached MB  JS heap MB")
        samples, screens = soak(game, args.frames, args.inputs, args.seed, ways.values(), report)
    print(f"{len(screens)} screens:", ", ".join(sorted(screens)))
    if missed := [name for name in {*ways, *pages()} if not fnmatch.filter(screens, name)]:
        raise SystemExit(f"Never visited: {', '.join(sorted(missed))}")
    if grown := growth(samples):
        raise SystemExit(f"Still growing after the warm-up: {', '.join(grown)}")
    print("No error on any screen, and flat after the warm-up.")


if __name__ == "__main__":
    main()
