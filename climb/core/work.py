"""Long computations as generators, so that a screen can run them a slice at a time."""

from collections.abc import Callable, Generator, Hashable
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")

Work = Generator[Any, None, T]
"""Yields about every millisecond, and may be dropped at any point. A float is the share done, from 0 to 1."""


def portion(work: Work[T], start: float, end: float) -> Work[T]:
    """`work` as the part of a larger job that lies between two shares."""
    try:
        while True:
            share = next(work)
            yield start + (end - start) * share if isinstance(share, float) else share
    except StopIteration as finished:
        result: T = finished.value
        return result


@lru_cache(maxsize=2)
def _solver(make: Callable[..., Any], *setting: Hashable) -> Any:
    return make(*setting)


def kept_solver(make: Callable[..., T], *setting: Hashable) -> T:
    """`make(*setting)`, kept for the next question. One can take megabytes, so all games share two places."""
    solver: T = _solver(make, *setting)
    return solver


def run_to_end(work: Work[T]) -> T:
    """Run work to its end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result
