"""Plays moves at a pace that can be watched, for autoplay and the replay viewer."""

from collections import deque
from typing import Any

from climb.shell.controller import ShellController

_FIRST_PAUSE_MS = 300


class Playback:
    def __init__(self) -> None:
        self.speed = 1
        self._moves: deque[str] = deque()
        self._wait: float = _FIRST_PAUSE_MS

    @property
    def idle(self) -> bool:
        return not self._moves

    def queue(self, table: ShellController[Any], action: str) -> None:
        self._moves.extend(table.view.split(action))

    def advance(self, table: ShellController[Any], elapsed: float) -> None:
        # Time spent waiting for a move is not owed afterwards, or the next moves would rush.
        self._wait = max(self._wait, 0) - elapsed * self.speed
        while self._moves and self._wait <= 0:
            action = self._moves.popleft()
            self._wait += table.view.pace(action)
            table.act(action)
