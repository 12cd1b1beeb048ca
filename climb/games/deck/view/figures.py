"""An effect as a figure: an icon and a number."""

from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Effect
from climb.games.deck.rules.statuses import BULWARK
from climb.games.deck.view.foresight import Range
from climb.games.deck.view.symbols import EFFECTS, hue, symbol
from climb.ui.theme import Theme
from climb.ui.typeset import Icon, Span

Figure = tuple[str | Span | Icon, ...]


def figure(theme: Theme, effect: Effect, live: Range | None = None) -> Figure:
    """`live` is what its damage or block would come to right now."""
    effect = do.unwrapped(effect)
    match effect:
        case do.Gain() | do.Inflict() | do.Multiply() | do.Lose() | do.Dispel():
            icon, tint = symbol(theme, effect.status)
        case do.Create():
            icon, tint = symbol(theme, effect.card)
        case _:
            icon, colour = EFFECTS.get(type(effect), ("star-four-points", "neutral"))
            tint = hue(theme, colour)
    return (Icon(icon, tint.ink), *_number(theme, effect, live))


def _number(theme: Theme, effect: Effect, live: Range | None) -> Figure:
    match effect:
        case do.Scaled():
            printed = effect.base if effect.per else effect.amount
            hits = f"×{effect.hits}" if isinstance(effect, do.Damage) and effect.hits > 1 else ""
            if live is None:
                return (f"{printed}+" if effect.per else str(printed), hits)
            low, high = live
            ink = theme.red.ink if low < printed else theme.green.ink if high > printed else None
            return (Span(str(low) if low == high else f"{low}–{high}", ink), hits)
        case do.Multiply():
            return (f"×{effect.amount}",)
        case do.Gain() if effect.status is BULWARK:  # a second stack would change nothing
            return ()
        case do.Simple() | do.Gain() | do.Inflict() | do.Create():
            return (str(effect.amount),)
    return ()
