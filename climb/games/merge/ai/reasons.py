"""Why a move is as good as it is, in facts that the search found. The words are under `[why]`."""

from collections.abc import Mapping

from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.features import look
from climb.games.merge.ai.shop_search import Plan, opened
from climb.games.merge.ai.slide_search import Line
from climb.games.merge.ai.worth import Worth
from climb.games.merge.rules.market import partners, price
from climb.games.merge.rules.state import FORGE, State
from climb.games.merge.wording import Wording, output
from climb.lab.review.model import exp
from climb.locales import Catalogue

_RISKY = 0.1
"""The least chance of a jam that is worth a mention."""


def slide_reason(
    estimator: Estimator, run: State, lines: Mapping[str, Line], action: str, t: Catalogue
) -> str:
    line = lines[action]
    after, made = line.after, line.after.output - run.output
    need = run.phase.target - after.output
    if line.jams >= _RISKY:
        reason = t("merge.why.jams", percent=round(100 * line.jams))
    elif need <= 0:
        reason = t("merge.why.clears", count=after.steps)
    elif after.steps <= 0:
        reason = t("merge.why.short", output=output(need))
    else:
        coming = look(estimator.worths[run.setup], after, line.spawns).next_output
        deed = "scores" if made else "waits"
        ahead = "finish" if coming >= need else "next" if coming else "room"
        facts = {"made": output(made), "coming": output(coming), "room": after.board.count(0)}
        reason = t(
            "merge.why.line",
            deed=t(f"merge.why.{deed}", **facts),
            ahead=t(f"merge.why.{ahead}", **facts),
            percent=min(99, max(1, round(100 * line.estimate.phase))),
        )
    if action == line.slide:
        return reason
    return t("merge.why.signal", slide=t(f"merge.action.{line.slide[6:]}"), reason=reason)


def shop_reason(
    estimator: Estimator, run: State, plans: Mapping[str, Plan], action: str, t: Catalogue
) -> str:
    verb, _, number = action.partition(" ")
    plan, words = plans[action], Wording(run.ruleset, t)
    if verb == "reroll":
        return t("merge.why.reroll", percent=round(100 * plan.hope))
    if verb in ("leave", "cancel", "next"):
        return t("merge.why.go_on" if verb == "next" else f"merge.why.{verb}", energy=run.energy)
    stage, index = run.pending or (run.stage, int(number))
    item = str(run.offers[index])
    if item in run.ruleset.catalysts:
        reason = _catalyst_reason(estimator.worths[run.setup], run, plan.after, item, words)
    elif item in run.ruleset.signals or plan.after.extra_steps > run.extra_steps:
        before, after = (round(100 * estimator.of(opened(state)).phase) for state in (run, plan.after))
        reason = t("merge.why.next_phase", before=min(99, before), after=min(99, after))
    else:
        gains = plan.after.multiplier > run.multiplier
        percent = round(100 * plan.after.multiplier / run.multiplier - 100)
        reason = t(
            "merge.why.adds" if gains else "merge.why.energy", percent=percent, energy=plan.after.energy
        )
    return t("merge.why.price", reason=reason, price=price(run, item)) if stage == FORGE else reason


def _catalyst_reason(worth: Worth, run: State, after: State, item: str, words: Wording) -> str:
    t, held = words.t, run.build.catalysts
    percent = round(100 * exp(worth.rack(after.build.catalysts) - worth.rack(held)) - 100)
    reason = t("merge.why.adds" if percent >= 0 else "merge.why.loses", percent=abs(percent))
    for name in held:
        if name not in after.build.catalysts:
            return t("merge.why.instead", reason=reason, name=words.name(name))
    for ally in partners(run, item).values():
        return t("merge.why.paired", reason=reason, name=words.name(ally))
    return reason
