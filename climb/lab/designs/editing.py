"""A draft being edited: its values by path, its setting, their labels, and whether they fit together."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from climb.core.design import Design, Item, changed, design_of
from climb.core.documents import Json, match_name
from climb.core.errors import InputError, Refusal, quote
from climb.core.game import Game
from climb.core.keys import Family, Kinds, Node, Number, Pick, Rows, Table, Text
from climb.core.options import Choice, Dial, Params
from climb.locales import Catalogue
from climb.registry import game_module

Path = tuple[str | int, ...]

_FORM_MESSAGES = {
    "error.unknown": "designer.deleted",
    "error.misspelt": "designer.deleted",
    "error.missing": "designer.unnamed",
}
"""A form cannot misspell or leave out a key, so there each of these has only one cause."""
_HOLD_KEYS = ("where", "other", "user")
"""The values of a refusal in which keys stand."""


class Editing:
    def __init__(self, game: Game[Any], design: Json, setting: Params | None = None) -> None:
        option = design_of(game.options)
        if option is None:
            raise Refusal("error.no_design", game=game.id)
        self.game = game
        self.option: Design = option
        self.design: dict[str, Json] = option.changes(design or {}, draft=True)
        """Only what differs from the standard. It holds every edit, whether or not they fit together."""
        self.setting = {**option.setting(self.design), **setting_in(game, setting or {})}
        """The one set of options for Play, Test, Dials and Share."""
        self.built: Any = option.built({})
        """The rules as they last fitted together."""
        self.typed: dict[Path, str] = {}
        """The text of the field being typed in, and of those that were left with a mistake."""
        self.on_change: Callable[[], object] = lambda: None
        self._before_typing: tuple[Path, dict[str, Json]] | None = None
        self._conflict: Refusal | None = None
        self._check()

    @cached_property
    def faces(self) -> Any:
        """The game's previews, if it has any. Only a screen may ask."""
        with suppress(InputError):
            return game_module(self.game.id, "view.designer")
        return None

    def _check(self) -> None:
        option = self.option
        try:
            self.built, self._conflict = option.built(option.parse(self.design) or {}), None
        except Refusal as refusal:
            self._conflict = refusal
        followed: dict[str, Json] = {}
        for item in option.items(self.design):
            followed = changed(followed, {item.family: {item.id: dict(option.followed(self.built, item))}})
        self.values = option.values(changed(followed, self.design))

    @property
    def params(self) -> dict[str, Json]:
        return {**self.setting, "design": self.design or None}

    @property
    def problem(self) -> Refusal | None:
        """Why the draft cannot be played as it stands."""
        return next(filter(None, map(self.mistake, self.typed)), self._conflict)

    def mistake(self, path: Path) -> Refusal | None:
        """What is wrong with a field's text. An emptied number is no mistake: it keeps its value."""
        try:
            if self.typed.get(path, "").strip():
                self._read(path, self.typed[path])
        except Refusal as refusal:
            return refusal
        return None

    def at(self, path: Path) -> tuple[Node, Json, Json]:
        """The key, its value, and its standard value. What is new has none."""
        node: Node = self.option.keys
        value, usual = self.values, self.option.standard
        for step in path:
            match node:
                case Family():
                    node, usual = node.table_for(step not in usual), usual.get(step)
                case Rows():
                    node, usual = node.item, None
                case Table():
                    node, usual = node.fields[str(step)], usual and usual.get(step)
            value = value[step]
            if isinstance(node, Kinds):
                node = node.kinds[node.kind_of(value)]
            if isinstance(node, Table):
                value = {**node.blank, **value}
        return node, value, usual

    def acts(self, path: Path) -> bool:
        return self.option.acts(self.values, path)

    def is_changed(self, path: Path) -> bool:
        if self.at(path)[2] is None and self.item(path) is None:
            return False
        within = self.design
        for step in path:
            if step not in within:
                return False
            within = within[str(step)]
        return True

    def number_at(self, key: str, where: str) -> Path:
        """The path of a number from its dotted key, such as `cards.strike.effects.0.damage`."""
        path: Path = ()
        for step in key.split("."):
            node, value, _ = self.at(path)
            if not isinstance(node, Table | Family | Rows):
                raise InputError(f"{where}: {'.'.join(map(str, path))} has no keys inside it")
            names = list(map(str, range(len(value)))) if isinstance(node, Rows) else list(value)
            name = match_name(step, names, where)
            path += (int(name) if isinstance(node, Rows) else name,)
        if not isinstance(self.at(path)[0], Number):
            raise InputError(f'{where} takes a number\'s key, and "{quote(key)}" is not one; see climb rules')
        return path

    # Edits

    def put(self, path: Path, new: Json) -> None:
        """None takes away a row or a new member, and resets anything else."""
        gone = path[:-1] if new is None and isinstance(path[-1], int) else path  # later rows move up
        self.typed = {at: text for at, text in self.typed.items() if at[: len(gone)] != gone}
        self._before_typing = None
        # A design replaces a list whole.
        depth = next((depth for depth, step in enumerate(path) if isinstance(step, int)), len(path))
        if depth < len(path):
            new = _replaced(self.at(path[:depth])[1], path[depth:], new)
        self._take(_replaced(self.design, path[:depth], new))

    def restore(self, design: Json) -> None:
        """Go back to an earlier `design`."""
        self.typed = {}
        self._take(design)

    def _take(self, design: Json) -> None:
        needed = self.option.setting(self.design)
        try:
            self.design = self.option.changes(design, draft=True)
        except Refusal as refusal:
            self._conflict = refusal
            return
        self._check()
        # The setting follows what the edit newly needs, and otherwise stays as it was chosen.
        now = self.option.setting(self.design)
        self.choose({name: value for name, value in now.items() if value != needed.get(name)})

    def choose(self, options: Params) -> None:
        self.setting = {**self.setting, **setting_in(self.game, options)}
        self.on_change()

    def type(self, path: Path, text: str) -> None:
        """Text that does not fit gives back the value from before the typing: "45" must not leave its 4."""
        before = self._before_typing
        if before is None or before[0] != path:
            before = (path, self.design)
        try:
            self.put(path, self._read(path, text))
        except Refusal:
            self._take(before[1])
        self._before_typing, self.typed[path] = before, text

    def end_typing(self) -> None:
        self._before_typing = None
        self.typed = {path: text for path, text in self.typed.items() if self.mistake(path)}

    def _read(self, path: Path, text: str) -> Json:
        node = self.at(path)[0]
        assert isinstance(node, Number | Text)
        return node.read(text, "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in path)[1:])

    def item(self, path: Path) -> Item | None:
        is_member = len(path) == 2 and isinstance(self.option.keys.fields[str(path[0])], Family)
        return Item(str(path[0]), str(path[1])) if is_member else None

    def paths(self, path: Path = ()) -> Iterator[Path]:
        """Every setting and member, without looking inside members and lists."""
        node, value, _ = self.at(path)
        for key in value if isinstance(node, Table | Family) and not self.item(path) else ():
            yield (*path, key)
            yield from self.paths((*path, key))

    # Words

    def word(self, t: Catalogue, key: str, form: str = "") -> str:
        forms = (form.format(key), f"{self.game.id}.key.{key}", f"designer.key.{key}")
        return next((t(form) for form in forms if form and form in t), key.replace("_", " ").capitalize())

    def picked(self, t: Catalogue, node: Pick, value: str) -> str:
        member = self.values.get(node.family, {}).get(value, {})
        return str(member.get("name") or self.word(t, value, node.words))

    def label(self, t: Catalogue, path: Path) -> str:
        parent, (node, value, _) = self.at(path[:-1])[0], self.at(path)
        if isinstance(parent, Family):
            return str(value.get("name") or self.word(t, str(path[-1]), parent.words))
        if isinstance(parent, Rows):
            is_kind = isinstance(parent.item, Kinds) and isinstance(node, Table)
            return self.word(t, next(iter(node.fields))) if is_kind else f"#{int(path[-1]) + 1}"  # type: ignore[union-attr]
        return self.word(t, str(path[-1]))

    def full_label(self, t: Catalogue, path: Path) -> str:
        return " · ".join(self.label(t, path[: end + 1]) for end in range(len(path)))

    def explain(self, t: Catalogue, refusal: Refusal) -> str:
        """A refusal with the form's labels in place of a file's keys."""
        families = [(key,) for key, node in self.option.keys.fields.items() if isinstance(node, Family)]

        def labelled(key: re.Match[str]) -> str:
            steps = (int(row) - 1 if row else name for row, name in re.findall(r"\[(\d+)\]|(\w+)", key[0]))
            path: Path = tuple(steps)
            for family in ((), *families):  # a member may be named by its id alone
                with suppress(LookupError, TypeError):
                    return self.full_label(t, (*family, *path))
            return key[0]

        values = {
            name: re.sub(r"[a-z][\w.\[\]]*", labelled, str(value)) if name in _HOLD_KEYS else value
            for name, value in refusal.values.items()
        }
        return Refusal(_FORM_MESSAGES.get(refusal.key, refusal.key), **values).describe(t)

    def shown(self, t: Catalogue, node: Node, value: Json) -> str:
        match node:
            case Pick():
                return self.picked(t, node, value)
            case Rows():
                return "; ".join(self.shown(t, node.item, row) for row in value) or "–"
            case Kinds():
                return self.shown(t, node.kinds[node.kind_of(value)], value)
            case Table():
                head = next(iter(node.fields))
                keys = [
                    key
                    for key in node.fields
                    if key in value and (key == head or value[key] != node.blank.get(key))
                ]
                parts = ((key, self.shown(t, node.fields[key], value[key])) for key in keys)
                return " · ".join(
                    self.word(t, key) + f": {shown}" * (value[key] is not True) for key, shown in parts
                )
        return t(f"designer.{'yes' if value else 'no'}") if isinstance(value, bool) else str(value)

    def differences(self, t: Catalogue, path: Path = ()) -> Iterator[str]:
        node, value, usual = self.at(path)
        if not self.is_changed(path):
            return
        where = self.full_label(t, path)
        if usual is None:
            yield t("designer.added", name=where)
        elif isinstance(node, Table | Family):
            for key in value:
                yield from self.differences(t, (*path, key))
        elif value == usual:
            yield f"{where}: {self.shown(t, node, value)}"
        else:
            yield f"{where}: {self.shown(t, node, usual) or '–'} → {self.shown(t, node, value)}"


def with_value(game: Game[Any], design: Json, path: Path, value: Json) -> Json:
    """None if the design would be refused."""
    editing = Editing(game, design)
    editing.put(path, value)
    return None if editing.problem else editing.design


def setting_in(game: Game[Any], params: Params) -> dict[str, Json]:
    """The dials and choices among `params` that this version of the game knows."""
    setting = {}
    for option in game.options:
        if isinstance(option, Choice | Dial) and option.name in params:
            with suppress(Refusal):
                setting[option.name] = option.parse(params[option.name])
    return setting


def _replaced(value: Json, path: Path, new: Json) -> Json:
    """A copy with `new` at `path`, or without what is there if `new` is None."""
    if not path:
        return new
    copy, step = value.copy(), path[0]
    copy[step] = _replaced(value.get(step, {}) if isinstance(value, dict) else value[step], path[1:], new)
    if copy[step] is None:
        del copy[step]
    return copy
