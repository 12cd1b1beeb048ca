"""What a move is called, on the screens and in the coach's advice."""

from climb.games.risk.game import State
from climb.games.risk.rules.expedition import SECOND, STEP, Expedition, wait_ticks
from climb.locales import Catalogue


def describe(t: Catalogue, state: State, action: str) -> str:
    if isinstance(state, Expedition):
        ticks = wait_ticks(action)
        if ticks is None:
            return t(f"risk.moves.{action}")
        if state.recovering:
            return t("risk.moves.recover")
        move = t(f"risk.moves.wait_{state.heading}")
        return move if action == STEP else t("risk.moves.lasting", move=move, seconds=ticks / SECOND)
    verb, _, slot = action.partition(" ")
    return t(f"risk.moves.{verb}", name=t(f"risk.builds.{state.builds[int(slot)].id}") if slot else "")
