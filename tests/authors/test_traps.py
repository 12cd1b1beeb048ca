"""Mistakes that an author makes in good faith, and that the contract or the build must name."""

import json
import sys
from importlib import import_module

import pytest

from climb.cli import main
from climb.core.session import Session
from climb.lab.agents.advisors import advisor_of, model_file
from climb.lab.agents.general.samples import behaviour
from climb.lab.agents.model import digest
from climb.locales import Catalogue
from climb.registry import load_game, specs
from climb.testing import GameContract
from climb.testing.camera import Camera

CONTRACT = GameContract()
SORTED = "return state._replace(deck=tuple(sorted(state.deck)))"
SHUFFLED = 'tuple(chance.stream("deck").shuffled(state.deck))'


@pytest.fixture
def edited(tmp_path, monkeypatch):
    """Installs the card template with one piece of one file replaced, and gives its game."""

    def edited(file="game.py", old="", new=""):
        assert main(["new", "mine", "--template", "cards", "--out", str(tmp_path)]) == 0
        path = tmp_path / "climb_mine" / file
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setitem(specs(), "mine", import_module("climb_mine").SPEC)
        return load_game("mine")

    yield edited
    for name in [name for name in sys.modules if name.startswith("climb_mine")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("STRATEGY = ", "UNUSED = ", r"future of \['deck', 'hand'\]: write `Strategy.imagine`"),
        (SHUFFLED, "state.deck[::-1]", "write `Strategy.imagine`"),
        (SHUFFLED, SHUFFLED + "[1:]", "changes what the player can see"),
    ],
)
def test_a_concealed_deck_must_be_imagined_at_random(edited, old, new, said):
    with pytest.raises(AssertionError, match=said):
        CONTRACT.test_agents_imagine_what_is_concealed(edited("strategy.py", old, new))


@pytest.mark.parametrize("new", ["return state", SORTED.replace("sorted(state.deck)", "state.deck[::-1]")])
def test_a_deck_whose_order_is_not_concealed_is_a_leak(edited, new):
    with pytest.raises(AssertionError, match="remove it in `conceal`"):
        CONTRACT.test_agents_see_no_more_than_a_player(edited("game.py", SORTED, new))


def test_a_generator_in_the_state_is_a_leak(edited):
    game = edited("game.py", "    score: int = 0\n", "    score: int = 0\n    luck: object = Chance(1)\n")
    with pytest.raises(AssertionError, match="holds a generator"):
        CONTRACT.test_agents_see_no_more_than_a_player(game)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "__init__.py",
            '"cards"',
            '"cardz"',
            'line 8: there is no icon "cardz"; did you mean "card"',
        ),
        ("view.py", 'Art("fire"', 'Art("fiery"', 'climb_mine/view.py, line 21: there is no icon "fiery"'),
        ("view.py", "icon(art.emblem", 'icon("star" if card.rank else "Star"', 'no icon "Star"'),
        ("view.py", "icon(art.emblem", 'icon({0: "star", 1: "starr"}[card.suit]', 'no icon "starr"'),
    ],
)
def test_the_contract_and_the_build_name_an_icon_that_does_not_exist(
    edited, tmp_path, capsys, file, old, new, said
):
    game = edited(file, old, new)
    with pytest.raises(AssertionError, match=said):
        CONTRACT.test_its_icons_exist(game)
    assert main(["build", "--games", "mine", "--out", str(tmp_path / "site")]) != 0
    assert said in capsys.readouterr().err and not (tmp_path / "site").exists()


def test_a_computed_icon_that_is_missing_is_a_fault_and_no_crash(edited):
    game, camera = edited("view.py", "icon(art.emblem", 'icon(f"die-{card.suit}"'), Camera()
    camera.picture(Session(game, "a"))
    assert 'there is no icon "die-0"' in camera.faults()


def test_a_model_of_other_rules_is_named(edited):
    game = edited("game.py", '"turns": 14', '"turns": 3')
    model_file(game).parent.mkdir(parents=True)
    model = {"parts": {"general": {"spread": 1}}, "fingerprint": digest(behaviour(game, {}))}
    model_file(game).write_text(json.dumps(model))
    CONTRACT.test_its_coach_was_made_for_these_rules(game)
    type(game).data = lambda self, state: {}
    with pytest.raises(AssertionError, match=r"v1\.json was made for other rules.*climb train --game mine"):
        CONTRACT.test_its_coach_was_made_for_these_rules(game)


def test_the_review_names_moves_in_the_games_words(edited):
    game = edited()
    words = advisor_of(game).describe(Session(game, "a").state, "play 0 2", Catalogue("zh"))
    assert words == "火 2 放右边"
