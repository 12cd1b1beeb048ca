"""The interpreter that ships has lost only what its program cannot reach."""

import lzma

from climb.bundle.bytecode import build_library, compile_files
from climb.bundle.runtime import get_runtime
from climb.bundle.symbols import WASM, trimmed_runtime
from climb.testing.driver import RUNTIME

# Two rows of GB 2312, as its table holds them.
ROW = bytes(range(0xA1, 0xFF))
TABLE = (
    b"".join(bytes([lead, trail]) for lead in (0xB0, 0xB1) for trail in ROW)
    .decode("gb2312")
    .encode("utf-16-le")
)


def test_east_asian_tables_ship_only_with_a_codec_that_reads_them(site):
    runtime = trimmed_runtime(get_runtime(RUNTIME))
    whole = (runtime / WASM).read_bytes()
    [download] = site.glob("files/wasm.*")
    assert lzma.decompress(download.read_bytes()[4:]).count(TABLE) == whole.count(TABLE) - 1
    assert (build_library(runtime, {"encodings.gbk"}) / WASM).read_bytes() == whole


def test_our_bytecode_loses_its_docstrings_and_nothing_else():
    source = b'def move(legal):\n    """What it does."""\n    assert legal, "why not"\n    return "a value"\n'
    runtime = trimmed_runtime(get_runtime(RUNTIME))
    files = {"climb/ours.py": source, "other/theirs.py": source}
    ours, theirs = compile_files(runtime, build_library(runtime, {"encodings.gbk"}), files).values()
    assert b"why not" in ours and b"a value" in ours
    assert b"What it does" not in ours and b"What it does" in theirs
