"""An earlier release's site, built once by its own code from the repository's history."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from climb.bundle.cache import cached_folder
from climb.testing.driver import RUNTIME

COMMITS = {1: "1eb207af01073cd5e35d102ecde5688adf140e9e", 2: "4eb8620b37defd89cdf62e75537a755c9d6ec891"}


def released_site(number):
    """Its folder in the build cache. Do not change it."""

    def build(site):
        archive = subprocess.check_output(["git", "archive", COMMITS[number]], cwd=Path(__file__).parents[2])
        with tempfile.TemporaryDirectory() as source, tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(source, filter="data")
            command = [sys.executable, "-m", "climb", "build", "--runtime", RUNTIME, "--out", site]
            env = os.environ | {"PYTHONPATH": source}
            subprocess.run(command, cwd=source, env=env, check=True, stdout=subprocess.DEVNULL)

    return cached_folder(f"released/{COMMITS[number]}-{RUNTIME}", build)
