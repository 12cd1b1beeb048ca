"""A decision that cost the class, as the real position, with how many chose what."""

from collections.abc import Sequence

from climb.core.advisor import Rating
from climb.core.session import restore
from climb.core.timeline import Timeline
from climb.core.work import Work
from climb.lab.agents.advisors import advisor_of
from climb.lab.classroom.costliest import Hard
from climb.lab.review.analysis import rate
from climb.registry import load_game
from climb.shell.app import App
from climb.shell.review.posed import PosedBoard


def open_decision(app: App, hard: Hard) -> None:
    """The answer stays hidden until the teacher reveals it."""
    (entry, choice), below = hard.example, app.screen
    game = load_game(entry.replay.game, entry.replay.rules)
    session = restore(game, entry.replay._replace(actions=entry.replay.actions[: choice.index], digest=None))
    for part in choice.begun:
        session.apply(part)
    timeline = Timeline(game, session.replay())

    def steps() -> Work[Sequence[Rating]]:
        yield from timeline.build()
        return (yield from rate(advisor_of(game), session))

    def show(ratings: Sequence[Rating]) -> None:
        if app.screen is below:
            app.open(PosedBoard(app, timeline, ratings, hard.chosen))

    app.jobs.think(steps(), show)
