"""`climb class`: a class's runs, from a chat log, files or a spreadsheet's export."""

import argparse
import json
import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from climb.cli.inputs import Parser, read_file
from climb.core.documents import match_name
from climb.core.files import write_whole
from climb.core.work import conclude
from climb.lab.classroom import exports
from climb.lab.classroom.finding import find_runs
from climb.lab.classroom.results import Classroom, assess, hardest
from climb.lab.processes import available_cores
from climb.locales import DEFAULT_LANGUAGE, LANGUAGES, Catalogue

_WORTH_A_PROCESS = 1000
"""Moves in all."""


def configure(parser: Parser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files, folders, or - for stdin")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write class.csv and class.html there")
    parser.add_argument("--lang", default=DEFAULT_LANGUAGE, help=" or ".join(LANGUAGES))


def _files(paths: list[str]) -> Iterator[str]:
    for path in paths:
        if Path(path).is_dir():
            inside = (file for file in sorted(Path(path).rglob("*")) if file.is_file())
            yield from (
                str(file) for file in inside if not any(p[0] == "." for p in file.relative_to(path).parts)
            )
        else:
            yield path


def run(args: argparse.Namespace) -> None:
    t, room = Catalogue(match_name(args.lang, LANGUAGES, "--lang")), Classroom()
    for file in _files(args.paths):
        conclude(room.add(find_runs("stdin" if file == "-" else Path(file).name, read_file(file, bytes))))
    replays = [entry.replay for entry in room.entries]
    with ExitStack() as stack:
        worths = map(assess, replays)
        if sum(len(replay.actions) for replay in replays) > _WORTH_A_PROCESS:
            pool = ProcessPoolExecutor(available_cores(), multiprocessing.get_context("spawn"))
            stack.callback(pool.shutdown, cancel_futures=True)
            worths = pool.map(assess, replays)  # type: ignore[assignment]
        for entry, worth in zip(
            room.entries, tqdm(worths, total=len(replays), delay=1, disable=None), strict=True
        ):
            entry.worth = None if isinstance(worth, str) else worth
    if args.out:
        write_whole(args.out / "class.csv", exports.as_csv(room, t).encode(errors="replace"))
        write_whole(args.out / "class.html", exports.as_html(room, t).encode(errors="replace"))
    print(json.dumps(room.to_json(t)) if args.json else "\n".join(_lines(room, t)))


def _lines(room: Classroom, t: Catalogue) -> Iterator[str]:
    for group in room.lessons:
        yield exports.lesson_title(t, group)
        for name, *rest in (exports.headings(t), *(exports.cells(t, entry) for entry in group)):
            yield f"  {name:<28}" + "".join(f"{cell:>11}" for cell in rest)
        for hard in hardest(group):
            yield t(
                "classroom.hard",
                where=hard.place[t.language],
                count=hard.count,
                points=round(100 * hard.cost),
            )
        yield ""
    yield from (
        f"{t('classroom.skipped')}: {source}: {reason.describe(t)}" for source, reason in room.skipped
    )
    yield t("classroom.self_reported")
