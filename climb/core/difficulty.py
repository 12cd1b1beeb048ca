"""How hard a run was set. The first dial that acts is the difficulty, and a higher value is harder."""

from typing import Any, NamedTuple

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.options import Choice, Dial, Flag, Params
from climb.core.replay import is_dial
from climb.core.session import Session


class Setting(NamedTuple):
    dial: str
    value: float
    """The lowest at which a move was made."""
    others: Params
    """The other dials that act, and the start options, where they were not the default."""


def dials_that_act(game: Game[Any], params: Params) -> list[Dial]:
    """The dials that change the game under these params. One of another scenario does not."""
    state, chance = Session(game, "dials", params).state, Chance("dials")

    def acts(dial: Dial) -> bool:
        low, high = (game.set_dial(state, dial.name, dial.values[at], chance) for at in (0, -1))
        return bool(game.fingerprint(low) != game.fingerprint(high))

    return list(filter(acts, game.dials))


def setting_of(session: Session[Any]) -> Setting | None:
    """None in a game without dials."""
    game, params = session.game, dict(session.start_params)
    if not (dials := dials_that_act(game, params)):
        return None
    main, played = dials[0], list[Params]()
    for action in session.actions:
        if is_dial(action):
            _, name, value = action.split()
            params[name] = next(dial for dial in game.dials if dial.name == name).parse(value)
        elif params not in played:
            played.append(dict(params))
    played = played or [params]
    options = [*dials[1:], *(option for option in game.options if isinstance(option, Choice | Flag))]
    others = {o.name: each[o.name] for o in options for each in played if each[o.name] != o.default}
    return Setting(main.name, min(each[main.name] for each in played), others)
