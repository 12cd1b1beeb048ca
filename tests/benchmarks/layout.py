"""The layout check on every phase and page, from phone to laptop size, in both languages and themes.

python -m tests.benchmarks.layout
"""

from itertools import product

from climb import api
from climb.locales import LANGUAGES
from climb.registry import specs
from tests.benchmarks.screens import tour
from tests.headless import Player

SIZES = [(320, 568), (360, 780), (393, 727), (430, 932), (800, 600), (1024, 768), (1440, 800)]
PAGES = ["help", "back", "gallery", "back", "menu", "stats", "back", "runs", "back", "practice", "reveal"]


def visits():
    """A query, a fragment, and the controls to click."""
    for code, steps in tour().values():
        yield "", f"replay={code}", steps
    for game in specs():
        code = api.play(api.new_run(game, "a"), "greedy").replay().to_code()
        yield "", f"replay={code}", ["review", "board", "mistake", "step:forward"]
    for game in specs():
        yield f"game={game}&rules=newest&seed=a&", "", PAGES
        yield f"game={game}&rules=newest&seed=a&", "", ["menu", "design", "back", "class"]


def take(player, step):
    if step in player.mirror["legal"]:  # a move may take several taps
        player.look()
        player.table.act(step)
        player.settle()
    elif player.mirror["screen"] != "end":  # without motion, a last move with no rival makes itself
        player.click(step)


def main():
    checked, faults = 0, []
    for (query, fragment, steps), size, lang, dark in product(visits(), SIZES, LANGUAGES, (False, True)):
        player = Player(f"{query}lang={lang}", fragment=fragment, size=size, dark=dark, reduced_motion=True)
        for step in [None, *steps]:
            if step:
                take(player, step)
            checked += 1
            try:
                player.check_layout()
            except AssertionError as fault:
                faults.append(fault)
                print(player.mirror["game"], size, lang, "dark" * dark, fault, flush=True)
    print(f"{checked} screens, {len(faults)} with a fault")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
