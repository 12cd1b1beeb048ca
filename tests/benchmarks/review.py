"""How far a game's coach and review can be trusted, on seeds that no fit has used.

python -m tests.benchmarks.review GAME [--rules-version N] [--only PART...] [--runs N] [--fresh]

Every finished run is added to artifacts/review/GAME-vN.jsonl, so the same command goes on where it stopped,
and larger numbers extend it. After a change to the advisor, pass --fresh; after one to the rules or to
`beam`, delete the file.
"""

import argparse
import json
import time
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, quantiles, stdev

from climb.core.chance import Chance
from climb.core.session import Session
from climb.core.study import Study
from climb.core.work import run_to_end
from climb.lab.agents import decide, make_agent, strategy_of
from climb.lab.agents.advisors import advisor_of
from climb.lab.review import grades
from climb.lab.review.analysis import Review, rate
from climb.lab.review.lessons import lessons as lessons_of
from climb.registry import load_game, part_of
from tests.players import player_called

_DECK = [{"slope": 1.2, "cards": 3}, {"slope": 1.6, "cards": 4}, {"slope": 2.0, "cards": 2}]
_STARVED = {"growth": 24, "ascension": 8, "challenge": "energy_starved"}
SETTINGS = {
    "deck": _DECK,
    "merge": [{"growth": 8}, {"growth": 20, "ascension": 8, "protocol": "sparse"}, _STARVED],
}
"""Merge's coach nearly always wins without handicaps, which would leave the lower fifths empty.

A game that is not here gets the lowest, the default and the highest value of its first dial.
"""
TAKEN_IN_TURN = ("hero",)
WEAK = ("random", "greedy", "passive")
TENSE, ROLLOUTS, MOST_TRIED = (0.02, 0.98), 100, 25
"""A position is tense if its stated chance of getting through the fight or phase lies between these."""
PARTS = ("tense", "lessons", "calibration", "strength", "luck", "mistakes", "planted")
GRAVE = ("mistake", "blunder")
CLEAR_LEAD, MOST_PAIRS = 4, 80
"""Paired rollouts go on until one move has won this many more than the other, or this many are played."""
SCREENING_PAIRS, PRICING_PAIRS, BLUNDER = (3, 5), (40, 120), 0.2
WITHOUT_ADVISOR = ("beam", "duel", "plant")
"""The experiments that a change to the advisor leaves as they are."""


class Trials:
    """The experiments. Each takes a number, always gives the same answer for it, and is kept on disk."""

    def __init__(self, game, file, fresh=False):
        self.game, self.advisor, self.file = game, advisor_of(game), file
        self.study = part_of(game, "study", "STUDY", Study)(game, Session(game, "study").params)
        dial = game.dials[0]
        ends = (dial.values[0], dial.default, dial.values[-1])
        self.settings = SETTINGS.get(game.id) or [{dial.name: x} for x in ends]
        lines = file.read_text().split("\n")[:-1] if file.exists() else []
        lines = [line for line in lines if not fresh or json.loads(line)[0].split()[0] in WITHOUT_ADVISOR]
        file.write_text("".join(line + "\n" for line in lines))  # without one that was cut short
        self.kept = dict(map(json.loads, lines))

    def get(self, name, *arguments):
        key = " ".join(map(str, (name, *arguments)))
        if key not in self.kept:
            self.kept[key] = getattr(self, name)(*arguments)
            with self.file.open("a") as out:
                out.write(json.dumps([key, self.kept[key]]) + "\n")
        return self.kept[key]

    def session(self, number, dials=None):
        params = dict(self.settings[number % 3] if dials is None else dials)
        for option in self.game.options:
            if option.name in TAKEN_IN_TURN:
                params[option.name] = option.values[number // 3 % len(option.values)]
        return Session(self.game, f"review-benchmark-{number}", params)

    def result(self, state):
        """Whether the main goal was reached, or None while it is open."""
        if self.advisor.stretch(state):
            return True
        return None if self.game.outcome(state) is None else self.advisor.reached(state)

    def play(self, agent, number):
        """The finished run, and each of its positions that had a choice."""
        session, player, positions = self.session(number), player_called(agent, self.game), []
        while self.result(session.state) is None:
            if len(session.legal) > 1:
                positions.append(session.branch(session.actions[:]))
            session.advance(decide(player, session))
        return session, positions

    def coach(self, number):
        session, stated = self.session(number), []
        while self.result(session.state) is None:
            action = session.legal[0]
            if len(session.legal) > 1:
                action, chance, *_ = run_to_end(rate(self.advisor, session))[0]
                stated.append(round(chance, 4))
            session.advance(action)
        return {"won": self.result(session.state), "stated": stated}

    def tense(self, number):
        """A tense position of a weak run: its stated chance, and how often the coach gets through."""
        positions = self.play(WEAK[number // 3 % len(WEAK)], number)[1]
        within = [each for each in positions if self.advisor.leg(each.state) is not None]
        for position in Chance(f"tense {number}").stream("order").shuffled(within)[:MOST_TRIED]:
            stated = run_to_end(rate(self.advisor, position))[0].near
            if TENSE[0] < stated < TENSE[1]:
                chosen = {}
                futures = (Chance(f"tense {number} {each}") for each in range(ROLLOUTS))
                seen = fmean(self.gets_through(position.state, future, chosen) for future in futures)
                return {"stated": stated, "seen": seen, "index": len(position.actions)}
        return None

    def gets_through(self, state, future, chosen):
        """`chosen` keeps the coach's plans, since rollouts pass through many of the same positions."""
        game, leg = self.game, self.advisor.leg(state)
        state = strategy_of(game).imagine(game.conceal(state), future)
        while (result := self.result(state)) is None and self.advisor.leg(state) == leg:
            legal, seen = game.legal_actions(state), game.conceal(state)
            key = json.dumps(game.fingerprint(seen))
            if key not in chosen:
                best = len(legal) > 1 and run_to_end(self.advisor.rate(seen, legal, Chance("coach")))[0]
                chosen[key] = best.plan or [best.action] if best else legal
            for action in chosen[key]:
                state = game.step(state, action, future)[0]
        return result is not False

    def beam(self, number):
        return self.result(self.play("beam", number)[0].state)

    def review(self, agent, number):
        session = self.play(agent, number)[0]
        started = time.process_time()
        whole = run_to_end(Review(self.game, session.replay()).analyse()).stretches[0]
        return {
            "seconds": time.process_time() - started,
            "won": self.result(session.state),
            **{name: getattr(whole, name) for name in ("luck", "cost", "unplaced", "accuracy")},
            "grave": [[d.index, d.best.action, d.cost] for d in whole.decisions if d.grade in GRAVE],
        }

    def casual(self, number):
        """Whether a casual player's review, at the default dials, opens on an error."""
        session, player = self.session(number, {}), player_called("casual", self.game)
        while self.result(session.state) is None:
            session.advance(decide(player, session))
        found = lessons_of(run_to_end(Review(self.game, session.replay()).analyse()).stretches[0])
        return bool(found) and found[0].example.is_error

    def lead(self, state, better, worse, label, by_stage=False):
        """1, 0 or −1: how `beam` ends after one move against after the other, in one imagined future."""
        game, future, wins = self.game, Chance(f"review-rollout {label}"), []
        imagined = strategy_of(game).imagine(game.conceal(state), future)
        for first in (better, worse):
            now, player, step = game.step(imagined, first, future)[0], make_agent("beam", game), 0
            while (won := self.result(now)) is None:
                legal, own = game.legal_actions(now), Chance(f"review-beam {label} {step}")
                action = legal[0] if len(legal) == 1 else player.choose(game.conceal(now), legal, own)
                now, step = game.step(now, action, future)[0], step + 1
            wins.append((won, by_stage and self.study.stage(now)))
        return (wins[0] > wins[1]) - (wins[0] < wins[1])

    def position(self, agent, number, index):
        """A position of a run, and the move that was played there."""
        session, positions = self.play(agent, number)
        return next(each for each in positions if len(each.actions) == index), session.actions[index]

    def duel(self, agent, number, index, proposed, by_stage=False):
        """Paired rollouts of a proposed move against the one played, by wins or by who gets further."""
        position, played = self.position(agent, number, index)
        lead = pairs = 0
        while abs(lead) < CLEAR_LEAD and pairs < MOST_PAIRS:
            lead += self.lead(position.state, proposed, played, f"{agent} {number} {pairs}", by_stage)
            pairs += 1
        return {"lead": lead, "pairs": pairs}

    def mistake(self, agent, number):
        """One of a run's mistakes and blunders, picked at random and put to the test."""
        grave = self.get("review", agent, number)["grave"]
        if not grave:
            return None
        index, best, cost = Chance(f"{agent} {number}").stream("pick").choice(grave)
        found = self.get("duel", agent, number, index, best)
        if not found["lead"]:  # as where `beam` never wins
            found = self.get("duel", agent, number, index, best, True) | {"by_stage": True}
        return found | {"cost": cost}

    def plant(self, number):
        """One of the five moves that `heuristic` puts furthest below `beam`'s, in the run's second half.

        The advisor has no say in the choice, and rollouts from there are short.
        """
        session, positions = self.play("beam", number)
        luck, value = Chance(f"planted {number}"), make_agent("heuristic", self.game).value
        drops = []
        for position in positions[len(positions) // 2 :]:
            sound = session.actions[len(position.actions)]
            values = {move: value(self.game.step(position.state, move, luck)[0]) for move in position.legal}
            poor = min(values, key=values.get)
            drops += [(values[sound] - values[poor], position, sound, poor)] * (poor != sound)
        if not drops:
            return None
        _, position, sound, poor = luck.stream("where").choice(sorted(drops, key=lambda drop: -drop[0])[:5])
        state = position.state

        lead = cache(lambda label: self.lead(state, sound, poor, label))

        def price(name, pairs):
            return fmean(lead(f"{name} {number} {pair}") for pair in range(pairs))

        # Most are harmless. The screenings drop those cheaply, and have no part in the price.
        if any(price(f"screening {pairs}", pairs) < BLUNDER for pairs in SCREENING_PAIRS):
            return None
        for pairs in PRICING_PAIRS:  # 40 pairs can be off by 15 points
            if (found := price("pricing", pairs)) < BLUNDER:
                break
        return {"index": len(position.actions), "move": poor, "price": found}

    def planted(self, number):
        plant = self.get("plant", number)
        if not plant:
            return None
        ratings = run_to_end(rate(self.advisor, self.position("beam", number, plant["index"])[0]))
        rating = next(rating for rating in ratings if rating.action == plant["move"])
        cost = ratings[0].chance - rating.chance
        return plant | {"cost": cost, "grade": grades.grade(cost, rating.error)}


def points(values):
    """A mean and its standard error."""
    return f"{100 * fmean(values):+.1f} ± {100 * stdev(values) / sqrt(len(values)):.1f}"


def tense(trials, args):
    found = gather(lambda number: trials.get("tense", args.first + number), args.positions)
    for fifth in range(5):
        if inside := [each for each in found if int(5 * each["stated"]) == fifth]:
            stated, seen = (fmean(each[name] for each in inside) for name in ("stated", "seen"))
            print(f"  stated {stated:.1%}, rollouts {seen:.1%} in {len(inside)} positions")
    miss = fmean(abs(each["stated"] - each["seen"]) for each in found)
    print(f"  a position is off by {100 * miss:.1f} points on average, in {len(found)}")


def lessons(trials, args):
    opened = sum(trials.get("casual", args.first + number) for number in range(args.reviews))
    print(f"  {opened} of {args.reviews} casual runs open on an error")


def calibration(trials, args):
    runs = [trials.get("coach", number) for number in range(args.runs)]
    for fifth in range(5):
        inside = [[p for p in run["stated"] if min(int(5 * p), 4) == fifth] for run in runs]
        if count := sum(map(len, inside)):
            stated = sum(map(sum, inside)) / count
            seen = sum(len(part) * run["won"] for part, run in zip(inside, runs, strict=True)) / count
            # Positions of one run share its result, so the error is by runs.
            misses = [len(part) * (run["won"] - seen) for part, run in zip(inside, runs, strict=True)]
            error = sqrt(sum(miss * miss for miss in misses)) / count
            print(f"  stated {stated:.1%}, observed {seen:.1%} ± {error:.1%} in {count} positions")
    model = dials = 0.0
    for setting in range(3):
        pairs = [(p, run["won"]) for run in runs[setting::3] for p in run["stated"]]
        usual = fmean(won for _, won in pairs)
        model += sum((p - won) ** 2 for p, won in pairs)
        dials += sum((usual - won) ** 2 for _, won in pairs)
    count = sum(len(run["stated"]) for run in runs)
    print(f"  Brier score {model / count:.3f}, against {dials / count:.3f} for the dials alone")


def strength(trials, args):
    for setting, params in enumerate(trials.settings):
        numbers = range(setting, args.runs, 3)
        coach = [trials.get("coach", number)["won"] for number in numbers]
        beam = [trials.get("beam", number) for number in numbers]
        gap = points([ours - theirs for ours, theirs in zip(coach, beam, strict=True)])
        print(f"  {params}: coach {fmean(coach):.1%}, beam {fmean(beam):.1%}, gap {gap}, {len(coach)} runs")


def luck(trials, args):
    seconds = []
    for agent in (*WEAK, "coach"):
        reviews = [trials.get("review", agent, args.first + number) for number in range(args.reviews)]
        won, cost, unplaced = (fmean(r[name] for r in reviews) for name in ("won", "cost", "unplaced"))
        accuracy = fmean([r["accuracy"] for r in reviews if r["accuracy"] is not None] or [100])
        print(
            f"  {agent}: won {won:.0%} of {len(reviews)}, luck {points([r['luck'] for r in reviews])},"
            f" cost {cost:.1%}, of which unplaced {unplaced:.1%}"
            f" (in size {fmean(abs(r['unplaced']) for r in reviews):.1%}), accuracy {accuracy:.0f}"
        )
        seconds += [review["seconds"] for review in reviews if review["won"]]
    if len(seconds) > 1:
        high = quantiles(seconds, n=20, method="inclusive")[-1]
        print(
            f"  CPU for a won run: mean {fmean(seconds):.2f} s, 95% {high:.2f} s, most {max(seconds):.2f} s"
        )


def gather(find, wanted):
    """The first results that are not None. It gives up at sixty tries for each."""
    found = []
    for number in range(60 * wanted):
        if len(found) < wanted and (result := find(number)):
            found.append(result)
    return found


def mistakes(trials, args):
    found = gather(
        lambda n: trials.get("mistake", ("greedy", "heuristic")[n % 2], args.first + n // 2), args.mistakes
    )
    favoured, tied = sum(move["lead"] > 0 for move in found), sum(move["lead"] == 0 for move in found)
    further = sum(move["lead"] > 0 and "by_stage" in move for move in found)
    print(f"  rollouts favour the proposed move in {favoured} of {len(found)}, and tie in {tied}")
    print(f"  in {further} of those the wins are even, and it gets further")


def planted(trials, args):
    def find(number):
        move = trials.get("planted", number)
        return move if move and move["price"] >= BLUNDER else None

    marks = [move["grade"] for move in gather(find, args.planted)]
    grave = sum(mark in GRAVE for mark in marks)
    print(
        f"  {grave + marks.count('slip')} of {len(marks)} flagged, {grave} of them as a mistake or a blunder"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game")
    parser.add_argument("--rules-version", type=int, help="by default the newest")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=600, help="of coach, and of beam")
    parser.add_argument("--reviews", type=int, default=60, help="of each player")
    parser.add_argument("--positions", type=int, default=200, help="tense ones")
    parser.add_argument("--mistakes", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first run, for tense, luck and mistakes")
    parser.add_argument("--planted", type=int, default=20)
    parser.add_argument("--out", type=Path, default=Path("artifacts/review"))
    parser.add_argument("--fresh", action="store_true", help="forget all that depends on the advisor")
    args = parser.parse_args()
    game = load_game(args.game, args.rules_version)
    args.out.mkdir(parents=True, exist_ok=True)
    file = args.out / f"{game.id}-v{game.rules}.jsonl"
    trials = Trials(game, file, args.fresh)
    for part in args.only:
        print(part, flush=True)
        globals()[part](trials, args)
    print(f"± is one standard error. This call took {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
