"""Deck Climb's screens. This module picks the one for the phase; each has a module of its own."""

from collections.abc import Hashable, Sequence

from climb.games.deck.rules.state import Event, State
from climb.games.deck.view import layout, rooms
from climb.games.deck.view.end import draw_end, last_step
from climb.games.deck.view.fight import CARD_KEYS, FightScene
from climb.games.deck.view.lists import draw_deck_list
from climb.games.deck.view.map import draw_map, draw_walk
from climb.games.deck.view.news import news, news_line
from climb.games.deck.view.palette import palette
from climb.games.deck.view.reward import draw_reward
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.start import StartScene
from climb.games.deck.view.strip import draw_strip
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui import sounds
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import NOTICE_HEIGHT, Box
from climb.ui.theme import Theme
from climb.ui.typeset import Content
from climb.ui.view import GameView

_ROOMS = {
    "map": draw_map,
    "reward": draw_reward,
    "treasure": rooms.draw_treasure,
    "shop": rooms.draw_shop,
    "rest": rooms.draw_rest,
    "event": rooms.draw_story,
    "upgrade": rooms.draw_pick,
    "remove": rooms.draw_pick,
}
_NUMBERED = {"map": "go", "reward": "take", "treasure": "take", "shop": "buy", "event": "choose"}
_LETTERS = {"s": "skip", "r": "rest", "l": "leave"}
_SOUNDS = {"buy": sounds.COIN, "rest": sounds.HEAL, "upgrade": sounds.melody(659, 988), "skip": sounds.TICK}
_WALK, _WALK_MS = "deck walk", 180


class DeckView(GameView[State]):
    tall = True

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table)
        self._selection = Selection(table)
        self._fight = FightScene(self._selection)
        self._start = None if table.direct else StartScene(self._selection, self._begin)
        self._news: tuple[Event, ...] = ()
        """What the last move brought, to be named in the place for notices."""
        self._suggestion: str | None = None
        self._last_step: tuple[State, Sequence[Event]] | None = None
        self._walked_from: State | None = None
        """The run on the map, if the last move entered a room."""
        ignored = self._selection.game.ignored(table.session.start_params)
        if ignored and table.direct and not table.watching and not table.session.started:
            self.app.warn(ignored)  # there is no start screen to say it

    def _begin(self) -> None:
        self._start, self.table.direct = None, True
        self._selection.clear()
        self.app.sound(sounds.PICK)

    @property
    def screen(self) -> str:
        return "start" if self._start and not self.table.hands_off else "play"

    def subtitle(self, t: Catalogue) -> Content:
        run = self.state
        if not run.depth:
            return super().subtitle(t)
        return t("deck.ui.floor", n=run.depth, total=len(run.route) * run.acts)

    def palette(self, theme: Theme) -> Theme:
        return palette(theme)

    def tip(self, step: int, t: Catalogue) -> str | None:
        phase, how = self.state.phase, "touch" if self._selection.controls.touch else "mouse"
        if self.screen == "start" or phase not in ("map", "fight"):
            return None
        if phase == "map":
            return None if step or self.state.depth else t("deck.tip.path")
        return t("deck.tip.end" if step == 2 else f"deck.ui.how_{how}")

    def draw_side(self, ui: Ui, box: Box) -> None:
        draw_deck_list(ui, self._selection.words, box, self.state.deck)

    def draw(self, ui: Ui, box: Box) -> None:
        selection = self._selection
        selection.backdrop(ui)
        if self._start and self.screen == "start":
            self._start.draw(ui, box)
        elif self._walked_from and ui.motion.progress(_WALK) < 1:
            ui.gesture(box, lambda drag: ui.motion.finish())
            with ui.inert():
                room = self._draw_top(ui, box, self._walked_from)
                draw_walk(ui, selection, room, self._walked_from, ui.motion.progress(_WALK))
        elif self._fight.showing:
            self._fight.draw(ui)
        elif self.state.phase != "over":
            self._follow_hint()
            _ROOMS[self.state.phase](ui, selection, self._draw_top(ui, box, self.state))

    def _follow_hint(self) -> None:
        """A hint to remove a card opens the shop's list, once: the player may leave it again."""
        suggestion = self.table.suggestion
        if suggestion != self._suggestion and suggestion and self.state.phase == "shop":
            self._selection.removing = suggestion.startswith("remove")
        self._suggestion = suggestion

    def _draw_top(self, ui: Ui, box: Box, run: State) -> Box:
        """The strip, and under it what the last move brought. Returns what is left for the room."""
        words = self._selection.words
        draw_strip(ui, self._selection, run)
        place, room = Box(box.x, layout.STRIP.bottom, box.w, box.bottom + 2 - layout.STRIP.bottom).cut_top(
            NOTICE_HEIGHT, 4
        )
        if not ui.notice_place(place):
            return room
        if self._news:
            ui.text(news_line(ui, words, self._news), place, 14, bold=True, align="centre", wrap=True)
        elif run.phase == "map":
            title = (
                words("ui.act_map", act=run.act + 1, acts=run.acts) if run.acts > 1 else words("title.map")
            )
            ui.text(title, place, 17, bold=True, align="centre")
        else:
            about = words("ui.relics_help" if run.phase == "treasure" else f"room.{run.room.kind}.text")
            if run.room.kind == "boss":
                about = words("ui.after_boss", act=run.act + 2, percent=run.ruleset.act_heal)
            ui.text(about, place, 13, ui.theme.muted, align="centre", wrap=True)
        return room

    def draw_end(self, ui: Ui, box: Box) -> None:
        self._selection.backdrop(ui)
        self._last_step = self._last_step or last_step(self.table.session)
        draw_end(ui, self._selection, box, self._last_step)

    def on_action(self, action: str, before: State, events: Sequence[Event]) -> None:
        selection, run = self._selection, self.state
        self._start, selection.selected, selection.removing = None, None, False
        self._news, self._last_step = news(run, events), (before, events)
        self._walked_from = before if before.phase == "map" else None
        if self._walked_from:
            self.app.motion.start(_WALK, _WALK_MS)
        self._fight.on_action(before, events, delay=_WALK_MS if self._walked_from else 0)
        if before.fight is None:
            self.app.sound(_SOUNDS.get(action.split()[0], sounds.PICK))
        if run.fight is None and run.phase != "over":
            story = run.story if run.phase == "event" else None
            said = [selection.words(f"event.{story.id}.text" if story else f"title.{run.phase}")]
            if before.fight and run.room.kind == "boss":
                said.insert(0, selection.words("ui.cleared", act=run.act + 1))
            self.app.announce(" ".join(said))

    @property
    def scene(self) -> Hashable:
        fight = self.state.fight
        if fight is None:
            return super().scene, self._selection.removing
        return self.state.depth, fight.turn, len(fight.draw), fight.shuffles, self.state.potions

    def on_key(self, key: Key) -> bool:
        selection, phase = self._selection, self.state.phase
        if self.app.motion.progress(_WALK) < 1:
            self.app.motion.finish()
        if key.name == "escape" and (selection.selected or selection.removing):
            selection.selected, selection.removing = None, False
            return True
        if self._start:
            if key.name == "enter":
                self._begin()
            return key.name == "enter"
        if phase == "fight":
            return self._fight.on_key(key)
        if key.repeat:
            return False
        if key.name in _LETTERS:
            return self.table.act(_LETTERS[key.name])
        numbered = (
            len(key.name) == 1 and key.name in CARD_KEYS and phase in _NUMBERED and not selection.removing
        )
        return numbered and self.table.act(f"{_NUMBERED[phase]} {CARD_KEYS.index(key.name)}")

    def way_to(self, action: str) -> str | None:
        verb, *numbers = action.split()
        if self.screen == "start":
            return "start"
        if len(numbers) == 2:
            return f"{'card' if verb == 'play' else 'potion'}:{numbers[0]}"
        return "cancel" if self._selection.removing else "removal" if verb == "remove" else None

    def pace(self, action: str) -> float:
        return max(700.0, self._fight.length)

    def describe(self, action: str) -> str:
        return self._selection.words.action(self.state, action)


VIEW = DeckView
