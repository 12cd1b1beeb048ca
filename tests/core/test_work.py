import weakref

from climb.core.work import kept_solver


class Solver:
    def __init__(self, *setting):
        self.setting = setting


class OtherSolver(Solver):
    pass


def test_a_solver_is_kept_until_two_others_of_any_game_are_asked_for():
    first = weakref.ref(kept_solver(Solver, 1, "a"))
    assert kept_solver(OtherSolver, 1, "a") is not first()
    assert kept_solver(Solver, 1, "a") is first() and first().setting == (1, "a")
    kept_solver(OtherSolver, 2)
    kept_solver(OtherSolver, 3)
    assert first() is None
