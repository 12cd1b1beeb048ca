"""Finds how a move is made by finger, mouse or keys, from the controls alone, so that any layout will do."""

from functools import cache
from urllib.parse import urlencode

from climb.api import load_game
from climb.host.inputs import Focus, Key, Pointer
from tests.corpus import runs
from tests.headless import Player

SMALL = (130, 240)
"""Few pixels make quick frames. The layout is the same as on a phone."""
_LETTERS = {"end": "e", "skip": "s", "rest": "r", "leave": "l", "reroll": "r", "work": "w", "repay": "r"}
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def player_at(game, seed, params, actions, **options):
    """The program, at rest after these actions under version 1."""
    link = {name: ",".join(value) if isinstance(value, list) else value for name, value in params.items()}
    player = Player(urlencode({"game": game, "rules": 1, "seed": seed, **link}), **{"size": SMALL} | options)
    for action in actions:
        assert player.table.act(action)
    player.app.motion.finish()
    player.frame()
    if "wait 30" not in player.table.session.legal:
        player.settle()
    return player


def _stage(session):
    data = session.data
    return "over" if session.outcome else data.get("phase" if "stage" not in data else "stage")


@cache
def changes(game):
    """The shortest recorded way to each kind of move that brings something new, by the name of the kind."""
    found, rules = {}, load_game(game, 1)
    for run in runs.read(rules):
        if "design" in run.params:
            continue
        positions = runs.positions(rules, run.seed, run.params, run.actions)
        before = _stage(next(positions))
        for count, (action, session) in enumerate(zip(run.actions[:150], positions, strict=False)):
            verb, after = action.split()[0], _stage(session)
            if verb == "set":
                break
            name = "-".join(filter(None, (game, before, verb, after)))
            is_new = before != after or verb not in ("play", "slide", "signal", "out", "home", "bank")
            automatic = verb == "wait" or before == "resolve"
            if is_new and not automatic and count < len(found.get(name, (0, 0, run.actions))[2]):
                found[name] = (run.seed, run.params, run.actions[: count + 1])
            before = after
    return found


@cache
def shortest_run(game):
    """The seed, the options and the actions of a recorded run that is soon over."""
    rules = load_game(game, 1)
    for run in sorted(runs.read(rules), key=lambda run: len(run.actions)):
        if "design" not in run.params and not any(action.startswith("set ") for action in run.actions):
            *_, session = runs.positions(rules, run.seed, run.params, run.actions)
            if session.outcome:
                return run.seed, run.params, run.actions
    raise AssertionError("no run in the corpus is finished")


def press_at(player, target_id, touch):
    point = player.point(target_id)
    return [Pointer("down", *point, touch), Pointer("up", *point, touch)]


def swipe(direction, start=(0.5, 0.5)):
    (x, y), (dx, dy) = start, _ARROWS[direction]
    path = [(x + dx * step, y + dy * step) for step in (0, 0.05, 0.1, 0.15, 0.15)]
    return [Pointer(kind, *at, True) for kind, at in zip(("down", *["move"] * 3, "up"), path, strict=True)]


def _next_control(player, action):
    """The move's own control, or one that leads to it, such as the card that is then aimed."""
    verb, *rest = action.split()
    first = rest[0] if rest else ""
    leads = (action, f"{verb} {first}", f"card:{first}", f"offer:{first}", "removal")
    return next((name for name in leads if name in player.ids), None)


def _gesture(player, action, means, attempt):
    verb, *rest = action.split()
    if verb == "slide":
        return swipe(rest[0]) if means in ("finger", "mouse") else [Key(rest[0])]
    if means == "shortcut":
        numbers = [str(int(word) + 1) for word in rest]
        name = numbers[min(attempt, len(numbers) - 1)] if numbers else _LETTERS.get(verb)
        if verb not in ("upgrade", "remove", "borrow") and name and len(name) == 1:
            return [Key(name)]
    control = _next_control(player, action)
    assert control, f"nothing leads to {action} among {player.ids}"
    if means in ("finger", "mouse"):
        return press_at(player, control, touch=means == "finger")
    player.frame(Focus(control))
    return [Key("enter")]


def make(player, action, means):
    """Make the move by `finger`, `mouse`, `enter` or `shortcut`. Returns the last gesture, which made it."""
    made = len(player.table.session.actions)
    for attempt in range(4):
        player.look()
        gesture = _gesture(player, action, means if attempt < 2 or means != "shortcut" else "enter", attempt)
        player.frame(*gesture)
        if len(player.table.session.actions) > made:
            assert player.table.session.actions[made] == action
            return gesture
        player.settle()
    raise AssertionError(f"{action} could not be made by {means}")
