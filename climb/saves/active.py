"""A run that is being played."""

import time
from dataclasses import dataclass, field
from typing import Generic

from climb.core.documents import Json
from climb.core.game import State
from climb.core.replay import Replay
from climb.core.session import Session
from climb.saves.records import SavedRun

_PLACES = ("act", "floor", "round", "cycle")
"""The keys of a game's `data` that say how far a run has come."""


def today() -> str:
    """The daily run's seed."""
    return time.strftime("%Y-%m-%d", time.gmtime())


def place_of(session: Session[State]) -> dict[str, int]:
    """How far a run has come, such as `{"act": 1, "floor": 5}`."""
    data = session.data
    return {key: data[key] for key in _PLACES if type(data.get(key)) is int and data[key] > 0}


@dataclass
class ActiveRun(Generic[State]):
    """A session with its place in the profile."""

    session: Session[State]
    name: str
    """Its key in the store. Empty for a run that is never saved, such as a designer's trial."""
    origin: str | None = None
    marks: set[str] = field(default_factory=set)
    daily: bool = False
    locked: bool = False
    """A lesson: no dials, hints, autoplay or retries until it ends."""
    rival: str | None = None
    """The code of the run that the player was challenged with."""
    stored: SavedRun | None = None
    """What was last read or written under `name`. Anything else there was written by another tab."""
    lesson: str = ""
    """The name that its link gave the lesson."""

    @property
    def earns_progress(self) -> bool:
        """Not for an agent's play, nor for a run that began from moves which may have been paid for."""
        return not (self.marks & {"autoplay", "retried"} or self.design)

    @property
    def is_in_progress(self) -> bool:
        """Whether Saved runs lists it as in progress."""
        return bool(self.name) and self.session.status == "playing"

    @property
    def has_fixed_settings(self) -> bool:
        """Whether others play the same run, so that its dials and options must stay as they are."""
        return self.daily or self.locked or self.rival is not None

    @property
    def is_for_class(self) -> bool:
        """Whether its result is handed in."""
        return self.locked or bool(self.lesson)

    def shared_replay(self, name: str = "") -> Replay:
        return self.session.replay()._replace(name=name, marks=tuple(sorted(self.marks)), lesson=self.lesson)

    @property
    def design(self) -> Json:
        return self.session.start_params.get("design")

    def as_saved(self, now: int, shelf: str = "open", shown_score: str | None = None) -> SavedRun:
        session, outcome = self.session, self.session.outcome
        return SavedRun(
            replay=session.replay(),
            status=session.status,
            score=session.score,
            saved=now,
            origin=self.origin,
            marks=tuple(sorted(self.marks)),
            daily=self.daily,
            shelf=shelf,
            locked=self.locked,
            rival=self.rival,
            won=None if outcome is None else outcome.won,
            lesson=self.lesson,
            place=place_of(session),
            shown_score=shown_score,
        )
