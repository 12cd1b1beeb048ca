from climb.spec import GameSpec

SPEC = GameSpec("box", __name__)
