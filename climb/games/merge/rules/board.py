"""The 4 × 4 grid. A board is 16 raw tile values in reading order, with 0 for an empty cell."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, compress
from operator import getitem, itemgetter, not_

SIZE = 4
CELLS = range(SIZE * SIZE)
CORNERS = frozenset((0, 3, 12, 15))
CENTRE = frozenset((5, 6, 9, 10))
DIRECTIONS = ("left", "right", "up", "down")
VERTICAL = frozenset(("up", "down"))

Board = tuple[int, ...]
Line = tuple[int, ...]
Merges = tuple[tuple[int, int], ...]
"""The cell and the value of each tile made by merging."""

EMPTY: Board = (0,) * len(CELLS)
LINES_KEPT = 2048
"""For any table by line. A run and its review meet about 1,200 lines, of tens of thousands."""

Lines = Callable[[Board], tuple[Line, ...]]
rows: Lines = itemgetter(*(slice(start, start + SIZE) for start in CELLS[::SIZE]))
columns: Lines = itemgetter(*(slice(start, None, SIZE) for start in range(SIZE)))
ROWS, COLUMNS = rows(tuple(CELLS)), columns(tuple(CELLS))
_transpose = itemgetter(*(cell for column in COLUMNS for cell in column))


def _landings(line: Line, backwards: bool) -> Iterator[tuple[int, int]]:
    """Each tile's place in the line before and after a slide. Two that share a place have merged."""
    places = range(SIZE)[:: -1 if backwards else 1]
    free = iter(places)
    front = open_value = 0
    for place in places:
        if not line[place]:
            continue
        if line[place] == open_value:
            open_value = 0  # a tile merges once a move
        else:
            front, open_value = next(free), line[place]
        yield place, front


_lines: dict[Line, Line] = {}
_results: dict[tuple[Line, Merges], tuple[Line, Merges]] = {}
"""One copy of each, for all 16 lanes."""


class _Lane(dict[Line, tuple[Line, Merges]]):
    """What a slide does to one row or column. It fills as lines are met, so start-up pays nothing."""

    def __init__(self, cells: Line, backwards: bool) -> None:
        self.cells = cells
        self.backwards = backwards

    def __missing__(self, line: Line) -> tuple[Line, Merges]:
        if len(_lines) >= LINES_KEPT:
            _lines.clear()
            _results.clear()
            for lane in chain(*_LANES.values()):
                lane.clear()
        after = [0] * SIZE
        merges = []
        for source, landing in _landings(line, self.backwards):
            if after[landing]:
                merges.append((self.cells[landing], 2 * line[source]))
            after[landing] += line[source]
        result = tuple(after), tuple(merges)
        self[_lines.setdefault(line, line)] = result = _results.setdefault(result, result)
        return result


_LANES = {
    "left": [_Lane(row, False) for row in ROWS],
    "right": [_Lane(row, True) for row in ROWS],
    "up": [_Lane(column, False) for column in COLUMNS],
    "down": [_Lane(column, True) for column in COLUMNS],
}


def slide(board: Board, direction: str) -> tuple[Board, Merges]:
    vertical = direction in VERTICAL
    a, b, c, d = map(getitem, _LANES[direction], columns(board) if vertical else rows(board))
    tiles = a[0] + b[0] + c[0] + d[0]
    return _transpose(tiles) if vertical else tiles, a[1] + b[1] + c[1] + d[1]


def paths(board: Board, direction: str) -> list[tuple[int, int]]:
    """The cell that each tile leaves and the cell where it lands."""
    return [
        (lane.cells[source], lane.cells[landing])
        for lane in _LANES[direction]
        for source, landing in _landings(tuple(board[cell] for cell in lane.cells), lane.backwards)
    ]


@lru_cache(maxsize=LINES_KEPT)
def _movable_bits(line: Line) -> int:
    """Bit 0: the line can move towards its start. Bit 1: towards its end."""
    return (_LANES["left"][0][line][0] != line) | (_LANES["right"][0][line][0] != line) << 1


_SLIDES = [tuple(f"slide {name}" for bit, name in enumerate(DIRECTIONS) if mask >> bit & 1) for mask in CELLS]


def open_slides(board: Board) -> tuple[str, ...]:
    """The slide actions that would change the board."""
    a, b, c, d, e, f, g, h = map(_movable_bits, rows(board) + columns(board))
    return _SLIDES[a | b | c | d | (e | f | g | h) << 2]


def empty_cells(board: Board) -> list[int]:
    return list(compress(CELLS, map(not_, board)))


def put(board: Board, cell: int, value: int) -> Board:
    cells = list(board)
    cells[cell] = value
    return tuple(cells)
