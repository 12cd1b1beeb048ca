"""`climb class`: a class's runs, from a chat log, files or a spreadsheet's export."""

import argparse
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from unicodedata import east_asian_width

from tqdm import tqdm

from climb.cli.inputs import Parser, files_in, read_file
from climb.core.documents import match_name
from climb.core.errors import InputError
from climb.core.work import run_to_end
from climb.lab.classroom import exports
from climb.lab.classroom.costliest import hardest
from climb.lab.classroom.entries import Entry, review_now
from climb.lab.classroom.finding import find_runs
from climb.lab.classroom.groups import gap_text
from climb.lab.classroom.results import Classroom
from climb.lab.outputs import OutputFolder
from climb.lab.processes import available_cores, process_pool
from climb.locales import DEFAULT_LANGUAGE, LANGUAGES, Catalogue

_INVENTORY = ".class-files"
_EXPORTS = {"class.csv": exports.as_csv, "class.html": exports.as_html}
_POOL_MOVES = 1000
"""A class with fewer moves is reviewed sooner than a pool starts."""


def configure(parser: Parser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files, folders, or - for stdin")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write class.csv and class.html there")
    parser.add_argument("--hide-names", action="store_true", help="number the students and their files")
    parser.add_argument("--lang", default=DEFAULT_LANGUAGE, help=" or ".join(LANGUAGES))


def _reports_in(folder: Path) -> OutputFolder:
    return OutputFolder(folder, _INVENTORY, "climb class")


def _files(paths: list[str]) -> Iterator[str]:
    """Without earlier reports, unless they are named."""
    return (str(f) for f in files_in(paths) if str(f) in paths or not _reports_in(f.parent).owns(f.name))


def run(args: argparse.Namespace) -> None:
    t, room = Catalogue(match_name(args.lang, LANGUAGES, "--lang")), Classroom()
    room.hides_names = args.hide_names
    if args.out:
        _reports_in(args.out).check(_EXPORTS)
    for file in _files(args.paths):
        run_to_end(room.add(find_runs("stdin" if file == "-" else Path(file).name, read_file(file, bytes))))
    _review(room.entries, t.language)
    is_refused = args.out and not room.entries and _reports_in(args.out).owns("class.csv")
    if args.out and not is_refused:
        _reports_in(args.out).write({name: export(room, t) for name, export in _EXPORTS.items()})
    print(json.dumps(room.to_json(t)) if args.json else "\n".join(_lines(room, t)))
    if is_refused:
        raise InputError(f"no run was found, so the earlier report in {args.out} is unchanged")


def _review(entries: Sequence[Entry], language: str) -> None:
    replays, review = [entry.replay for entry in entries], partial(review_now, language=language)
    try:
        with ExitStack() as stack:
            if sum(len(replay.actions) for replay in replays) > _POOL_MOVES:
                # Not `pool.map`, which cancels its tasks on Ctrl+C just as the pool marks them as failed.
                pool = stack.enter_context(process_pool(available_cores()))
                reviews = (task.result() for task in [pool.submit(review, replay) for replay in replays])
            else:
                reviews = (review(replay) for replay in replays)
            for entry in tqdm(entries, delay=1, disable=None):
                entry.review = next(reviews)
    except BrokenExecutor:
        source = next(entry.source for entry in entries if entry.review is None)
        raise InputError(
            f"a worker process crashed or was killed before {source} was reviewed; nothing was written"
        ) from None


def _lines(room: Classroom, t: Catalogue) -> Iterator[str]:
    names, groups = room.names(t), room.groups(t)
    if groups:
        yield from filter(None, [exports.common_line(t, groups)])
        yield from _table(exports.comparison(t, groups), left=3)
        yield from filter(None, [gap_text(t, groups)])
        yield ""
    for group in groups:
        yield " · ".join([group.title(t), *group.settings])
        rows = [exports.cells(t, entry, names[entry]) for entry in group.entries]
        yield from _table([exports.headings(t), *rows], left=1)
        yield from (exports.hard_line(t, hard) for hard in hardest(group.entries))
        yield ""
    yield from (f"{t('classroom.skipped')}: {source}: {reason}" for source, reason in room.left_out(t))
    yield from exports.footnotes(room, t)


def _table(rows: Sequence[Sequence[str]], left: int) -> Iterator[str]:
    """The first `left` columns are set to the left, and the others to the right."""

    def width(text: str) -> int:
        return sum(1 + (east_asian_width(char) in ("W", "F")) for char in text)

    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (most - width(cell)) for cell, most in zip(row, widths, strict=True)]
        yield "".join(
            f"  {cell}{gaps[at]}" if at < left else f"  {gaps[at]}{cell}" for at, cell in enumerate(row)
        )
