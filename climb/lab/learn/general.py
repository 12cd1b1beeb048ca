"""The trainer of a game that has none of its own. It learns afterstates' values by TD(λ)."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.options import resolve_params
from climb.lab.agents.general.features import Afterstate, Observer
from climb.lab.agents.general.samples import behaviour, random_run, score_spread
from climb.lab.agents.general.trained import GENERAL, SCORE, WIN, Judge, expectation
from climb.lab.agents.model import Model
from climb.lab.agents.network import Network
from climb.lab.learn.trainer import Coach, Example, Head, Move, Parts, Trainer

_MOVES_A_ROUND = 8000
_EXPLORING = 10
"""One move in so many is a random one."""


class GeneralTrainer(Trainer[State]):
    # Firm, since each round starts from the last: what a loose fit gets wrong would pile up.
    stages = (
        (Head(SCORE, 32, is_signed=True, lookahead=0.3, firmness=1000),),
        (Head(WIN, 12, lookahead=0.5, firmness=300),),
    )
    rounds, window, surveys = 12, 4, 1
    weak_agents = ("random",)

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._observer, params = Observer(game), resolve_params(game.options, {})
        length = fmean(len(list(random_run(game, params, Chance(number)))) for number in range(20))
        self.runs = 20 * round(min(100, max(3, _MOVES_A_ROUND / length / 20)))
        self._judged: tuple[Model, Judge[State]] | None = None

    def content(self) -> object:
        return behaviour(self.game, {})

    def survey(self, index: int) -> float:
        return score_spread(self.game)

    def surveyed(self, trials: Sequence[float]) -> Parts:
        return {GENERAL: {"spread": round(trials[0], 3)}}

    def _judge(self, model: Model) -> Judge[State]:
        if self._judged is None or self._judged[0] is not model:
            self._judged = model, Judge(self.game, model)
        return self._judged[1]

    def coach(self, model: Model) -> Coach[State]:
        judge = self._judge(model)
        return lambda state, legal, chance: [judge.best(state, legal)[0]]

    def has_weak_start(self, number: int) -> bool:
        return number % 5 == 0

    def explores(self, number: int, made: int) -> bool:
        return Chance(number).stream("explores", made).happens(1, _EXPLORING)

    def examples(
        self, stage: int, number: int, moves: Sequence[Move[State]], model: Model
    ) -> Iterable[Example]:
        game, spread = self.game, model.parts[GENERAL]["spread"]
        judge = (
            self._judge(model)
            if f"{WIN} output" in model.parts and f"{SCORE} output" in model.parts
            else None
        )
        # Each link is an afterstate, and whether it is learned or only lends its estimate to the one before.
        chain: list[tuple[Afterstate, bool]] = []
        for made, move in enumerate(moves):
            seen = game.conceal(move.before)
            if stage and (position := self._observer.position(seen)) != (chain and chain[-1][0]):
                chain.append((position, True))  # luck is measured on positions
            if judge and self.explores(number, made):
                # What a random move leads to says nothing of the move before it.
                best = judge.best(seen, game.legal_actions(seen))[0]
                chain.append((next(self._observer.afterstates(seen, [best])), False))
            chain.append((next(self._observer.afterstates(seen, [move.action])), True))
        chain.append((self._observer.position(game.conceal(moves[-1].after)), False))
        scores = Network(model, f"{SCORE} ") if stage else None
        for (after, is_learned), (following, _) in pairwise(chain):
            if after.outcome is not None:
                continue
            # A run that was cut short ends here too, as a loss, or going to and fro would look harmless.
            is_last = following.outcome is not None or following is chain[-1][0]
            features, reward = after.features, (following.score - after.score) / spread
            if scores:
                expected = after.score + spread * scores.output(scores.weigh(features))
                features = {**features, **expectation(expected, spread)}
                reward = following.outcome is not None and following.outcome.won
            yield Example(WIN if stage else SCORE, features, reward, not is_last, is_learned)
