"""One slide, in order: slide, score and bonuses, Grid Clean, Collapse Field, spawn, Entropy Tax."""

from climb.core.chance import Chance, Stream
from climb.games.merge.rules.board import CELLS, empty_cells, open_slides, put, slide
from climb.games.merge.rules.events import Cleaned, Collapsed, Events, Queued, Slid, Spawned
from climb.games.merge.rules.rewards import pay_move
from climb.games.merge.rules.ruleset import CHAIN_TRIGGER, COLLAPSE_FIELD, FREEZE_STEP, GRID_CLEAN
from climb.games.merge.rules.scoring import score_move
from climb.games.merge.rules.state import NO_CELL, State


def spawn(run: State, luck: Stream, events: Events) -> None:
    """Add a tile, if any cell can take it."""
    board, perks = run.board, run.build.perks
    free = empty_cells(board)
    for barred in (run.taxed_cell, run.frozen_cell):
        if barred in free:
            free.remove(barred)
    if free:
        place, roll = divmod(luck.below(len(free) * 100), 100)
        value = (4 if roll < perks.fours else 2) << perks.spawn_doublings
        events.append(Spawned(free[place], value))
        run.board = put(board, free[place], value)


def queue_signal(run: State, index: int, events: Events) -> None:
    events.append(Queued(run.signals[index]))
    run.queued += (run.signals[index],)
    run.signals = run.signals[:index] + run.signals[index + 1 :]


def make_move(run: State, direction: str, chance: Chance, events: Events) -> None:
    board, merges = slide(run.board, direction)
    events.append(Slid(run.board, direction, merges))
    if CHAIN_TRIGGER in run.queued:
        again, more = slide(board, direction)
        events.append(Slid(board, direction, more))
        board, merges = again, merges + more
    run.last = score_move(run, direction, board, merges)
    run.board, run.heading = board, direction
    run.phase_moves += 1
    if not 0 < run.build.perks.free_step <= len(merges):
        run.steps -= 1
    pay_move(run, merges, chance, events)

    if GRID_CLEAN in run.queued:
        _clean(run, events)
    if run.phase.anomaly == COLLAPSE_FIELD and run.phase_moves % run.ruleset.collapse_period == 0:
        _collapse(run, events)
    _replenish(run, chance.stream("move", run.moves), events)
    run.moves += 1
    run.queued = ()
    run.slides = open_slides(run.board)


def _clean(run: State, events: Events) -> None:
    tiles = sorted((value, cell) for cell, value in enumerate(run.board) if value)
    # The highest tile always stays, since an empty board would have no move.
    for value, cell in tiles[:-1][: run.ruleset.cleaned_tiles]:
        events.append(Cleaned(cell, value))
        run.board = put(run.board, cell, 0)


def _collapse(run: State, events: Events) -> None:
    highest = max(run.board)
    if highest > 2:
        cell = run.board.index(highest)
        events.append(Collapsed(cell, highest))
        run.board = put(run.board, cell, highest // 2)


def _replenish(run: State, luck: Stream, events: Events) -> None:
    """Spawn, then move the Entropy Tax's mark."""
    before, perks = run.board, run.build.perks
    if FREEZE_STEP not in run.queued and run.moves % (1 + perks.spawn_pause) == 0:
        for _ in range(1 + perks.extra_spawns):
            spawn(run, luck, events)
    if run.taxed_cell != NO_CELL:
        # Not onto a new tile either, which would look as if the marked cell had taken the spawn.
        cells = [cell for cell in CELLS if cell != run.taxed_cell and run.board[cell] == before[cell]]
        run.taxed_cell = luck.choice(cells)
