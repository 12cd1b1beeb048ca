"""Runs the outside programs that a build needs."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from climb.core.errors import InputError


class BuildError(InputError):
    """The site cannot be built. The message names the cause."""


def run_tool(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """A program's output. If it fails, the error quotes its last words."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_words = (done.stderr.strip() or done.stdout.strip())[-600:]
        raise BuildError(f"{Path(command[0]).name} failed with status {done.returncode}: {last_words}")
    return done.stdout
