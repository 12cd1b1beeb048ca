"""Regenerates the docs' diagrams, charts and screenshots: `make docs`."""

import io
import json
import re
import tempfile
from itertools import product
from pathlib import Path

import grimp
import pygame
from PIL import Image
from playwright.sync_api import sync_playwright

from climb.core.session import Session
from climb.lab.agents import decide, make_agent
from climb.registry import load_game
from climb.saves.profile import Profile
from climb.saves.storage import MemoryStorage
from climb.saves.store import SaveStore
from climb.testing.driver import Driver, build_site, climb, launch_chromium, new_context, serving
from climb.ui.theme import LIGHT
from docs.merge_tables import write_merge_tables
from tests.browser.shot import take_step
from tests.classroom.chat import link, student
from tests.headless import Player

DOCS = Path(__file__).parent
IMAGES = DOCS / "images"
PARTS = ("cli", "bundle", "shell", "ui", "host", "bench", "review", "agents", "saves", "registry", "core")
GAP = 24


def import_diagram() -> str:
    graph = grimp.build_graph("climb", cache_dir=None)

    def part(module: str) -> str | None:
        names = module.split(".")
        if names[1:2] == ["games"]:
            return "views" if "view" in names else "rules" if {"game", "rules"} & set(names[3:]) else None
        return next((name for name in names[1:3] if name in PARTS), None)

    pairs = {
        (part(module), part(imported))
        for module in graph.modules
        for imported in graph.find_modules_directly_imported_by(module)
    }
    arrows = {(source, target) for source, target in pairs if source and target and source != target}
    names = {name for arrow in arrows for name in arrow}
    implied = {(a, c) for a, b, c in product(names, repeat=3) if (a, b) in arrows and (b, c) in arrows}
    lines = [f"    {source} --> {target}" for source, target in sorted(arrows - implied)]
    return "\n".join(["```mermaid", "flowchart LR", *lines, "```"])


def write_diagram() -> None:
    page = DOCS / "architecture.md"
    between_marks = re.compile(r"(?<=<!-- imports -->\n).*(?=<!-- /imports -->)", re.DOTALL)
    page.write_text(between_marks.sub(import_diagram() + "\n", page.read_text("utf-8")), "utf-8")


def write_charts() -> None:
    for figure in (IMAGES / "climb-map.svg", IMAGES / "climb-curves.svg", DOCS / "examples/sprint-map.svg"):
        figure.unlink(missing_ok=True)  # in a fresh clone, `solve` does not know them for its own
    climb("solve", "--svg", IMAGES / "climb-map.svg", "--curves", IMAGES / "climb-curves.svg")
    climb("solve", "--rules", DOCS / "examples/sprint.toml", "--svg", DOCS / "examples/sprint-map.svg")


def saves(game: str, seed: str, agent: str, ready, **params) -> dict[str, str]:
    """The storage of someone whose run an agent has played until `ready(data)`."""
    session = Session(load_game(game), seed, params)
    player = make_agent(agent, session.game)
    while session.legal and not ready(session.data):
        session.apply(decide(player, session))
    storage = MemoryStorage()
    profile = Profile(SaveStore(storage, print), load_game, lambda: 0, lambda: "docs")
    profile.save(profile.new_run(session))
    return storage.items


def deck_is_lively(data) -> bool:
    return data["floor"] >= 5 and len(data["enemies"]) >= 2 and len(data["hand"]) == 5 and data["turn"] == 2


def merge_is_lively(data) -> bool:
    return data["round"] == 2 and data["stage"] == "play" and data["output"] and data["last"]["chain"] > 1


def game_scenes():
    """The address of each picture, what is stored before it opens, and the steps to take."""
    yield (
        "game=climb",
        saves("climb", "docs", "optimal", lambda data: data["round"] == 8, slope=1.8),
        ["hover:pick 1"],
    )
    yield "game=deck", saves("deck", "docs", "heuristic", deck_is_lively), []
    yield "game=merge", saves("merge", "docs", "heuristic", merge_is_lively), []
    yield "game=risk&seed=docs", {}, ["~out", "wait:5300"]


def lab_scenes():
    yield "seed=a&slope=2", {}, ["pick 0"] * 6 + ["review"]
    yield "game=deck", saves("deck", "docs", "heuristic", deck_is_lively), ["hint"]
    yield "game=deck", {}, ["menu", "design", "example:hail", "open:cards", "open:cards.hail"]
    links = "\n".join(link(student(number)) for number in range(24))
    yield "class", {"climb.class": json.dumps({"format": 2, "texts": [["chat", links]]})}, []


def write_animation() -> None:
    player = Player("game=deck&rules=2&seed=docs", size=(312, 640))
    coach, frames = make_agent("coach", player.table.game), []
    while len(frames) < 110:
        if not player.app.motion.effects_running:
            player.table.act(decide(coach, player.table.session))
        player.frame(ms=80)
        frames.append(
            Image.frombytes("RGB", player.picture().get_size(), pygame.image.tobytes(player.picture(), "RGB"))
        )
    frames[0].save(
        IMAGES / "play.gif", save_all=True, append_images=frames[1:], duration=80, loop=0, optimize=True
    )


def photograph(browser, url: str, query: str, stored: dict[str, str], steps: list[str]) -> pygame.Surface:
    with new_context(browser, size=(390, 780), ratio=1.25) as context:
        context.add_init_script(f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})")
        driver = Driver(context, url)
        driver.goto(query)
        for step in steps:
            take_step(driver, step)
        return pygame.image.load(io.BytesIO(driver.page.screenshot()))


def write_row(pictures: list[pygame.Surface], file: Path) -> None:
    width, height = pictures[0].get_size()
    row = pygame.Surface((GAP + (width + GAP) * len(pictures), height + 2 * GAP))
    row.fill(LIGHT.line)
    for index, picture in enumerate(pictures):
        row.blit(picture, (GAP + index * (width + GAP), GAP))
    pygame.image.save(row, file)


def write_screenshots() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for name, scenes in (("games", game_scenes()), ("lab", lab_scenes())):
            write_row([photograph(browser, server.url, *scene) for scene in scenes], IMAGES / f"{name}.png")


if __name__ == "__main__":
    for write in (write_diagram, write_merge_tables, write_charts, write_screenshots, write_animation):
        print(write.__name__.replace("_", " "))
        write()
