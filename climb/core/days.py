"""Dates as the daily run has them: `2026-12-27`, in UTC."""

import time

DAY = 24 * 60 * 60
_EPOCH = 719_469


def day_number(date: str) -> int:
    """Days since 1970. Worked out here, since `datetime` would add to every player's first download."""
    year, month, day = map(int, date.split("-"))
    year, month = (year - 1, month + 12) if month < 3 else (year, month)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day - _EPOCH


def date_of(number: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(number * DAY))
