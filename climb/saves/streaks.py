"""Days in a row with a daily run."""

import re
from collections.abc import Iterable

from climb.core.days import day_number


def streaks(dates: Iterable[str], today: str) -> tuple[int, int]:
    """The present streak and the longest. A streak lasts until a whole day has been missed."""
    lengths: dict[int, int] = {}
    for day in sorted(day_number(date) for date in dates if re.fullmatch(r"\d{4}-\d\d-\d\d", date)):
        lengths[day] = lengths.get(day - 1, 0) + 1
    now = day_number(today)
    return lengths.get(now) or lengths.get(now - 1, 0), max(lengths.values(), default=0)
