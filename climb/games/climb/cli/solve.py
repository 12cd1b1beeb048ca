"""`climb solve`: the exact odds of Three-Card Climb."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from climb.cli.inputs import read_replay
from climb.core.documents import Json
from climb.core.errors import InputError
from climb.core.options import Params, resolve_params
from climb.core.session import Session, restore, trace
from climb.core.work import run_to_end
from climb.games.climb.ai.advisor import ClimbAdvisor
from climb.games.climb.ai.solver import printing
from climb.games.climb.ai.solver.policies import POLICIES, Plan, hand_worth
from climb.games.climb.content.stored import standard_odds
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.game import GAME, HAND_SIZES, PICKS, SLOPE, SLOPES
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import Odds
from climb.games.climb.rules.ruleset import Ruleset
from climb.lab.outputs import OutputFolder
from climb.lab.review.analysis import Review, rate
from climb.registry import load_game


def configure(parser: argparse._ArgumentGroup) -> None:
    parser.add_argument(
        "--replay",
        metavar="FILE_OR_CODE",
        help="solve from where a replay ends, and review it if it is finished",
    )
    parser.add_argument(
        "--svg", metavar="FILE", type=Path, help="draw the grid as a heat map; implies --grid"
    )
    parser.add_argument(
        "--curves", metavar="FILE", type=Path, help="draw each policy by slope; implies --grid"
    )
    parser.add_argument("--fresh", action="store_true", help="use no stored table")


def run(args: argparse.Namespace, settings: Params) -> None:
    wants_grid = args.grid or args.svg or args.curves
    if args.replay is not None:
        if wants_grid:
            raise InputError("--replay solves one position, so it cannot be combined with --grid")
        _solve_replay(args, settings)
    elif wants_grid:
        _solve_grid(args, settings)
    else:
        params = resolve_params(GAME.options, settings)
        slope, size = SLOPE.units(params["slope"]), params["cards"]
        odds = _start_odds(GAME.ruleset_for(params), slope, [size], args.fresh)[size]
        print(json.dumps(_cell(slope, size, odds)) if args.json else printing.start(slope, size, odds))


def _cell(slope: int, size: int, odds: Odds) -> dict[str, Json]:
    return {"slope": slope / 10, "cards": size, **odds._asdict()}


def _start_odds(ruleset: Ruleset, slope: int, sizes: Sequence[int], fresh: bool) -> dict[int, Odds]:
    if ruleset == STANDARD and not fresh:
        return {size: standard_odds(slope, size) for size in sizes}
    from climb.games.climb.ai.solver import bulk  # a stored answer need not wait for NumPy

    return bulk.start_odds(ruleset, slope, sizes)


def _solve_grid(args: argparse.Namespace, settings: Params) -> None:
    from tqdm import tqdm

    if args.svg and args.curves and args.svg.resolve() == args.curves.resolve():
        raise InputError("--svg and --curves name the same file")
    for path in filter(None, (args.svg, args.curves)):
        _folder_of(path).check([path.name])
    ruleset = GAME.ruleset_for(settings)
    slopes = [SLOPE.units(settings["slope"])] if "slope" in settings else SLOPES
    sizes = [settings["cards"]] if "cards" in settings else HAND_SIZES
    grid = {
        (slope, size): odds
        for slope in tqdm(slopes, unit="slope", delay=1, leave=False, disable=None)
        for size, odds in _start_odds(ruleset, slope, sizes, args.fresh).items()
    }
    print(
        json.dumps([_cell(*dials, odds) for dials, odds in grid.items()])
        if args.json
        else printing.grid(grid)
    )
    if args.svg or args.curves:
        from climb.games.climb.ai.solver import figures

        for path, draw in ((args.svg, figures.difficulty_map), (args.curves, figures.curves)):
            if path:
                _folder_of(path).write({path.name: draw(grid, standard=ruleset == STANDARD)})


def _folder_of(figure: Path) -> OutputFolder:
    return OutputFolder(figure.parent, ".solve-files", "climb solve")


def _solve_replay(args: argparse.Namespace, settings: Params) -> None:
    session = _end_of_replay(args.replay, settings)
    state = session.state
    odds, picks = _position_odds(state)
    result = _cell(state.slope, state.hand_size, odds) | {"picks": picks}
    advisor = ClimbAdvisor(session.game, stored=not args.fresh)
    if state.phase == "over":
        review = run_to_end(Review(session.game, session.replay(), advisor).analyse())
        turns = _turns(review)
        print(json.dumps(result | {"review": turns}) if args.json else printing.review(review, turns))
    elif args.json:
        print(json.dumps(result))
    else:
        print(printing.position(state, odds, picks, run_to_end(rate(advisor, session))[0] if picks else None))


def _end_of_replay(source: str, settings: Params) -> Session[State]:
    """The replay's session, with the dials of `--set` moved at its end."""
    replay = read_replay(source)
    if replay.game != "climb":
        raise InputError(
            f"{source} is not a replay of Three-Card Climb, the only game whose replays solve takes"
        )
    session: Session[State] = restore(load_game(replay.game, replay.rules), replay)
    if settings.get("design", session.params.get("design")) != session.params.get("design"):
        raise InputError("the replay was played under other rules than --rules; it carries its own")
    for dial in session.game.dials:
        if settings.get(dial.name, session.params[dial.name]) != session.params[dial.name]:
            session.apply(f"set {dial.name} {settings[dial.name]}")
    return session


def _position_odds(state: State) -> tuple[Odds, list[float]]:
    """The odds from a state on, and the best-play chance after each card if a pick is due."""
    from climb.games.climb.ai.solver import bulk

    choosing = state.phase == "choose"
    players = [state.foresee(card).player for card in state.cards] if choosing else [state.player]
    plans = [Plan(policy, state.hand_size) for policy in POLICIES]
    by_policy = bulk.chances(state.ruleset, state.slope, state.round + 1, players, plans)
    if not choosing:
        return Odds(*(chances[0] for chances in by_policy)), []
    worths = (
        hand_worth(policy, state.cards, chances) for policy, chances in zip(POLICIES, by_policy, strict=True)
    )
    return Odds(*worths), by_policy[0]


def _turns(review: Review[State]) -> list[dict[str, Json]]:
    """The general review, by rounds."""
    (stretch,), dealt = review.stretches, dict[int, State]()
    for session in trace(review.game, review.replay):
        dealt.setdefault(session.state.round, session.state)
    dealt[1] = stretch.first_state  # before the first pick, a dial deals afresh
    return [
        {
            "round": decision.state.round,
            "before": run_to_end(review.advisor.opening(dealt[decision.state.round])),
            **{name: getattr(decision, name) for name in ("luck", "dials", "cost", "grade")},
            "after": decision.played.chance,
            "picks": [rating.chance for rating in sorted(decision.ratings, key=lambda rating: rating.action)],
            "picked": PICKS.index(decision.played.action),
        }
        for decision in stretch.decisions
    ]
