"""The fight screen."""

from collections.abc import Sequence
from functools import partial

from climb.games.deck.rules.state import PLAYER, Event, Fight, State
from climb.games.deck.view.animations import SOUNDS, Animations
from climb.games.deck.view.arena import draw_arena
from climb.games.deck.view.belt import draw_belt
from climb.games.deck.view.foresight import Outlook
from climb.games.deck.view.hand import Hand
from climb.games.deck.view.layout import Layout, layout_of
from climb.games.deck.view.lists import PilePage
from climb.games.deck.view.notes import draw_notes, notes_height
from climb.games.deck.view.preview import card_notes, enemy_label, energy_notes, forecast_words
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.staging import Staging, intents
from climb.games.deck.view.strip import draw_strip
from climb.games.deck.wording import Note
from climb.host.inputs import Key
from climb.ui.badges import badge
from climb.ui.frame import Touched, Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Icon, Span
from climb.ui.widgets import button, shade

_CLOCK = "deck fight"
_PILES = {"draw": "cards", "discard": "tray-full", "burnt": "fire"}
_KEPT = ("sum", "tap", "refusal")
CARD_KEYS = "1234567890"
POTION_KEYS = ("z", "x", "c")


class FightScene:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._staging = Staging(selection.table.state)
        self._hand = Hand(selection, self._staging)

    @property
    def length(self) -> float:
        """How many milliseconds the last move takes to act out."""
        return self._staging.length

    @property
    def showing(self) -> bool:
        """True also while the blow that ended the fight is acted out."""
        acting = bool(self._staging.beats) and self._selection.app.motion.progress(_CLOCK) < 1
        return acting or self._selection.table.state.fight is not None

    def on_action(self, before: State, events: Sequence[Event], delay: float) -> None:
        """The acting starts after `delay` milliseconds."""
        app, run, staging = self._selection.app, self._selection.table.state, self._staging
        staging.begin(before, list(events), run, delay)
        self._hand.reset()
        if not staging.beats:
            return
        app.motion.start(_CLOCK, staging.length)
        if app.motion.reduced:
            kinds = [beat.event.kind for beat in staging.beats]
            app.sound(
                next((SOUNDS[k] for k in ("victory", "hurt", "block", "play") if k in kinds), SOUNDS["draw"])
            )
        if run.fight is not None:
            words, player = self._selection.words, run.player
            lines = [words("ui.hero_label", hp=player.hp, block=player.block, energy=run.fight.energy)]
            app.announce(" ".join(lines + [enemy_label(words, run, slot) for slot in intents(run)]))

    def on_key(self, key: Key) -> bool:
        selection, hand, fight = self._selection, self._hand, self._selection.table.state.in_fight
        number = CARD_KEYS.find(key.name) if len(key.name) == 1 else -1
        aiming = len(hand.moves(hand.chosen)) > 1
        if key.name in ("left", "right") and fight.hand:
            hand.browse(1 if key.name == "right" else -1)
        elif key.repeat:
            return False
        elif key.name == "e":
            selection.table.act("end")
        elif key.name in POTION_KEYS:
            self._use_potion(POTION_KEYS.index(key.name))
        elif number >= 0 and selection.potion_moves:
            selection.table.act(f"{' '.join(selection.potion_moves[0].split()[:2])} {number}")
        elif number >= 0 and aiming:
            selection.table.act(f"play {hand.chosen} {number}")
        elif 0 <= number < len(fight.hand):
            hand.use(number)
        elif key.name in ("enter", "space") and hand.chosen is not None:
            hand.use(hand.chosen)
        else:
            return False
        return True

    def _use_potion(self, index: int) -> None:
        if not self._selection.table.act(f"drink {index}") and self._selection.drinks(index):
            self._selection.selected = f"potion:{index}"

    def draw(self, ui: Ui) -> None:
        selection, staging, layout = self._selection, self._staging, layout_of(ui.canvas)
        selection.reading = ()
        progress = ui.motion.progress(_CLOCK)
        now = progress * staging.length if progress < 1 else 1e9
        for kind in {beat.event.kind for beat in staging.advance(now)} & SOUNDS.keys():
            if progress < 1:
                selection.app.sound(SOUNDS[kind])
        fight = staging.shown.in_fight
        animations = Animations(staging.beats[: staging.done], now, len(fight.enemies), layout)
        if staging.enemy_turn or selection.table.state.phase != "fight":
            ui.gesture(ui.content, lambda drag: ui.motion.finish() if drag.phase == "end" else None)
        draw_strip(ui, selection, staging.shown, animations)
        slot = draw_arena(ui, selection, staging, self._hand, animations)
        own_turn = selection.table.state.phase == "fight" and not staging.enemy_turn
        potions = (selection.table.state if own_turn else staging.shown).potions
        draw_belt(ui, selection, potions, layout.fighter(PLAYER, len(fight.enemies)).move(0, 2), own_turn)
        piles = len(fight.draw), len(fight.discard), len(fight.burnt)
        ui.part(self._draw_controls, layout, fight.energy, piles, staging.enemy_turn)
        self._hand.draw(ui, slot)
        self._draw_info(ui, layout, slot)
        animations.draw(ui, self._hand.places, self._hand.picture)

    def _draw_controls(
        self, ui: Ui, layout: Layout, energy: int, piles: Sequence[int], enemy_turn: bool
    ) -> None:
        selection, words = self._selection, self._selection.words
        _draw_energy(ui, layout.energy, energy)
        label = f"{words('ui.energy')} {energy}"
        selection.inspectable(ui, "energy", label, layout.energy, partial(selection.cached, energy_notes))
        for (pile, icon), box, size in zip(_PILES.items(), layout.piles, piles, strict=True):
            name = words(f"pile.{pile}.name")
            touched = ui.control(f"pile:{pile}", name, box, partial(self._open_pile, pile))
            _draw_pile(ui, box, name, icon, size, touched)
        own_turn = selection.table.state.phase == "fight" and not enemy_turn
        on_end = partial(selection.table.act, "end") if own_turn else None
        spent = not self._hand.playable and not enemy_turn
        button(ui, "end", words("action.end"), layout.end, on_end, style="primary" if spent else "soft")
        badge(ui, selection.table, "end", layout.end.move(0, layout.end.h - 1), corner=True)

    def _open_pile(self, pile: str) -> None:
        self._selection.app.open(PilePage(self._selection, pile))

    def _draw_info(self, ui: Ui, layout: Layout, slot: int | None) -> None:
        selection, hand, info = self._selection, self._hand, layout.info
        run, words, notes = selection.table.state, selection.words, list(selection.reading)
        if run.fight is None or run.phase != "fight":
            ui.notice_place(layout.notice)
            return
        if hand.pointed is not None and not (hand.pulling and len(hand.moves(hand.pointed)) < 2):
            notes = selection.cached(card_notes, run.fight.hand[hand.pointed], slot)
            notes = notes + self._next_step(ui, run.fight, hand.pointed)
        # A note takes the forecast's place and the notices', and sheds footnotes to stay off the fighters.
        shares = bool(notes) and notes_height(ui, notes[:1]) <= info.h + 2 and ui.has_message
        is_free = ui.notice_place(layout.notice, wanted=bool(notes) and not shares)
        if notes:
            room = info._replace(h=layout.notice.bottom - info.y) if is_free else info
            while len(notes) > 1 and notes_height(ui, notes) > room.h + 2:
                del notes[max(range(1, len(notes)), key=lambda at: (notes[at].subject not in _KEPT, at))]
            height = max(room.h, notes_height(ui, notes))
            draw_notes(ui, notes, Box(room.x, room.bottom - height, room.w, height), floating=False)
        elif self._staging.enemy_turn:
            ui.text(words("ui.enemy_turn"), info, 15, ui.theme.red.ink, bold=True, align="centre")
        elif not hand.pulling:
            outlook = selection.outlook("end")
            ui.part(self._draw_forecast, outlook, run.fight, info, layout.notice if is_free else None)

    def _draw_forecast(
        self, ui: Ui, outlook: Outlook, fight: Fight, box: Box, advice_box: Box | None
    ) -> None:
        result, working = forecast_words(self._selection.words, outlook)
        ink = (ui.theme.red if outlook.lost > outlook.healed or outlook.fatal else ui.theme.green).ink
        line: Content = (Span(result, ink, True), "\n" if box.h > 40 else "  ", working)
        fits = ui.text_height(line, box.w, 12) <= box.h + 3
        ui.text(line if fits and working else line[:1], box, 15, align="centre", wrap=True)
        if advice_box:
            ui.text(self._advice(fight), advice_box, 12, ui.theme.muted, align="centre", wrap=True)

    def _next_step(self, ui: Ui, fight: Fight, index: int) -> list[Note]:
        """How to play the card that is being read, or why it cannot be played."""
        words, cost, moves = self._selection.words, fight.hand[index].cost, self._hand.moves(index)
        if cost is not None and cost > fight.energy:
            return [Note("refusal", "", words("ui.too_dear", cost=cost, energy=fight.energy))]
        if index != self._hand.chosen or not moves:
            return []
        if len(moves) > 1:
            return [Note("tap", "", words("ui.aim"))]
        return [Note("tap", "", words("ui.tap_to_play"))] if ui.controls.touch else []

    def _advice(self, fight: Fight) -> str:
        words, table = self._selection.words, self._selection.table.state.ruleset
        if fight.played >= table.play_limit:
            return words("ui.play_limit", n=table.play_limit)
        if fight.turn > table.overtime:
            return words("ui.overtime", n=fight.turn - table.overtime)
        return words("ui.turn", n=fight.turn)


@steady
def _draw_energy(ui: Painter, box: Box, energy: int) -> None:
    theme = ui.theme
    fill, ink = (theme.accent.ink, theme.on_ink) if energy else (theme.sunken, theme.muted)
    ui.box(box, fill, 22)
    ui.text((Icon("lightning-bolt"), str(energy)), box.inset(2), 20, ink, bold=True, align="centre")


@steady
def _draw_pile(ui: Painter, box: Box, name: str, icon: str, size: int, touched: Touched) -> None:
    ui.box(box, shade(ui, ui.theme.surface, touched), 12)
    count, label = box.inset(1, 4).cut_top(20)
    ui.text((Icon(icon, ui.theme.muted), f" {size}"), count, 14, bold=True, align="centre")
    ui.text(name, label, 12, ui.theme.muted, align="centre")
