"""What a card does for the run, as a fact that the player can check against the formula."""

from climb.games.climb.rules.engine import State, play_card
from climb.games.climb.rules.ruleset import Card
from climb.locales import Catalogue


def saved_later(state: State, card: Card) -> int:
    """The damage that a card would spare in the fights ahead, if the stats grew no further."""
    ruleset, player, saved = state.ruleset, state.player, 0
    for round_ in range(state.round + 1, ruleset.rounds + 1):
        enemy = ruleset.guardian(round_, state.slope)
        saved += play_card(ruleset, round_, player, enemy, card._replace(value=0)).damage
        saved -= play_card(ruleset, round_, player, enemy, card).damage
    return saved


def card_reason(state: State, index: int, t: Catalogue) -> str:
    card = state.cards[index]
    report, without = state.foresee(card), state.foresee(card._replace(value=0))
    others = [other for other in state.cards if other != card]
    if report.player.hp <= 0:
        return t("lab.why.fatal", damage=report.damage)
    if others and all(state.foresee(other).player.hp <= 0 for other in others):
        return t("lab.why.only")
    if state.preview is None:
        return after_fight(state._replace(player=report.player), t)
    if card.kind == "gold":
        bought = report.recovered - without.recovered
        return (
            t("lab.why.gold_now", now=bought) if bought else t("lab.why.gold_later", gold=report.player.gold)
        )
    now, later = without.damage - report.damage, saved_later(state, card)
    if not (now or later):
        stat = report.player.atk if card.kind == "atk" else report.player.defence
        return t("lab.why.raises", stat=t(f"climb.stats.{card.kind}"), value=stat)
    return t(f"lab.why.saves_{'both' if now and later else 'now' if now else 'later'}", now=now)


def after_fight(state: State, t: Catalogue) -> str:
    if state.player.hp <= 0:
        return t("lab.why.dead")
    return t("lab.why.summit" if state.preview is None else "lab.why.climbs", hp=state.player.hp)
