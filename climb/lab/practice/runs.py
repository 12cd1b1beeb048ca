"""A level from runs that are handed over, for the command and the API."""

from collections.abc import Sequence

from climb.core.errors import InputError
from climb.core.replay import Replay
from climb.core.session import restore
from climb.core.work import run_to_end
from climb.lab.practice.grading import grades_of
from climb.lab.practice.level import RECENT_RUNS, Level, estimate_level, table_of
from climb.lab.review.analysis import Review
from climb.registry import load_game
from climb.saves.active import ActiveRun
from climb.saves.practice import Result, result_of


def graded(replay: Replay) -> Result | None:
    game = load_game(replay.game, replay.rules)
    result = result_of(ActiveRun(restore(game, replay), "", marks=set(replay.marks)), 0)
    if result is None or result.helped:
        return None
    return result._replace(grades=grades_of(run_to_end(Review(game, replay, with_luck=False).analyse())))


def level_of(replays: Sequence[Replay]) -> Level:
    """The last runs count, and the very last gives the start options."""
    games = sorted({replay.game for replay in replays})
    if len(games) != 1:
        raise InputError(f"a level needs runs of one game, and these are of {' and '.join(games) or 'none'}")
    if table_of(games[0]) is None:
        raise InputError(f"{games[0]} has no table of levels yet; make it with: climb level --fit {games[0]}")
    results: list[Result] = []
    for replay in reversed(replays):
        if len(results) < RECENT_RUNS and (result := graded(replay)):
            results.insert(0, result)
    level = estimate_level(load_game(games[0]), results)
    if level is None:
        raise InputError(
            "none of the runs has a choice that mattered, made under the standard rules without help"
        )
    return level
