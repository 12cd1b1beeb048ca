"""Why a move is as good as it is: what it does, and then how it compares with its rival.

A plain figure was counted over every new tile. An estimate has ≈ or "about". The words are under `[why]`.
"""

from climb.games.merge.ai.outcomes import MOST_OUTCOMES, count_outcomes, jam_chance, next_outputs
from climb.games.merge.ai.shop_search import Plan
from climb.games.merge.ai.slide_search import Line
from climb.games.merge.ai.worth import Worth
from climb.games.merge.rules.market import partners
from climb.games.merge.rules.state import State
from climb.games.merge.wording import Wording, output
from climb.lab.agents.model import exp
from climb.locales import Catalogue
from climb.locales.numbers import chance_text

_NEAR_GAP, _CHANCE_GAP, _STEPS_GAP, _OUTPUT_GAP = 0.02, 0.005, 0.15, 1.0
"""The least differences that are worth a mention."""
_RISKY = 0.05


def slide_reason(run: State, line: Line, rival: Line | None, is_best: bool, t: Catalogue) -> str:
    reason = _deed(line, t)
    if len(line.plan) > 1:
        words, signals, moves = Wording(run.ruleset, t), run.copy(), []
        for action in line.plan:
            moves.append(words.action(signals, action))
            if action.startswith("signal"):
                index = int(action[7:])
                signals.signals = signals.signals[:index] + signals.signals[index + 1 :]
        for move in reversed(moves[1:]):
            reason = t("merge.why.then", move=move, reason=reason)
    comparison = rival and _slide_comparison(run, line, rival, is_best, t)
    return t("merge.why.both", reason=reason, comparison=comparison) if comparison else reason


def _deed(line: Line, t: Catalogue) -> str:
    after, near = line.after, line.estimate.near
    need, jams = after.phase.target - after.output, jam_chance(after, line.spawns)
    if need <= 0:
        clears = t("merge.why.clears", count=after.steps)
        return clears if near == 1 else t("merge.why.but_jams", deed=clears, chance=chance_text(jams, True))
    if after.steps <= 0:
        return t("merge.why.short_of_jackpot" if near else "merge.why.short", output=output(need))
    made = after.last.output
    deed = t("merge.why.scores", made=output(made)) if made else t("merge.why.waits")
    if jams >= _RISKY:
        return t("merge.why.but_jams", deed=deed, chance=chance_text(jams, True))
    if near in (0, 1):
        return t("merge.why.sure" if near else "merge.why.hopeless", deed=deed)
    if count_outcomes(after, line.spawns) > MOST_OUTCOMES:
        return deed
    outputs = next_outputs(after, line.spawns)
    total, above = outputs.total(), 0
    for coming in sorted(outputs, reverse=True):
        above += outputs[coming]
        if 2 * above >= total:
            break
    least = min(outputs)
    if not coming:
        return deed
    if 4 * least >= 3 * coming:
        return t("merge.why.sets_up", deed=deed, coming=output(least))
    return t(
        "merge.why.may_set_up", deed=deed, coming=output(coming), chance=chance_text(above / total, True)
    )


def _slide_comparison(run: State, line: Line, rival: Line, is_best: bool, t: Catalogue) -> str:
    """It names only a difference that points the same way as the ranking."""
    better, worse = (line, rival) if is_best else (rival, line)
    chance, near, spare = (one - other for one, other in zip(better.estimate, worse.estimate, strict=True))
    name, side = Wording(run.ruleset, t).action(run, rival.plan[0]), "better" if is_best else "worse"
    own, other = _near_text(line), _near_text(rival)
    odds = t("merge.why.odds", own=own, other=other, move=name)
    if near > 0 and own != other and (near >= max(_NEAR_GAP, chance / 2) or not worse.estimate.near):
        return odds
    later = "signal" if len(better.after.signals) > len(worse.after.signals) else "board"
    if chance >= _CHANCE_GAP and near < chance / 2:
        return t(f"merge.why.{side}.{later}", move=name)
    if spare >= _STEPS_GAP:
        return t(f"merge.why.{side}.steps", steps=f"{spare:.1f}", move=name)
    if near > 0 and own != other and (better.is_sure or chance >= _CHANCE_GAP):
        return odds
    if spare <= -_STEPS_GAP and chance > 0:
        return t(f"merge.why.{side}.{later}", move=name)
    return t("merge.why.level", move=name) if better.estimate.near else ""


def _near_text(line: Line) -> str:
    return chance_text(line.estimate.near, line.is_counted or line.estimate.near in (0, 1))


def shop_reason(worth: Worth, run: State, plan: Plan, rival: Plan | None, gap: float, t: Catalogue) -> str:
    """`gap` is how far apart the two are, in percent of output."""
    words = Wording(run.ruleset, t)
    reason = _shop_deed(worth, run, plan, words)
    if rival is None:
        return reason
    name, is_better = words.action(run, rival.actions[0]), plan.estimate.chance >= rival.estimate.chance
    chance, near, _ = (
        (a - b) * (1 if is_better else -1) for a, b in zip(plan.estimate, rival.estimate, strict=True)
    )
    if near >= max(_NEAR_GAP, chance / 2):
        own, other = (chance_text(each.estimate.near, False) for each in (plan, rival))
        comparison = t("merge.why.next_odds", own=own, other=other, move=name)
    elif gap >= _OUTPUT_GAP:
        comparison = t(
            f"merge.why.{'better' if is_better else 'worse'}.output", percent=round(gap), move=name
        )
    else:
        comparison = t("merge.why.level", move=name)
    return t("merge.why.both", reason=reason, comparison=comparison)


def _shop_deed(worth: Worth, run: State, plan: Plan, words: Wording) -> str:
    (verb, _, number), after, t = plan.actions[0].partition(" "), plan.after, words.t
    if verb == "reroll":
        return t("merge.why.reroll", chance=chance_text(plan.hope, False))
    if verb in ("leave", "cancel", "next"):
        return t("merge.why.go_on" if verb == "next" else f"merge.why.{verb}", energy=run.energy)
    item = str(run.offers[run.pending[1] if run.pending else int(number)])
    if item in run.ruleset.catalysts:
        return _catalyst_deed(worth, run, after, item, words)
    if item in run.ruleset.signals:
        return t("merge.why.signal")
    if after.multiplier > run.multiplier:
        return t("merge.why.multiplies", percent=f"{100 * after.multiplier / run.multiplier - 100:.1f}")
    if after.extra_steps > run.extra_steps:
        return t("merge.why.steps", count=after.extra_steps - run.extra_steps)
    return t("merge.why.energy", energy=after.energy)


def _catalyst_deed(worth: Worth, run: State, after: State, item: str, words: Wording) -> str:
    t, held = words.t, run.build.catalysts
    percent = round(100 * exp(worth.rack(after.build.catalysts) - worth.rack(held)) - 100)
    reason = t("merge.why.adds" if percent >= 0 else "merge.why.loses", percent=abs(percent))
    for name in held:
        if name not in after.build.catalysts:
            return t("merge.why.instead", reason=reason, name=words.name(name))
    for ally in partners(run, item).values():
        return t("merge.why.paired", reason=reason, name=words.name(ally))
    return reason
