"""The start screen: a hero, a profile, and the very deck that the run will start with."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.games.deck.game import DeckClimb
from climb.games.deck.starter import CATEGORIES, CLASSIC, Slot
from climb.games.deck.starter_file import complete
from climb.games.deck.view.art import portrait
from climb.games.deck.view.desk import Desk
from climb.games.deck.view.faces import tile
from climb.games.deck.view.lists import cells, ring
from climb.games.deck.view.notes import about
from climb.games.deck.view.symbols import HEROES, hue, symbol
from climb.games.deck.wording import Note
from climb.ui import sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Icon
from climb.ui.widgets import button, paragraph, segmented, shade

_PROFILES_A_ROW = 5


class StartScene:
    """Every change starts a new run behind the screen, so what is shown is what is played."""

    def __init__(self, desk: Desk, begin: Callable[[], object]) -> None:
        self._desk, self._begin = desk, begin
        session, game = desk.table.session, desk.table.game
        assert isinstance(game, DeckClimb)
        self._params = params = session.start_params
        self._slots = Counter(game.starter_deck(params, Chance(session.seed)))
        self._profiles = complete(game.table, params.get("starters"))["profiles"]
        self._built_in = [CLASSIC, *complete(game.table)["profiles"]]
        own = params.get("own_profile", "")
        self._profile: str = own if own in self._profiles else params["profile"]

    def _change(self, keep_seed: bool = True, **changes: Json) -> None:
        table = self._desk.table
        table.app.sound(sounds.TICK)
        table.restart(changes, table.session.seed if keep_seed else None)

    def _set_profile(self, name: str) -> None:
        if name in self._built_in:
            self._change(profile=name, own_profile=None)
        else:
            self._change(own_profile=name)

    def draw(self, ui: Ui, box: Box) -> None:
        words, mixed = self._desk.words, self._params["all_colours"]
        buttons, box = box.cut_bottom(46, 6)
        with ui.scroll("deck start", box) as column:
            self._draw_heroes(ui, column)
            self._draw_profiles(ui, column)
            for (slot, copies), cell in zip(self._slots.items(), cells(column), strict=False):
                self._draw_slot(ui, cell, slot, copies)
            if self._profile == CLASSIC:
                column.take(4)
                paragraph(ui, column, words("help.goal.body"), 13, gap=0)
        colours, reroll, start = buttons.columns(3, 6)
        icon = "checkbox-marked" if mixed else "checkbox-blank-outline"
        on_colours = partial(self._change, all_colours=not mixed)
        button(
            ui,
            "all_colours",
            words("ui.all_colours"),
            colours,
            on_colours,
            icon=icon,
            size=13,
            selected=mixed,
        )
        on_reroll = None if self._profile == CLASSIC else partial(self._change, keep_seed=False)
        button(ui, "reroll", words("ui.reroll"), reroll, on_reroll, icon="dice-multiple", size=14)
        button(ui, "start", words("ui.start"), start, self._begin, style="primary", icon="play")

    def _draw_heroes(self, ui: Ui, column: Column) -> None:
        run, words, theme = self._desk.table.state, self._desk.words, ui.theme
        heroes = run.table.heroes
        for hero, box in zip(heroes, column.take(84, gap=6).columns(len(heroes), 8), strict=True):
            tint, chosen, name = hue(theme, HEROES[hero.id]), hero is run.hero, words(f"hero.{hero.id}.name")
            touched = ui.control(
                f"hero:{hero.id}", name, box, partial(self._change, hero=hero.id), selected=chosen
            )
            ui.box(
                box,
                shade(ui, tint.soft if chosen else theme.surface, touched),
                14,
                tint.ink if chosen else None,
                2,
            )
            art, rest = box.inset(6).cut_left(72, 6)
            portrait(ui, hero.id, art)
            title, hp = rest.inset(0, 12).cut_top(28)
            ui.text(name, title, 19, tint.ink, bold=True)
            ui.text((Icon("heart", theme.red.ink), f" {hero.hp}"), hp, 13)
        paragraph(ui, column, words(f"hero.{run.hero.id}.text"), 13, gap=2)
        relic = run.relics[0]
        icon, tint = symbol(theme, relic)
        paragraph(ui, column, (Icon(icon, tint.ink), f" {words.relic(relic)}"), 13, gap=8)

    def _draw_profiles(self, ui: Ui, column: Column) -> None:
        words = self._desk.words
        names = [CLASSIC, *self._profiles]
        for first in range(0, len(names), _PROFILES_A_ROW):
            row = [(name, self._label(name)) for name in names[first : first + _PROFILES_A_ROW]]
            segmented(
                ui,
                "profile" + str(first or ""),
                column.take(TOUCH, gap=6),
                row,
                self._profile,
                self._set_profile,
            )
        text = words("ui.classic")
        if self._profile != CLASSIC:
            counts = self._profiles[self._profile]
            parts = [f"{counts[name]} {words(f'category.{name}')}" for name in CATEGORIES if counts[name]]
            text = words("ui.drawn", counts=words("text.list").join(parts))
        paragraph(ui, column, text, 12, gap=6)

    def _label(self, profile: str) -> str:
        if profile in self._built_in:
            return self._desk.words(f"profile.{profile}")
        return profile if len(profile) <= 9 else profile[:8] + "…"

    def _draw_slot(self, ui: Ui, box: Box, slot: Slot, copies: int) -> None:
        words, card = self._desk.words, slot.card
        category, odds = words(f"category.{slot.category}"), f"{100 * slot.weight / slot.total:.2g}"
        odds = "100" if slot.weight * 200 > slot.total * 199 else odds
        drawn = self._profile != CLASSIC
        tile(
            ui,
            box,
            card,
            copies,
            f"{category} {odds if slot.weight * 100 >= slot.total else '<1'}%" if drawn else None,
        )

        def notes() -> list[Note]:
            working = words(
                "ui.slot_odds", category=category, weight=slot.weight, total=slot.total, odds=odds
            )
            return about(words, card) + [Note("sum", "", working)] * drawn

        if self._desk.exhibit(ui, f"look:{slot.category}:{card.id}", words.name(card), box, notes):
            ring(ui, box)
