"""The reward screen: the cards on offer, and what each would do to the odds of a hand."""

from functools import partial

from climb.games.deck.rules.model import KINDS, Card
from climb.games.deck.rules.odds import draw_odds
from climb.games.deck.rules.ruleset import REWARD_RARITIES
from climb.games.deck.rules.visit import rarity_odds
from climb.games.deck.view.faces import RADIUS, Style, face
from climb.games.deck.view.lists import ring
from climb.games.deck.view.notes import about, draw_notes, notes_height
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.stage import LEAST_HEIGHT, draw_stage
from climb.games.deck.view.symbols import symbol
from climb.locales.numbers import chance_text
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import button, meter, panel


def draw_reward(ui: Ui, selection: Selection, box: Box) -> None:
    run, words = selection.table.state, selection.words
    buttons, box = box.cut_bottom(TOUCH, 6)
    odds, box = box.cut_bottom(100, 6)
    cards = [offer.item for offer in run.offers if isinstance(offer.item, Card)]
    style: Style = "full" if len(cards) <= 3 else "brief"
    info, box = box.cut_bottom(min(box.h - 226, max(48, min(70, box.h - 370))), 4)
    row, scene = box.cut_bottom(min(226 if style == "full" else 168, box.h - LEAST_HEIGHT - 4), 4)
    draw_stage(ui, selection, scene, below=row.h + 6)
    pointed, places = (
        None,
        row.inset(0, 2).move(0, -2).columns(max(1, len(cards)), 6 if len(cards) < 5 else 0),
    )
    places = [Box.around(place.cx, place.cy, min(place.w, 130), place.h) for place in places]
    for index, offered in enumerate(cards):
        label = f"{words('action.take', name=words.name(offered))}. {words.card(offered)}"
        if selection.choice(ui, f"take {index}", label, places[index]):
            pointed = index
    for index in range(len(cards)):
        rise = ui.motion.ease(("deck offer", index), -4 * (index == pointed), 160 + 30 * index, start=24)
        place = places[index].move(0, rise)
        ui.place(face(ui, words, cards[index], style, size=(place.w, place.h)), place.cx, place.cy)
        if index == pointed:
            ring(ui, place.inset(-1), RADIUS + 1)
    card = None if pointed is None else cards[pointed]
    _draw_odds(ui, selection, odds, card)
    if card is None:
        lines = [words("ui.reward_help")]
        if run.room.kind in ("fight", "elite") and info.h > 40:
            lines.append(words("ui.rarity", **dict(zip(REWARD_RARITIES, rarity_odds(run), strict=True))))
        ui.text("\n".join(lines), info.inset(8, 0), 13, ui.theme.muted, align="centre", wrap=True)
    else:
        notes = about(words, card)
        notes = notes[1:] if style == "full" and len(notes) > 1 else notes
        height = notes_height(ui, notes)
        draw_notes(ui, notes, info._replace(h=max(info.h, height)), floating=height > info.h)
    draw_take_or_skip(ui, selection, buttons)


def draw_take_or_skip(ui: Ui, selection: Selection, box: Box) -> None:
    """`skip`, and beside it `confirm` once a finger has chosen an offer."""
    words = selection.words
    for index, offer in enumerate(selection.table.state.offers):
        if selection.selected == f"take {index}":
            box, take = box.columns(2, 8)
            label = words("action.take", name=words.name(offer.item))
            button(ui, "confirm", label, take, partial(selection.table.act, f"take {index}"), style="primary")
    button(ui, "skip", words("action.skip"), box, partial(selection.table.act, "skip"))
    selection.tag(ui, "skip", box)


def _draw_odds(ui: Ui, selection: Selection, box: Box, card: Card | None) -> None:
    run, words, theme = selection.table.state, selection.words, ui.theme
    panel(ui, box)
    title, rest = box.inset(10, 4).cut_top(16, 0)
    ui.text(words("ui.odds", n=run.ruleset.hand), title, 12, theme.muted)
    deck = run.deck if card is None else (*run.deck, card)
    kinds = [kind for kind in KINDS if kind != "curse" or any(each.kind == kind for each in deck)]
    rows = (len(kinds) + 1) // 2
    cells = [cell for column in rest.columns(2, 14) for cell in column.rows(rows)]
    for kind, cell in zip(kinds, cells, strict=False):
        icon, hue = symbol(theme, kind)
        before, after = (draw_odds(cards, kind, run.ruleset.hand) for cards in (run.deck, deck))
        old, new = chance_text(before), chance_text(after)
        line = Box(cell.x, cell.cy - 10, cell.w, 15)
        ui.text((Icon(icon, hue.ink), f" {words(f'kind.{kind}')}"), line, 12)
        change = Span(new, (theme.green if after > before else theme.red).ink, bold=True)
        ui.text(old if new == old else (f"{old[:-1]} → ", change), line, 12, align="right")
        meter(
            ui,
            Box(cell.x, line.bottom + 1, cell.w, 3),
            ui.motion.ease(("deck odds", kind), after),
            hue.vivid,
        )
