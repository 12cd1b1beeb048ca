"""Release 1's site, built by release 1's own code from the repository's history."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from climb.testing.driver import RUNTIME

RELEASE_1 = "1eb207af01073cd5e35d102ecde5688adf140e9e"


def build_release_1(root):
    source, site = root / "release-1-source", root / "release-1"
    archive = subprocess.check_output(["git", "archive", RELEASE_1], cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(source, filter="data")
    command = [sys.executable, "-m", "climb", "build", "--runtime", RUNTIME, "--out", site]
    subprocess.run(command, cwd=source, check=True, stdout=subprocess.DEVNULL)
    return site
