"""The saved documents: a draft, the settings, a game's record, and a run.

Each format only adds fields with defaults, so a document of an earlier one is read as it is.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from climb.core.documents import Json, mapping, plain, string, whole
from climb.core.game import Game, Outcome, Progress
from climb.core.options import Document, Params, parse_params
from climb.core.replay import MARKS, Replay
from climb.saves.fields import fields, flag, list_of, one_of, optional, score, table_of
from climb.saves.history import is_over, read_history

THEMES = ("system", "light", "dark")
MOTIONS = ("system", "full", "reduced")
STATUSES = ("ready", "playing", "over")
SHELVES = ("open", "left", "deleted")


class Draft(NamedTuple):
    """A design being worked on. It is checked when opened, since its keys need not fit together yet."""

    game: str
    rules: int
    title: str = ""
    design: Mapping[str, Json] = {}
    params: Params = {}
    """The one setting at which it is played, tested and shared."""
    saved: int = 0
    """Milliseconds since 1970."""
    edits: Mapping[str, int] = {}
    """A version vector: how many edits each sitting has made. `Drafts.save` keeps it."""

    def covers(self, other: "Draft") -> bool:
        """Whether this is the other draft, or was made by editing it."""
        return bool(other.edits) and all(self.edits.get(by, 0) >= n for by, n in other.edits.items())

    def to_json(self) -> Json:
        return plain(self._asdict())

    @classmethod
    def from_json(cls, document: Json) -> "Draft":
        return _draft(document, "draft")


_draft = fields(
    Draft,
    game=string,
    rules=whole,
    title=string,
    design=mapping,
    params=mapping,
    saved=whole,
    edits=table_of(whole),
)


class Settings(NamedTuple):
    lang: str | None = None
    game: str | None = None
    """The game last played."""
    theme: str = "system"
    motion: str = "system"
    muted: bool = False
    preferences: Mapping[str, str | int | bool] = {}
    """The games' own settings that do not touch the rules, by `GAME.NAME`."""
    drafts: Mapping[str, Draft] = {}
    """Those of format 2, and those of an exported profile. `Drafts.all` has every one."""

    def to_json(self) -> Json:
        return plain(self._asdict())

    @classmethod
    def from_json(cls, document: Json) -> "Settings":
        return _settings(document, "settings")


_settings = fields(
    Settings,
    lang=optional(string),
    game=optional(string),
    theme=one_of(THEMES),
    motion=one_of(MOTIONS),
    muted=flag,
    drafts=table_of(_draft),
    preferences=table_of(lambda value, where: value if isinstance(value, int) else string(value, where)),
)


class DailyBest(NamedTuple):
    """A day's first attempt. In format 1 it was the day's best."""

    won: bool
    score: int
    stage: int
    """The round or floor reached, or 0 in a game that has neither."""
    rules: int = 1
    accuracy: int | None = None
    costs: Mapping[str, int] = {}
    """Only in format 2: the points of chance that its errors cost, by the first word of the move."""
    when: int = 0
    """Milliseconds since 1970, or 0 before format 3."""


class Scores(NamedTuple):
    """Of runs that can be compared with each other."""

    best: int | None = None
    recent: tuple[Outcome, ...] = ()
    win: int = 0
    lose: int = 0
    """A design keeps its own count. For other runs these two stay 0."""


class Receipt(NamedTuple):
    """What one run, with all its copies, has put into the record."""

    state: str
    """`left` while it may go on, then `finished`; or `replaced` if format 2's import dropped it."""
    ending: str = ""
    """The digest and marks of the copy that finished first."""
    counted: Outcome | None = None
    paid: Mapping[str, int] = {}
    earlier: Mapping[str, int] = {}
    """The part of `paid` that it got for being left, before it went on."""


_outcome = fields(Outcome, won=flag, score=score)
_daily_best = fields(
    DailyBest,
    won=flag,
    score=score,
    stage=whole,
    rules=whole,
    accuracy=optional(whole),
    costs=table_of(whole),
    when=whole,
)
_scores = fields(Scores, best=optional(score), recent=list_of(_outcome), win=whole, lose=whole)
_receipt = fields(
    Receipt,
    state=one_of(("left", "finished", "replaced")),
    ending=string,
    counted=optional(_outcome),
    paid=table_of(score),
    earlier=table_of(score),
)


def designs_in(game: Game[Any], params: Params) -> dict[str, Json]:
    """The designers' files among a run's params."""
    return {o.name: params[o.name] for o in game.options if isinstance(o, Document) and params.get(o.name)}


def kind_of(game: Game[Any], params: Params) -> str:
    """What sets these runs' scores apart, such as `workshop rules=2 design=1f0c9a3e`. Empty if nothing."""
    option, parts = game.scored_by, []
    if option is not None and params[option.name] != option.default:
        parts.append(str(params[option.name]))
    if game.rules != 1:
        parts.append(f"rules={game.rules}")
    for name, design in designs_in(game, params).items():
        parts.append(f"{name}={hashlib.sha256(json.dumps(design, sort_keys=True).encode()).hexdigest()[:8]}")
    return " ".join(parts)


class Record(NamedTuple):
    """All that lasts of one game, as one document, so that a run's effects are stored whole."""

    win: int = 0
    lose: int = 0
    assisted: int = 0
    """Finished runs that were marked, and so are in no other count."""
    best: int | None = None
    recent: tuple[Outcome, ...] = ()
    apart: Mapping[str, Scores] = {}
    """The scores of each `kind_of` run but the first, which has `best` and `recent`."""
    daily: Mapping[str, DailyBest] = {}
    params: Params = {}
    """The dials and start options to begin the next run with."""
    progress: Progress = {}
    settled: tuple[str, ...] = ()
    """The origins of the last 200 runs that were finished before format 3."""
    receipts: Mapping[str, Receipt] = {}
    """By origin, the latest last."""
    # The counts above and the balance of each currency are the sum of the next three, which a merge unites.
    history: str = ""
    """Every run since format 3. See `climb.saves.history`."""
    spent: Mapping[str, Mapping[str, int]] = {}
    """By what was bought, its price in each currency."""
    inherited: tuple[str, ...] = ()
    """As JSON, each record of format 1 or 2 that has gone into this one."""
    overdrawn: Mapping[str, int] = {}
    """What two devices have both spent. Later earnings pay it off."""
    room: int = 0
    """How far imports have raised the limits on saved runs."""

    @property
    def played(self) -> int:
        """Every counted run: with help, under a design or neither."""
        return (
            self.assisted + self.win + self.lose + sum(each.win + each.lose for each in self.apart.values())
        )

    def has_finished(self, origin: str | None) -> bool:
        return origin is not None and (origin in self.settled or is_over(self.history, origin))

    def scores(self, game: Game[Any], params: Params) -> Scores:
        """Those that a run with these params is measured against."""
        kind = kind_of(game, params)
        return self.apart.get(kind, Scores()) if kind else Scores(self.best, self.recent)

    def tally(self, game: Game[Any], params: Params) -> tuple[int, int]:
        """The wins and losses that a run with these params adds to."""
        counted = self.scores(game, params) if params.get("design") else self
        return counted.win, counted.lose

    def with_result(self, game: Game[Any], params: Params, won: bool, times: int = 1) -> "Record":
        win, lose = self.tally(game, params)
        win, lose = max(0, win + won * times), max(0, lose + (not won) * times)
        if params.get("design"):
            return self.with_scores(game, params, self.scores(game, params)._replace(win=win, lose=lose))
        return self._replace(win=win, lose=lose)

    def with_scores(self, game: Game[Any], params: Params, scores: Scores) -> "Record":
        if kind := kind_of(game, params):
            return self._replace(apart={**self.apart, kind: scores})
        return self._replace(best=scores.best, recent=scores.recent)

    def to_json(self) -> Json:
        return plain(self._asdict())

    @classmethod
    def from_json(cls, game: Game[Any], document: Json) -> "Record":
        record = fields(
            cls,
            win=whole,
            lose=whole,
            assisted=whole,
            best=optional(score),
            recent=list_of(_outcome),
            apart=table_of(_scores),
            daily=table_of(_daily_best),
            params=lambda value, _: parse_params(game.options, value),
            progress=lambda value, _: value,
            settled=list_of(string),
            receipts=table_of(_receipt),
            history=read_history,
            spent=table_of(table_of(score)),
            inherited=list_of(string),
            overdrawn=table_of(score),
            room=whole,
        )(document, "record")
        record = record._replace(progress=game.read_progress(record.progress))
        blank = cls(params=record.params, progress=game.read_progress({}))
        if "history" in document or record == blank:
            return record
        # Its first daily run helps to tell whether another old record is an earlier state of it.
        kept = record._replace(params={}, daily=dict(sorted(record.daily.items())[:1]))
        return record._replace(inherited=(json.dumps(kept.to_json(), separators=(",", ":")),))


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
    shelf: str = "open"
    """`left` for a new run, so that no visit opens on it; or `deleted`, but kept for a tab that shows it."""
    # The rest lets a list of runs be shown without loading their games.
    won: bool | None = None
    place: Mapping[str, int] = {}
    """Such as `{"floor": 5}`."""
    shown_score: str | None = None
    locked: bool = False
    rival: str | None = None
    lesson: str = ""

    def covers(self, other: "SavedRun") -> bool:
        """Whether this is the same run as far as the other goes, so that it can stand for both."""
        mine, theirs = self.replay, other.replay
        return (
            other.origin in (None, self.origin)
            and (mine.rules, mine.seed, mine.params) == (theirs.rules, theirs.seed, theirs.params)
            and mine.actions[: len(theirs.actions)] == theirs.actions
            and {*self.marks} >= {*other.marks}
        )

    def to_json(self) -> Json:
        return plain(self._asdict())

    @classmethod
    def from_json(cls, document: Json) -> "SavedRun":
        return _saved_run(document, "run")


_saved_run = fields(
    SavedRun,
    replay=lambda value, _: Replay.from_json(value),
    status=one_of(STATUSES),
    score=score,
    saved=whole,
    origin=optional(string),
    marks=list_of(one_of(MARKS)),
    daily=flag,
    shelf=one_of(SHELVES),
    won=optional(flag),
    place=table_of(whole),
    shown_score=optional(string),
    locked=flag,
    rival=optional(string),
    lesson=string,
)
