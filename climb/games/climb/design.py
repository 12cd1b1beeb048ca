"""The Climb's constants as the keys of a design."""

from climb.core.design import Design, Number, Table
from climb.core.documents import Json
from climb.games.climb.content.design_file import LIMITS, constants, from_document, nested, to_document
from climb.games.climb.rules import ruleset as rules


def _keys() -> Table:
    numbers = nested(
        {key: Number(low, high, 0.05 if is_rate else 1) for key, (low, high, is_rate) in LIMITS.items()}
    )
    return Table({key: Table(node) if isinstance(node, dict) else node for key, node in numbers.items()})


class ClimbDesign(Design):
    in_digest = False

    def __init__(self, version: int, standard: rules.Ruleset) -> None:
        values = nested({key: LIMITS[key].write(number) for key, number in constants(standard).items()})
        super().__init__("climb", version, _keys, values)
        self._constants = standard

    def _checked(self, document: Json) -> Json:
        return to_document(from_document(self.body(document), self._constants), self._constants)
