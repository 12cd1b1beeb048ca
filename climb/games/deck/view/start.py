"""The start screen: a hero, a profile, and the very deck that the run will start with."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.games.deck.content.starter_file import complete
from climb.games.deck.rules.starter import CATEGORIES, CLASSIC, Slot
from climb.games.deck.view.art import stand
from climb.games.deck.view.compendium import compendium_button
from climb.games.deck.view.faces import HEIGHT, face, tile
from climb.games.deck.view.lists import cells, ring
from climb.games.deck.view.notes import about, note_content
from climb.games.deck.view.pictures.places import backdrop
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import HEROES, hue
from climb.games.deck.wording import Note
from climb.ui import sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Icon
from climb.ui.widgets import button, chip, paragraph, segmented

_PROFILES_A_ROW = 5
_LETTERS_A_ROW = 45


class StartScene:
    """Every change starts a new run behind the screen, so what is shown is what is played."""

    def __init__(self, selection: Selection, begin: Callable[[], object]) -> None:
        self._selection, self._begin = selection, begin
        session, game = selection.table.session, selection.game
        self._params = params = session.start_params
        self._slots = Counter(game.starter_deck(params, Chance(session.seed)))
        self._profiles = complete(game.ruleset, params.get("starters"))["profiles"]
        self._built_in = [CLASSIC, *complete(game.ruleset)["profiles"]]
        self._profile, self._ignored = game.profile(params), game.ignored(params)

    def _change(self, keep_seed: bool = True, **changes: Json) -> None:
        table = self._selection.table
        table.app.sound(sounds.TICK)
        table.restart(changes, table.session.seed if keep_seed else None)

    def _set_acts(self, acts: str) -> None:
        self._change(acts=int(acts))

    def _set_profile(self, name: str) -> None:
        if name in self._built_in:
            self._change(profile=name, own_profile=None)
        else:
            self._change(own_profile=name)

    def draw(self, ui: Ui, box: Box) -> None:
        words = self._selection.words
        buttons, box = box.cut_bottom(46, 6)
        with ui.scroll("deck start", box) as column:
            run = self._selection.table.state
            ui.part(self._draw_heroes, column.take(max(116, min(290, box.h - 448)), gap=6))
            paragraph(ui, column, words(f"hero.{run.hero.id}.text"), 13, gap=2)
            paragraph(ui, column, note_content(ui, about(words, run.relics[0])[0]), 13, gap=8)
            self._draw_length(ui, column)
            paragraph(ui, column, words("ui.goal", n=len(run.route) * run.acts), 13, ui.theme.ink, 8)
            self._draw_profiles(ui, column)
            self._draw_deck(ui, column)
            compendium_button(ui, self._selection.table, column.take(TOUCH))
        ui.part(self._draw_buttons, buttons)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        words, mixed = self._selection.words, self._params["all_colours"]
        colours, reroll, start = box.columns(3, 6)
        icon = "checkbox-marked" if mixed else "checkbox-blank-outline"
        toggle = partial(self._change, all_colours=not mixed)
        button(
            ui, "all_colours", words("ui.all_colours"), colours, toggle, icon=icon, size=13, selected=mixed
        )
        on_reroll = None if self._profile == CLASSIC else partial(self._change, keep_seed=False)
        button(ui, "reroll", words("ui.reroll"), reroll, on_reroll, icon="dice-multiple", size=14)
        button(ui, "start", words("ui.start"), start, self._begin, style="primary", icon="play")

    def _draw_length(self, ui: Ui, column: Column) -> None:
        run, words = self._selection.table.state, self._selection.words
        if run.ruleset.later_acts:
            lengths = [(str(n), words("ui.acts", count=n)) for n in range(1, len(run.ruleset.acts) + 1)]
            ui.part(segmented, "acts", column.take(TOUCH, 6), lengths, str(run.acts), self._set_acts)

    def _draw_heroes(self, ui: Ui, scene: Box) -> None:
        run, words, theme = self._selection.table.state, self._selection.words, ui.theme
        heroes = run.ruleset.heroes
        with ui.clip(scene):
            backdrop(ui, scene, "start", 0, scene.h - 48)
            ui.box(scene.inset(-7), None, 21, theme.background, 7)
        for hero, box in zip(heroes, scene.columns(len(heroes)), strict=True):
            tint, chosen, name = hue(theme, HEROES[hero.id]), hero is run.hero, words(f"hero.{hero.id}.name")
            ui.control(f"hero:{hero.id}", name, box, partial(self._change, hero=hero.id), selected=chosen)
            side = int(min(box.w + 6, box.h - 44) * (1 if chosen else 0.76))
            stand(ui, hero.id, box.cx, box.bottom - 32, side, "cheer" if chosen else "ready")
            plate = (
                tint._replace(soft=tint.ink, ink=theme.on_ink)
                if chosen
                else tint._replace(soft=theme.surface)
            )
            label = (f"{name}  ", Icon("heart"), str(run.ruleset.first_hp(hero, self._profile != CLASSIC)))
            chip(ui, label, Box(box.x + 2, box.bottom - 31, box.w - 4, 26), plate, 14, "centre")

    def _draw_profiles(self, ui: Ui, column: Column) -> None:
        words, theme = self._selection.words, ui.theme
        title = column.take(20, gap=5)
        ui.text(words("ui.starter"), title, 15, bold=True)
        if self._profile == CLASSIC:
            chip(ui, words("ui.standard"), title, theme.accent, align="right")
        elif (lost := 100 - self._selection.table.state.ruleset.drawn_hp) > 0:
            chip(ui, words("ui.drawn_cost", n=lost), title, theme.red, align="right")
        elif self._is_built_in:
            chip(ui, words("ui.easier"), title, theme.green, align="right")
        names = [CLASSIC, *self._profiles]
        for first in range(0, len(names), _PROFILES_A_ROW):
            row = names[first : first + _PROFILES_A_ROW]
            labels = [(name, self._label(name, _LETTERS_A_ROW // len(row))) for name in row]
            ui.part(segmented, "profile", column.take(TOUCH, gap=6), labels, self._profile, self._set_profile)
        if self._ignored:
            paragraph(ui, column, (Icon("alert"), f" {self._ignored.describe(ui.t)}"), 12, theme.gold.ink, 4)
        paragraph(ui, column, self._explanation(), 12, gap=6)

    @property
    def _is_built_in(self) -> bool:
        """Whether the profile is as the game ships it."""
        return (
            self._profile in complete(self._selection.game.ruleset, self._params.get("starters"))["measured"]
        )

    def _explanation(self) -> str:
        words, lines = self._selection.words, []
        if self._profile == CLASSIC:
            lines.append(words("ui.classic"))
        else:
            counts = self._profiles[self._profile]
            parts = [
                f"{counts[name]}\u00a0{words(f'category.{name}')}" for name in CATEGORIES if counts[name]
            ]
            lines.append(words("ui.drawn", counts=words("text.list").join(parts)))
            if self._is_built_in and self._selection.table.state.ruleset.starter_limits:
                lines.append(words("ui.redrawn"))
            elif self._is_built_in:
                lines.append(words("ui.even_out"))
        if self._params["all_colours"]:
            lines.append(words("ui.mixed"))
        return words("text.between").join(lines)

    def _label(self, profile: str, longest: int) -> str:
        if profile in self._built_in:
            return self._selection.words(f"profile.{profile}")
        label = profile.replace("_", " ").capitalize()
        return label if len(label) <= longest else label[: longest - 1] + "…"

    def _draw_deck(self, ui: Ui, column: Column) -> None:
        """The few kinds of card in the fixed deck show their faces; a drawn deck is tiles with odds."""
        fixed, words = self._profile == CLASSIC, self._selection.words
        places = column.take(HEIGHT, gap=2).columns(len(self._slots), 3) if fixed else cells(column)
        dealt = ui.motion.count(("deck deal", self), len(self._slots), 250, start=0)
        for place, ((slot, copies), box) in enumerate(zip(self._slots.items(), places, strict=False)):
            if place < dealt and fixed:
                ui.place(face(ui, words, slot.card, size=(box.w, box.h)), box.cx, box.cy)
                ui.text(f"×{copies}", Box(box.x, box.bottom + 2, box.w, 18), 13, bold=True, align="centre")
            elif place < dealt:
                odds = _percent(slot) if slot.weight * 100 >= slot.total else "<1"
                tile(ui, words, box, slot.card, copies, f"{words(f'category.{slot.category}')} {odds}%")
            target, name = f"look:{slot.category}:{slot.card.id}", words.name(slot.card)
            if self._selection.inspectable(ui, target, name, box, partial(self._notes, slot)):
                ring(ui, box)
        if fixed:
            column.take(18, gap=8)

    def _notes(self, slot: Slot) -> list[Note]:
        words = self._selection.words
        notes = about(words, slot.card)
        if self._profile == CLASSIC:
            return notes
        category = words(f"category.{slot.category}")
        working = words(
            "ui.slot_odds", category=category, weight=slot.weight, total=slot.total, odds=_percent(slot)
        )
        return [*notes, Note("sum", "", working)]


def _percent(slot: Slot) -> str:
    """Whole from 1% up, and to two figures below that."""
    share = 100 * slot.weight / slot.total
    return f"{share:.0f}" if share >= 1 else f"{share:.2g}"
