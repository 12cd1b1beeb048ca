from climb.spec import GameSpec

SPEC = GameSpec("yahtzee", __name__)
