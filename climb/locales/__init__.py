"""Text catalogues: `<language>/<domain>.toml`, here or in a game's `locales`. Keys start with the domain."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path, PurePath

from climb.core.errors import InputError
from climb.registry import specs

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "zh")
DEFAULT_LANGUAGE = "en"
_SUFFIX = ".json" if sys.platform == "emscripten" else ".toml"
"""The build turns catalogues into JSON, since parsing TOML would hold up the first frame."""


def match_language(tags: Iterable[str]) -> str | None:
    """The first supported language among tags such as `zh-CN`, `zh_cn` or `ZH`."""
    for tag in tags:
        primary = tag.strip().lower().replace("_", "-").replace(".", "-").partition("-")[0]
        if primary in LANGUAGES:
            return primary
    return None


def _flatten(prefix: str, table: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from _flatten(f"{prefix}.{name}", value)
        else:
            yield f"{prefix}.{name}", str(value)


def files(language: str) -> dict[str, Path]:
    """The catalogues of a language, by domain."""
    folders = [FOLDER, *(spec.folder / "locales" for spec in specs().values())]
    return {file.stem: file for folder in folders for file in sorted((folder / language).glob(f"*{_SUFFIX}"))}


def parse(content: bytes, file: PurePath) -> dict[str, str]:
    """Every message of a catalogue in TOML, by its full dotted key."""
    import tomllib

    try:
        return dict(_flatten(file.stem, tomllib.loads(content.decode("utf-8-sig"))))
    except ValueError as error:
        raise InputError(f"{file} is not TOML in UTF-8: {error}") from None


@cache
def messages(language: str, domain: str) -> dict[str, str]:
    """Every message of one catalogue file, by its full dotted key. A plug-in may have only English."""
    own = FOLDER / language / f"{domain}{_SUFFIX}"
    file = own if own.exists() else files(language).get(domain) or files(DEFAULT_LANGUAGE).get(domain)
    if file is None:
        return {}
    return json.loads(file.read_bytes()) if _SUFFIX == ".json" else parse(file.read_bytes(), file)


class Catalogue:
    """Call it with a key and the values of the message's `{placeholders}`.

    A message that depends on a number has the forms `one` and `other`, chosen by the value `count`.
    """

    def __init__(self, language: str = DEFAULT_LANGUAGE) -> None:
        self.language = language
        self._fixed: dict[str, str] = {}

    def __call__(self, key: str, /, **values: object) -> str:
        if values:
            return self._format(key, values)
        return self._fixed.get(key) or self._fixed.setdefault(key, self._format(key, values))

    def _format(self, key: str, values: Mapping[str, object]) -> str:
        table = messages(self.language, key.partition(".")[0])
        template = table.get(key)
        if template is None:
            singular = table.get(f"{key}.one") if values.get("count") == 1 else None
            template = singular or table.get(f"{key}.other")
        if template is None:
            raise KeyError(f"the {self.language} catalogue has no message {key}")
        return template.format_map(values)

    def __contains__(self, key: str) -> bool:
        table = messages(self.language, key.partition(".")[0])
        return key in table or f"{key}.other" in table


def game_title(t: Catalogue, game: str) -> tuple[str, str]:
    """A game's name and its pitch."""
    titles = specs()[game].titles if game in specs() else {}
    title, pitch = titles.get(t.language) or titles.get(DEFAULT_LANGUAGE) or (game.title(), "")
    return title, pitch


def game_name(t: Catalogue, game: str) -> str:
    return game_title(t, game)[0]
