"""Tries every line of a turn, to find those that surely meet one of an advisor's questions."""

import json
from collections.abc import Sequence
from typing import Generic

from climb.core.advisor import Question
from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.work import Work
from climb.lab.agents.strategic import strategy_of

_MOST_STEPS, _WORLDS = 600, 5


class _Unclear(Exception):
    """Luck has a say, or there are too many lines."""


class _Search(Generic[State]):
    """It steps several imagined worlds together. A move that tells them apart has met luck."""

    def __init__(self, game: Game[State], start: State, question: Question[State]) -> None:
        self._game, self._start, self._judge, self._steps = game, start, question.judge, 0
        self._futures = [Chance("turn").fork("world", number) for number in range(_WORLDS)]
        self._known: dict[str, bool] = {}

    def answers(self) -> Work[list[str]]:
        seen, found = self._game.conceal(self._start), []
        worlds = [strategy_of(self._game).imagine(seen, future) for future in self._futures]
        for action in self._game.legal_actions(seen):
            found += [action] * (yield from self._succeeds(worlds, action))
        return found

    def _succeeds(self, worlds: Sequence[State], action: str) -> Work[bool]:
        game, self._steps = self._game, self._steps + 1
        after = [
            game.step(*pair)[0] for pair in zip(worlds, [action] * len(worlds), self._futures, strict=True)
        ]
        yield None
        verdict, *others = {self._judge(self._start, state) for state in after}
        if verdict is not None and not others:
            return verdict
        key, *unlike = {json.dumps(game.data(state)) for state in after}
        if others or unlike or self._steps > _MOST_STEPS:
            raise _Unclear
        if key not in self._known:
            self._known[key] = False
            for following in game.legal_actions(after[0]):
                if (yield from self._succeeds(after, following)):
                    self._known[key] = True
                    break
        return self._known[key]


def sure_answers(game: Game[State], start: State, question: Question[State]) -> Work[list[str]]:
    """The first moves from which it is surely met. None if that is not clear of every move."""
    try:
        return (yield from _Search(game, start, question).answers())
    except _Unclear:
        return []
