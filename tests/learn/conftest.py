import json
import runpy
import shutil
import subprocess
import sys

import pytest

from tests.packages import PIG, installed


@pytest.fixture(scope="session")
def pig():
    return runpy.run_path(PIG / "climb_pig/game.py")["VERSIONS"][1]


class Author:
    """Someone with a copy of Pig installed, for whom each command is a new process."""

    def __init__(self, folder):
        self.folder, self.package = folder, shutil.copytree(PIG, folder / "package")
        self.environment = installed(folder, self.package)

    def python(self, *arguments):
        done = subprocess.run(
            [sys.executable, *arguments], env=self.environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def climb(self, *arguments):
        return self.python("-m", "climb", *arguments)

    def ask(self, params, question):
        start = f"import json; from climb import api; run = api.new_run('pig', 'test', {params})"
        return json.loads(self.python("-c", f"{start}\n{question}"))

    def advice(self, **params):
        return self.ask(params, "print(json.dumps(api.advise(run)))")

    def review(self, **params):
        """Of a player who banks after one roll."""
        moves = "while run.legal: run.apply('bank' if run.state.pot else 'roll')"
        return self.ask(params, f"{moves}\nprint(json.dumps(api.review(run)))")

    def edit(self, old, new):
        file = self.package / "climb_pig/game.py"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path)
