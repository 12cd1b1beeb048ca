"""Each game's puzzles, against its solver or a search that shares no code with the miner."""

import json
from collections import Counter
from functools import cache

import pytest

from climb import api
from climb.cli import main
from climb.core.chance import Chance
from climb.core.replay import Replay
from climb.core.session import restore
from climb.core.work import run_to_end
from climb.lab.agents import strategy_of
from climb.lab.agents.advisors import advisor_of
from climb.lab.practice.mining import CLEAR_GAP, attempt, mine
from climb.lab.practice.puzzles import of_the_day, stock
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game, specs

SAMPLE, FUTURES = 14, 40
every_game = pytest.mark.parametrize("game", specs())


@cache
def sample(game):
    chosen = Chance("checked").stream(game).shuffled(list(stock(game)))[:SAMPLE]
    return [(puzzle, restore(load_game(game, puzzle.replay.rules), puzzle.replay)) for puzzle in chosen]


def can_meet(run, start, judge, move):
    run = run.branch([])
    run.apply(move)
    verdict = judge(start, run.state)
    return any(can_meet(run, start, judge, each) for each in run.legal) if verdict is None else verdict


def share_through(run, move):
    """How often the coach gets through the phase after this move."""
    game, advisor, coach, through = run.game, advisor_of(run.game), api.make_agent("coach", run.game), 0
    for number in range(FUTURES):
        future = Chance(f"check {number}")
        state = game.step(strategy_of(game).imagine(game.conceal(run.state), future), move, future)[0]
        while game.outcome(state) is None and advisor.leg(state) == advisor.leg(run.state):
            state = game.step(state, coach.choose(state, game.legal_actions(state), future), future)[0]
        through += game.outcome(state) is None
    return through / FUTURES


@every_game
def test_the_stock_is_large_and_varied(game, capsys):
    assert main(["puzzles", "--game", game, "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    themes = Counter(each["theme"] for each in listed)
    assert len({each["replay"]["digest"] for each in listed}) == len(listed) >= 200
    assert sum(count >= 5 for count in themes.values()) >= 3
    assert all(f"{game}.kind.{theme}" in Catalogue(language) for theme in themes for language in LANGUAGES)
    assert max(each["rating"] for each in listed) - min(each["rating"] for each in listed) >= 600
    first = listed[0]
    assert set(first["answers"]) < set(restore(load_game(game), Replay.from_json(first["replay"])).legal)


@every_game
def test_no_accepted_answer_is_worse_than_a_refused_one(game):
    for puzzle, run in sample(game):
        refused = [move for move in run.legal if move not in puzzle.answers]
        assert refused and set(puzzle.answers) <= set(run.legal)
        if puzzle.question:
            judge = advisor_of(run.game).questions[puzzle.question].judge
            assert {move for move in run.legal if can_meet(run, run.state, judge, move)} == set(
                puzzle.answers
            )
        elif puzzle.exact and not advisor_of(run.game).exact(run.state):
            assert all(share_through(run, move) == 1 for move in puzzle.answers)
            assert all(share_through(run, move) < 1 for move in refused)
        else:
            chances = {move["action"]: move["chance"] for move in api.advise(run)["moves"]}
            gap = min(chances[move] for move in puzzle.answers) - max(chances[move] for move in refused)
            assert gap >= (CLEAR_GAP - 0.003 if puzzle.exact else CLEAR_GAP / 2)


@every_game
def test_the_obvious_move_is_not_the_answer(game):
    assert not any(run_to_end(attempt(puzzle, run, "greedy", 0)) for puzzle, run in sample(game))


def test_the_daily_puzzle_repeats_only_after_the_whole_stock():
    puzzles = stock("climb")
    assert len({of_the_day(puzzles, 20_000 + day).id for day in range(len(puzzles))}) == len(puzzles)


def test_mining_finds_the_stocks_first_puzzle_again():
    first = stock("climb")[0]
    assert first._replace(rating=None) in run_to_end(mine(load_game("climb"), first.replay.seed, deep=False))


@pytest.mark.parametrize("size", ["0", "many", "5001"])
def test_a_size_that_is_none_is_refused(size, capsys):
    assert main(["puzzles", "--mine", size]) == 2
    assert "--mine must be a whole number" in capsys.readouterr().err
