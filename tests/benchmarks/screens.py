"""Every screen that the soak must visit, as `GAME/SCREEN` or `GAME/play/PHASE`, and how to get there."""

import pkgutil
from importlib import import_module
from itertools import product, zip_longest

import climb.games
import climb.shell.screens
from climb import api
from climb.core.session import trace
from climb.registry import specs
from climb.ui.context import Screen

PHASE_FIELDS = {"climb": "phase", "deck": "phase", "merge": "stage", "risk": "scenario"}
"""The field of the mirror's `data` by which each game chooses what to show in play."""

_SETUPS = {"risk": [{"scenario": "expedition"}, {"scenario": "workshop"}]}
_AGENTS = ["heuristic"] * 6 + ["random"] * 30


def tour():
    """By screen, a replay's code and the controls to click after opening it. The games take turns."""
    columns = [_ways_in(game).items() for game in specs()]
    ways = dict(entry for row in zip_longest(*columns) for entry in row if entry)
    code, to_the_end = ways["climb/end"]
    return ways | {"climb/review": (code, [*to_the_end, "review"]), "deck/notes": _way_to_long_notes()}


def _ways_in(game):
    """To each phase that agents come to, and to the end screen."""
    ways = {}
    for params, (seed, agent) in product(_SETUPS.get(game, [{}]), enumerate(_AGENTS)):
        run = api.play(api.new_run(game, f"soak{seed}", params), agent)
        for session in trace(run.game, run.replay()):
            name = f"{game}/play/{session.data[PHASE_FIELDS[game]]}"
            if session.legal and name not in ways:
                ways[name] = (session.replay().to_code(), ["takeover"])
    ways[f"{game}/end"] = (run.replay().to_code(), ["step:back", "takeover", run.actions[-1]])
    return ways


def _way_to_long_notes():
    """On this rare seed the relics take more words, in English, than a pop-up holds."""
    run = api.play(api.new_run(api.load_game("deck", 1), "soak2005"), "heuristic")
    return run.replay().to_code(), ["step:back", "takeover", "relics"]


def pages():
    """Each named subclass of `Screen` but the crash screen. One of the shell's is `*/SCREEN`."""
    for package in (climb.shell.screens, climb.games):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    found, classes = set(), [Screen]
    for screen in classes:
        classes += screen.__subclasses__()
        _, layer, owner = screen.__module__.split(".")[:3]
        if isinstance(vars(screen).get("name"), str) and screen.name != "crash":
            found.add(f"{owner if layer == 'games' else '*'}/{screen.name}")
    return found
