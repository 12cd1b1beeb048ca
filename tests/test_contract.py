"""What every version of every registered game must do."""

import copy
import json
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from climb.core.chance import Chance
from climb.core.options import Choice, Flag
from climb.core.replay import Replay
from climb.core.session import IllegalAction, Session, restore
from climb.registry import GAMES, versions

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
MOST_MOVES = 20_000

VERSIONS = [game for name in GAMES for game in versions(name).values()]

every_game = pytest.mark.parametrize("game", VERSIONS, ids=lambda game: f"{game.id}-v{game.rules}")


def random_play(session):
    """Plays to the end, yielding each action before it is made."""
    stream = Chance(session.seed).stream("contract")
    for _ in range(MOST_MOVES):
        if not session.legal:
            return
        action = stream.choice(session.legal)
        yield action
        session.apply(action)
    raise AssertionError("the run does not end")


def finished(game, seed, params=None):
    session = Session(game, seed, params)
    for _ in random_play(session):
        pass
    return session


def after_one_move(game):
    for seed in "abcdefgh":
        session = Session(game, seed)
        session.apply(next(random_play(session)))
        yield session


def settings(game):
    """The defaults, each end of each dial, and every value of every other simple option."""
    yield {}
    yield game.daily_params()
    for dial in game.dials:
        yield from ({dial.name: value} for value in (dial.values[0], dial.values[-1]))
    for option in game.options:
        if isinstance(option, Choice | Flag):
            yield from ({option.name: value} for value in option.values if value != option.default)


def floats_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    return any(map(floats_in, value)) if isinstance(value, list | tuple) else isinstance(value, float)


@every_game
def test_every_setting_plays_to_an_end_that_replays(game):
    for index, params in enumerate(settings(game)):
        session = finished(game, f"seed {index}", params)
        assert session.status == "over"
        assert session.outcome.score == session.score
        again = restore(session.game, Replay.from_code(session.replay().to_code()))
        assert again.summary() == session.summary()


@every_game
def test_each_state_is_well_formed_and_each_step_is_pure(game):
    for seed in "abc":
        session, chance = Session(game, seed), Chance(seed)
        assert session.status == "ready"
        for action in islice(random_play(session), 120):
            state, legal = session.state, list(session.legal)
            assert session.outcome is None
            assert len(set(legal)) == len(legal)
            assert all(
                move == " ".join(move.lower().split()) and not move.startswith("set ") for move in legal
            )
            assert all(game.is_legal(state, move) for move in legal)
            assert json.loads(json.dumps(session.data, allow_nan=False)) == session.data
            assert not floats_in(game.fingerprint(state))
            before = copy.deepcopy((game.fingerprint(state), session.data))
            first, second = (game.fingerprint(game.step(state, action, chance)[0]) for _ in range(2))
            for move in legal:
                game.step(state, move, chance)
            assert first == second
            assert (game.fingerprint(state), session.data) == before
            concealed = game.conceal(state)
            assert list(game.legal_actions(concealed)) == legal
            assert game.data(concealed) == session.data


@every_game
def test_seeds_differ(game):
    def digests(seed):
        """Of play without luck of its own, which would tell the seeds apart even if the rules did not."""
        session = Session(game, seed)
        for _ in range(30):
            if session.legal:
                session.apply(session.legal[0])
            yield session.digest

    assert len({tuple(digests(seed)) for seed in "abcd"}) > 1


@every_game
@pytest.mark.parametrize("action", ["", "dance", "pick 99", "play -1", "wait -5", "set", "set nothing 1"])
def test_an_illegal_action_changes_nothing(game, action):
    session = Session(game, "a")
    before = session.summary()
    with pytest.raises(IllegalAction):
        session.apply(action)
    assert (session.summary(), session.actions) == (before, [])


@every_game
def test_dials_move_mid_run_and_are_recorded(game):
    felt = []
    for dial in game.dials:
        session = next(run for run in after_one_move(game) if run.legal)
        digest = session.digest
        session.apply(f"set {dial.name} {dial.values[-1]}")
        felt.append(session.digest != digest)
        assert session.params[dial.name] == dial.values[-1]
        assert session.replay().params[dial.name] == dial.default
        assert restore(game, session.replay()).params == session.params
    assert any(felt)  # not all: a dial may belong to another scenario


@every_game
def test_progress_survives_being_stored(game):
    progress = game.progress_after_run(game.read_progress({}), finished(game, "a").state)
    assert game.read_progress(json.loads(json.dumps(progress))) == progress
    Session(game, "a", game.progress_params(progress))


def test_digests_do_not_depend_on_hash_order_and_rules_need_no_pygame():
    sessions = [finished(game, "hash") for game in VERSIONS]
    script = (
        "import sys; from climb.cli import main\n"
        "assert all(main(['replay', code]) == 0 for code in sys.argv[1:]); assert 'pygame' not in sys.modules"
    )
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-c", script, *(session.replay().to_code() for session in sessions)]
        subprocess.run(
            command, check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed}, capture_output=True
        )


def flatten(value, path=""):
    if isinstance(value, dict):
        return {key: item for name in value for key, item in flatten(value[name], f"{path}{name}.").items()}
    return {path.rstrip("."): value}


def change(old, new):
    """A list that only grew, such as a log, shows just what was added."""
    grew = isinstance(old, list) and old and isinstance(new, list) and new[: len(old)] == old
    return f"+ {json.dumps(new[len(old) :])}" if grew else json.dumps(new)


@every_game
def test_playthrough(game, request):
    """A rule change shows as a diff of this file. Rewrite it with --update-playthroughs."""
    session, lines, seen = Session(game, "playthrough"), [], {}

    def note(heading):
        now = flatten(session.data)
        lines.append(f"{heading}  [{session.digest}]")
        lines.extend(
            f"    {key}: {change(seen.get(key), now[key])}" for key in now if seen.get(key) != now[key]
        )
        seen.update(now)

    last = f"start {json.dumps(session.params)}"
    for action in islice(random_play(session), 60):
        note(last)
        last = action
    if session.status == "over":
        note(last)
    name = game.id if game.rules == 1 else f"{game.id}-v{game.rules}"
    file, text = PLAYTHROUGHS / f"{name}.txt", "\n".join(lines) + "\n"
    if request.config.getoption("--update-playthroughs"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
