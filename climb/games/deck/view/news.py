"""The line that says what the last move gained or cost."""

from collections.abc import Sequence
from itertools import dropwhile

from climb.games.deck.rules.state import Event, State
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording
from climb.locales.numbers import signed
from climb.ui.painter import Painter
from climb.ui.typeset import Content, Icon, Span, joined

_ITEM_SIGNS = {"gain_relic": "+", "gain_card": "+", "gain_potion": "+", "remove": "−", "upgrade": ""}


def news(run: State, events: Sequence[Event]) -> tuple[Event, ...]:
    """What a move brought outside a fight: items first, then its whole change of gold and of HP.

    The rest between acts comes last and apart, since the player did nothing to get it.
    """
    if len(events) > 1 and events[-1].kind == "new_act" and (heal := events[-2]).kind == "heal":
        missing = run.player.max_hp - run.player.hp + heal.amount
        if heal.amount == missing * run.ruleset.act_heal // 100:  # or else it is a relic's
            return (*news(run, events[:-2]), heal._replace(kind="act_heal", subject=run.act + 1))
    if any(event.kind in ("play", "stage") for event in events):
        events = list(dropwhile(lambda event: event.kind != "victory", events))
    gold, healed, hurt = (
        sum(event.amount for event in events if event.kind == kind) for kind in ("gold", "heal", "hurt")
    )
    sums = (Event("gold", amount=gold), Event("hp", amount=healed - hurt))
    return (
        *[event for event in events if event.kind in _ITEM_SIGNS],
        *[sum_ for sum_ in sums if sum_.amount],
    )


def news_line(ui: Painter, words: Wording, brought: tuple[Event, ...]) -> Content:
    *others, last = brought
    if last.kind != "act_heal":
        return joined("  ", (_item(ui, words, event) for event in brought))
    rested = Span(
        words("ui.act_heal", act=last.subject, n=last.amount, percent=words.ruleset.act_heal),
        ui.theme.green.ink,
    )
    return joined("\n", [news_line(ui, words, tuple(others)), (rested,)]) if others else (rested,)


def _item(ui: Painter, words: Wording, event: Event) -> tuple[Icon, Span]:
    if event.kind in _ITEM_SIGNS:
        icon, hue = symbol(ui.theme, "upgrade" if event.kind == "upgrade" else event.subject)
        text = _ITEM_SIGNS[event.kind] + words.name(event.subject)
    else:
        icon, hue = symbol(ui.theme, event.kind)
        text = signed(event.amount, "+")
    return Icon(icon, hue.ink), Span(text, hue.ink)
