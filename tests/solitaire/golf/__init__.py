from climb.spec import GameSpec

SPEC = GameSpec("golf", __name__)
