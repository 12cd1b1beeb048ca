"""What a URL asks for. A bad value never stops the game: it is dropped, and reported."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from climb.core.documents import Json, fold, listing, match_name
from climb.core.game import Game
from climb.core.options import Document, Flag
from climb.core.replay import Replay, check_seed
from climb.errors import Refusal, quote
from climb.locales import LANGUAGES, match_language
from climb.saves.records import SavedRun

T = TypeVar("T")


def _language(tag: str) -> str:
    language = match_language([tag])
    if language is None:
        raise Refusal("error.unknown", where="lang", name=quote(tag), known=listing(LANGUAGES))
    return language


class Link:
    def __init__(
        self, query: Iterable[tuple[str, str]], game_ids: Collection[str], warn: Callable[[Refusal], object]
    ) -> None:
        self._values = {fold(key): value for key, value in query}
        self._warn = warn
        self.lang = self._read("lang", _language)
        self.game = self._read("game", lambda name: match_name(name, game_ids, "game"))
        self.seed = self._read("seed", check_seed) or None
        self.daily = bool(self._read("daily", Flag("daily").parse))

    def params(self, game: Game[Any]) -> dict[str, Json]:
        """The game's options that the link names. One with a bad value is named with its default."""
        params = {}
        for option in game.options:
            if option.name in self._values and not isinstance(option, Document):
                value = self._read(option.name, option.parse)
                params[option.name] = option.default if value is None else value
        return params

    def _read(self, key: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(self._values[key]) if key in self._values else None
        except Refusal as refusal:
            self._warn(Refusal("error.bad_link", reason=refusal))
            return None


def linked_replay(fragment: str) -> Replay | None:
    """The run that a `#replay=CODE` fragment holds, or None for any other fragment."""
    key, _, code = fragment.lstrip("#").partition("=")
    return Replay.from_code(code) if fold(key) == "replay" else None


def run_to_resume(
    runs: dict[str, SavedRun], own: str | None, seed: str | None, params: dict[str, Json], daily: bool
) -> str | None:
    """The saved run that a link means, if there is one. `own` names the run that this tab had open.

    A finished run comes back only on a reload, and other tabs' runs only if this tab's does not fit.
    """
    for name in sorted(runs, key=lambda name: name != own):
        run = runs[name]
        fits = all(run.replay.params.get(key) == value for key, value in params.items())
        if seed is not None:
            fits = fits and run.replay.seed == seed and run.daily == daily
        if fits and (name == own or run.status == "playing"):
            return name
    return None
