"""The solver's findings in words, for the screens and the command line alike."""

from collections.abc import Sequence

from climb.games.climb.ai.reasons import saved_later
from climb.games.climb.ai.solver.review import Verdict
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import choice_matters, percent
from climb.games.climb.wording import card_name
from climb.locales import Catalogue

AS_GOOD_AS_CERTAIN = 0.999


def points(change: float) -> str:
    """A change of chance in percentage points, with its sign."""
    size = 100 * abs(change)
    if size < 0.05:
        return "0"
    return ("+" if change > 0 else "−") + (f"{size:.0f}" if size >= 0.95 else f"{size:.1f}")


def verdict_text(verdict: Verdict, t: Catalogue) -> str:
    turn = verdict.turn
    return t(
        f"lab.verdict.{verdict.cause}",
        round=turn.round,
        card=card_name(t, turn.card),
        after=percent(turn.after),
        best_card=card_name(t, turn.best_card),
        best=percent(turn.best),
        before=percent(turn.before),
        dealt=percent(min(1.0, max(0.0, turn.before + turn.luck))),
        dials=points(turn.dials).lstrip("−"),
    )


def coach_line(state: State, chances: Sequence[float], t: Catalogue) -> str:
    """Why the best card of the hand is best."""
    best = max(chances)
    if best == 0:
        return t("lab.coach.hopeless")
    if min(chances) >= AS_GOOD_AS_CERTAIN:
        return t("lab.coach.certain")
    if not choice_matters(chances):
        return t("lab.coach.equal")
    card = state.cards[chances.index(best)]
    others = [other for other in state.cards if other != card]
    name = card_name(t, card)
    if all(state.foresee(other).player.hp <= 0 for other in others):
        return t("lab.coach.only", card=name)
    if all(other.kind == card.kind and other.value < card.value for other in others):
        return t("lab.coach.highest", card=name)
    report, without = state.foresee(card), state.foresee(card._replace(value=0))
    if card.kind == "gold":
        bought = report.recovered - without.recovered
        return t("lab.coach.gold_now" if bought > 0 else "lab.coach.gold_later", card=name, now=bought)
    now, later = without.damage - report.damage, saved_later(state, card)
    if not (now or later):
        return t("lab.coach.builds", card=name)
    when = "both" if now and later else "now" if now else "later"
    return t(f"lab.coach.saves_{when}", card=name, now=now)
