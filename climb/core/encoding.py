"""A game as fixed lists of actions and numbers, for learners. A game's `gym.py` sets `ENCODING`."""

import struct
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Game, State
from climb.core.options import Params
from climb.core.session import Session

_SAMPLED_RUNS, _SAMPLED_MOVES = 40, 500


class Encoding(Generic[State]):
    """This plain one takes the actions, and the numbers in `Game.data`, that seeded random runs meet."""

    def __init__(self, game: Game[State], params: Params) -> None:
        self.game, self.params = game, params
        self._paths: list[str] = []
        self.actions: Sequence[str] = self.list_actions()

    def list_actions(self) -> Sequence[str]:
        """Every action that can ever be legal."""
        actions: dict[str, None] = {}
        paths: dict[str, None] = {}
        for number in range(_SAMPLED_RUNS):
            session, stream = (
                Session(self.game, f"sample {number}", self.params),
                Chance(number).stream("moves"),
            )
            while session.legal and len(session.actions) < _SAMPLED_MOVES:
                actions |= dict.fromkeys(session.legal)
                paths |= dict.fromkeys(path for path, _ in _numbers(session.data))
                session.advance(stream.choice(session.legal))
        self._paths = list(paths)
        return list(actions)

    def name_of(self, state: State, action: str) -> str:
        """The entry of `actions` that stands for a legal action."""
        return action

    def observe(self, state: State) -> Iterable[float]:
        """Always as many numbers, and only of what a player sees. It gets the concealed state.

        A list is quick, and `packed` pieces that are kept from step to step are quicker.
        """
        numbers = dict(_numbers(self.game.data(state)))
        return [numbers.get(path, 0) for path in self._paths]


def _numbers(value: Json, path: str = "") -> Iterator[tuple[str, float]]:
    if isinstance(value, int | float):
        yield path, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _numbers(item, f"{path}.{key}")


def counts(names: Iterable[object], held: Iterable[object]) -> list[int]:
    """How often each name is held. With one held, that is a one-hot code."""
    tally = dict.fromkeys(names, 0)
    for name in held:
        if name in tally:
            tally[name] += 1
    return list(tally.values())


def padded(rows: Iterable[Sequence[float]], count: int, width: int) -> list[float]:
    """The first `count` rows in a line, with zeros for those that are missing."""
    numbers = [number for row in rows for number in row][: count * width]
    return numbers + [0] * (count * width - len(numbers))


def packed(numbers: Sequence[float]) -> "array[float]":
    """As 32-bit floats, in a third of the time that `array` itself takes."""
    return array("f", struct.pack(f"{len(numbers)}f", *numbers))
