import tracemalloc
from itertools import product

import pytest

from climb.games.merge.rules.board import DIRECTIONS, open_slides, paths, slide
from tests.games.merge.helpers import board

# Every row up to 131072, the highest tile that 16 cells can build.
TILES = [0] + [2**rank for rank in range(1, 18)]


def naive(row):
    tiles, result, made = [tile for tile in row if tile], [], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
            made.append((len(result), tile))
        result.append(tile)
    return (*result, *[0] * (4 - len(result))), made


def cells_towards(direction, lane):
    cells = [4 * lane + i for i in range(4)] if direction in ("left", "right") else range(lane, 16, 4)
    return list(cells)[:: 1 if direction in ("left", "up") else -1]


def check(rows, direction):
    """Lay four rows along a direction, and compare a slide with the reference."""
    before, after, merges = [0] * 16, [0] * 16, []
    for lane, row in enumerate(rows):
        cells = cells_towards(direction, lane)
        result, made = naive(row)
        for cell, old, new in zip(cells, row, result, strict=True):
            before[cell], after[cell] = old, new
        merges += [(cells[place], tile) for place, tile in made]
    assert slide(tuple(before), direction) == (tuple(after), tuple(merges))
    return tuple(before), tuple(after)


def test_sliding_agrees_with_the_reference_on_every_possible_row():
    rows = list(product(TILES, repeat=4))
    for start in range(0, len(rows), 4):
        check(rows[start : start + 4], "left")


def test_the_tables_of_lines_stop_growing():
    tracemalloc.start()
    try:
        for row in product(TILES[:11], repeat=4):
            open_slides(row * 4)
            slide(row * 4, "right")
        assert tracemalloc.get_traced_memory()[1] < 4e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_every_pattern_of_row_in_every_lane_and_direction(direction):
    for row, lane in product(product(TILES[:5], repeat=4), range(4)):
        before, after = check([row if index == lane else (0,) * 4 for index in range(4)], direction)
        assert (f"slide {direction}" in open_slides(before)) == (before != after)
        landed = [0] * 16
        for source, landing in paths(before, direction):
            landed[landing] += before[source]
        assert tuple(landed) == after


def test_a_full_board_without_equal_neighbours_has_no_slide():
    assert open_slides(board("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2")) == ()
