"""A released version of a game does for ever what its frozen corpus recorded. If not, the code is wrong."""

import hashlib

import pytest

from climb.registry import specs, versions
from tests.corpus import record, runs
from tests.corpus.mutants import catch, mutants
from tests.corpus.pieces import pieces_of

CHECKSUMS = {
    "climb-v1.jsonl.xz": "40b745d7b5e913e6",
    "deck-v1.jsonl.xz": "f15144ef093172ae",
    "deck-v2.jsonl.xz": "f4f3b78165e152c7",
    "deck-v3.jsonl.xz": "1850ee2281967054",
    "merge-v1.jsonl.xz": "9715e5c699251b23",
    "merge-v2.jsonl.xz": "2dbc9becc292658b",
    "risk-v1.jsonl.xz": "1aca4db1cd7b8bd2",
}
"""So that deleting a corpus and recording it again cannot pass. A new corpus adds its line."""

FROZEN = [game for name in specs() for game in versions(name).values() if runs.path(game).exists()]

every_frozen = pytest.mark.parametrize("game", FROZEN, ids=lambda game: f"{game.id}-v{game.rules}")


def test_every_corpus_is_as_recorded_and_still_has_its_game():
    found = {file.name: hashlib.sha256(file.read_bytes()).hexdigest()[:16] for file in runs.FOLDER.iterdir()}
    assert found == CHECKSUMS
    assert {runs.path(game).name for game in FROZEN} == set(CHECKSUMS)


@every_frozen
def test_every_step_is_as_recorded(game):
    for run in runs.read(game):
        index = runs.first_difference(game, run)
        assert index is None, f"seed {run.seed} differs after {index} actions: {run.actions[:index][-3:]}"


@every_frozen
def test_the_corpus_exercises_every_piece(game):
    pieces = pieces_of(game)
    missing = pieces.names()
    for run in runs.read(game):
        if missing:
            missing -= pieces.exercised(run)
    assert missing == set()


@every_frozen
def test_a_changed_number_is_noticed_and_then_put_back(game):
    corpus, mutant = runs.read(game), next(each for each in mutants(pieces_of(game)) if each.piece)
    run, _ = catch(game, mutant, corpus)
    assert runs.first_difference(game, run) is None


def test_the_recorder_freezes_a_version_once(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(runs, "FOLDER", tmp_path)
    record.main(["climb", "1"])
    recorded = (tmp_path / "climb-v1.jsonl.xz").read_bytes()
    assert len(runs.read(versions("climb")[1])) > 2
    with pytest.raises(SystemExit):
        record.main(["climb", "1"])
    assert "is frozen" in capsys.readouterr().err
    assert (tmp_path / "climb-v1.jsonl.xz").read_bytes() == recorded
