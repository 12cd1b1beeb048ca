"""A run as a file or a code: its seed, its starting params and its actions."""

import re
from collections.abc import Callable
from typing import NamedTuple

from climb.core import codes, documents
from climb.core.documents import Json
from climb.core.errors import Refusal, quote
from climb.core.options import Params

FORMAT = 3
MAX_ACTIONS = 200_000
MAX_SEED_LENGTH = 64
MAX_LESSON_LENGTH = 40
MARKS = ("coached", "retried", "autoplay")

_KEYS = ("format", "game", "rules", "seed", "params", "actions", "digest")


def check_seed(seed: Json) -> str:
    text = str(seed) if type(seed) is int else documents.string(seed, "seed")
    if len(text) > MAX_SEED_LENGTH:
        raise Refusal("error.long_seed", value=quote(text), limit=MAX_SEED_LENGTH)
    if re.search("[\ud800-\udfff]", text):
        raise Refusal("error.not_string", where="seed", value=quote(text))
    return text


def check_lesson(name: Json) -> str:
    """A lesson's name, on one line."""
    text = " ".join(documents.string(name, "lesson").split())
    if len(text) > MAX_LESSON_LENGTH:
        raise Refusal("error.long_lesson", value=quote(text), limit=MAX_LESSON_LENGTH)
    if re.search("[\0-\x1f\ud800-\udfff]", text):
        raise Refusal("error.not_string", where="lesson", value=quote(text))
    return text


def check_format(document: Json, newest: int) -> None:
    """Refuse a newer format before its keys, which this version may not know, are looked at."""
    if isinstance(document, dict):
        for key, value in document.items():
            if documents.fold(key) == "format" and documents.whole(value, "format", low=1) > newest:
                raise NewerVersion("error.newer_format", found=value, newest=newest)


def is_code(text: str) -> bool:
    """Whether text is a code, or holds a link to a run, rather than being JSON or a file's name."""
    return not text.lstrip().startswith("{") and bool(codes.codes_in(text, "replay"))


def is_dial(action: str) -> bool:
    return action.startswith("set ")


def is_move(action: str) -> bool:
    """Whether a player would count it: not a dial change, going on, or the passing of time."""
    return action.partition(" ")[0] not in ("set", "next", "wait")


def read_marks(marks: Json) -> tuple[str, ...]:
    return tuple(documents.match_name(mark, MARKS, "marks") for mark in documents.sequence(marks, "marks"))


_OPTIONAL: dict[str, Callable[[Json], Json]] = {
    "name": lambda name: documents.string(name, "name"),
    "marks": read_marks,
    "lesson": check_lesson,
}
"""A replay is written in the earliest format that has its fields, so that more releases open it."""


class NewerVersion(Refusal):
    """The data is probably sound, but comes from a later release."""


class Replay(NamedTuple):
    game: str
    seed: str
    params: Params
    actions: tuple[str, ...]
    rules: int = 1
    digest: str | None = None
    name: str = ""
    """The player's."""
    marks: tuple[str, ...] = ()
    lesson: str = ""
    """The name of the lesson in which it was played."""

    def to_json(self) -> dict[str, Json]:
        added = {key: documents.plain(value) for key in _OPTIONAL if (value := getattr(self, key))}
        document = {
            "format": 3 if self.lesson else 2 if added else 1,
            "game": self.game,
            "rules": self.rules,
            "seed": self.seed,
            "params": dict(self.params),
            "actions": list(self.actions),
            **added,
        }
        return document if self.digest is None else document | {"digest": self.digest}

    def to_code(self) -> str:
        return codes.to_code(self.to_json())

    @classmethod
    def from_json(cls, document: Json) -> "Replay":
        """Checks the form. Whether the game, its params and its actions exist is checked by playing it."""
        check_format(document, FORMAT)
        required = ("format", "game", "seed", "actions")
        fields = documents.table(document, (*_KEYS, *_OPTIONAL), "replay", required)
        actions = documents.sequence(fields["actions"], "actions")
        if len(actions) > MAX_ACTIONS:
            raise Refusal("error.many_actions", limit=MAX_ACTIONS)
        params, rules, digest = fields.get("params"), fields.get("rules"), fields.get("digest")
        if not isinstance(params, dict | None):
            raise Refusal("error.not_table", where="params")
        return cls(
            game=documents.fold(documents.string(fields["game"], "game")),
            seed=check_seed(fields["seed"]),
            params=params or {},
            actions=tuple(documents.string(action, "actions") for action in actions),
            # Version 1 rather than the newest, so that a file keeps its meaning after a rebalance.
            rules=1 if rules is None else documents.whole(rules, "rules", low=1),
            digest=None if digest is None else documents.string(digest, "digest").strip().lower(),
            **{key: read(fields[key]) for key, read in _OPTIONAL.items() if fields.get(key)},
        )

    @classmethod
    def from_file(cls, content: bytes | str) -> "Replay":
        """From a file that holds JSON, or else a code or a shared link."""
        text = documents.decode(content).strip()
        return cls.from_code(text) if is_code(text) else cls.from_json(documents.parse_json(text))

    @classmethod
    def from_code(cls, code: str) -> "Replay":
        """From a code or a link to one, even if a message has wrapped its lines or put words around it."""
        return cls.from_json(codes.from_code(code, "replay"))
