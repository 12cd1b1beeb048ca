"""What the networks are told about a position, just after a slide and before its new tile."""

from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from climb.games.merge.ai.worth import BETWEEN_PHASES, Worth, factor, rack_effects, setup_effects
from climb.games.merge.rules.board import DIRECTIONS, LINES_KEPT, Board, Line, columns, rows, slide
from climb.games.merge.rules.effects import Effect, Multiplier, Perk
from climb.games.merge.rules.phases import credit
from climb.games.merge.rules.ruleset import COLLAPSE_FIELD, ENTROPY_TAX, PULSE_BOOST
from climb.games.merge.rules.schedule import scheduled
from climb.games.merge.rules.scoring import score_move
from climb.games.merge.rules.state import NO_CELL, Setup, State, assemble
from climb.lab.agents.model import exp, log

Features = dict[str, float]

_GOAL_ROUNDS = 3
_BASE_FOR_MASS = 3.5
"""About how many times a new tile's value is scored, as it is merged again and again."""
_STANDING = ("energy", "cleared", "survived", "rank", "spared", "bought", "anomaly")
"""The facts that hardly change within a phase, so that their real values can stand in for the usual ones."""


def stretch(run: State) -> int:
    return max(0, run.cleared // run.ruleset.phases - _GOAL_ROUNDS + 1)


def goal_round(run: State) -> int:
    return _GOAL_ROUNDS + stretch(run)


def phases_after(run: State) -> int:
    """Between the phase in play and the goal."""
    return goal_round(run) * run.ruleset.phases - run.cleared - 1


# The board


@lru_cache(maxsize=LINES_KEPT)
def _line(line: Line) -> tuple[int, ...]:
    """Disorder and roughness in ranks; the value of equal neighbours and doubles; the base scored so far."""
    tiles = [tile for tile in line if tile]
    rises = falls = pairs = ladders = 0
    for one, other in pairwise(tiles):
        step = other.bit_length() - one.bit_length()
        rises, falls = rises + max(0, step), falls + max(0, -step)
        pairs += 2 * one * (step == 0)
        ladders += max(one, other) * (abs(step) == 1)
    return min(rises, falls), rises + falls, pairs, ladders, sum(map(_scored, tiles))


def _scored(tile: int) -> int:
    return tile * (tile.bit_length() - 2)


@lru_cache(maxsize=LINES_KEPT)
def _line_base(line: Line) -> int:
    return sum(tile for _, tile in slide((*line, *(0,) * 12), "left")[1])


@lru_cache(maxsize=512)
def _fully_merged(mass: int) -> int:
    """The base that has been scored once tiles of this total cannot be merged any further."""
    return sum(_scored(1 << bit) for bit in range(1, mass.bit_length()) if mass >> bit & 1)


def _best_base(board: Board) -> int:
    return max(sum(map(_line_base, rows(board))), sum(map(_line_base, columns(board))))


# The build


class Engine(NamedTuple):
    pace: float
    """The logarithm of a step's usual output, without the multipliers below."""
    standing: tuple[Multiplier, ...]
    timed: tuple[Multiplier, ...]
    inflow: float
    """The value of the new tiles of one move."""
    strength: float
    """Like `pace`, with every effect at its usual worth."""


@lru_cache(maxsize=512)
def engine_of(worth: Worth, catalysts: tuple[str, ...]) -> Engine:
    setup = worth.setup
    perks, effects = (
        assemble(setup, catalysts).perks,
        (*setup_effects(setup), *rack_effects(setup, catalysts)),
    )
    steady: list[Effect] = []
    standing, timed = [], []
    for effect in effects:
        if isinstance(effect, Perk):
            steady += [effect] * (effect.name not in BETWEEN_PHASES)
        elif effect.fact in _STANDING:
            standing.append(effect)
        elif effect.fact in ("move", "steps"):
            timed.append(effect)
        else:
            steady.append(effect)
    tile = (2 + perks.fours / 50) * (1 << perks.spawn_doublings)
    inflow = tile * (1 + perks.extra_spawns + perks.idle_spawns / 3) / (1 + perks.spawn_pause)
    pace, strength = worth.plain + worth.of(steady), worth.plain + worth.of(effects)
    return Engine(pace, tuple(standing), tuple(timed), inflow, strength)


def _standing_factor(engine: Engine, run: State, anomaly: bool) -> float:
    amounts = (run.energy, run.cleared, run.anomalies, run.rank, run.spared, run.bought, anomaly)
    product = 1.0
    for effect in engine.standing:
        product *= factor(effect, amounts[_STANDING.index(effect.fact)])
    return product


@lru_cache(maxsize=1024)
def _timed_factor(effects: tuple[Multiplier, ...], moves: int, steps: int) -> float:
    """The mean over the steps that are left."""
    total = 0.0
    for ahead in range(steps):
        product = 1.0
        for effect in effects:
            product *= factor(effect, moves + ahead + 1 if effect.fact == "move" else steps - ahead)
        total += product
    return total / steps if steps else 1.0


# A position


class Sight(NamedTuple):
    phase: Features
    """Empty once the target is met."""
    later: Features


def look(worth: Worth, run: State, spawns: int) -> Sight:
    """`run` may have met its target, but has not been settled. `spawns` new tiles are still to come."""
    board, steps, perks = run.board, run.steps, run.build.perks
    engine = engine_of(worth, run.build.catalysts)
    usual = exp(engine.pace - 4) * 54.6 * run.multiplier / 100
    unit = usual * _timed_factor(engine.timed, run.phase_moves, steps) if engine.timed else usual
    if engine.standing:
        unit *= _standing_factor(engine, run, run.phase.anomaly is not None)
    per_base = unit / (_BASE_FOR_MASS * engine.inflow)

    disorder, roughness, pairs, ladders, scored = map(
        sum, zip(*map(_line, rows(board) + columns(board)), strict=True)
    )
    scored //= 2
    mass, highest, room = sum(board), max(board), max(0, board.count(0) - spawns)
    shape = {
        "room": room / 8,
        "crowding": 1 / (1 + room),
        "disorder": disorder / 10,
        "roughness": roughness / 20,
        "big_corner": highest in (board[0], board[3], board[12], board[15]),
        "pairs": sqrt(pairs / engine.inflow) / 3,
        "mass": log(1 + mass / engine.inflow) / 4,
    }
    best, second, chain = _next_outputs(run, per_base)

    def latent(moves: float) -> float:
        """The output that is there to be had, if all that comes in so many moves were merged."""
        return per_base * max(0, _fully_merged(mass + int(engine.inflow * max(0, moves))) - scored)

    need = max(0, run.phase.target - run.output)
    due = min(steps, need / unit)
    coming = scheduled(run.setup, run.growth, run.cleared + 1).target or 1
    later = shape | {
        "open": need > 0,
        "due": due / 16,
        "spare": (steps - due) / 8,
        "credit": min(1.2, credit(perks, int(steps - due), max(0, run.output - run.phase.target)) / coming),
        "ready": min(1.5, max(0, chain - need) / coming),
        "ladders": min(2, max(0, (pairs + ladders) * per_base - need) / coming),
        "store": min(2, max(0, latent(due) - need) / coming),
        "store_10": log(0.3 + max(0, latent(due + 10) - need) / (10 * unit)),
        "store_20": log(0.3 + max(0, latent(due + 20) - need) / (20 * unit)),
        "store_40": log(0.3 + max(0, latent(due + 40) - need) / (40 * unit)),
    }
    if not need:
        return Sight({}, later)

    if steps < 2:
        chain = best
    gap = max(-3.0, min(3.0, log(need / (unit * steps))))
    collapses = run.phase.anomaly == COLLAPSE_FIELD
    period, pulses = run.ruleset.collapse_period, run.signals.count(PULSE_BOOST)
    strikes = collapses and (run.phase_moves % period + steps - 1) // period
    phase = shape | {
        "steps": sqrt(steps) / 4,
        "haste": 1 / steps,
        "gap": gap,
        "long_gap": gap * sqrt(steps) / 4,
        "next": min(1, best / need),
        "in_reach": best >= need,
        "second": min(1, second / need),
        "chain": min(1.3, chain / need),
        "rest": max(-3.0, min(3.0, log((max(0, need - chain) / unit + 0.3) / max(0.3, steps - 2)))),
        "paired": min(2, pairs * per_base / need),
        "ladders": min(3, ladders * per_base / need) * min(1, steps / 4),
        "latent": _cover(latent(0), need),
        "latent_half": _cover(latent(steps / 2 - 1), need),
        "latent_most": _cover(latent(steps - 4), need),
        "latent_all": _cover(latent(steps - 1), need),
        "tax": run.phase.anomaly == ENTROPY_TAX,
        "collapse": collapses,
        "strikes": strikes / 4,
        "rebuilt": min(3, strikes * highest * per_base / need),
        "pulses": pulses,
        "pulsed": pulses and min(1.3, run.ruleset.pulse_factor * chain / need),
        "signals": len(run.signals) - pulses,
        "combo": min(run.combo, 3) / 3,
        "jackpot": perks.jackpot / 15,
        "spawns": spawns,
        "inflow": log(engine.inflow / 2.2),
        "free_steps": bool(perks.free_step or perks.free_idling),
        "fussy": perks.least_merges > 1,
        "fresh": not run.phase_moves,
        "due": log(0.5 + due),
        "due_after_next": log(0.5 + min(steps, max(0, need - best) / unit)),
        "due_after_chain": log(0.5 + min(steps, max(0, need - chain) / unit)),
        "latent_soon": _cover(latent(min(3, steps - 1)), need),
    }
    return Sight(phase, later)


def _cover(output: float, need: int) -> float:
    return log(min(8, 0.1 + output / need))


def _next_outputs(run: State, per_base: float) -> tuple[int, int, float]:
    """Without new tiles: the best and the second best slide, and roughly the best two in a row."""
    if run.taxed_cell != NO_CELL:  # it is about to move
        run = run.copy()
        run.taxed_cell = NO_CELL
    best = second = 0
    chain = 0.0
    for direction in DIRECTIONS:
        after, merges = slide(run.board, direction)
        output = score_move(run, direction, after, merges).output if merges else 0
        if output > second:
            best, second = max(best, output), min(best, output)
        chain = max(chain, output + per_base * _best_base(after))
    return best, second, chain


# The phases to come


@lru_cache(maxsize=256)
def _demands(setup: Setup, growth: int, first: int, count: int) -> list[float]:
    """The logarithm of the usual output that each step of these phases must make."""
    demands = []
    for index in range(first, first + count):
        phase = scheduled(setup, growth, index)
        eased = setup.ruleset.anomaly_targets.get(phase.anomaly or "", 100) / 100
        demands.append(log(max(1, phase.target) / phase.steps / eased))
    return demands


@lru_cache(maxsize=256)
def _upgrades(worth: Worth, held: tuple[str, ...], slots: int, pool: tuple[str, ...]) -> tuple[float, float]:
    """What the pool would add: the usual catalyst in each free slot, and the best rack that it allows."""
    catalysts = worth.setup.ruleset.catalysts
    worths = [max(0.0, worth.of(catalysts[name].effects)) for name in pool]
    mean = top = 0.0
    for each in worths:
        mean += each / len(worths)
    kept = [*worth.losses(held), *[0.0] * (slots - len(held))]
    for new, old in zip(sorted(worths, reverse=True), sorted(kept), strict=False):
        top += max(0.0, new - old)
    return mean * min(len(pool), slots - len(held)), top


def outlook(worth: Worth, run: State) -> Features:
    """The build against the phases that lie between this one and the goal, of which there is at least one."""
    setup, perks, left = run.setup, run.build.perks, phases_after(run)
    engine = engine_of(worth, run.build.catalysts)
    strength = engine.strength + log(run.multiplier / 100)
    demands = _demands(setup, run.growth, run.cleared + 1, left)
    filling, top = _upgrades(worth, run.build.catalysts, perks.slots, run.pool)
    hoped, unfilled, strain = 0.0, 1.0, 0.0
    for ahead, demand in enumerate(demands):
        unfilled *= 0.75
        hoped = (filling + top) / 2 * (1 - unfilled) + 0.02 * ahead
        strain += exp(4 * min(2.0, demand - strength - hoped))
    coming = scheduled(setup, run.growth, run.cleared + 1)
    pulses, horizon = run.signals.count(PULSE_BOOST), sqrt(left) / 4
    unusual = log(_standing_factor(engine, run, coming.anomaly is not None)) - worth.of(engine.standing)
    return {
        "horizon": horizon,
        "last": 1 / left,
        "margin_next": max(-2.0, min(1.5, strength - demands[0])),
        "margin_soon": max(-2.0, min(1.5, strength - demands[min(2, left - 1)])),
        "margin_last": max(-3.0, min(1.5, strength - demands[-1])),
        "strain": max(-1.5, log(strain) / 4),
        "filling": filling,
        "top": top,
        "pool": min(len(run.pool), 20) / 20,
        "locked": bool(run.locked),
        "energy": sqrt(min(run.energy, 60)) / 4,
        "spending": min(run.energy, 12) / 12 * min(1, top),
        "income": (perks.phase_energy + perks.interest / 2 - perks.price) * horizon / 3,
        "energy_loss": perks.energy_loss / 100,
        "ripening": perks.phase_multiplier * horizon / 2,
        "unusual": unusual,
        "steps": (coming.steps + perks.steps) / 18,
        "reserve": min(1, perks.reserve * 10 / max(1, coming.target)) + perks.overflow / 200,
        "tax": coming.anomaly == ENTROPY_TAX,
        "collapse": coming.anomaly == COLLAPSE_FIELD,
        "pulses": pulses,
        "signals": len(run.signals) - pulses,
        "inflow": log(engine.inflow / 2.2),
        "fussy": perks.least_merges > 1,
        f"under {setup.protocol}": horizon,
        f"under {setup.challenge}": horizon,
    }
