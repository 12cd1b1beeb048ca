"""One slide, in order: slide, score and bonuses, Grid Clean, Collapse Field, ripening, spawn, Entropy Tax."""

from climb.core.chance import Chance, Stream
from climb.games.merge.rules.board import CELLS, Board, empty_cells, open_slides, put, slide
from climb.games.merge.rules.effects import step_cost
from climb.games.merge.rules.events import Cleaned, Collapsed, Events, Queued, Ripened, Slid, Spawned
from climb.games.merge.rules.rewards import pay_move
from climb.games.merge.rules.ruleset import CHAIN_TRIGGER, COLLAPSE_FIELD, FREEZE_STEP, GRID_CLEAN
from climb.games.merge.rules.scoring import score_move
from climb.games.merge.rules.state import NO_CELL, State


def spawn_cells(run: State) -> list[int]:
    free = empty_cells(run.board)
    for barred in (run.taxed_cell, run.frozen_cell):
        if barred in free:
            free.remove(barred)
    return free


def spawn(run: State, luck: Stream, events: Events, value: int = 0) -> None:
    """Add a tile, if any cell can take it. Luck chooses its value unless one is given."""
    perks, free = run.build.perks, spawn_cells(run)
    if free:
        place, roll = divmod(luck.below(len(free) * 100), 100)
        value = value or (4 if roll < perks.fours else 2) << perks.spawn_doublings
        events.append(Spawned(free[place], value))
        run.board = put(run.board, free[place], value)


def queue_signal(run: State, index: int, events: Events) -> None:
    events.append(Queued(run.signals[index]))
    run.queued += (run.signals[index],)
    run.signals = run.signals[:index] + run.signals[index + 1 :]


def make_move(run: State, direction: str, chance: Chance, events: Events) -> None:
    spawns = shift(run, direction, chance, events)
    replenish(run, spawns, chance.stream("move", run.moves - 1), events)
    run.slides = open_slides(run.board)


def shift(run: State, direction: str, chance: Chance | None, events: Events) -> int:
    """All of a move that comes before its new tiles. Returns how many are due."""
    perks = run.build.perks
    board, merges = slide(run.board, direction)
    events.append(Slid(run.board, direction, merges))
    for _ in range(perks.second_slide + (CHAIN_TRIGGER in run.queued)):
        again, more = slide(board, direction)
        events.append(Slid(board, direction, more))
        board, merges = again, merges + more
    run.last = score_move(run, direction, board, merges)
    run.board, run.heading = board, direction
    run.phase_moves += 1
    run.steps -= step_cost(perks, len(merges), board.count(0))
    pay_move(run, merges, chance, events)

    if GRID_CLEAN in run.queued:
        _clean(run, events)
    run.board = timed_changes(run, run.board, run.phase_moves, events)
    is_paused = FREEZE_STEP in run.queued or run.moves % (1 + perks.spawn_pause)
    run.moves += 1
    run.queued = ()
    return 0 if is_paused else 1 + perks.extra_spawns + (0 if merges else perks.idle_spawns)


def _clean(run: State, events: Events) -> None:
    # The highest tile always stays, since an empty board would have no move.
    for value, cell in _from_lowest(run.board)[:-1][: run.ruleset.cleaned_tiles]:
        events.append(Cleaned(cell, value))
        run.board = put(run.board, cell, 0)


def timed_changes(run: State, board: Board, move: int, events: Events) -> Board:
    """The board after what happens every few moves, on the phase's move of this number."""
    ruleset, highest = run.setup.ruleset, max(board)
    if run.phase.anomaly == COLLAPSE_FIELD and move % ruleset.collapse_period == 0 and highest > 2:
        cell = board.index(highest)
        events.append(Collapsed(cell, highest))
        board = put(board, cell, highest // 2)
    if run.build.perks.ripened_tiles and move % ruleset.ripening_period == 0:
        for value, cell in _from_lowest(board)[: run.build.perks.ripened_tiles]:
            events.append(Ripened(cell, value))
            board = put(board, cell, 2 * value)
    return board


def _from_lowest(board: Board) -> list[tuple[int, int]]:
    return sorted((value, cell) for cell, value in enumerate(board) if value)


def replenish(run: State, spawns: int, luck: Stream, events: Events) -> None:
    """Spawn, then move the Entropy Tax's mark."""
    before = run.board
    for _ in range(spawns):
        spawn(run, luck, events)
    if run.taxed_cell != NO_CELL:
        # Not onto a new tile either, which would look as if the marked cell had taken the spawn.
        cells = [cell for cell in CELLS if cell != run.taxed_cell and run.board[cell] == before[cell]]
        run.taxed_cell = luck.choice(cells)
