"""Long computations as generators, so that a screen can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""Yields the share done, from 0 to 1, about every millisecond. It may be dropped at any point."""


def portion(work: Work[T], start: float, end: float) -> Work[T]:
    """`work` as the part of a larger job that lies between two shares."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result
