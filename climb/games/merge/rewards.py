"""Energy, multiplier and steps coming in: plain rewards, milestones, jackpots and streaks."""

from climb.core.chance import Chance
from climb.games.merge.content import Reward
from climb.games.merge.events import Events, Jackpot, Reached, Streak
from climb.games.merge.state import Run


def pay(run: Run, reward: Reward) -> Run:
    ledger = run.ledger
    cents = ledger.energy_cents + reward.energy * (100 - run.build.perks.energy_loss)
    return run._replace(
        ledger=ledger._replace(
            energy=ledger.energy + cents // 100,
            energy_cents=cents % 100,
            multiplier=ledger.multiplier + reward.multiplier,
            extra_steps=ledger.extra_steps + reward.steps,
        )
    )


def high_output(run: Run) -> int:
    """The least output that counts as high in this phase."""
    return -(-run.phase.target * run.setup.table.high_percent // 100)


def pay_high_move(run: Run, chance: Chance, events: Events) -> Run:
    table = run.setup.table
    if chance.stream("jackpot", run.moves).happens(run.build.perks.jackpot, 100):
        bonus = run.phase.target * table.jackpot_percent // 100
        paid = pay(run, Reward(energy=table.jackpot_energy))
        events.append(Jackpot(bonus, paid.ledger.energy - run.ledger.energy))
        run = paid._replace(output=run.output + bonus, total=run.total + bonus)
    if run.streak % table.streak_length == 0:
        paid = pay(run, Reward(energy=table.streak_energy))
        events.append(Streak(run.streak, paid.ledger.energy - run.ledger.energy))
        run = paid
    return run


def pay_milestones(run: Run, events: Events) -> Run:
    reached = {"output": run.total, "round": run.phase.round, "tile": max(run.board)}
    for place, milestone in enumerate(run.setup.table.milestones):
        if reached[milestone.measure] >= milestone.threshold and place not in run.ledger.milestones:
            paid = pay(run, milestone.reward)
            gain = paid.ledger.energy - run.ledger.energy
            events.append(Reached(milestone, milestone.reward._replace(energy=gain)))
            run = paid._replace(ledger=paid.ledger._replace(milestones=(*run.ledger.milestones, place)))
    return run
