"""All that can follow a slide, counted exactly: jackpots, new tiles, and what the next slide can score."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import comb

from climb.games.merge.rules.board import (
    CELLS,
    COLUMNS,
    DIRECTIONS,
    EMPTY,
    ROWS,
    VERTICAL,
    Line,
    Merges,
    columns,
    open_slides,
    put,
    rows,
    slide,
)
from climb.games.merge.rules.move import queue_signal, shift, spawn_cells
from climb.games.merge.rules.rewards import add_output, gain_energy, high_output
from climb.games.merge.rules.ruleset import PULSE_BOOST
from climb.games.merge.rules.scoring import score_move
from climb.games.merge.rules.state import NO_CELL, State

MOST_OUTCOMES = 500
"""With more, they are not counted."""


def slid(run: State, action: str) -> tuple[State, int]:
    """The position before any jackpot or new tile, and how many tiles are due."""
    after = run.copy()
    return after, shift(after, action[6:], None, [])


def signal_choices(run: State) -> Iterator[tuple[tuple[str, ...], State]]:
    """Every set of signals that can be spent on the next slide, as actions. The empty one is first."""
    yield (), run
    for index, signal in enumerate(run.signals):
        if signal not in run.queued and run.signals.index(signal) == index:
            queued = run.copy()
            queue_signal(queued, index, [])
            for more, result in signal_choices(queued):
                if not more or result.queued[len(queued.queued)] > signal:
                    yield (f"signal {index}", *more), result


def jackpot_odds(run: State, output: int) -> float:
    """For a slide that scores `output`."""
    odds = run.build.perks.jackpot
    return min(1.0, odds / 100) if odds > 0 and output and output >= high_output(run) else 0.0


def jackpot_bonus(run: State) -> int:
    return run.phase.target * run.ruleset.jackpot_percent // 100


def with_jackpot(after: State) -> State:
    lucky = after.copy()
    gain_energy(lucky, after.ruleset.jackpot_energy)
    add_output(lucky, jackpot_bonus(after), [])
    return lucky


def tile_odds(run: State) -> list[tuple[int, int]]:
    """Each value of a new tile, with its odds in 100."""
    perks = run.build.perks
    highs, low = max(0, min(100, perks.fours)), 2 << perks.spawn_doublings
    return [(tile, odds) for tile, odds in ((low, 100 - highs), (2 * low, highs)) if odds]


def count_outcomes(after: State, spawns: int) -> int:
    """At most so many."""
    free = after.board.count(0)
    tiles = min(spawns, free)
    return (comb(free, tiles) << tiles) * (1 if after.taxed_cell == NO_CELL else len(CELLS) - 1 - tiles)


def outcomes(after: State, spawns: int) -> Iterator[tuple[int, State]]:
    """Every position that new tiles and the Entropy Tax can make. Whole weights keep a certainty exact."""
    cells = spawn_cells(after)
    return _placed(after, after.board, cells, min(spawns, len(cells)), 1)


def _placed(
    after: State, board: Line, cells: list[int], count: int, weight: int
) -> Iterator[tuple[int, State]]:
    if count:
        for index, cell in enumerate(cells):
            for tile, odds in tile_odds(after):
                yield from _placed(
                    after, put(board, cell, tile), cells[index + 1 :], count - 1, weight * odds
                )
        return
    slides, marks = open_slides(board), [NO_CELL]
    if after.taxed_cell != NO_CELL:
        marks = [cell for cell in CELLS if cell != after.taxed_cell and board[cell] == after.board[cell]]
    for mark in marks:
        run = after.copy()
        run.board, run.slides, run.taxed_cell = board, slides, mark
        yield weight, run


def jam_chance(after: State, spawns: int) -> float:
    """That the new tiles leave no move."""
    free = after.board.count(0)
    if free > spawns or free > len(spawn_cells(after)):
        return 0.0
    unmarked = after.copy()
    unmarked.taxed_cell = NO_CELL
    jams = total = 0
    for weight, run in outcomes(unmarked, spawns):
        jams, total = jams + weight * (not run.slides), total + weight
    return jams / total


def is_plain(after: State, spawns: int) -> bool:
    """Whether one tile comes, and the next slide is a single one that cannot end in a jam if it scores."""
    perks = after.build.perks
    return (
        spawns == 1
        and after.board.count(0) > 2
        and not (perks.second_slide or perks.extra_spawns)
        and max(after.board) >= 4 << perks.spawn_doublings
    )


def next_outputs(after: State, spawns: int, pulsed: bool = False) -> Counter[int]:
    """What the best next slide scores before any jackpot, with the weight of the outcomes that allow it."""
    if pulsed:
        after = after.copy()
        after.queued = (PULSE_BOOST,)
    if is_plain(after, spawns):
        return _plain_outputs(after)
    found = Counter[int]()
    for weight, run in outcomes(after, spawns):
        found[max((slid(run, action)[0].last.output for action in run.slides), default=0)] += weight
    return found


@lru_cache(maxsize=2048)
def _lane(direction: str, index: int, line: Line, low: int) -> tuple[Merges, list[tuple[int, Merges]]]:
    """The merges of one row or column, and those after each new tile that changes them.

    A tile is numbered as its cell, plus 16 if it is the higher one.
    """
    board, cells = EMPTY, (COLUMNS if direction in VERTICAL else ROWS)[index]
    for cell, tile in zip(cells, line, strict=True):
        board = put(board, cell, tile)
    plain = slide(board, direction)[1]
    changes = (
        (cell + len(CELLS) * is_high, slide(put(board, cell, low << is_high), direction)[1])
        for cell in cells
        for is_high in (0, 1)
        if not board[cell]
    )
    return plain, [(tile, merges) for tile, merges in changes if merges != plain]


def _plain_outputs(after: State) -> Counter[int]:
    """Many times as quick as playing each outcome, since most tiles change no merge."""
    cells, low, highest = spawn_cells(after), 2 << after.build.perks.spawn_doublings, max(after.board)
    probe = after.copy()
    probe.board = put(after.board, cells[0], low)  # scoring only counts its empty cells
    slides = []
    for direction in DIRECTIONS:
        lines = columns(after.board) if direction in VERTICAL else rows(after.board)
        lanes = [_lane(direction, index, line, low) for index, line in enumerate(lines)]
        a, b, c, d = (lane[0] for lane in lanes)
        tiles: dict[Merges, list[int]] = {}
        for (_, changes), others in zip(lanes, (b + c + d, a + c + d, a + b + d, a + b + c), strict=True):
            for tile, merges in changes:
                tiles.setdefault(others + merges, []).append(tile)
        slides.append((direction, a + b + c + d, tiles))

    def score(direction: str, merges: Merges) -> int:
        if not merges:
            return 0
        top = highest if probe.taxed_cell == NO_CELL else max(highest, *(tile for _, tile in merges))
        return score_move(probe, direction, (top,), merges).output

    found, kinds = Counter[int](), [(len(CELLS) * (tile > low), odds) for tile, odds in tile_odds(after)]
    known: dict[object, int] = {}
    for mark in [NO_CELL] if after.taxed_cell == NO_CELL else [c for c in CELLS if c != after.taxed_cell]:
        probe.taxed_cell, outputs = mark, []
        for direction, plain, tiles in slides:
            row: list[int] = []
            for merges, changed in ((plain, []), *tiles.items()):
                if mark == NO_CELL:
                    output = score(direction, merges)
                else:
                    key = (direction, merges, any(cell == mark for cell, _ in merges) and mark + 1)
                    output = known[key] if key in known else known.setdefault(key, score(direction, merges))
                row = row or [output] * (2 * len(CELLS))
                for tile in changed:
                    row[tile] = output
            outputs.append(row)
        best = list(map(max, *outputs))
        for offset, odds in kinds:
            for cell in cells:
                if cell != mark:
                    found[best[cell + offset]] += odds
    return found
