"""Which puzzle comes next: an error of the player's own that is due, or a new one near their rating."""

from collections import Counter
from collections.abc import Collection, Sequence

from climb.core.chance import Chance
from climb.core.days import DAY
from climb.core.replay import Replay
from climb.lab.practice.puzzles import Puzzle
from climb.lab.practice.ratings import rating_history
from climb.saves.practice import OwnError, Practice, Try

INTERVALS = (1, 3, 7, 14, 30)
"""The days until an error comes back, after each try."""
_NEAREST, _RECENT_RUNS, _RECENT_TRIES = 5, 20, 40
_MISS = 50
"""A puzzle that is missed counts as much against its theme as a slip in a run."""


def _day(when: int) -> int:
    return when // (1000 * DAY)


def due_day(error: OwnError, tries: Sequence[Try]) -> int | None:
    """None once it is learnt. Solving it at first sight is not enough, as the review may have shown how."""
    since = [each for each in tries if each.when >= error.when]
    if not since:
        return _day(error.when)
    if any(each.solved and _day(each.when) > _day(since[0].when) for each in since):
        return None
    return _day(since[-1].when) + INTERVALS[min(len(since), len(INTERVALS)) - 1]


def due_errors(practice: Practice, now: int) -> list[str]:
    """Their ids, the longest due first."""
    tries: dict[str, list[Try]] = {name: [] for name in practice.errors}
    for each in practice.tries:
        if each.puzzle in tries:
            tries[each.puzzle].append(each)
    days = {name: due_day(error, tries[name]) for name, error in practice.errors.items()}
    due = {name: day for name, day in days.items() if day is not None and day <= _day(now)}
    return sorted(due, key=lambda name: (due[name], -practice.errors[name].when))


def own_puzzle(error: OwnError) -> Puzzle:
    return Puzzle(Replay.from_code(error.code), error.answers, error.theme)


def next_puzzle(
    practice: Practice, stock: Sequence[Puzzle], now: int, theme: str = "", skipped: Collection[str] = ()
) -> Puzzle | None:
    """Once a theme has nothing new, other themes follow. None only if there is no stock and nothing due."""
    # Every third is from the stock, so that a long list of errors still leaves the rating moving.
    for name in due_errors(practice, now) if len(skipped) % 3 < 2 or not stock else ():
        if name not in skipped and theme in ("", practice.errors[name].theme):
            return own_puzzle(practice.errors[name])
    last = {each.puzzle: each for each in practice.tries}
    left = [puzzle for puzzle in stock if puzzle.id not in skipped] or list(stock)
    new = [puzzle for puzzle in left if puzzle.id not in last]
    if not new:
        return min(left, key=lambda p: (last[p.id].solved, last[p.id].when), default=None)
    rating = rating_history(practice.tries)[-1]
    themed = [puzzle for puzzle in new if puzzle.theme == theme] or new
    near = sorted(themed, key=lambda puzzle: abs((puzzle.rating or rating) - rating))[:_NEAREST]
    return Chance(len(practice.tries)).stream("next", len(skipped)).choice(near)


def weakest_themes(practice: Practice) -> list[tuple[str, int]]:
    """Each with its harm in recent runs and puzzles, the worst first."""
    harms: Counter[str] = Counter()
    for result in practice.in_order[-_RECENT_RUNS:]:
        harms.update(result.grades.kinds if result.grades else {})
    for each in practice.tries[-_RECENT_TRIES:]:
        harms[each.theme] += _MISS * (not each.solved)
    return sorted((+harms).items(), key=lambda item: (-item[1], item[0]))
