"""The expedition's prompt in words: what is at stake now."""

from functools import lru_cache

from climb.games.risk.ai.policy.outings import Outing
from climb.games.risk.rules.expedition import ONE, SECOND, Expedition
from climb.games.risk.view.prompt import Prompt
from climb.locales import Catalogue
from climb.locales.numbers import chance_text
from climb.ui.theme import Theme

LAST_CALL = 2 * SECOND
"""With less than this to spare for the walk home, the prompt sounds the alarm."""


@lru_cache(maxsize=1)
def situation(t: Catalogue, theme: Theme, state: Expedition) -> Prompt:
    if state.heading == "camp":
        return _in_camp(t, theme, state)
    home = Outing(state).go_home()
    seconds = state.rules.walk_home(state.depth) / SECOND
    walk = t("risk.trail.walk", seconds=seconds, odds=chance_text(round(home.survival, 9)))
    if home.state.ticks_left <= 0:
        return Prompt("timer-outline", t("risk.trail.too_late"), t("risk.trail.too_late_body"), theme.red)
    if state.banked + state.unbanked >= state.rules.target:
        return Prompt("trophy", t("risk.trail.enough"), walk, theme.green)
    if state.heading == "home":
        return Prompt("run-fast", t("risk.trail.homeward"), walk)
    if home.state.ticks_left < LAST_CALL:
        return Prompt("timer-outline", t("risk.trail.last_call"), walk, theme.red)
    if not state.caches:
        return Prompt("flag-checkered", t("risk.trail.bare"), walk)
    cache = state.caches[0]
    further = Outing(state).wait(cache.depth - state.depth).go_home()
    odds = t(
        "risk.trail.odds",
        now=chance_text(round(home.survival, 9)),
        later=chance_text(round(further.survival, 9) if further.state.ticks_left > 0 else 0),
    )
    return Prompt("treasure-chest", t("risk.trail.one_more", xp=cache.xp), odds)


def _in_camp(t: Catalogue, theme: Theme, state: Expedition) -> Prompt:
    rules = state.rules
    if state.recovering:
        title = t("risk.recovering.title", seconds=state.recovering / SECOND)
        return Prompt("bandage", title, t("risk.recovering.body"), theme.red)
    if state.haul:
        body = t("risk.camp.body", rate=state.risk * SECOND // ONE, seconds=state.cover / SECOND)
        return Prompt("campfire", t("risk.camp.title", xp=state.unbanked), body, theme.green)
    if state.tick:
        missing = max(0, rules.target - state.banked)
        return Prompt("campfire", t("risk.idle.title", xp=missing), t("risk.idle.body"))
    title = t("risk.intro.title", xp=rules.target, seconds=rules.ticks // SECOND)
    return Prompt("flag-checkered", title, t("risk.intro.body"), theme.accent)
