"""The view of a run: which screen shows, and how it answers keys, swipes and moves."""

from collections.abc import Hashable, Sequence

from climb.core.game import Event
from climb.games.merge import wording
from climb.games.merge.rules.board import rows
from climb.games.merge.rules.events import Acquired, Began, Cleared, Collapsed, Jackpot, Reached, Slid, Streak
from climb.games.merge.rules.state import FORGE, INFUSION, OVER, PLAY, REPLACE, ROUND_END, State
from climb.games.merge.view import shops, start, style, summaries
from climb.games.merge.view.base import BaseView
from climb.games.merge.view.cards import draw_holdings
from climb.games.merge.view.news import headlines
from climb.games.merge.view.palette import palette
from climb.games.merge.view.phase import draw_phase
from climb.games.merge.view.tiles import THEMES, chosen_theme
from climb.games.merge.wording import Wording
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui import sounds
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.theme import Theme
from climb.ui.typeset import Content, Icon

_DIRECTION_KEYS = {"a": "left", "d": "right", "w": "up", "s": "down"} | {name: name for name in style.ARROWS}
_NUMBERED_VERBS = {PLAY: "signal", INFUSION: "take", FORGE: "buy", REPLACE: "replace"}
_ACTION_KEYS = {
    "enter": ("leave", "next"),
    "space": ("leave", "next"),
    "r": ("reroll",),
    "escape": ("cancel",),
}
_HELP_TOPICS = ("play", "score", "build", "signals", "anomalies", "bonuses", "shards", "keys")
_LINGER_MS = 1100
_NEWS_MOVES = 3


class MergeView(BaseView):
    tall = True
    keys_by_place = "wasd"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table)
        self._news_move = 0
        self._unlocked = table.progress["unlocked"]

    @property
    def screen(self) -> str:
        return "play" if self.table.direct or self.table.session.started or self.table.hands_off else "start"

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        stage = self.state.stage
        if self.screen == "start":
            start.draw_start(ui, box, self)
        elif stage in (PLAY, OVER) or ui.motion.progress("linger") < 1:
            draw_phase(ui, box, self)
        elif stage == ROUND_END:
            summaries.draw_round_end(ui, box, self)
        elif stage == REPLACE:
            shops.draw_replace(ui, box, self)
        else:
            shops.draw_shop(ui, box, self)

    def draw_end(self, ui: Ui, box: Box) -> None:
        summaries.draw_end(ui, box, self)

    def draw_side(self, ui: Ui, box: Box) -> None:
        draw_holdings(ui, box, self.state, self.words)

    def palette(self, theme: Theme) -> Theme:
        return palette(theme)

    def tip(self, step: int, t: Catalogue) -> str | None:
        run = self.state
        if self.screen == "start" or run.stage != PLAY:
            return None
        key = ("swipe", "goal", "chains" if run.build.perks.no_corners else "corners")[step]
        return t(f"merge.tip.{key}", target=wording.output(run.phase.target))

    def subtitle(self, t: Catalogue) -> Content:
        if self.screen == "start":
            return super().subtitle(t)
        setup = self.state.setup
        if setup.ruleset.challenges[setup.challenge]:
            return Icon(style.CHALLENGE), " ", t(f"merge.name.{setup.challenge}")
        name = t("merge.play.protocol", name=t(f"merge.name.{setup.protocol}"))
        return (name, " ", Icon(style.ICONS["ascension"]), str(setup.ascension)) if setup.ascension else name

    def shown_score(self, score: int) -> str:
        return wording.output(score)

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        numbers = Wording.of(self.state, t).numbers()
        keys = (f"merge.help.{topic}" for topic in _HELP_TOPICS)
        return [(t(f"{key}.title"), t(f"{key}.body", **numbers)) for key in keys]

    # Input

    @property
    def scene(self) -> Hashable:
        run = self.state
        return (run.phase, run.signals) if run.stage == PLAY else super().scene

    def on_key(self, key: Key) -> bool:
        name, stage = key.name, self.state.stage
        if key.repeat:  # a held key would spend a phase's steps in a second
            return stage == PLAY and name in _DIRECTION_KEYS
        if name == "c":
            self.open_collection()
        elif name == "t":
            names = list(THEMES)
            self.table.set_preference(
                "tiles", names[(names.index(chosen_theme(self.table)) + 1) % len(names)]
            )
        elif self.screen == "start":
            if name not in ("enter", "space"):
                return False
            start.begin(self)
        elif name in _DIRECTION_KEYS and stage == PLAY:
            self.slide(_DIRECTION_KEYS[name])
        elif name in tuple("123456") and stage in _NUMBERED_VERBS:
            self.table.act(f"{_NUMBERED_VERBS[stage]} {int(name) - 1}")
        else:
            return any(self.table.act(action) for action in _ACTION_KEYS.get(name, ()))
        return True

    # Reacting

    def pace(self, action: str) -> float:
        if action.startswith("slide"):
            return 300 if self.state.stage == PLAY else _LINGER_MS + 700
        return 800

    def on_action(self, action: str, before: State, events: Sequence[Event]) -> None:
        run, words, kinds = self.state, self.words, {type(event) for event in events}
        self.rack.on_action(action, before)
        said = list(headlines(words, events))
        if said:
            self.news, self._news_move = events, run.moves
        elif Began in kinds or run.moves >= self._news_move + _NEWS_MOVES:
            self.news = ()
        if Slid in kinds:
            self.grid.show(self.app.motion, events)
        beats = self.count.start(self.app.motion, run) if Slid in kinds and run.last.output else []
        if run.stage != PLAY and kinds & {Slid, Began}:
            self.app.motion.start("linger", _LINGER_MS)
        self.app.sound((*_sound_of(events, kinds), *style.count_sound(beats)))
        self._note_unlock(events)
        if self.just_unlocked:
            said.append(words.t("merge.news.unlocked", name=words.name(self.just_unlocked)))
        self.app.announce(" ".join([*said, self._situation()]))

    def _note_unlock(self, events: Sequence[Event]) -> None:
        fresh = {*self.table.progress["unlocked"]} - {*self._unlocked}
        acquired = (event.item for event in events if isinstance(event, Acquired))
        self.just_unlocked = next((item for item in acquired if item in fresh), None)
        self._unlocked = self.table.progress["unlocked"]

    def _situation(self) -> str:
        """The state for a screen reader, which cannot see where the tiles lie."""
        run, t = self.state, self.app.t
        if run.stage != PLAY:
            return t(f"merge.spoken.{run.stage}")
        board = "; ".join(", ".join(map(str, row)) for row in rows(run.board))
        output, target = wording.output(run.output), wording.output(run.phase.target)
        return t("merge.spoken.play", output=output, target=target, steps=run.steps, board=board)


def _sound_of(events: Sequence[Event], kinds: set[type]) -> sounds.Sound:
    tiles = [tile for event in events if isinstance(event, Slid) for _, tile in event.merges]
    tones = [*style.merge_sound(tiles)] or [*(style.SLIDE if Slid in kinds else sounds.PICK)]
    if Collapsed in kinds:
        tones += style.COLLAPSE
    fanfares = (
        (Jackpot, style.JACKPOT),
        (Cleared, style.CLEARED),
        (Reached, sounds.COIN),
        (Streak, sounds.COIN),
    )
    fanfare = next((sound for kind, sound in fanfares if kind in kinds), ())
    return (*tones, *(tone._replace(delay=tone.delay + 0.18) for tone in fanfare))
