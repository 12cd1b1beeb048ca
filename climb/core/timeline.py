"""A replay that can be opened at any move."""

from collections.abc import Generator
from typing import Generic

from climb.core.game import Game, State
from climb.core.replay import Replay
from climb.core.session import Session, trace

_STRIDE = 64


class Timeline(Generic[State]):
    def __init__(self, game: Game[State], replay: Replay) -> None:
        self.game = game
        self.replay = replay
        self._checkpoints: list[Session[State]] = []

    def build(self) -> Generator[float, None, None]:
        """Play the replay once, yielding the share that is done. Raises `Refusal` if it is not sound."""
        for position, session in enumerate(trace(self.game, self.replay)):
            if position % _STRIDE == 0:
                self._checkpoints.append(session.branch([]))
            yield position / max(1, len(self.replay.actions))

    def at(self, position: int) -> Session[State]:
        """A session of its own, after this many of the replay's actions."""
        start = position - position % _STRIDE
        session = self._checkpoints[position // _STRIDE].branch(list(self.replay.actions[:start]))
        for action in self.replay.actions[start:position]:
            session.apply(action)
        return session
