"""A player's training in one game: each run's setting and grades, their errors, and the puzzles tried.

Ratings, the ladder and what is due are all worked out from these, so a merge is only a union.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from climb.core.difficulty import setting_of
from climb.core.documents import Json, decimal, mapping, plain, string, whole
from climb.core.errors import Refusal, quote
from climb.core.options import Params
from climb.saves.active import ActiveRun
from climb.saves.fields import fields, flag, list_of, optional, table_of
from climb.saves.records import designs_in
from climb.saves.store import SaveStore

_MOST_ERRORS = 60


class Grades(NamedTuple):
    """Of a run's decisions, in thousandths of the chance to win."""

    harm: int
    stake: int
    """The harm that random moves would have done."""
    kinds: Mapping[str, int] = {}
    """The harm of its errors, by kind of decision."""
    measures: Mapping[str, Sequence[int]] = {}
    """Other measures of what was given away, for the level. Each is a pair like `harm` and `stake`."""


class Result(NamedTuple):
    """A run under the standard rules. `dial`, `value` and `others` are its `Setting`."""

    when: int
    won: bool | None
    dial: str
    value: float
    others: Params = {}
    helped: bool = False
    grades: Grades | None = None
    level: float | None = None
    """The value of the dial that was offered after it."""

    @property
    def params(self) -> Params:
        return {**self.others, self.dial: self.value}


class OwnError(NamedTuple):
    when: int
    code: str
    """The run up to the decision, as a replay."""
    theme: str
    answers: tuple[str, ...]


class Try(NamedTuple):
    when: int
    puzzle: str
    """The digest of its position."""
    solved: bool
    theme: str
    rating: int | None = None
    """The puzzle's. The player's own errors have none."""


class Practice(NamedTuple):
    results: Mapping[str, Result] = {}
    """By the run's origin."""
    errors: Mapping[str, OwnError] = {}
    """The latest, by the digest of the position."""
    tries: tuple[Try, ...] = ()
    """The earliest first."""

    @property
    def in_order(self) -> list[Result]:
        return [each for _, each in sorted(self.results.items(), key=lambda item: (item[1].when, item[0]))]

    @property
    def level(self) -> float | None:
        return next((each.level for each in reversed(self.in_order) if each.level is not None), None)

    def merged(self, other: "Practice") -> "Practice":
        """A run that ended in two places stands as it first ended without help, as in the record."""
        results = {**self.results, **other.results}
        for origin in self.results.keys() & other.results.keys():
            results[origin] = min(self.results[origin], other.results[origin], key=_rank)
        errors = dict(sorted([*self.errors.items(), *other.errors.items()], key=lambda e: (e[1], e[0])))
        latest = sorted(errors.items(), key=lambda item: (item[1], item[0]))[-_MOST_ERRORS:]
        return Practice(results, dict(latest), tuple(sorted({*self.tries, *other.tries}, key=_in_time)))

    def to_json(self) -> Json:
        """Quicker than `plain`, since it is written after every answer."""
        results = {
            origin: each._asdict() | {"grades": each.grades and each.grades._asdict()}
            for origin, each in self.results.items()
        }
        return {"results": results, "errors": plain(self.errors), "tries": [t._asdict() for t in self.tries]}

    @classmethod
    def from_json(cls, document: Json) -> "Practice":
        return _practice(document, "practice")


def _rank(result: Result) -> tuple[bool, int, bool, bool, str]:
    text = json.dumps(plain(result), sort_keys=True)
    return result.helped, result.when, result.grades is None, result.level is None, text


def _in_time(one: Try) -> tuple[int, str, bool, str, int]:
    return one.when, one.puzzle, one.solved, one.theme, -1 if one.rating is None else one.rating


def _number(value: Json, where: str) -> float:
    if type(value) not in (int, float) or decimal(value) is None:
        raise Refusal("error.not_a_number", where=where, value=quote(value))
    number: float = value
    return number


def _pair(value: Json, where: str) -> tuple[int, ...]:
    if len(pair := list_of(whole)(value, where)) != 2:
        raise Refusal("error.not_a_number", where=where, value=quote(value))
    return pair


_practice = fields(
    Practice,
    results=table_of(
        fields(
            Result,
            when=whole,
            won=optional(flag),
            dial=string,
            value=_number,
            others=mapping,
            helped=flag,
            grades=optional(
                fields(Grades, harm=whole, stake=whole, kinds=table_of(whole), measures=table_of(_pair))
            ),
            level=optional(_number),
        )
    ),
    errors=table_of(fields(OwnError, when=whole, code=string, theme=string, answers=list_of(string))),
    tries=list_of(fields(Try, when=whole, puzzle=string, solved=flag, theme=string, rating=optional(whole))),
)


def result_of(run: ActiveRun[Any], now: int) -> Result | None:
    """None under a design, or in a game without dials. A run that may go on has `won=None`."""
    session, game = run.session, run.session.game
    setting = None if designs_in(game, session.start_params) else setting_of(session)
    outcome = session.outcome or game.outcome_if_left(session.state)
    return setting and Result(now, outcome and outcome.won, *setting, helped=bool(run.marks))


class PracticeStore:
    """It needs no game to be loaded. Each change is made to what is stored, so tabs add to each other."""

    def __init__(self, store: SaveStore, game: str) -> None:
        self._store, self._name = store, f"practice.{game}"

    def load(self) -> Practice:
        return self._store.load_often(self._name, Practice.from_json) or Practice()

    def add(self, more: Practice) -> None:
        self._store.update(self._name, Practice.from_json, more.merged, often=True)
