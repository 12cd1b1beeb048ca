"""`climb puzzles`: a game's stock of puzzles."""

import argparse
import json
from collections import Counter

from climb.cli.inputs import Parser, add_jobs, chosen_game, read_jobs
from climb.core.documents import whole
from climb.core.errors import InputError
from climb.core.files import write_whole
from climb.lab.practice.puzzles import Puzzle, stock, stock_file
from climb.lab.processes import spreading

_MOST_PUZZLES = 5000


def configure(parser: Parser) -> None:
    parser.add_argument("--game", help="by default the first")
    parser.add_argument("--json", action="store_true", help="print every puzzle, as one JSON list")
    parser.add_argument(
        "--mine",
        nargs="?",
        const="220",
        metavar="N",
        help="make a new stock of N (220) in the game's package",
    )
    add_jobs(parser)


def _mine(game: str, size: int, jobs: int) -> list[Puzzle]:
    from climb.lab.learn.stocks import mine_stock

    with spreading(jobs) as spread:
        puzzles = mine_stock(game, size, spread)
    if not puzzles:
        raise InputError(
            f"no position of {game} had a clear answer that `greedy` misses; nothing was written"
        )
    lines = ",\n".join(json.dumps(puzzle.to_json(), separators=(",", ":")) for puzzle in puzzles)
    write_whole(stock_file(game), f"[\n{lines}\n]\n".encode())
    stock.cache_clear()
    return puzzles


def run(args: argparse.Namespace) -> None:
    game = chosen_game(args.game, {}).id
    if args.mine is not None:
        _mine(game, whole(args.mine, "--mine", 1, _MOST_PUZZLES), read_jobs(args))
    puzzles = stock(game)
    if args.json:
        print(json.dumps([puzzle.to_json() for puzzle in puzzles]))
        return
    print(f"{len(puzzles)} puzzles in {stock_file(game)}" if puzzles else f"{game} has no stock; try --mine")
    for theme, count in Counter(puzzle.theme for puzzle in puzzles).most_common():
        ratings = [puzzle.rating or 0 for puzzle in puzzles if puzzle.theme == theme]
        exact = sum(puzzle.exact for puzzle in puzzles if puzzle.theme == theme)
        print(f"  {theme:<12}{count:>4}, {exact:>3} of them exact, rated {min(ratings)} to {max(ratings)}")
