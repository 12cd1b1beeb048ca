"""A puzzle, a game's stock of them, and what solves one."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from climb.core.chance import Chance
from climb.core.documents import Json, plain
from climb.core.game import Game, State
from climb.core.replay import Replay
from climb.lab.agents.advisors import advisor_of
from climb.registry import specs


class Puzzle(NamedTuple):
    replay: Replay
    """The run up to the position."""
    answers: tuple[str, ...]
    """Every first move that is as good as the best."""
    theme: str
    """A kind of decision, as in the review."""
    rating: int | None = None
    """From which agents solve it."""
    exact: bool = False
    """Whether the answer is proved, rather than confirmed by rollouts."""
    question: str = ""
    """One of the advisor's `questions`, for a turn that is played out."""

    @property
    def id(self) -> str:
        return str(self.replay.digest)

    def verdict(self, game: Game[State], start: State, now: State, moves: Sequence[str]) -> bool | None:
        """Whether the moves from `start` to `now` solve it, or None while that is open."""
        if self.question:
            return advisor_of(game).questions[self.question].judge(start, now)
        return moves[0] in self.answers

    def to_json(self) -> Json:
        return plain(self._asdict())

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Puzzle":
        return cls(**fields)._replace(
            replay=Replay.from_json(fields["replay"]), answers=(*fields["answers"],)
        )


def stock_file(game: str) -> Path:
    return specs()[game].folder / "puzzles.json"


@lru_cache(maxsize=1)  # 0.7 MB each
def stock(game: str) -> list[Puzzle]:
    """Empty until it has been mined. The browser needs the pack `puzzles.GAME`."""
    file = stock_file(game)
    return list(map(Puzzle.from_json, json.loads(file.read_bytes()))) if file.exists() else []


def of_the_day(puzzles: Sequence[Puzzle], day: int) -> Puzzle:
    """None comes twice until all have come."""
    return Chance("daily puzzle").stream("order").shuffled(list(puzzles))[day % len(puzzles)]
