"""Gymnasium environments. Importing this registers `ClimbLab/NAME-vRULES` for every game. See docs/gym.md."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError('climb.gym needs Gymnasium: in Climb Lab\'s folder, pip install ".[gym]"') from error

from climb.gym.environment import GameEnv
from climb.gym.policy import PolicyAgent
from climb.registry import sound_games, versions

__all__ = ["ENVIRONMENTS", "GameEnv", "PolicyAgent"]

ENVIRONMENTS = {
    f"ClimbLab/{name.title().replace('_', '')}-v{rules}": {"game": name, "rules": rules}
    for name in sound_games()
    for rules in versions(name)
}

for _id, _game in ENVIRONMENTS.items():
    gymnasium.register(_id, f"{__name__}:GameEnv", kwargs=_game)
