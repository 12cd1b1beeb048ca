"""Installs Climb Lab as a user would and tries it outside the checkout: python -m tests.benchmarks.install

It installs once from a wheel and once from this repository's git URL, which gives the last commit.
With the first it also follows the author's guide, from `climb new` to a page that is played to its end.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from climb.testing.driver import PATIENCE_SECONDS, RUNTIME, Driver, launch_chromium, new_context, serving
from tests.authors.guide import STEPS, check_page, is_trained

CHECKOUT = Path(__file__).parents[2]


def environment(folder):
    env = os.environ | {
        "CLIMB_HOME": str(folder / "saves"),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    env.pop("PYTHONPATH", None)
    return env


@contextmanager
def running(folder, *arguments):
    command, env = [folder / "venv/bin/climb", *arguments], environment(folder)
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def check_play(folder):
    with running(folder, "play", "--game", "deck", "--lang", "zh") as window:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not any((folder / "saves").glob("*")):
            assert window.poll() is None, "the window closed by itself"
            assert time.monotonic() < deadline, "the game never saved"
            time.sleep(0.2)
        time.sleep(2)
        window.terminate()  # SDL takes this for a click on the window's close button
        assert window.wait(PATIENCE_SECONDS) == 0


def check_build(folder):
    with running(folder, "build", "--runtime", RUNTIME) as build:
        assert build.wait() == 0
    assert (folder / "build/web/index.html").is_file()


def check_serve(folder):
    with (
        running(folder, "serve", "--port", "0", "--runtime", RUNTIME) as server,
        sync_playwright() as playwright,
    ):
        game = Driver(new_context(launch_chromium(playwright)), server.stdout.readline().strip())
        game.goto()
        assert game.click("pick 0")["actions"] == ["pick 0", "next"]
        game.assert_clean()


def check_new(folder):
    def run(program, *arguments):
        command = [folder / "venv/bin" / program, *arguments]
        return subprocess.check_output(command, cwd=here, env=environment(folder), encoding="utf-8")

    here = folder
    extra = {"train": ["--cache", folder / "runs"], "build": ["--runtime", RUNTIME]}
    for program, *arguments in STEPS:
        if program == "cd":
            here /= arguments[0]
        else:
            said = run(program, *arguments, *extra.get("".join(arguments[:1]), ()))
            print("$", program, *arguments, "\n" + said * (program != "pip"), flush=True)
    # As someone who has only the game's wheel.
    run("pip", "install", "--quiet", "--no-deps", "--force-reinstall", *here.glob("dist/*.whl"))
    shutil.rmtree(here)
    here = folder
    run("climb", "build", "--games", "trail", "--runtime", RUNTIME, "--out", "site")
    with serving(folder / "site") as server, sync_playwright() as playwright:
        game = Driver(new_context(launch_chromium(playwright)), server.url)
        game.goto()
        hints, review = check_page(game, run)
    assert is_trained(hints[0])
    print(f"{len(hints)} hints and the review are the command line's: {review['verdict']}")


def check(source, *further_steps):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        venv.create(folder / "venv", with_pip=True)
        install = ("install", "--quiet", "--no-compile", "--disable-pip-version-check")
        subprocess.run([folder / "venv/bin/pip", *install, f"climb-lab[web] @ {source}"], check=True)
        for step in (check_play, check_build, check_serve, *further_steps):
            step(folder)
            print(f"climb {step.__name__.removeprefix('check_')} works from {source}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as wheels:
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", wheels, CHECKOUT], check=True
        )
        check(next(Path(wheels).glob("*.whl")).as_uri(), check_new)
    # Older versions of pip refuse a named requirement whose URL has no host.
    check(CHECKOUT.as_uri().replace("file://", "git+file://localhost"))


if __name__ == "__main__":
    main()
