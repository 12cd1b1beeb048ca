import numpy as np
import pytest

from climb import api
from climb.games.merge.ai import advisor
from climb.games.merge.ai.training import MergeTrainer
from climb.lab.agents.model import load_model
from climb.lab.learn import selfplay
from climb.lab.learn.examples import gather

GAME = api.load_game("merge")
MODEL = load_model(advisor.__file__, GAME.rules)


def test_a_drill_teaches_whether_its_phase_was_cleared_and_in_how_many_steps():
    trainer, endings = MergeTrainer(GAME), set()
    for number in (1, 3, 6, 7, 8):
        moves = selfplay.moves_of(trainer, selfplay.play(trainer, trainer.coach(MODEL), number))
        slides = [move for move in moves if move.action.startswith("slide")]
        is_cleared = moves[-1].after.stage != "over"
        examples = list(trainer.examples(0, number, moves, MODEL))
        if examples:
            endings.add(is_cleared)
            used = slides[0].after.steps - slides[-1].after.steps * is_cleared
            for head, target in (("phase", int(is_cleared)), ("steps", used)):
                rows = gather([(number, [each for each in examples if each.head == head])])
                assert rows.targets(np.zeros(len(rows.rows)), 1.0)[0] == pytest.approx(target)
    assert endings == {True, False}
