"""Follows the steps of deck-cards.md in a copy of the package."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[3]
HINT = """
from climb import api
from climb.games.deck.wording import Wording
from climb.locales import Catalogue

design = {"heroes": {"jade": {"classic": ["sting_ray"] * 5}}}
run = api.new_run("deck", "a", {"hero": "jade", "design": design})
run.apply("go 0")
print(run.game.rules, api.advise(run)["moves"][0]["action"][:4])
print(Wording(Catalogue(), run.state.ruleset).card(run.state.deck[0]))
"""


def test_the_steps_for_adding_a_card_work(tmp_path):
    page = (ROOT / "docs" / "deck-cards.md").read_text(encoding="utf-8")
    steps = page.partition("## Adding a card")[2].partition("\n## ")[0]
    content, version, name, commands = map(dedent, re.findall(r"```\w+\n(.*?) *```", steps, re.DOTALL))
    deck = shutil.copytree(ROOT / "climb", tmp_path / "climb") / "games" / "deck"
    new_file = deck / re.search(r"Create `(.*?)`", steps)[1]
    new_file.parent.mkdir()
    new_file.write_text(content, encoding="utf-8")
    with (deck / "game.py").open("a", encoding="utf-8") as file:
        file.write(version)
    for file in deck.glob("locales/*/deck.toml"):
        file.write_text(file.read_text("utf-8").replace("\n[card]\n", f"\n[card]\n{name}"), "utf-8")

    def python(*arguments):
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    decks, _ = (python("-m", *shlex.split(command)) for command in commands.splitlines())
    assert "Sting Ray" in decks
    assert "sting_ray" in (tmp_path / "report" / "card_stats.json").read_text(encoding="utf-8")
    advice, text = python("-c", HINT).splitlines()
    assert advice == "4 play" and f'"{text}"' in steps
