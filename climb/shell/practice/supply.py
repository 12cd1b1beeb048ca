"""Gets a puzzle ready to be shown: its position, and the coach's ratings that give the reason."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from climb.core.advisor import Rating
from climb.core.days import day_number
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.timeline import Timeline
from climb.core.work import Work
from climb.lab.agents import packs_needed
from climb.lab.agents.advisors import advisor_of
from climb.lab.practice.mining import mine
from climb.lab.practice.puzzles import Puzzle, of_the_day, stock
from climb.lab.practice.stream import next_puzzle
from climb.lab.review.analysis import rate
from climb.registry import load_game
from climb.saves.active import today
from climb.shell.app import App
from climb.ui.jobs import Load

_MOST_RUNS = 40


class Posed(NamedTuple):
    puzzle: Puzzle
    timeline: Timeline[Any]
    ratings: Sequence[Rating]


def prepared(puzzle: Puzzle) -> Work[Posed]:
    game = load_game(puzzle.replay.game, puzzle.replay.rules)
    timeline = Timeline(game, puzzle.replay)
    yield from timeline.build()
    session = timeline.at(len(puzzle.replay.actions))
    yield Load(*packs_needed(game, session.state))
    return Posed(puzzle, timeline, (yield from rate(advisor_of(game), session)))


def _mined(game: Game[Any], name: str) -> Work[Puzzle]:
    """For a game that has no stock."""
    for number in range(_MOST_RUNS):
        if found := (yield from mine(game, f"puzzle {name} {number}", deep=True)):
            return found[0]
        yield number / _MOST_RUNS
    raise Refusal("practice.none_found")


def todays(game: str) -> Work[Posed]:
    yield Load(f"puzzles.{game}")
    if puzzles := stock(game):
        return (yield from prepared(of_the_day(puzzles, day_number(today()))))
    return (yield from prepared((yield from _mined(load_game(game), today()))))


def following(app: App, game: str, theme: str, seen: Collection[str]) -> Work[Posed]:
    """The next of the stream, leaving out those `seen` in this sitting."""
    yield Load(f"puzzles.{game}")
    now = app.profile.clock()
    puzzle = next_puzzle(app.profile.practice(game).load(), stock(game), now, theme, seen)
    return (yield from prepared(puzzle or (yield from _mined(load_game(game), f"{now} {len(seen)}"))))
