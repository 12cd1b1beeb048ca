"""Build steps cached by content in the user's cache folder, safe under concurrent builds."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    """`CLIMB_CACHE` overrides the system's usual place."""
    override = os.environ.get("CLIMB_CACHE")
    return Path(override).resolve() if override else platformdirs.user_cache_path("climb-lab", False)


def fingerprint(*parts: bytes | str) -> str:
    """A short name for some content."""
    digest = hashlib.sha256()
    for part in parts:
        content = part.encode() if isinstance(part, str) else part
        digest.update(b"%d:" % len(content) + content)
    return digest.hexdigest()[:16]


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def in_cache(entry: Path) -> bool:
    """Whether an entry exists. Asking counts as using it."""
    with suppress(OSError):
        os.utime(entry)
    return entry.exists()


def prune(*kinds: str) -> None:
    """Remove the entries of these folders that no build has used for a month."""
    for entry in (entry for kind in kinds for entry in (cache_folder() / kind).glob("*")):
        with suppress(OSError):  # another build may be pruning too
            if entry.stat().st_mtime < time.time() - UNUSED_SECONDS:
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name. If it is missing, `fill` makes its content, all or nothing."""
    folder = cache_folder() / name
    if in_cache(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{folder}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        report(f"Waiting for another build to finish {name}")
        lock.acquire()
    try:
        if not folder.is_dir():
            draft = folder.with_name(f"{folder.name}.draft")
            shutil.rmtree(draft, ignore_errors=True)  # left by a build that was killed
            draft.mkdir()
            try:
                fill(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    finally:
        lock.release()
    return folder
