"""What a card does for the run, as a fact that the player can check against the formula."""

from climb.games.climb.rules.engine import State
from climb.locales import Catalogue
from climb.locales.numbers import amount_text

_NOTHING = 0.05


def card_reason(state: State, index: int, worth: float, t: Catalogue) -> str:
    """`worth` is all the HP that the card can be expected to save or buy, against a blank one."""
    card = state.cards[index]
    report, without = state.foresee(card), state.foresee(card._replace(value=0))
    others = [other for other in state.cards if other != card]
    if report.player.hp <= 0:
        return t("lab.why.fatal", damage=report.damage)
    if others and all(state.foresee(other).player.hp <= 0 for other in others):
        return t("lab.why.only")
    if card.kind == "gold":
        bought = report.recovered - without.recovered
        return t("lab.why.gold_now" if bought else "lab.why.gold_later", now=bought, worth=amount_text(worth))
    now = without.damage - report.damage
    later = worth - now
    if not now and later < _NOTHING:
        return t("lab.why.nothing")
    when = "now" if later < _NOTHING else "both" if now else "later"
    return t(f"lab.why.saves_{when}", now=now, later=amount_text(later))


def after_fight(state: State, t: Catalogue) -> str:
    if state.player.hp <= 0:
        return t("lab.why.dead")
    return t("lab.why.summit" if state.preview is None else "lab.why.climbs", hp=state.player.hp)
