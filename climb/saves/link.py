"""What a URL asks for. A bad value never stops the game: it is dropped, and reported."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from climb.core.codes import codes_in, from_code, unescaped
from climb.core.documents import Json, fold, listing, mapping, match_name
from climb.core.errors import Refusal, quote
from climb.core.game import Game
from climb.core.options import Choice, Document, Flag
from climb.core.replay import Replay, check_lesson, check_seed
from climb.locales import LANGUAGES, match_language

T = TypeVar("T")
Pairs = Iterable[tuple[str, str]]

NEWEST = "newest"
"""As the value of `rules`."""
_OUR_KEY = re.compile(r"(?:^|[&;])(?:game|seed|daily|class|practice|rules|lock)\b")


def _language(tag: str) -> str:
    language = match_language([tag])
    if language is None:
        raise Refusal("error.unknown", where="lang", name=quote(tag), known=listing(LANGUAGES))
    return language


def _bare_key(key: str) -> str:
    """Without what is left of `&amp;`, and without the breaks, escapes and brackets of a message."""
    return re.sub(r"^(?:amp;)+|[^a-z0-9]", "", key.strip().lower())


def _bare_value(value: str) -> str:
    """Without line breaks and escapes, and without the punctuation after it, unless that hides a number."""
    found = re.fullmatch(r"([\w.,+-]+)\D*", re.sub(r"[\s\\]", "", unescaped(value)), re.ASCII)
    return found[1].rstrip(".,_") if found else ""


def _split(query: str) -> Iterator[tuple[str, str]]:
    for part in query.split("&"):
        key, _, value = part.partition("=")
        yield key, value


def _unescape_parts(query: Pairs, fragment: str) -> tuple[list[tuple[str, str]], str]:
    """The query and the fragment, where a message has escaped the `&`, `=` or `#` between their parts."""
    pairs: list[tuple[str, str]] = []
    given = list(query)
    if re.match("(?:0?38|x26);", fragment):  # the browser took the `#` of `&#38;` for the fragment's
        given, fragment = [*given, (f"&#{fragment}", "")], ""
    for key, value in given:
        whole = unescaped(f"{key}={value}" if value else key)
        if re.search("[&#=]", whole.replace("=", "", bool(value))) and (
            not value or _bare_key(key) in ("game", "lang", "rules")
        ):
            whole, _, hidden = whole.partition("#")
            pairs += _split(whole)
            fragment = fragment or hidden
        else:
            pairs.append((key, value))
    return [(_bare_key(key), value) for key, value in pairs], fragment


class Link:
    def __init__(
        self, query: Pairs, game_ids: Collection[str], warn: Callable[[Refusal], object], fragment: str = ""
    ) -> None:
        self._pairs, self.fragment = _unescape_parts(query, fragment)
        self._warn = warn
        self.lang = self._read("lang", _language)
        self.game = self._read("game", lambda name: match_name(name, game_ids, "game"))
        self.daily = bool(self._read("daily", Flag("daily").parse))
        self.lock = bool(self._read("lock", Flag("lock").parse))
        self.opens_class = bool(self._read("class", Flag("class").parse))
        self.opens_practice = bool(self._read("practice", Flag("practice").parse))
        self.seed = self._read("seed", check_seed, exactly=True) or None
        self.lesson = self._read("lesson", check_lesson, exactly=True) or ""

    @property
    def odd_seed(self) -> str | None:
        """A part of the seed that a message may have added. Any text is a seed, so it cannot be removed."""
        at_the_end = bool(self._pairs) and self._pairs[-1][0] == "seed"
        found = re.search(r"[^\w.:-]" + r"|[_.:-]$" * at_the_end, self.seed or "")
        return found[0] if found and not self.daily else None

    def rules(self, known: Collection[int]) -> int | None:
        """The version that the link names, if it names one."""
        named = self._read("rules", Choice("rules", [*map(str, known), NEWEST], NEWEST).parse)
        return None if named is None else max(known) if named == NEWEST else int(named)

    def params(self, game: Game[Any], newest: Game[Any] | None = None) -> dict[str, Json]:
        """The game's options that the link names. One with a bad value is named with its default."""
        params, keys = {}, {key for key, _ in self._pairs}
        for name in sorted({o.name for o in (newest or game).options} - {o.name for o in game.options}):
            if _bare_key(name) in keys:
                self._warn(Refusal("error.later_option", name=name, rules=(newest or game).rules))
        for option in game.options:
            if _bare_key(option.name) in keys and not isinstance(option, Document):
                value = self._read(option.name, option.parse)
                params[option.name] = option.default if value is None else value
        return params

    def _read(self, name: str, parse: Callable[[str], T], exactly: bool = False) -> T | None:
        values = [value for key, value in self._pairs if key == _bare_key(name)]
        if not values:
            return None
        if len(set(map(fold, values))) > 1:
            self._warn(Refusal("error.link_twice", name=name, value=quote(values[-1])))
        try:
            return parse(values[-1])
        except Refusal as refusal:
            if not exactly and (bare := _bare_value(values[-1])):
                with suppress(Refusal):
                    return parse(bare)
            self._warn(Refusal("error.bad_link", reason=refusal))
            return None


def find_link(text: str) -> tuple[list[tuple[str, str]], str] | None:
    """The query and the fragment of the link in a pasted message or a dropped shortcut, if it holds one."""
    from urllib.parse import parse_qsl

    before, *fragment = re.split(r"#(?=(?:design|challenge|replay)=)", text, maxsplit=1)
    # Only a fragment shows where a query that a message has wrapped ends.
    queries = re.findall(r'\?([^\s?#"<>]+)', re.sub(r"\r?\n[> ]*", "", before) if fragment else before)
    ours = [query for query in queries if _OUR_KEY.search(query)]
    if not (ours or fragment):
        return None
    return parse_qsl("".join(ours[-1:]), keep_blank_values=True), "".join(fragment)


def linked_design(fragment: str) -> dict[str, Json] | None:
    """The document in a `#design=CODE` fragment, or None for any other fragment."""
    if not codes_in(f"#{fragment}", "design"):
        return None
    try:
        return mapping(from_code(fragment, "design"), "design")
    except Refusal as refusal:
        raise Refusal("error.bad_design_code") if refusal.key == "error.bad_code" else refusal from None


def linked_challenge(fragment: str) -> Replay | None:
    return (
        Replay.from_json(from_code(fragment, "challenge")) if codes_in(f"#{fragment}", "challenge") else None
    )


def linked_replay(fragment: str) -> Replay | None:
    """The run that a `#replay=CODE` fragment holds, or None for any other fragment."""
    return Replay.from_code(fragment) if codes_in(f"#{fragment}", "replay") else None
