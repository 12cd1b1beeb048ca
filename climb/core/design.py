"""A game's `design` option: what a designer may change, as data. See docs/designer-rules.md."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from climb.core.documents import Json, fold, mapping, parse_toml, whole
from climb.core.errors import Refusal, quote
from climb.core.game import Game
from climb.core.keys import Family, Kinds, Number, Pick, Reader, Rows, Switch, Table, Text, merged
from climb.core.options import Document, Params

__all__ = [
    "Design",
    "Family",
    "Item",
    "Kinds",
    "Number",
    "Pick",
    "Rows",
    "Switch",
    "Table",
    "Text",
    "design_of",
]

MAX_LENGTH = 30_000
"""Of a design's changes as JSON."""


class Item(NamedTuple):
    family: str
    id: str


class Design(Document):
    """In params, a design holds only what differs from the standard, and is None if nothing does.

    `keys` and `standard` may be functions, so that a run without a design does not pay for making them.
    """

    in_digest = True
    """False for a game whose own fingerprint covers its design."""

    def __init__(
        self, game: str, rules: int, keys: Table | Callable[[], Table], standard: Json | Callable[[], Json]
    ) -> None:
        super().__init__("design", self._checked)
        self.game, self.rules, self._keys, self._standard = game, rules, keys, standard
        self._build_text = lru_cache(maxsize=8)(lambda text: self.build(json.loads(text)))

    @cached_property
    def keys(self) -> Table:
        return self._keys if isinstance(self._keys, Table) else self._keys()

    @cached_property
    def standard(self) -> Json:
        return self._standard() if callable(self._standard) else self._standard

    def body(self, document: Json) -> dict[str, Json]:
        """A document without its `game` and `rules`, which must be these."""
        body = {}
        for key, value in mapping(document, "design").items():
            if fold(key) == "game" and fold(str(value)) != self.game:
                raise Refusal("error.other_game", found=quote(value), game=self.game)
            if fold(key) == "rules" and whole(value, "rules", 1) != self.rules:
                raise Refusal("error.other_rules", found=quote(value), rules=self.rules)
            if fold(key) not in ("game", "rules"):
                body[key] = value
        return body

    def changes(self, document: Json, draft: bool = False) -> dict[str, Json]:
        """Each key is checked, but not yet whether they fit together."""
        body = self.body(document)
        return Reader(body, draft).changes(self.keys, body, self.standard, "")

    def _checked(self, document: Json) -> Json:
        changes = self.changes(document)
        if len(json.dumps(changes, ensure_ascii=False)) > MAX_LENGTH:
            raise Refusal("error.long_file", limit=MAX_LENGTH)
        if changes:
            self.built(changes)
        return changes or None

    def values(self, design: Json) -> Json:
        """Every key's value under a checked design."""
        return merged(self.keys, self.standard, design or {})

    def built(self, design: Json) -> Any:
        """What `build` makes of a checked design. The same design gives the same object."""
        return self._build_text(json.dumps(design, sort_keys=True))

    def named(self, design: Json) -> dict[str, Json]:
        """A design with its `game` and `rules`, for a file or a link."""
        return {"game": self.game, "rules": self.rules, **(design or {})}

    def items(self, design: Json) -> list[Item]:
        """The members of families that a design adds or changes."""
        families = (key for key in design or {} if isinstance(self.keys.fields[key], Family))
        return [Item(key, name) for key in families for name in design[key]]

    def new_items(self, design: Json) -> list[Item]:
        return [item for item in self.items(design) if item.id not in self.standard[item.family]]

    # A game overrides the rest as it needs.

    def build(self, design: Json) -> Any:
        """The game's own form of the rules. This is the place to refuse keys that do not fit together."""
        return self.values(design)

    def sandbox(self, design: Json, item: Item) -> tuple[Params, Sequence[str]] | None:
        """For "Try it": the params and first moves of a run in which the item is at hand."""
        return None

    def gift(self, params: Params, item: Item) -> Params | None:
        """Params under which the player owns the item from the start, to measure what it adds."""
        return None

    def suited(self, design: Json, item: Item) -> Params:
        """The options under which the item can come up at all."""
        return {}

    def setting(self, design: Json) -> Params:
        """The options under which a design's changes come up, as far as they agree."""
        wanted: dict[str, set[Json]] = {}
        for item in self.items(design):
            for name, value in self.suited(design, item).items():
                wanted.setdefault(name, set()).add(value)
        return {name: values.pop() for name, values in wanted.items() if len(values) == 1}

    def followed(self, built: Any, item: Item) -> Mapping[str, Json]:
        """For the form: the values that an item's `follows` keys came to in the built rules."""
        return {}

    def acts(self, values: Json, path: Sequence[str | int]) -> bool:
        """Whether a key has any effect beside these other values. The form offers only those that do."""
        return True

    def beyond_fit(self, design: Json) -> bool:
        """Whether the coach's fitted model, if it has one, was not fitted on rules like these."""
        return False


def parse_design(content: bytes | str) -> dict[str, Json]:
    """A design's file as a document, which its game has yet to check."""
    if document := parse_toml(content):
        return document
    raise Refusal("error.empty")


def design_of(options: Sequence[object]) -> Design | None:
    return next((option for option in options if isinstance(option, Design)), None)


def with_setting(game: Game[Any], params: Params) -> dict[str, Json]:
    """Checked params, and for the options that they leave open, those that their design needs."""
    option = design_of(game.options)
    return {**(option.setting(params["design"]) if option and params.get("design") else {}), **params}


def changed(design: Json, changes: Mapping[str, Json]) -> dict[str, Json]:
    """A deep merge of `changes` into a design."""
    old = design or {}
    return {
        **old,
        **{k: changed(old.get(k), new) if isinstance(new, dict) else new for k, new in changes.items()},
    }


def is_rough(game: Game[Any], params: Params) -> bool:
    """Whether a run's design takes the coach's estimates beyond what its model was fitted on."""
    option = design_of(game.options)
    return bool(option and params.get("design") and option.beyond_fit(params["design"]))
