"""Elo ratings of puzzles and players."""

from collections.abc import Iterable, Mapping
from math import fsum

from climb.lab.agents.model import logistic
from climb.saves.practice import Try

FIRST_RATING = 1200
_LOWEST, _HIGHEST = 400.0, 2400.0
_POINTS_PER_LOG_ODDS = 173.7
_FIRST_STEP, _LAST_STEP, _SETTLING = 160, 32, 12
"""A new player's rating moves fast, and slows down over so many puzzles."""


def expected(rating: float, opponent: float) -> float:
    return logistic((rating - opponent) / _POINTS_PER_LOG_ODDS)


def performance(scores: Mapping[int, float]) -> float:
    """The rating at which these scores, by the opponent's rating, add up to what is expected."""
    low, high = _LOWEST, _HIGHEST
    while high - low > 1:
        middle = (low + high) / 2
        is_higher = fsum(score - expected(middle, other) for other, score in scores.items()) > 0
        low, high = (middle, high) if is_higher else (low, middle)
    return low


def rating_history(tries: Iterable[Try]) -> list[int]:
    """The player's, at the start and after each rated try. Only the first try at a puzzle is rated."""
    history, met = [float(FIRST_RATING)], set[str]()
    for each in tries:
        if each.rating is not None and each.puzzle not in met:
            step = max(_LAST_STEP, _FIRST_STEP - (_FIRST_STEP - _LAST_STEP) * len(met) / _SETTLING)
            history.append(history[-1] + step * (each.solved - expected(history[-1], each.rating)))
            met.add(each.puzzle)
    return list(map(round, history))
