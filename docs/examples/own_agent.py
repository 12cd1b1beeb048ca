"""Step a game, write an agent, and benchmark it."""

from climb.api import Agent, benchmark, new_run, play


class Careful(Agent):
    """Takes the card that leaves most HP after this round."""

    def choose(self, state, legal, chance):
        def hp_after(action):
            after, _events = self.game.step(state, action, chance)
            return self.game.data(after)["player"]["hp"]

        return max(legal, key=hp_after)


if __name__ == "__main__":
    run = new_run("climb", seed="hello", params={"slope": 2.0})
    print(run.legal, run.data["enemy"])
    run.apply("pick 0")
    print(play(run, Careful).outcome)

    summary = benchmark("climb", ["random", Careful], runs=200, params={"slope": 2.0})
    for name, figures in summary["agents"].items():
        print(name, "wins {value:.0%} ({low:.0%} to {high:.0%})".format(**figures["win_rate"]))
