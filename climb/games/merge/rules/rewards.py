"""What a run earns: a move's output, jackpots, streaks, milestones and plain rewards."""

from climb.core.chance import Chance
from climb.games.merge.rules.board import Merges
from climb.games.merge.rules.events import Events, Jackpot, Reached, Scored, Streak
from climb.games.merge.rules.ruleset import Reward
from climb.games.merge.rules.state import State


def gain_energy(run: State, amount: int) -> int:
    """Returns how much arrived, which a challenge can cut."""
    gain, run.energy_cents = divmod(run.energy_cents + amount * (100 - run.build.perks.energy_loss), 100)
    run.energy += gain
    return gain


def pay(run: State, reward: Reward) -> Reward:
    """Returns what arrived."""
    run.multiplier += reward.multiplier
    run.extra_steps += reward.steps
    return Reward(gain_energy(run, reward.energy), reward.multiplier, reward.steps)


def pay_milestones(run: State, measure: str, before: int, after: int, events: Events) -> None:
    """Pay for the thresholds that a measure has just passed. None ever falls, so each pays once."""
    for threshold, reward in run.setup.ruleset.milestones[measure]:
        if before < threshold <= after:
            events.append(Reached(measure, threshold, pay(run, reward)))


def add_output(run: State, amount: int, events: Events) -> None:
    run.output += amount
    run.total += amount
    pay_milestones(run, "output", run.total - amount, run.total, events)


def high_output(run: State) -> int:
    """The least output that counts as high in this phase."""
    return -(-run.phase.target * run.setup.ruleset.high_percent // 100)


def pay_move(run: State, merges: Merges, chance: Chance | None, events: Events) -> None:
    """Pay for the move whose score is `run.last`. Without `chance` there is no jackpot."""
    for _, tile in merges:
        if tile > run.best_tile:
            pay_milestones(run, "tile", run.best_tile, tile, events)
            run.best_tile = tile
    output = run.last.output
    if not output:
        run.combo = run.streak = 0
        return
    events.append(Scored(run.last))
    add_output(run, output, events)
    run.combo += 1
    run.best_move = max(run.best_move, output)
    if output < high_output(run):
        run.streak = 0
        return
    ruleset = run.setup.ruleset
    if chance and chance.stream("jackpot", run.moves).below(100) < run.build.perks.jackpot:
        bonus = run.phase.target * ruleset.jackpot_percent // 100
        events.append(Jackpot(bonus, gain_energy(run, ruleset.jackpot_energy)))
        add_output(run, bonus, events)
    run.streak += 1
    if run.streak % ruleset.streak_length == 0:
        events.append(Streak(run.streak, gain_energy(run, ruleset.streak_energy)))
