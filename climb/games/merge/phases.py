"""How a run starts, and how phases and rounds begin and end."""

from collections.abc import Collection

from climb.core.chance import Chance
from climb.games.merge.board import CELLS, EMPTY, open_slides
from climb.games.merge.content import ENTROPY_TAX, PHASES, Reward
from climb.games.merge.effects import add_perks
from climb.games.merge.events import Began, Cleared, Events
from climb.games.merge.market import open_infusion
from climb.games.merge.move import spawn
from climb.games.merge.rewards import pay, pay_milestones
from climb.games.merge.schedule import scheduled, upcoming
from climb.games.merge.scoring import no_score
from climb.games.merge.state import NO_CELL, OVER, PLAY, ROUND_END, Ledger, Market, Run, Setup, assemble


def start_run(setup: Setup, growth: int, unlocked: Collection[str], chance: Chance) -> Run:
    table, build = setup.table, assemble(setup, ())
    board, luck = EMPTY, chance.stream("start")
    for _ in range(build.perks.start_tiles):
        board = spawn(board, build.perks, (), luck, [])
    market = Market(
        pool=tuple(name for name in table.catalysts if name in unlocked),
        locked=tuple(name for name in table.catalysts if name not in unlocked),
        signals=tuple(name for name in table.signals if name in unlocked),
    )
    ledger, phase = Ledger(build.perks.start_energy), scheduled(setup, growth, 0)
    last = no_score(ledger.multiplier)
    run = Run(setup, growth, build, phase, ledger, market, board, open_slides(board), last)
    return begin_phase(run, chance, [])


def begin_phase(run: Run, chance: Chance, events: Events) -> Run:
    phase, credit = upcoming(run), run.ledger.credit
    ledger = run.ledger._replace(extra_steps=0, credit=0)
    if phase.number == 1:
        ledger = ledger._replace(total_before_round=run.total, moves_before_round=run.moves)
    is_taxed = phase.anomaly == ENTROPY_TAX
    events.append(Began(phase))
    run = run._replace(
        stage=PLAY,
        phase=phase,
        ledger=ledger,
        market=run.market._replace(offers=()),
        output=credit,
        total=run.total + credit,
        steps=phase.steps,
        phase_moves=0,
        best_move=0 if phase.number == 1 else run.best_move,
        taxed_cell=chance.stream("tax", ledger.cleared).choice(CELLS) if is_taxed else NO_CELL,
    )
    return settle(pay_milestones(run, events), chance, events)


def settle(run: Run, chance: Chance, events: Events) -> Run:
    """End the phase if its target is met, and the run if it is out of steps or moves."""
    if run.output < run.phase.target:
        return run if run.steps and run.slides else run._replace(stage=OVER)
    run = _clear_phase(run, events)
    if not run.slides:
        return run._replace(stage=OVER)
    if run.phase.number == PHASES:
        return pay(run, run.table.round_reward)._replace(stage=ROUND_END)
    return open_infusion(run, chance, events)


def _clear_phase(run: Run, events: Events) -> Run:
    phase, energy = run.phase, run.ledger.energy
    perks = add_perks(run.build.perks, phase.template.effects)
    interest = min(perks.interest, energy // run.table.savings_per_interest)
    credit = perks.reserve * run.steps + (run.output - phase.target) * perks.overflow // 100
    ledger = pay(run, Reward(energy=perks.phase_energy + interest)).ledger
    events.append(Cleared(phase, run.steps, ledger.energy - energy, credit))
    survived = ledger.anomalies + (phase.anomaly is not None)
    ledger = ledger._replace(cleared=ledger.cleared + 1, anomalies=survived, credit=credit)
    return run._replace(ledger=ledger, taxed_cell=NO_CELL)


def set_growth(run: Run, growth: int, chance: Chance) -> Run:
    """The phase in play takes its new target at once, and ends if that is already met."""
    run = run._replace(growth=growth)
    if run.stage != PLAY:
        return run
    target = scheduled(run.setup, growth, run.ledger.cleared).target
    return settle(run._replace(phase=run.phase._replace(target=target)), chance, [])
