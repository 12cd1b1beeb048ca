"""Where the analysis board stands: a place in a run, and a side line from there. Nothing is saved."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any

from climb.core.session import Session
from climb.core.timeline import Timeline
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.ledger import Decision
from climb.saves.active import ActiveRun
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.playback import Playback

Place = tuple[int, tuple[str, ...]]
"""How many of the run's actions are done, and which parts of the next."""

_LONGEST_LINE = 16


def place_at(decision: Decision) -> Place:
    return decision.index, tuple(decision.begun)


def session_at(timeline: Timeline[Any], place: Place, moves: Sequence[str] = ()) -> Session[Any]:
    session = timeline.at(place[0])
    for move in (*place[1], *moves):
        session.apply(move)
    return session


def played_line(timeline: Timeline[Any], decision: Decision, app: App) -> list[str]:
    """What the player did at a decision, and then for the rest of that turn."""
    advisor, line = advisor_of(timeline.game), [decision.played.action]
    actions, where = timeline.replay.actions[decision.index :], advisor.where(decision.state, app.t)
    if not decision.begun and line == list(actions[:1]):
        session = timeline.at(decision.index + 1)
        for action in actions[1:_LONGEST_LINE]:
            if len(session.legal) < 2 or advisor.where(session.state, app.t) != where:
                break
            session.apply(action)
            line.append(action)
    return line


class Cursor:
    def __init__(
        self,
        app: App,
        timeline: Timeline[Any],
        decisions: Sequence[Decision] | None,
        on_move: Callable[[str], bool] | None,
    ) -> None:
        """Without `decisions` it stops at every action. `on_move` gets the moves made on the position."""
        self._app, self.timeline, self._on_move = app, timeline, on_move
        self.actions = timeline.replay.actions
        self.decisions = {place_at(decision): decision for decision in decisions or ()}
        before_end = (
            [(index, ()) for index in range(len(self.actions))] if decisions is None else self.decisions
        )
        self.stops: list[Place] = list(dict.fromkeys([*before_end, (len(self.actions), ())]))
        self.place = self.stops[-1]
        self.line: list[str] = []
        """The side line's moves."""
        self._playback: Playback | None = None
        self._follows_run = False
        self.table = self._new_table()

    @property
    def decision(self) -> Decision | None:
        """The one at the cursor, from which any side line starts."""
        return self.decisions.get(self.place)

    @property
    def number(self) -> int:
        """Of the stop at the cursor, or else the last before it."""
        return max(0, bisect_right(self.stops, self.place) - 1)

    @property
    def playing(self) -> bool:
        return self._playback is not None

    def _new_table(self) -> ShellController[Any]:
        run = ActiveRun(session_at(self.timeline, self.place, self.line), name="")
        return ShellController(self._app, run, watching=True, on_move=self._on_move)

    def seek(self, place: Place, line: Sequence[str] = ()) -> None:
        self.place, self.line, self._playback = place, list(line), None
        self.table.leave()
        self._app.motion.finish()
        self.table = self._new_table()
        if line:
            self._ask_coach()
        self._app.redraw()

    def _ask_coach(self) -> None:
        self.table.coaching = True
        self.table.adviser.refresh()

    def extend(self, move: str, coached: bool = True) -> bool:
        """Makes a move of the side line."""
        if not self.table.game.is_legal(self.table.state, move):
            return False
        self.line.append(move)
        self.table.coaching = coached
        return self.table.make(move)

    def step_back(self) -> None:
        if not self.line:
            self.seek(self.stops[max(0, bisect_left(self.stops, self.place) - 1)])
            return
        line = self.line[:-1]
        while line and len(session_at(self.timeline, self.place, line).legal) == 1:
            line.pop()  # a forced move would only be made again
        self.seek(self.place, line)

    def step_forward(self) -> None:
        """To the next stop, showing the moves on the way."""
        start, end = self.place, self.stops[min(len(self.stops) - 1, bisect_right(self.stops, self.place))]
        if self.playing or self.line or start[1] or end[1]:
            self.seek(start if self.playing else end)
            return
        self.table.autoplaying, self.table.advice = True, None
        for action in self.actions[start[0] : end[0]]:
            if not self.table.make(action):
                self.table.session.apply(action)  # a dial
        self.place, self.table.autoplaying = end, False

    def play(self, line: Sequence[str] = ()) -> None:
        """Acts out a side line, or else the rest of the run."""
        start = self.place if line else (self.place[0] if self.place[0] < len(self.actions) else 0, ())
        self.seek(start)
        self._playback, self._follows_run, self.table.autoplaying = Playback(), not line, True
        self.line = list(line)
        for move in line:
            self._playback.queue(self.table, move)

    def advance(self, elapsed: float) -> bool:
        playback, index = self._playback, self.place[0]
        if playback is None:
            return False
        if playback.idle and not (self._follows_run and index < len(self.actions)):
            self._playback, self.table.autoplaying = None, False
            if self.line:
                self._ask_coach()
        elif playback.idle:
            self.place = (index + 1, ())
            if self.table.game.is_legal(self.table.state, self.actions[index]):
                playback.queue(self.table, self.actions[index])
            else:
                self.table.session.apply(self.actions[index])  # a dial
        playback.advance(self.table, elapsed)
        return True
