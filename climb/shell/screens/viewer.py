"""The replay viewer: step both ways, scrub, watch, and play on from any move."""

from collections.abc import Callable, Generator
from typing import Any

from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.timeline import Timeline
from climb.host.inputs import Key
from climb.registry import game_id, load_game
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.playback import Playback
from climb.shell.screens.play import TableScreen
from climb.ui.controls import Notches
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.widgets import icon_button, slider, word_button


class Viewer(TableScreen):
    """It opens on the run's last position, which is the one that was shared."""

    name = "replay"

    def __init__(self, app: App, timeline: Timeline[Any]) -> None:
        self._timeline = timeline
        self._actions = timeline.replay.actions
        self._position = len(self._actions)
        self._playback: Playback | None = None
        super().__init__(app, self._table_at(app, self._position))

    def _table_at(self, app: App, position: int) -> ShellController[Any]:
        return app.watch_only(self._timeline.at(position))

    def on_close(self) -> None:
        self.app.notices.drop(self.app.t("shell.viewer.intro"))
        self.table.leave()
        self.app.motion.finish()

    def close(self) -> None:
        super().close()
        self.app.reset_address()

    def draw_bar(self, ui: Ui, box: Box) -> None:
        t, last = ui.t, len(self._actions)
        close, rest = box.cut_left(TOUCH)
        buttons, track = rest.cut_right(5 * TOUCH + 8, 0)
        steps, words = buttons.cut_left(3 * TOUCH)
        (back, play, forward), (review, play_on) = steps.columns(3), words.columns(2)
        icon_button(ui, "back", t("shell.back"), close, "close", self.close)
        notches = Notches(self._position, last + 1, f"{self._position}/{last}", self._seek)
        slider(ui, "seek", t("shell.viewer.label"), track, notches)
        on_back = self._step_back if self._position else None
        on_forward = self._step_forward if self._position < last else None
        icon_button(ui, "step:back", t("shell.viewer.back"), back, "skip-previous", on_back)
        label, icon = ("shell.pause", "pause") if self._playback else ("shell.play", "play")
        icon_button(ui, "pause", t(label), play, icon, self._toggle_playback if last else None)
        icon_button(ui, "step:forward", t("shell.viewer.forward"), forward, "skip-next", on_forward)
        word_button(ui, "review", t("shell.review.open"), review, "chart-timeline-variant", self._review)
        on_play_on = self._play_on if self.table.session.legal else None
        word, label = t("shell.viewer.play"), t("shell.viewer.play_on")
        word_button(ui, "takeover", word, play_on, "gamepad-variant", on_play_on, label=label)

    def _review(self) -> None:
        self._seek(self._position)  # a move that playback has taken may not have been made yet
        self.app.open_review(self._timeline.game, self._timeline.replay)

    def on_key(self, key: Key) -> bool:
        keys: dict[str, Callable[[], None]] = {
            "left": self._step_back,
            "right": self._step_forward,
            "space": self._toggle_playback,
            "home": lambda: self._seek(0),
            "end": lambda: self._seek(len(self._actions)),
        }
        if key.name in keys:
            keys[key.name]()
        return key.name in keys or super().on_key(key)

    def advance(self, elapsed: float) -> bool:
        playback = self._playback
        if playback is None:
            return False
        if playback.idle and self._position == len(self._actions):
            self._playback = None
        elif playback.idle:
            action = self._take_next()
            if action is not None:
                playback.queue(self.table, action)
        playback.advance(self.table, elapsed)
        return True

    def _take_next(self) -> str | None:
        """Move on by one action. A move is returned to be shown; a dial change is just made."""
        action = self._actions[self._position]
        self._position += 1
        if self.table.game.is_legal(self.table.state, action):
            return action
        self.table.session.apply(action)
        return None

    def _seek(self, position: int) -> None:
        self._playback = None
        self._position = position
        self.table.leave()
        self.app.motion.finish()
        self.table = self._table_at(self.app, position)

    def _step_back(self) -> None:
        self._seek(max(0, self._position - 1))

    def _step_forward(self) -> None:
        if self._playback is not None:
            self._seek(self._position)
        elif self._position < len(self._actions) and (action := self._take_next()) is not None:
            self.table.act(action)

    def _toggle_playback(self) -> None:
        playing = self._playback is not None
        restart = not playing and self._position == len(self._actions)
        self._seek(0 if restart else self._position)
        self._playback = None if playing else Playback()

    def _play_on(self) -> None:
        self.app.runs.play_on(self._timeline.at(self._position))


async def watch(app: App, replay: Replay) -> None:
    """Open the replay viewer, once the whole replay has proved sound."""
    if not await app.load([f"game.{game_id(replay.game)}"]):
        return
    timeline = Timeline(load_game(replay.game, replay.rules), replay)

    def check() -> Generator[float, None, None]:
        try:
            yield from timeline.build()
        except Refusal as refusal:
            app.warn(Refusal("error.bad_replay", reason=refusal))
        else:
            for earlier in [screen for screen in app.stack if isinstance(screen, Viewer)]:
                app.close(earlier)
            viewer = Viewer(app, timeline)
            app.open(viewer)
            if viewer.table.session.legal:  # else the end screen says so
                app.notify(app.t("shell.viewer.intro"), icon="gamepad-variant")

    app.jobs.think(check(), lambda _: None)
