"""The fight screen."""

from collections.abc import Sequence
from functools import partial

from climb.games.deck.state import Event, Fight, Run
from climb.games.deck.view import layout
from climb.games.deck.view.art import scenery
from climb.games.deck.view.desk import Desk
from climb.games.deck.view.fighters import draw_enemy, draw_hero, enemy_notes, hero_notes, intent_words
from climb.games.deck.view.hand import Hand
from climb.games.deck.view.lists import PilePage
from climb.games.deck.view.notes import draw_notes, notes_height
from climb.games.deck.view.preview import card_notes, hit
from climb.games.deck.view.sparks import SOUNDS, Sparks
from climb.games.deck.view.staging import Staging, intents
from climb.games.deck.view.strip import draw_strip
from climb.games.deck.wording import Note
from climb.host.inputs import Key
from climb.ui.frame import Ui
from climb.ui.geometry import BODY, Box
from climb.ui.typeset import Content, Icon, Span
from climb.ui.widgets import button, shade

_CLOCK = "deck fight"
_PILES = (
    ("draw", "cards", layout.DRAW),
    ("discard", "tray-full", layout.DISCARD),
    ("burnt", "fire", layout.BURNT),
)
CARD_KEYS = "1234567890"


class FightScene:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._staging = Staging(desk.table.state)
        self._hand = Hand(desk, self._staging)
        self._suggestion: str | None = None

    @property
    def length(self) -> float:
        """How many milliseconds the last move takes to act out."""
        return self._staging.length

    @property
    def showing(self) -> bool:
        """True also while the blow that ended the fight is acted out."""
        return self._desk.table.state.fight is not None or self._desk.app.motion.progress(_CLOCK) < 1

    def on_action(self, before: Run, events: Sequence[Event]) -> None:
        app, run, staging = self._desk.app, self._desk.table.state, self._staging
        staging.begin(before, list(events), run)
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
            words, player = self._desk.words, run.player
            lines = [words("ui.hero_label", hp=player.hp, block=player.block, energy=run.fight.energy)]
            app.announce(" ".join(lines + [self._enemy_label(run, slot) for slot in intents(run)]))

    def _enemy_label(self, run: Run, slot: int) -> str:
        assert run.fight is not None
        words, enemy = self._desk.words, run.fight.enemies[slot]
        assert enemy.enemy is not None
        name, move = words(f"enemy.{enemy.enemy.id}.name"), intent_words(words, intents(run)[slot])
        return words("ui.enemy_label", name=name, hp=enemy.hp, move=move)

    def on_key(self, key: Key) -> bool:
        desk, hand, fight = self._desk, self._hand, self._desk.table.state.fight
        assert fight is not None
        number = CARD_KEYS.find(key.name) if len(key.name) == 1 else -1
        aiming = len(hand.moves(hand.chosen)) > 1
        if key.name in ("left", "right") and fight.hand:
            step = 1 if key.name == "right" else -1
            hand.choose((min(step, 0) if hand.chosen is None else hand.chosen + step) % len(fight.hand))
        elif key.repeat:
            return False
        elif key.name == "e":
            desk.table.act("end")
        elif number >= 0 and aiming:
            desk.table.act(f"play {hand.chosen} {number}")
        elif 0 <= number < len(fight.hand):
            hand.use(number)
        elif key.name in ("enter", "space") and hand.chosen is not None:
            hand.use(hand.chosen)
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        desk, staging = self._desk, self._staging
        progress = ui.motion.progress(_CLOCK)
        now = progress * staging.length if progress < 1 else 1e9
        for kind in {beat.event.kind for beat in staging.advance(now)} & SOUNDS.keys():
            if progress < 1:
                desk.app.sound(SOUNDS[kind])
        fight = staging.shown.fight
        assert fight is not None
        self._take_up_suggestion()
        sparks = Sparks(staging.beats[: staging.done], now, len(fight.enemies))
        if staging.enemy_turn or desk.table.state.phase != "fight":
            ui.gesture(BODY, lambda drag: drag.phase == "end" and ui.motion.finish())
        draw_strip(ui, desk, staging.shown, sparks)
        heights = (ui.theme.green, ui.theme.teal, ui.theme.blue, ui.theme.purple)
        scenery(ui, layout.ARENA, heights[min(staging.shown.floor // 4, 3)], layout.HORIZON)
        slot = self._draw_enemies(ui, fight, sparks)
        draw_hero(ui, staging.shown, sparks)
        words, run = desk.words, desk.table.state
        desk.exhibit(
            ui, "hero", words(f"hero.{run.hero.id}.name"), layout.HERO, partial(hero_notes, words, run)
        )
        self._draw_controls(ui, fight)
        self._hand.draw(ui, slot)
        self._draw_info(ui, slot)
        sparks.draw(ui, self._hand.places)

    def _take_up_suggestion(self) -> None:
        """A hint that names a target needs its card in hand, for the target to be a control."""
        suggestion = self._desk.table.suggestion
        if suggestion != self._suggestion and suggestion and suggestion.startswith("play"):
            self._hand.choose(int(suggestion.split()[1]))
        self._suggestion = suggestion

    def _draw_enemies(self, ui: Ui, fight: Fight, sparks: Sparks) -> int | None:
        """Returns the enemy that a card is aimed at."""
        desk, hand, run = self._desk, self._hand, self._desk.table.state
        moves, aimed = hand.moves(hand.chosen), hand.aimed_at()
        for enemy in fight.enemies:
            slot = enemy.slot
            box = layout.enemy_box(slot, len(fight.enemies))
            box = box._replace(x=ui.motion.ease(("deck slot", slot), box.x))
            real = run.fight.enemies[slot] if run.fight and run.phase == "fight" else None
            action = f"play {hand.chosen} {slot}" if len(moves) > 1 else next(iter(moves), None)
            targeted = False
            if run.fight and real and real.hp > 0:
                label = self._enemy_label(run, slot)
                # With one enemy the card's own control plays it, so the enemy cannot share that id.
                targeted = (
                    hand.chosen is not None
                    and bool(moves)
                    and run.fight.needs_target(run.fight.hand[hand.chosen])
                )
                if targeted and action:
                    target_id = action if len(moves) > 1 else f"enemy:{slot}"
                    if ui.control(target_id, label, box, partial(desk.table.act, action)).pointed:
                        aimed = slot
                    theme = ui.theme
                    fill, edge = (
                        (theme.accent.soft, theme.accent.ink) if aimed == slot else (None, theme.line)
                    )
                    ui.box(box.inset(2, 1), fill, 14, edge, 1.5)
                else:
                    desk.exhibit(ui, f"enemy:{slot}", label, box, partial(enemy_notes, desk.words, run, real))
            draw_enemy(ui, enemy, box, self._staging.intents.get(slot), sparks)
            if targeted:
                self._draw_mark(ui, box, slot, len(moves) > 1)
        return aimed

    def _draw_mark(self, ui: Ui, box: Box, slot: int, numbered: bool) -> None:
        """What the chosen card would deal to this enemy, and the key that picks it."""
        run, chosen = self._desk.table.state, self._hand.chosen
        assert run.fight is not None and chosen is not None
        damage = hit(run, run.fight.hand[chosen], slot)
        text: Content = (Icon("crosshairs"), "" if damage is None else f" {damage}")
        pill = Box.around(box.cx, box.y + 102, ui.text_width(text, 15, bold=True) + 14, 23)
        ui.box(pill, ui.theme.accent.ink, 12)
        ui.text(text, pill, 15, ui.theme.on_ink, bold=True, align="centre")
        if numbered and not ui.controls.touch:
            cap = Box(box.x + 7, box.y + 32, 18, 18)
            ui.box(cap, ui.theme.sunken, 5)
            ui.text(str(slot + 1), cap, 12, ui.theme.muted, bold=True, align="centre")

    def _draw_controls(self, ui: Ui, fight: Fight) -> None:
        desk, theme, words = self._desk, ui.theme, self._desk.words
        table = desk.table.state.table
        orb = layout.ENERGY
        ui.box(orb, theme.accent.ink if fight.energy else theme.sunken, 22)
        ink = theme.on_ink if fight.energy else theme.muted
        ui.text((Icon("lightning-bolt"), str(fight.energy)), orb.inset(2), 20, ink, bold=True, align="centre")
        note = Note(
            "about", words("ui.energy"), words("ui.energy_text", n=table.energy, limit=table.play_limit)
        )
        desk.exhibit(ui, "energy", f"{note.name} {fight.energy}", orb, lambda: [note])
        for (pile, icon, box), cards in zip(_PILES, (fight.draw, fight.discard, fight.burnt), strict=True):
            name = words(f"pile.{pile}.name")
            touched = ui.control(f"pile:{pile}", name, box, partial(self._open_pile, pile))
            ui.box(box, shade(ui, theme.surface, touched), 12)
            count, label = box.inset(1, 4).cut_top(20)
            ui.text((Icon(icon, theme.muted), f" {len(cards)}"), count, 14, bold=True, align="centre")
            ui.text(name, label, 12, theme.muted, align="centre")
        legal = desk.table.session.legal
        on_end = partial(desk.table.act, "end") if "end" in legal else None
        spent = len(legal) == 1 and not self._staging.enemy_turn
        button(ui, "end", words("action.end"), layout.END, on_end, style="primary" if spent else "soft")

    def _open_pile(self, pile: str) -> None:
        self._desk.app.open(PilePage(self._desk, pile))

    def _draw_info(self, ui: Ui, slot: int | None) -> None:
        run, words, hand = self._desk.table.state, self._desk.words, self._hand
        if run.fight is None or run.phase != "fight":
            return
        if hand.pointed is not None and not (hand.pulling and len(hand.moves(hand.pointed)) < 2):
            notes = card_notes(words, run, run.fight.hand[hand.pointed], slot)
            height = max(layout.INFO.h, notes_height(ui, notes))
            box = Box(layout.INFO.x, layout.INFO.bottom - height, layout.INFO.w, height)
            draw_notes(ui, notes, box, floating=height > layout.INFO.h + 4)
            return
        top, bottom = layout.INFO.inset(6, 8).cut_top(22)
        if self._staging.enemy_turn:
            ui.text(words("ui.enemy_turn"), top, 15, ui.theme.red.ink, bold=True, align="centre")
        elif not hand.pulling:
            ui.text(self._forecast(ui, run), top, 14, align="centre")
            ui.text(self._advice(ui, run.fight), bottom, 12, ui.theme.muted, align="centre", wrap=True)

    def _forecast(self, ui: Ui, run: Run) -> Content:
        words, theme, block = self._desk.words, ui.theme, run.player.block
        incoming = sum(plan.damage * plan.hits for plan in intents(run).values())
        if not incoming:
            return words("ui.calm")
        through = max(0, incoming - block)
        result = Span(words("ui.through", n=through), (theme.red if through else theme.green).ink, bold=True)
        return (words("ui.incoming", n=incoming, block=block), " ", result)

    def _advice(self, ui: Ui, fight: Fight) -> str:
        words, table = self._desk.words, self._desk.table.state.table
        if fight.played >= table.play_limit:
            return words("ui.play_limit", n=table.play_limit)
        if fight.turn > table.overtime:
            return words("ui.overtime", n=fight.turn - table.overtime)
        if self._desk.table.state.floor == 1:
            return words("ui.how_touch" if ui.controls.touch else "ui.how_mouse")
        return words("ui.turn", n=fight.turn)
