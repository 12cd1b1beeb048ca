"""What a move leads to, as a fact from the plan that follows it or from the terms of a build."""

from climb.games.risk.ai.policy.outings import Outing
from climb.games.risk.rules.expedition import SECOND, Expedition, wait_ticks
from climb.games.risk.rules.workshop import Workshop
from climb.locales import Catalogue
from climb.locales.numbers import chance_text


def trail_reason(state: Expedition, move: str, plan: Outing, t: Catalogue) -> str:
    if state.recovering:
        return t("risk.why.recover", seconds=state.recovering / SECOND)
    if move == "bank":
        return t("risk.why.bank", xp=state.unbanked)
    if plan.state.ticks_left <= 0 or plan.state.heading != "camp":
        return t("risk.why.too_late")
    if state.heading == "camp" and (ticks := wait_ticks(move)):
        cover = state.pass_safely(ticks).cover
        if cover > state.cover:
            return t("risk.why.rest", seconds=cover / SECOND)
        return t("risk.why.idle", seconds=ticks / SECOND)
    return t(
        "risk.why.brings",
        xp=plan.state.unbanked,
        seconds=(plan.state.tick - state.tick) / SECOND,
        odds=chance_text(plan.survival),
    )


def workshop_reason(state: Workshop, move: str, t: Catalogue) -> str:
    if move == "work":
        return t("risk.why.work", wage=state.rules.wage)
    if move == "repay":
        return t("risk.why.repay", debt=state.debt - min(state.karma, state.debt))
    slot = int(move.split()[1])
    build, started = state.builds[slot], state.with_build(slot)
    if started.debt > state.rules.debt_limit:
        return t("risk.why.ruin", debt=started.debt, limit=state.rules.debt_limit)
    if build.cycles > state.cycles_left:
        return t("risk.why.late")
    fee, payday = started.debt - state.debt, state.cycle + build.cycles - 1
    return t(
        "risk.why.loan" if fee else "risk.why.build",
        payoff=build.payoff,
        cycle=payday,
        fee=fee,
        cost=build.cost,
    )
