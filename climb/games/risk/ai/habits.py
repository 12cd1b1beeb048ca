"""Simple ways to play, against which the best policy is measured."""

from climb.games.risk.ai.policy.outings import last_useful_tick
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import SECOND, STEP, Expedition
from climb.games.risk.rules.workshop import IDLE


def bank_after(state: Expedition, ticks: int) -> str:
    """Head out for so long, walk home and bank. It turns sooner to beat the clock or with a winning haul."""
    if state.recovering:
        return f"wait {state.recovering}"
    if state.heading == "home":
        return state.rules.alert_wait(state.rules.walk_home(state.depth))
    if state.heading == "camp" and state.haul:
        return "bank"
    further = min(ticks - state.depth, last_useful_tick(state))
    if state.heading == "out":
        return state.rules.alert_wait(further) if further > 0 else "home"
    return "out" if further > 0 else STEP


def safe(state: State) -> str:
    """Only safe jobs. The trail has no safe step, so there it banks after every second."""
    return bank_after(state, SECOND) if isinstance(state, Expedition) else "work"


def push(state: State) -> str:
    """To the end of the trail, or the dearest build that has any chance to pay before the debt ruins it."""
    if isinstance(state, Expedition):
        return bank_after(state, state.rules.length)
    slots = [
        slot
        for slot, build in enumerate(state.builds)
        if state.timers[slot] == IDLE and build.cycles <= state.cycles_left and not state.dooms(slot)
    ]
    return state.start_action(slots[-1]) if slots else "work"
