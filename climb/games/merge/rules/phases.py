"""How a run starts, and how phases and rounds begin and end."""

from collections.abc import Collection

from climb.core.chance import Chance, Stream
from climb.games.merge.rules.board import CELLS, open_slides
from climb.games.merge.rules.effects import Perks, add_perks
from climb.games.merge.rules.events import Began, Cleared, Events
from climb.games.merge.rules.market import open_infusion
from climb.games.merge.rules.move import spawn
from climb.games.merge.rules.rewards import add_output, gain_energy, pay, pay_milestones
from climb.games.merge.rules.ruleset import ENTROPY_TAX
from climb.games.merge.rules.schedule import scheduled, upcoming
from climb.games.merge.rules.scoring import no_score
from climb.games.merge.rules.state import NO_CELL, OVER, PLAY, ROUND_END, Setup, State, assemble


def start_run(setup: Setup, growth: int, unlocked: Collection[str], chance: Chance) -> State:
    ruleset, build = setup.ruleset, assemble(setup, setup.ruleset.first_rack)
    run = State(
        setup,
        growth,
        build,
        phase=scheduled(setup, growth, 0),
        energy=build.perks.start_energy,
        pool=tuple(name for name in ruleset.catalysts if name in unlocked and name not in build.catalysts),
        locked=tuple(name for name in ruleset.catalysts if name not in (*unlocked, *build.catalysts)),
        signal_stock=tuple(name for name in ruleset.signals if name in unlocked),
        last=no_score(100),
    )
    luck = chance.stream("start")
    for _ in range(max(1, min(8, build.perks.start_tiles))):
        spawn(run, luck, [])
    run.slides = open_slides(run.board)
    begin_phase(run, chance, [])
    return run


def begin_phase(run: State, chance: Chance, events: Events) -> None:
    open_phase(run, chance, events)
    settle(run, chance, events)


def open_phase(run: State, chance: Chance, events: Events) -> None:
    """Credit may already meet the target, which is left for `settle`."""
    run.phase = phase = upcoming(run)
    events.append(Began(phase))
    run.stage, run.offers, run.rerolls = PLAY, (), 0
    run.steps, run.extra_steps = phase.steps, 0
    run.output = run.phase_moves = 0
    if phase.anomaly == ENTROPY_TAX:
        run.taxed_cell = chance.stream("tax", run.cleared).choice(CELLS)
    _give_tiles(run, chance.stream("gift", run.cleared), events)
    if phase.number == 1:
        run.total_before_round, run.moves_before_round, run.best_move = run.total, run.moves, 0
        pay_milestones(run, "round", phase.round - 1, phase.round, events)
    add_output(run, run.credit, events)
    run.credit = 0


def _give_tiles(run: State, luck: Stream, events: Events) -> None:
    for _ in range(run.build.perks.gift_tiles):
        if run.board.count(0) > 1:  # a gift must never jam the board
            spawn(run, luck, events, run.ruleset.gift_tile)
            run.slides = open_slides(run.board)


def settle(run: State, chance: Chance, events: Events) -> None:
    """End the phase if its target is met, and the run if it is out of steps or moves."""
    is_met = run.output >= run.phase.target
    if is_met:
        clear_phase(run, events)
    if not run.slides or not (run.steps or is_met):
        run.stage = OVER
    elif is_met and run.phase.number == run.ruleset.phases:
        run.round_reward = pay(run, run.ruleset.round_reward)
        run.stage = ROUND_END
    elif is_met:
        open_infusion(run, chance)


def credit(perks: Perks, steps_left: int, surplus: int) -> int:
    return perks.reserve * steps_left + surplus * perks.overflow // 100


def clear_phase(run: State, events: Events) -> None:
    phase = run.phase
    perks = add_perks(run.build.perks, phase.template.effects)
    interest = min(perks.interest, run.energy // run.ruleset.savings_per_interest)
    run.credit = credit(perks, run.steps, run.output - phase.target)
    run.multiplier += perks.phase_multiplier
    run.spared += run.steps
    run.cleared += 1
    run.anomalies += phase.anomaly is not None
    run.taxed_cell = NO_CELL
    events.append(Cleared(phase, run.steps, gain_energy(run, perks.phase_energy + interest), run.credit))


def set_growth(run: State, growth: int, chance: Chance) -> None:
    """The phase in play takes its new target at once, and ends if that is already met."""
    run.growth = growth
    if run.stage == PLAY:
        run.phase = run.phase._replace(target=scheduled(run.setup, growth, run.cleared).target)
        settle(run, chance, [])
