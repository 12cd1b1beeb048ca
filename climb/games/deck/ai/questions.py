"""The puzzles in which a whole turn is played out."""

from climb.core.advisor import Question
from climb.games.deck.rules.state import State

_MOST_HP = 60
"""No more is worth searching for a kill."""


def _at_turn_start(run: State) -> bool:
    return run.phase == "fight" and not run.in_fight.played


def _may_kill(run: State) -> bool:
    return _at_turn_start(run) and sum(enemy.hp for enemy in run.in_fight.enemies) <= _MOST_HP


def _has_killed(start: State, now: State) -> bool | None:
    if now.phase == "fight":
        return None if now.in_fight.turn == start.in_fight.turn else False
    return now.player.hp > 0


def _may_fall(run: State) -> bool:
    return _at_turn_start(run) and run.player.hp <= _MOST_HP / 2


def _has_survived(start: State, now: State) -> bool | None:
    is_open = now.phase == "fight" and now.in_fight.turn == start.in_fight.turn
    return None if is_open else now.player.hp > 0


QUESTIONS = {"kill": Question(_may_kill, _has_killed), "survive": Question(_may_fall, _has_survived)}
