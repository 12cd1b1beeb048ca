"""The day's puzzle: a position in which the best move is clear, but not the one that first comes to mind."""

from collections.abc import Sequence
from typing import Any

from climb.core.advisor import Rating
from climb.core.game import Game
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import make_agent, think
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.analysis import rate

CLEAR_GAP = 0.08
_MOST_RATED = 150
"""If none of so many positions is clear enough, the clearest of them serves."""


def opening(game: Game[Any], date: str, number: int = 0) -> Session[Any]:
    return Session(game, f"puzzle {date} {number}", game.daily_params_on(date))


def find_puzzle(game: Game[Any], date: str) -> Work[tuple[Session[Any], Sequence[Rating]]]:
    advisor, hasty = advisor_of(game), make_agent("greedy", game)
    best: tuple[float, Session[Any], Sequence[Rating]] | None = None
    rated = number = 0
    while best is None or (rated < _MOST_RATED and best[0] < CLEAR_GAP):
        session, number = opening(game, date, number), number + 1
        while session.legal and not advisor.stretch(session.state) and rated < _MOST_RATED:
            obvious = yield from think(hasty, session)
            if len(session.legal) > 1 and advisor.is_choice(session.state, obvious):
                ratings = yield from rate(advisor, session)
                rated += 1
                gap = (
                    ratings[0].chance - ratings[1].chance - ratings[1].error - (ratings[0].action == obvious)
                )
                if best is None or gap > best[0]:
                    best = (gap, session.branch(list(session.actions)), ratings)
                if gap >= CLEAR_GAP:
                    break
                yield rated / _MOST_RATED
            session.advance(obvious)
    return best[1:]
