"""Mines a game's stock of puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from tqdm import tqdm

from climb.core.session import restore
from climb.core.work import run_to_end
from climb.lab.practice.mining import mine, rated
from climb.lab.practice.puzzles import Puzzle
from climb.registry import load_game

_BATCH, _RUNS_FOR_EACH = 24, 12
_MOST_OF_A_THEME = 0.75
_DEEP_SHARE = 0.06
"""Rollouts are slow, so they wait unless there are fewer such puzzles than this."""


def _mine(job: tuple[str, int, bool, dict[str, float]]) -> list[Puzzle]:
    return run_to_end(mine(load_game(job[0]), f"puzzle {job[1]}", *job[2:]))


def _rated(puzzle: Puzzle) -> Puzzle:
    return run_to_end(rated(puzzle, restore(load_game(puzzle.replay.game), puzzle.replay)))


def mine_stock(game: str, size: int, spread: Callable[..., Iterator[Any]]) -> list[Puzzle]:
    """It gives fewer if the game has too few clear decisions. `spread` is a `map`."""
    found: dict[str, Puzzle] = {}
    themes: Counter[str] = Counter()
    numbers = iter(range(_RUNS_FOR_EACH * size))
    with tqdm(total=size, desc="puzzles", leave=False, delay=1, disable=None) as progress:
        while len(found) < size and (batch := list(islice(numbers, _BATCH))):
            shares = {theme: count / size for theme, count in themes.items()}
            is_short = sum(not puzzle.exact for puzzle in found.values()) < _DEEP_SHARE * size
            jobs = [(game, number, is_short and number % 2 == 0, shares) for number in batch]
            for puzzles in spread(_mine, jobs):
                for puzzle in puzzles:
                    if (
                        len(found) < size
                        and themes[puzzle.theme] < _MOST_OF_A_THEME * size
                        and puzzle.id not in found
                    ):
                        found[puzzle.id] = puzzle
                        themes[puzzle.theme] += 1
                        progress.update()
    return list(spread(_rated, found.values()))
