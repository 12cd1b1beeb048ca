"""One slide, in order: slide, score, Grid Clean, Collapse Field, spawn, Entropy Tax, bonuses."""

from collections.abc import Container

from climb.core.chance import Chance, Stream
from climb.games.merge.board import CELLS, Board, open_slides, put, slide
from climb.games.merge.content import CHAIN_TRIGGER, COLLAPSE_FIELD, FREEZE_STEP, GRID_CLEAN
from climb.games.merge.effects import Perks
from climb.games.merge.events import Cleaned, Collapsed, Events, Scored, Slid, Spawned
from climb.games.merge.rewards import high_output, pay_high_move, pay_milestones
from climb.games.merge.scoring import score_move
from climb.games.merge.state import NO_CELL, Run


def spawn(board: Board, perks: Perks, barred: Container[int], luck: Stream, events: Events) -> Board:
    """The board with one more tile, if any cell can take it."""
    free = [cell for cell in CELLS if not board[cell] and cell not in barred]
    if not free:
        return board
    cell = luck.choice(free)
    value = (4 if luck.happens(perks.fours, 100) else 2) << perks.spawn_doublings
    events.append(Spawned(cell, value))
    return put(board, cell, value)


def _clean(board: Board, count: int, events: Events) -> Board:
    tiles = sorted((value, cell) for cell, value in enumerate(board) if value)
    # The highest tile always stays, since an empty board would have no move.
    for value, cell in tiles[:-1][:count]:
        events.append(Cleaned(cell, value))
        board = put(board, cell, 0)
    return board


def _collapse(board: Board, events: Events) -> Board:
    highest = max(board)
    if highest <= 2:
        return board
    cell = board.index(highest)
    events.append(Collapsed(cell, highest))
    return put(board, cell, highest // 2)


def make_move(run: Run, direction: str, chance: Chance, events: Events) -> Run:
    table, perks, queued = run.setup.table, run.build.perks, run.queued
    board, merges = slide(run.board, direction)
    events.append(Slid(run.board, direction, merges))
    if CHAIN_TRIGGER in queued:
        again, more = slide(board, direction)
        events.append(Slid(board, direction, more))
        board, merges = again, merges + more
    score = score_move(run, direction, board, merges)
    output = score.output
    if output:
        events.append(Scored(score))

    phase_moves = run.phase_moves + 1
    if GRID_CLEAN in queued:
        board = _clean(board, table.cleaned_tiles, events)
    if run.phase.anomaly == COLLAPSE_FIELD and phase_moves % table.collapse_period == 0:
        board = _collapse(board, events)

    luck = chance.stream("move", run.moves)
    taxed, unspawned = run.taxed_cell, board
    if FREEZE_STEP not in queued and run.moves % (1 + perks.spawn_pause) == 0:
        for _ in range(1 + perks.extra_spawns):
            board = spawn(board, perks, (taxed, run.frozen_cell), luck, events)
    if taxed != NO_CELL:
        # Not onto a new tile either, which would look as if the marked cell had taken the spawn.
        taxed = luck.choice([cell for cell in CELLS if cell != taxed and board[cell] == unspawned[cell]])

    is_free = 0 < perks.free_step <= len(merges)
    run = run._replace(
        board=board,
        slides=open_slides(board),
        last=score,
        output=run.output + output,
        steps=run.steps if is_free else run.steps - 1,
        total=run.total + output,
        moves=run.moves + 1,
        phase_moves=phase_moves,
        best_move=max(run.best_move, output),
        combo=run.combo + 1 if output else 0,
        streak=run.streak + 1 if output >= high_output(run) else 0,
        heading=direction,
        taxed_cell=taxed,
        queued=(),
    )
    if run.streak:
        run = pay_high_move(run, chance, events)
    return pay_milestones(run, events) if merges else run
