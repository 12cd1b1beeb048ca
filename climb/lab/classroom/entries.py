"""One student's run, and what its review found."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from climb.core.documents import Json
from climb.core.errors import Refusal, quote
from climb.core.replay import Replay
from climb.core.session import Session, trace
from climb.core.work import Work, run_to_end
from climb.lab.review.analysis import Review
from climb.locales import Catalogue
from climb.registry import load_game


class Choice(NamedTuple):
    index: int  # type: ignore[assignment]
    position: str
    """A digest, which is the same for everyone who stood there."""
    action: str
    # Only an error has the rest.
    begun: Sequence[str] = ()
    """The parts of the move at `index` that led to the position."""
    place: str = ""
    harm: float = 0
    by_loss: bool = False
    cost: float = 0
    loss: float = 0
    unit: str = ""


class Summary(NamedTuple):
    """A review in one language, as plain data that can be stored or come from another process."""

    accuracy: int | None
    """None where nothing was at stake."""
    luck: float
    cost: float
    curve: list[tuple[int, float]]
    choices: list[Choice]

    @classmethod
    def from_json(cls, document: Json) -> "Summary":
        accuracy, luck, cost, curve, choices = document
        points = [(at, chance) for at, chance in curve]
        return cls(accuracy, luck, cost, points, [Choice(*choice) for choice in choices])


def summarise(review: Review[Any], t: Catalogue) -> Work[Summary]:
    stretch = review.stretches[0]
    # Of a long move's later parts, only the errors are kept.
    wanted = [decision for decision in stretch.decisions if decision.is_error or not decision.begun]
    indices, sessions = {decision.index for decision in wanted}, {}
    for index, session in enumerate(trace(review.game, review.replay)):
        if index in indices:
            sessions[index] = session.branch([])
            yield None
    choices = []
    for decision in wanted:
        session = sessions[decision.index].branch([])
        for part in decision.begun:
            session.apply(part)
        choice = Choice(decision.index, session.digest, decision.played.action)
        if decision.is_error:
            choice = choice._replace(
                begun=decision.begun,
                place=review.advisor.where(decision.state, t),
                harm=decision.judgement.harm,
                by_loss=decision.judgement.by_loss,
                cost=decision.cost,
                loss=decision.played.loss,
                unit=t(decision.unit.key),
            )
        choices.append(choice)
        yield None
    curve = [(0, stretch.start), *((d.index + 1, d.played.chance) for d in stretch.decisions)]
    curve = [(at, round(chance, 3)) for at, chance in [*curve, (curve[-1][0] + 1, stretch.end)]]
    return Summary(stretch.accuracy, stretch.luck, stretch.cost, curve, choices)


def review_now(replay: Replay, language: str) -> Summary | Refusal:
    try:
        review = run_to_end(Review(load_game(replay.game, replay.rules), replay).analyse())
        return run_to_end(summarise(review, Catalogue(language)))
    except Refusal as refusal:
        return refusal


class Entry:
    def __init__(self, source: str, replay: Replay, session: Session[Any]) -> None:
        self.source, self.replay, self.name = source, replay, quote(replay.name)
        self.won, self.score = session.outcome and session.outcome.won, session.score
        self.game, self.params = session.game, session.start_params
        self.lesson = (
            replay.lesson,
            replay.game,
            replay.rules,
            replay.seed,
            json.dumps(session.start_params, sort_keys=True),
        )
        self.review: Summary | Refusal | None = None
        """None while it is awaited, and a refusal if it failed."""

    @property
    def summary(self) -> Summary | None:
        return self.review if isinstance(self.review, Summary) else None
