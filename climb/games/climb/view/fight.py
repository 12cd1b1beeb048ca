"""A fight as a row of blows, so that any moment of its half second can be drawn from the report alone."""

from functools import lru_cache
from typing import NamedTuple

from climb.games.climb.rules.engine import Report

FIGHT_MS = 530
"""The timer starts the next round just after."""
BLOWS_FROM, BLOWS_UNTIL = 0.06, 0.72
"""As shares of the fight. The rest is the fall and the camp."""
_MOST_EXCHANGES = 3
"""A longer fight is shown in this many, each of several hits, since more could not be followed."""


class Blow(NamedTuple):
    by_climber: bool
    damage: int
    guardian_hp: int
    climber_hp: int
    """Both after it."""


class Moment(NamedTuple):
    blow: Blow | None
    """The one under way."""
    swing: float
    """How far through it, from 0 to 1."""
    guardian_hp: int
    climber_hp: int
    gold: int
    ending: float
    """How far through the fall and the camp."""


@lru_cache(maxsize=4)
def blows(report: Report) -> tuple[Blow, ...]:
    """The climber strikes first, and last unless the fight is fatal."""
    guardian, climber = report.enemy.hp, report.player.hp - report.recovered + report.damage
    exchanges, row = min(report.hits_taken, _MOST_EXCHANGES), []
    for index in range(exchanges):
        hits = report.hits_taken * (index + 1) // exchanges - report.hits_taken * index // exchanges
        dealt, taken = hits * report.player.atk, hits * report.per_hit
        row += [
            Blow(True, dealt, guardian - dealt, climber),
            Blow(False, taken, guardian - dealt, climber - taken),
        ]
        guardian, climber = guardian - dealt, climber - taken
    if report.player.hp > 0:
        row.append(Blow(True, report.player.atk, 0, climber))
    return tuple(row)


def moment(report: Report, bounty: int, progress: float) -> Moment:
    row, gold = blows(report), report.player.gold + report.spent - bounty
    if progress >= BLOWS_UNTIL:
        ending = (progress - BLOWS_UNTIL) / (1 - BLOWS_UNTIL)
        return Moment(None, 0.0, row[-1].guardian_hp, report.player.hp, report.player.gold, ending)
    if progress < BLOWS_FROM:
        return Moment(None, 0.0, report.enemy.hp, row[0].climber_hp, gold, 0.0)
    index, swing = divmod((progress - BLOWS_FROM) / (BLOWS_UNTIL - BLOWS_FROM) * len(row), 1)
    blow = row[int(index)]
    return Moment(blow, swing, blow.guardian_hp, blow.climber_hp, gold, 0.0)
