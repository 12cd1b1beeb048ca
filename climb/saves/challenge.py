"""A challenge: the run that a friend played, from the settings of their first move."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import Replay, is_dial, is_move
from climb.core.session import Session, restore
from climb.saves.records import Record, SavedRun
from climb.saves.resuming import is_counted_daily


class DialChange(NamedTuple):
    move: int
    """The first move that it applied to, counted from 1."""
    name: str
    value: str


def starting_position(game: Game[Any], replay: Replay) -> Session[Any]:
    """The run just before its first move."""
    return restore(game, replay._replace(actions=tuple(takewhile(is_dial, replay.actions)), digest=None))


def with_starting_dials(game: Game[Any], replay: Replay) -> Replay:
    """The same run, with the dials that were moved before the first move as its params."""
    start = starting_position(game, replay)
    if Session(game, replay.seed, start.params).digest != start.digest:
        return replay  # in this game, starting at a value is not the same as moving to it
    return replay._replace(params=start.params, actions=replay.actions[len(start.actions) :])


def dial_changes(game: Game[Any], replay: Replay) -> Iterator[DialChange]:
    """Those after the first move. A slider's drag counts once, and only if a move followed."""
    params = starting_position(game, replay).params
    played = {dial.name: dial.format(params[dial.name]) for dial in game.dials}
    now, moves = dict(played), 0
    for action in restore(game, replay).actions:
        if is_dial(action):
            _, name, now[name] = action.split()
        elif is_move(action):
            moves += 1
            yield from (DialChange(moves, name, now[name]) for name in now if now[name] != played[name])
            played = dict(now)


def first_try(game: Game[Any], challenge: Replay, runs: Mapping[str, SavedRun], record: Record) -> str | None:
    """The name of the player's own first try at the challenge's run, finished or not."""
    params, code, tries = starting_position(game, challenge).params, challenge.to_code(), {}
    for name, run in runs.items():
        replay = run.replay
        is_own_link = replay == challenge._replace(marks=(), name="", lesson="") and not run.daily
        is_try = run.rival == code or not (run.status == "ready" or "retried" in run.marks or is_own_link)
        with suppress(Refusal):  # a damaged save
            is_same = (replay.rules, replay.seed) == (challenge.rules, challenge.seed)
            if is_try and is_same and starting_position(game, replay).params == params:
                tries[name] = (
                    not is_counted_daily(run, record),
                    run.status != "over",
                    run.rival is None,
                    run.saved,
                )
    return min(tries, key=tries.__getitem__, default=None)
