"""Where a run's params come from: the player's choices, their unlocks, a designer's files and the link."""

from contextlib import suppress
from typing import Any

from climb.core.design import with_setting
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.options import Document, Params
from climb.saves.active import today
from climb.saves.records import Record
from climb.saves.resuming import RunFilter


class Setup:
    def __init__(self, game: Game[Any], record: Record, documents: Params) -> None:
        self._game = game
        self._remembered = record.params
        self._unlocks = game.progress_params(record.progress)
        self._documents = {o.name: documents.get(o.name) for o in game.options if isinstance(o, Document)}

    def chosen(self, params: Params) -> dict[str, Json]:
        """The params that are the player's choice, less any that only another version of the rules knows."""
        chosen = {}
        for option in self._game.options:
            if option.name in params and option.name not in (*self._documents, *self._unlocks):
                with suppress(Refusal):
                    chosen[option.name] = option.parse(params[option.name])
        return chosen

    def _site_params(self, named: Params) -> dict[str, Json]:
        """The site's own files, with the setting that its design needs unless another design is named."""
        return self._documents if "design" in named else with_setting(self._game, self._documents)

    def start_params(self, named: Params, remembered: bool) -> Params:
        return {
            **self.chosen(self._remembered if remembered else {}),
            **self._unlocks,
            **self._site_params(named),
            **named,
        }

    def run_filter(self, seed: str | None, named: Params, daily: bool, locked: bool) -> RunFilter:
        """Matches the saved runs to resume rather than start one with these settings."""
        if daily:
            return RunFilter({}, today(), daily=True, locked=locked)
        if not (seed or named or locked):
            return RunFilter(self._documents)
        defaults = {option.name: option.default for option in self._game.options} | self._site_params(named)
        unnamed = {name: value for name, value in defaults.items() if name not in named}
        return RunFilter(
            {**self._documents, **named}, seed, daily=False, locked=locked, defaults=self.chosen(unnamed)
        )
