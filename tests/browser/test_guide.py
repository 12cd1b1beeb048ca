"""From `climb new` to a page, by the guide's commands. `make installs` runs them at full size, with pip."""

import subprocess
import sys

from climb.testing.driver import RUNTIME, serving
from tests.authors.guide import STEPS, check_page, is_trained
from tests.packages import installed

SMALLER = {"--minutes": ["--rounds", "1", "--jobs", "1"], "--runs": ["--runs", "2", "--jobs", "1"]}
BRIEF_TRAINER = """
from climb.lab.learn.general import GeneralTrainer

class TRAINER(GeneralTrainer):
    def __init__(self, game):
        super().__init__(game)
        self.runs = 80
"""


def shorten(package):
    rules = (package / "game.py").read_text("utf-8").replace('"turns": 14', '"turns": 4')
    rules = rules.replace("low=30, high=80, step=5, default=55", "low=5, high=15, step=2, default=9")
    (package / "game.py").write_text(rules, "utf-8")
    (package / "ai").mkdir()
    (package / "ai/training.py").write_text(BRIEF_TRAINER)


def test_the_guide_leads_to_a_page_with_the_trained_coach(open_game, tmp_path):
    def run(program, *arguments):
        command = [sys.executable, *["-m", program] * (program != "python"), *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    folder, environment = tmp_path, installed(tmp_path)
    for step in map(list, STEPS):
        for flag in SMALLER.keys() & step:
            step[step.index(flag) : step.index(flag) + 2] = SMALLER[flag]
        match step:
            case ["cd", name]:
                folder /= name
                shorten(folder / "climb_trail")
            case ["pip", "install", *_]:
                environment = installed(tmp_path, folder)
            case ["climb", "train", *_]:
                run(*step, "--cache", tmp_path / "runs")
            case ["climb", "build", *_]:
                run(*step, "--runtime", RUNTIME)
            case [program, *_] if program != "pip":
                run(*step)
    assert "coach" in (folder / "report/balance_report.md").read_text("utf-8")
    assert (folder / "build/web/climb-lab.zip").is_file()
    with serving(folder / "build/web") as server:
        hints, review = check_page(open_game(url=server.url, motion=False), run)
    assert is_trained(hints[0]) and len(review["decisions"]) == 4
