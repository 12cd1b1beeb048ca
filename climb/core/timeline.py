"""A replay that can be opened at any move."""

import copy
from collections.abc import Generator
from typing import Generic

from climb.core.game import Game, State
from climb.core.replay import Replay
from climb.core.session import Session, trace

_STRIDE = 64


def _branch(session: Session[State], actions: list[str]) -> Session[State]:
    branch = copy.copy(session)
    branch.params, branch.actions = dict(session.params), actions
    return branch


class Timeline(Generic[State]):
    def __init__(self, game: Game[State], replay: Replay) -> None:
        self.game = game
        self.replay = replay
        self._checkpoints: list[Session[State]] = []

    def build(self) -> Generator[float, None, None]:
        """Play the replay once, yielding the share that is done. Raises `Refusal` if it is not sound."""
        for position, session in enumerate(trace(self.game, self.replay)):
            if position % _STRIDE == 0:
                self._checkpoints.append(_branch(session, []))
            yield position / max(1, len(self.replay.actions))

    def at(self, position: int) -> Session[State]:
        """A session of its own, after this many of the replay's actions."""
        start = position - position % _STRIDE
        session = _branch(self._checkpoints[position // _STRIDE], list(self.replay.actions[:start]))
        for action in self.replay.actions[start:position]:
            session.apply(action)
        return session
