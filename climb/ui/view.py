"""What a game shows. Its `view` package sets `VIEW` to whatever makes a `GameView` from a table."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from climb.core.game import Event, State
from climb.host.inputs import Key
from climb.locales import Catalogue, messages
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.theme import Theme
from climb.ui.typeset import Content


class GameView(ABC, Generic[State]):
    """One run's view. It may be created at any move, so all that matters must follow from the state."""

    confirm_restart = True
    """Whether the `new` control asks before it gives up a run in progress."""
    tall = False
    """Whether the view can fill a canvas of any height, and names a `notice_place`. If not it keeps 2:3."""
    keys_by_place = ""
    """Letters chosen for where they lie, such as `wasd`. Those places work on every keyboard layout."""
    real_time = False
    """Whether some moves are made by waiting. A puzzle then lists the moves, since not all have a control."""

    def __init__(self, table: RunController[State]) -> None:
        self.table = table
        self.app = table.app

    @property
    def state(self) -> State:
        return self.table.state

    @abstractmethod
    def draw(self, ui: Ui, box: Box) -> None:
        """Draw the run in `box`, which is the canvas under the top bar, less the margins."""

    @abstractmethod
    def draw_end(self, ui: Ui, box: Box) -> None:
        """Draw the end screen. It follows the last move's effects."""

    @abstractmethod
    def describe(self, action: str) -> str:
        """An action that is legal now, in the player's words, for hints and the log."""

    @property
    def screen(self) -> str:
        """The mirror's `screen` until the run is over. Override it for a start screen."""
        return "play"

    def subtitle(self, t: Catalogue) -> Content:
        """The line under the game's name in the top bar, about 160 units wide."""
        win, lose = self.table.tally
        return t("shell.record", win=win, lose=lose)

    def shown_score(self, score: int) -> str:
        """A score as the player sees it, for the statistics."""
        return f"{score:,}"

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        """Headings and paragraphs: by default the `title` and `body` of each `[help.NAME]` table."""
        game = self.table.game.id
        keys = [key for key in messages(t.language, game) if key.startswith(f"{game}.help.")]
        return [(t(key), t(key.removesuffix("title") + "body")) for key in keys if key.endswith(".title")]

    def palette(self, theme: Theme) -> Theme:
        """The game's own colours, given the light or the dark theme. The whole page takes them."""
        return theme

    def tip(self, step: int, t: Catalogue) -> str | None:
        """What teaches a new player's move 0, 1 or 2. None waits for a position that suits it."""
        return None

    def draw_side(self, ui: Ui, box: Box) -> None:
        """Draw the deck, the rack or the like from the top of `box`, in a wide window's side panel.

        It takes no input and has no motion. The run's log gets the room under the last thing drawn.
        """

    @property
    def suggests_dials(self) -> bool:
        """Whether the end screen has its own advice on the dials, so that the level is not offered too."""
        return False

    # Input

    @property
    def scene(self) -> Hashable:
        """What the player decides on. When it changes, input is ignored until there was time to see it.

        By default every move changes it. Keep it the same across moves that may follow each other fast.
        In a game with a clock no move does, since the player cannot be kept waiting.
        """
        return self.table.token if type(self).tick is GameView.tick else None

    @property
    def first_focus(self) -> Sequence[str]:
        """The ids of the controls that may take the keyboard's focus when it has lost its own, best first."""
        return self.table.session.legal

    def way_to(self, action: str) -> str | None:
        """For a move with no control on show, the id of one that leads to it. Tests follow these."""
        return "start" if self.screen == "start" else None

    # Reacting

    def on_action(self, action: str, before: State, events: Sequence[Event]) -> None:
        """A move was made, by anyone: start its effects, play its sounds and announce it."""

    def on_dial(self, name: str) -> None:
        """A dial was moved."""

    def on_key(self, key: Key) -> bool:
        """Say whether the key was used. Not called while a replay or an agent plays."""
        return False

    def on_leave(self) -> None:
        """The run is put away: cancel the view's jobs and timers."""

    def interrupts(self, action: str) -> bool:
        """Whether this move jumps running effects to their end. The passing of time should not."""
        return True

    # Time

    def automatic(self) -> tuple[str, float] | None:
        """A move that makes itself now, and after how many milliseconds."""
        return None

    def tick(self, elapsed: float) -> bool:
        """For real time: milliseconds have passed with the player watching. True asks for the next frame.

        Time stands still while the game is hidden, under another screen, or played by a replay or an agent.
        """
        return False

    def pace(self, action: str) -> float:
        """How many milliseconds autoplay and the replay viewer leave for watching this move."""
        return 600

    def split(self, action: str) -> Sequence[str]:
        """Shorter moves with the same effect, for smooth watching of one that spans real time."""
        return (action,)

    # Hints

    @property
    def hinting(self) -> bool | None:
        """Whether the coach is on."""
        return self.table.coaching

    def keeps_advice(self, action: str) -> bool:
        """Whether the coach's advice still holds after this move, as it may after a tick of real time."""
        return False

    def hint(self) -> None:
        """Answer the `hint` control. By default it turns the coach on or off."""
        self.table.coach(not self.table.coaching)
