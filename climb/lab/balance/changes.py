"""Takes a design apart, so that each change can be tested alone."""

from collections.abc import Iterable, Iterator

from climb.core.design import Design, changed
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.keys import Family, Node, Number, Rows, Table
from climb.lab.designs.editing import Editing, Path


def changes_in(node: Node, design: Json, path: Path = ()) -> Iterator[Path]:
    """Each changed member of a family, and each changed key outside one."""
    if isinstance(node, Table):
        for key, value in design.items():
            yield from changes_in(node.fields[key], value, (*path, key))
    elif isinstance(node, Family):
        yield from ((*path, name) for name in design)
    else:
        yield path


def part(design: Json, paths: Iterable[Path]) -> Json:
    """The design with only these of its changes."""
    whole: Json = {}
    for path in paths:
        value = design
        for step in path:
            value = value[step]
        for step in reversed(path):
            value = {step: value}
        whole = changed(whole, value)
    return whole


def fits(option: Design, design: Json) -> bool:
    try:
        option.parse(design)
    except Refusal:
        return False
    return True


def needed_by(option: Design, design: Json, path: Path) -> list[Path]:
    """The other changes without which one is refused, such as the new card in a hero's deck."""
    if fits(option, part(design, [path])):
        return []
    others = [other for other in changes_in(option.keys, design) if other != path]
    for other in others[:]:
        fewer = [each for each in others if each != other]
        if fits(option, part(design, [path, *fewer])):
            others = fewer
    return others


def numbers_in(editing: Editing, path: Path) -> Iterator[Path]:
    """The keys at or under a path that hold a number that acts."""
    node, value, _ = editing.at(path)
    if isinstance(node, Number):
        yield from [path] * editing.acts(path)
    elif isinstance(node, Rows | Table):
        for step in range(len(value)) if isinstance(node, Rows) else filter(value.__contains__, node.fields):
            yield from numbers_in(editing, (*path, step))


def key_of(path: Path) -> str:
    return ".".join(map(str, path))
