"""The class view's runs, its switch for names, and its finished reviews."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from climb import __version__
from climb.core.documents import Json, mapping, plain, sequence, string, whole
from climb.saves.fields import fields, flag, list_of
from climb.saves.profile import Profile

_NAME = "class"
_REVIEWS = "review."


class Submission(NamedTuple):
    """One run that was handed in, without the chat around it."""

    source: str
    """Such as `chat.txt:12`."""
    code: str = ""
    """The replay's code. For a broken link, what there is of it, or nothing."""
    problem: str = ""
    """Why it could not be read."""
    added: int = 0
    """Its place in the order. `ClassStore.add` sets it."""

    @property
    def identity(self) -> tuple[str, str, int]:
        """Without a code, only the time tells two students' broken links apart."""
        return self.source, self.code, 0 if self.code else self.added


class SavedClass(NamedTuple):
    submissions: tuple[Submission, ...] = ()
    names_hidden: bool = False

    def merged(self, other: "SavedClass") -> "SavedClass":
        """Every submission once. Names stay hidden if either hides them."""
        kept: dict[object, Submission] = {}
        for each in sorted((*self.submissions, *other.submissions), key=lambda each: (each.added, each)):
            kept.setdefault(each.identity, each)
        return SavedClass(tuple(kept.values()), self.names_hidden or other.names_hidden)

    def to_json(self) -> Json:
        return plain(self._asdict())

    @classmethod
    def from_json(cls, document: Json) -> "SavedClass":
        if "texts" in mapping(document, _NAME):
            found = enumerate(_in_format_2(document["texts"]))
            return cls(tuple(each._replace(added=order) for order, each in found))
        return _saved_class(document, _NAME)


_saved_class = fields(
    SavedClass,
    submissions=list_of(fields(Submission, source=string, code=string, problem=string, added=whole)),
    names_hidden=flag,
)


def _in_format_2(texts: Json) -> Iterator[Submission]:
    """It kept each file's name and its links, on the lines where they had been."""
    for pair in sequence(texts, "texts"):
        if len(sequence(pair, "texts")) == 2:
            name, text = (string(part, "texts") for part in pair)
            for number, line in enumerate(text.split("\n"), start=1):
                yield from (
                    Submission(f"{name}:{number}", code) for code in re.findall(r"replay=(\S*)", line)
                )


class ClassStore:
    """Each change is made to what is stored at that moment, so tabs add to one class."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._store = profile, profile.store

    def load(self) -> SavedClass:
        """With what other tabs have added."""
        return self._store.load_often(_NAME, SavedClass.from_json) or SavedClass()

    def add(self, submissions: Iterable[Submission]) -> list[Submission]:
        """Returns those that are new. The same code from the same source is kept once."""
        before = self.load().submissions
        start = max([self._profile.clock(), *(each.added + 1 for each in before)])
        given = tuple(each._replace(added=order) for order, each in enumerate(submissions, start))
        self.merge(SavedClass(given))
        return [each for each in self.load().submissions if each.added >= start]

    def merge(self, other: SavedClass) -> None:
        if other != SavedClass():
            self._update(other.merged)

    def hide_names(self, hidden: bool) -> None:
        self._update(lambda saved: saved._replace(names_hidden=hidden))

    def clear(self, shown: Iterable[Submission]) -> None:
        """Remove what the teacher saw. What another tab has added since stays."""
        gone = {each.identity for each in shown}
        self._store.drop_cache(_REVIEWS)
        self._update(
            lambda saved: saved._replace(
                submissions=tuple(s for s in saved.submissions if s.identity not in gone)
            )
        )

    def review(self, code: str) -> Json:
        """What `keep_review` was given for this run in this release, or None. Tuples come back as lists."""
        return self._store.cached(_review_name(code))

    def keep_review(self, code: str, review: Json) -> None:
        """It is not exported, and is dropped when a save needs the room."""
        self._store.cache(_review_name(code), review)

    def _update(self, change: Callable[[SavedClass], SavedClass]) -> None:
        self._store.update(_NAME, SavedClass.from_json, change)
        self._store.warn_unless_stored(_NAME)


def _review_name(code: str) -> str:
    return _REVIEWS + hashlib.sha256(ascii((__version__, code)).encode()).hexdigest()[:20]
