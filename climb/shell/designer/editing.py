"""A draft being edited: its values by path, their labels, and whether they fit together."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from climb.core.design import Design, Item, design_of
from climb.core.documents import Json
from climb.core.errors import InputError, Refusal
from climb.core.game import Game
from climb.core.keys import Family, Kinds, Node, Pick, Rows, Table
from climb.locales import Catalogue
from climb.registry import game_module

Path = tuple[str | int, ...]


class Editing:
    def __init__(self, game: Game[Any], design: Json) -> None:
        option = design_of(game.options)
        if option is None:
            raise Refusal("error.no_design", game=game.id)
        self.game = game
        self.option: Design = option
        self.design: dict[str, Json] = option.changes(design or {})
        self.values = option.values(self.design)
        self.problem: Refusal | None = None
        self.built: Any = option.built({})
        """The rules as they last fitted together."""
        self.faces: Any = None
        with suppress(InputError):
            self.faces = game_module(game.id, "view.designer")
        self._check()

    def _check(self) -> None:
        try:
            self.design, self.problem = self.option.changes(self.values), None
            self.built = self.option.built(self.option.parse(self.design) or {})
        except Refusal as refusal:
            self.problem = refusal

    @property
    def params(self) -> dict[str, Json]:
        """Those under which the first new item can come up."""
        items = self.option.new_items(self.design)
        return {"design": self.design or None, **(self.option.suited(self.design, items[0]) if items else {})}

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

    def put(self, path: Path, new: Json) -> None:
        """None takes away a row or a new member."""

        def replaced(value: Json, rest: Path) -> Json:
            if not rest:
                return new
            copy = value.copy()
            copy[rest[0]] = replaced(
                value.get(rest[0]) if isinstance(value, dict) else value[rest[0]], rest[1:]
            )
            if copy[rest[0]] is None:
                del copy[rest[0]]
            return copy

        self.values = replaced(self.values, path)
        self._check()

    def is_changed(self, path: Path) -> bool:
        _, value, usual = self.at(path)
        return bool(value != usual) and (usual is not None or self.item(path) is not None)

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
        if value == usual:
            return
        where = " · ".join(self.label(t, path[: end + 1]) for end in range(len(path)))
        if usual is None:
            yield t("designer.added", name=where)
        elif isinstance(node, Table | Family):
            for key in value:
                yield from self.differences(t, (*path, key))
        else:
            yield f"{where}: {self.shown(t, node, usual) or '–'} → {self.shown(t, node, value)}"
