"""What every version of every game must do."""

import copy
import json
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

import pytest

from climb import api
from climb.bundle.icons import unknown_icons
from climb.core.chance import Chance, Stream
from climb.core.documents import Json
from climb.core.game import Game
from climb.core.options import Choice, Flag, Params
from climb.core.replay import Replay
from climb.core.session import IllegalAction, Session, restore
from climb.lab.agents.advisors import outdated_files
from climb.locales import LANGUAGES
from climb.registry import specs, versions
from climb.testing.hidden import leaked, reachable, unimagined

MOST_MOVES = 20_000


def random_play(session: Session[Any]) -> Iterator[str]:
    """Plays to the end, yielding each action before it is made."""
    stream = Chance(session.seed).stream("contract")
    for _ in range(MOST_MOVES):
        if not session.legal:
            return
        action = stream.choice(session.legal)
        yield action
        session.apply(action)
    raise AssertionError("the run does not end")


def finished(game: Game[Any], seed: str, params: Params | None = None) -> Session[Any]:
    session = Session(game, seed, params)
    for _ in random_play(session):
        pass
    return session


def after_one_move(game: Game[Any]) -> Iterator[Session[Any]]:
    for seed in "abcdefgh":
        session = Session(game, seed)
        session.apply(next(random_play(session)))
        yield session


def settings(game: Game[Any]) -> Iterator[Params]:
    """The defaults, each end of each dial, and every value of every other simple option."""
    yield {}
    yield game.daily_params()
    for dial in game.dials:
        yield from ({dial.name: value} for value in (dial.values[0], dial.values[-1]))
    for option in game.options:
        if isinstance(option, Choice | Flag):
            yield from ({option.name: value} for value in option.values if value != option.default)


def floats_in(value: Json) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    return any(map(floats_in, value)) if isinstance(value, list | tuple) else isinstance(value, float)


class GameContract:
    """Subclass it in a test file, as `class TestPig(GameContract): games = ["pig"]`."""

    games: list[str] = []

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        assert self.games, f"{type(self).__name__} must list its games"
        every = [game for name in self.games for game in versions(name).values()]
        metafunc.parametrize("game", every, ids=[f"{game.id}-v{game.rules}" for game in every])

    def test_every_setting_plays_to_an_end_that_replays(self, game: Game[Any]) -> None:
        for index, params in enumerate(settings(game)):
            session = finished(game, f"seed {index}", params)
            assert session.status == "over"
            assert session.outcome is not None and session.outcome.score == session.score
            again = restore(session.game, Replay.from_code(session.replay().to_code()))
            assert again.summary() == session.summary()

    def test_each_state_is_well_formed_and_each_step_is_pure(self, game: Game[Any]) -> None:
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

    def test_agents_imagine_what_is_concealed(self, game: Game[Any]) -> None:
        keys = unimagined(game)
        assert not keys, (
            f"agents plan on one made-up future of {keys}: write `Strategy.imagine`, "
            "to fill in at random all that `conceal` removes"
        )

    def test_agents_see_no_more_than_a_player(self, game: Game[Any]) -> None:
        held = reachable(game.conceal(Session(game, "a").state))
        assert not any(isinstance(each, Chance | Stream | Random) for each in held), (
            "the state holds a generator, which tells agents the future: use the `chance` that `step` gets"
        )
        keys = leaked(game)
        assert not keys, (
            f"agents can foresee {keys} from something that `data` does not show: "
            "remove it in `conceal` if it is hidden, or else add it to `data`"
        )

    def test_seeds_differ(self, game: Game[Any]) -> None:
        def digests(seed: str) -> Iterator[str]:
            """Of play without luck of its own, which would tell the seeds apart even if the rules did not."""
            session = Session(game, seed)
            for _ in range(30):
                if session.legal:
                    session.apply(session.legal[0])
                yield session.digest

        assert len({tuple(digests(seed)) for seed in "abcd"}) > 1

    @pytest.mark.parametrize("action", ["", "dance", "pick 99", "play -1", "wait -5", "set", "set nothing 1"])
    def test_an_illegal_action_changes_nothing(self, game: Game[Any], action: str) -> None:
        session = Session(game, "a")
        before = session.summary()
        with pytest.raises(IllegalAction):
            session.apply(action)
        assert (session.summary(), session.actions) == (before, [])

    def test_dials_move_mid_run_and_are_recorded(self, game: Game[Any]) -> None:
        felt = []
        for dial in game.dials:
            session = next(run for run in after_one_move(game) if run.legal)
            digest, value = session.digest, dial.values[-1 if dial.default != dial.values[-1] else 0]
            session.apply(f"set {dial.name} {value}")
            felt.append(session.digest != digest)
            assert session.params[dial.name] == value
            assert session.replay().params[dial.name] == dial.default
            assert restore(game, session.replay()).params == session.params
        assert any(felt) or not game.dials  # not all: a dial may belong to another scenario

    def test_progress_survives_being_stored(self, game: Game[Any]) -> None:
        progress = game.progress_after_run(game.read_progress({}), finished(game, "a").state)
        assert game.read_progress(json.loads(json.dumps(progress))) == progress
        Session(game, "a", game.progress_params(progress))

    def test_the_agents_and_the_coach_play_it(self, game: Game[Any]) -> None:
        for agent in ("greedy", "heuristic"):
            assert api.play(api.new_run(game, "agents"), agent).status == "over"
        run = api.new_run(game, "coach")
        assert sorted(move["action"] for move in api.advise(run)["moves"]) == sorted(run.legal)

    def test_its_coach_was_made_for_these_rules(self, game: Game[Any]) -> None:
        outdated = outdated_files(game)
        assert not outdated, "\n".join(outdated)

    def test_its_icons_exist(self, game: Game[Any]) -> None:
        unknown = unknown_icons(specs()[game.id])
        assert not unknown, "\n".join(unknown)

    def test_its_screens_draw_without_a_fault(self, game: Game[Any]) -> None:
        from climb.testing.camera import Camera

        for language in LANGUAGES:
            camera, session = Camera(language), Session(game, "screens")
            for number, _ in enumerate(random_play(session)):
                if number < 3 or number % 25 == 0:
                    camera.picture(session)
                    assert camera.faults() == [], f"in {language}, after {session.actions}"
            camera.picture(session)
            assert camera.faults() == [], f"on the end screen in {language}"
