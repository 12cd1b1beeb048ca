"""Opens a replay on the analysis board."""

from collections.abc import Generator

from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.timeline import Timeline
from climb.registry import game_id, load_game
from climb.shell.app import App


async def watch(app: App, replay: Replay) -> None:
    """Open the replay viewer, once the whole replay has proved sound."""
    if not await app.load([f"game.{game_id(replay.game)}", "lab"]):
        return
    from climb.shell.review.board import Board

    timeline = Timeline(load_game(replay.game, replay.rules), replay)

    def check() -> Generator[float, None, None]:
        try:
            yield from timeline.build()
        except Refusal as refusal:
            app.warn(Refusal("error.bad_replay", reason=refusal))
        else:
            for earlier in [screen for screen in app.stack if screen.name == "replay"]:
                app.close(earlier)
            viewer = Board(app, timeline)
            app.open(viewer)
            if viewer.table.session.legal:  # else the end screen says so
                app.notify(app.t("shell.viewer.intro"), icon="gamepad-variant")

    app.jobs.think(check(), lambda _: None)
