"""The three kinds of saved document, format 1: settings, a game's record, and a run."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from climb.core.documents import Json, match_name, sequence, string, table, whole
from climb.core.game import Game, Outcome, Progress
from climb.core.options import Flag, Params, parse_params
from climb.core.replay import Replay
from climb.errors import Refusal

THEMES = ("system", "light", "dark")
MOTIONS = ("system", "full", "reduced")
MARKS = ("coached", "retried", "autoplay")
STATUSES = ("ready", "playing", "over")

_LARGEST_SCORE = 10**300


def _fields(
    document: Json, known: tuple[str, ...], where: str, required: tuple[str, ...] = ()
) -> dict[str, Json]:
    return table(document, ("format", *known), where, required)


def _mapping(value: Json, where: str) -> dict[str, Json]:
    if not isinstance(value, dict):
        raise Refusal("error.not_table", where=where)
    return value


def _optional_string(value: Json, where: str) -> str | None:
    return None if value is None else string(value, where)


def _score(value: Json) -> int:
    return whole(value, "score", -_LARGEST_SCORE, _LARGEST_SCORE)


class Settings(NamedTuple):
    lang: str | None = None
    game: str | None = None
    """The game last played."""
    theme: str = "system"
    motion: str = "system"
    muted: bool = False
    preferences: Mapping[str, str | int | bool] = {}
    """The games' own settings that do not touch the rules, by `GAME.NAME`."""

    def to_json(self) -> dict[str, Json]:
        return self._asdict()

    @classmethod
    def from_json(cls, document: Json) -> "Settings":
        given = cls()._asdict() | _fields(document, cls._fields, "settings")
        preferences = _mapping(given["preferences"], "preferences")
        return cls(
            lang=_optional_string(given["lang"], "lang"),
            game=_optional_string(given["game"], "game"),
            theme=match_name(given["theme"], THEMES, "theme"),
            motion=match_name(given["motion"], MOTIONS, "motion"),
            muted=Flag("muted").parse(given["muted"]),
            preferences={
                name: value if isinstance(value, int) else string(value, "preferences")
                for name, value in preferences.items()
            },
        )


class DailyBest(NamedTuple):
    won: bool
    score: int
    stage: int
    """The round or floor reached, or 0 in a game that has neither."""


class Scores(NamedTuple):
    """Of runs that can be compared with each other."""

    best: int | None = None
    recent: tuple[Outcome, ...] = ()

    def to_json(self) -> dict[str, Json]:
        return {"best": self.best, "recent": [outcome._asdict() for outcome in self.recent]}

    @classmethod
    def from_json(cls, given: Mapping[str, Json]) -> "Scores":
        recent = (
            table(item, Outcome._fields, "recent", Outcome._fields)
            for item in sequence(given["recent"], "recent")
        )
        return cls(
            best=None if given["best"] is None else _score(given["best"]),
            recent=tuple(Outcome(Flag("won").parse(item["won"]), _score(item["score"])) for item in recent),
        )


def _set_apart(game: Game[Any], params: Params) -> str | None:
    """The key in `Record.apart` for runs with these params, or None if they are the usual kind."""
    option = game.scored_by
    return None if option is None or params[option.name] == option.default else str(params[option.name])


class Record(NamedTuple):
    """All that lasts of one game, as one document, so that a run's effects are stored whole."""

    win: int = 0
    lose: int = 0
    assisted: int = 0
    """Finished runs that were marked, and so are in no other count."""
    best: int | None = None
    recent: tuple[Outcome, ...] = ()
    apart: Mapping[str, Scores] = {}
    """The scores at each value of `Game.scored_by` but its default, which has `best` and `recent`."""
    daily: Mapping[str, DailyBest] = {}
    params: Params = {}
    """The dials and start options to begin the next run with."""
    progress: Progress = {}
    settled: tuple[str, ...] = ()
    """The origins of the latest runs that were counted, so that none counts twice."""

    def scores(self, game: Game[Any], params: Params) -> Scores:
        """Those that a run with these params is measured against."""
        key = _set_apart(game, params)
        return Scores(self.best, self.recent) if key is None else self.apart.get(key, Scores())

    def with_scores(self, game: Game[Any], params: Params, scores: Scores) -> "Record":
        key = _set_apart(game, params)
        if key is None:
            return self._replace(best=scores.best, recent=scores.recent)
        return self._replace(apart={**self.apart, key: scores})

    def to_json(self) -> dict[str, Json]:
        return self._asdict() | {
            **Scores(self.best, self.recent).to_json(),
            "apart": {value: scores.to_json() for value, scores in self.apart.items()},
            "daily": {date: best._asdict() for date, best in self.daily.items()},
        }

    @classmethod
    def from_json(cls, game: Game[Any], document: Json) -> "Record":
        given = cls()._asdict() | _fields(document, cls._fields, "record")
        daily = {
            date: table(item, DailyBest._fields, "daily", DailyBest._fields)
            for date, item in _mapping(given["daily"], "daily").items()
        }
        usual = Scores.from_json(given)
        won = Flag("won").parse
        return cls(
            win=whole(given["win"], "win"),
            lose=whole(given["lose"], "lose"),
            assisted=whole(given["assisted"], "assisted"),
            best=usual.best,
            recent=usual.recent,
            apart={
                value: Scores.from_json(table(item, Scores._fields, "apart", Scores._fields))
                for value, item in _mapping(given["apart"], "apart").items()
            },
            daily={
                date: DailyBest(won(item["won"]), _score(item["score"]), whole(item["stage"], "stage"))
                for date, item in daily.items()
            },
            params=parse_params(game.options, given["params"]),
            progress=game.read_progress(given["progress"]),
            settled=tuple(string(origin, "settled") for origin in sequence(given["settled"], "settled")),
        )


class SavedRun(NamedTuple):
    replay: Replay
    status: str
    score: int
    saved: int
    """Milliseconds since 1970."""
    origin: str | None = None
    """Given at the first move, and shared by the copies that arise when two tabs play one run."""
    marks: tuple[str, ...] = ()
    daily: bool = False

    def to_json(self) -> dict[str, Json]:
        return self._asdict() | {"replay": self.replay.to_json()}

    @classmethod
    def from_json(cls, document: Json) -> "SavedRun":
        given = cls._field_defaults | _fields(
            document, cls._fields, "run", ("replay", "status", "score", "saved")
        )
        return cls(
            replay=Replay.from_json(given["replay"]),
            status=match_name(given["status"], STATUSES, "status"),
            score=_score(given["score"]),
            saved=whole(given["saved"], "saved"),
            origin=_optional_string(given["origin"], "origin"),
            marks=tuple(match_name(mark, MARKS, "marks") for mark in sequence(given["marks"], "marks")),
            daily=Flag("daily").parse(given["daily"]),
        )
