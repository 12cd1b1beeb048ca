"""Finds the best line from each move of a turn.

Every order of the cards in hand is tried blind. Potions follow where they might pay, and the draws that might
matter are then tried on several piles.
"""

from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from climb.core.game import Game
from climb.core.work import Work, run_to_end
from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.ai.fight_cost import Prospect
from climb.games.deck.ai.turn_tree import (
    ALL,
    CARDS,
    FUTURES,
    KILL,
    POTIONS,
    Edge,
    Ending,
    Node,
    Outcome,
    TurnTree,
    Use,
    draw_promise,
    enemy_hp,
    promise,
)
from climb.games.deck.rules.state import State

_STEPS, _SURVIVAL_STEPS, _SIDE_STEPS = 200, 3000, 30
"""Budgets: for the cards; where no line has survived yet; and after a potion or a draw."""
_KILL_SEARCHES = ((0.5, 0), (0.15, 3000))
"""Further budgets, each spent if some line leaves the enemies no more than this share of their HP."""
_DRAWS, _FEW_DRAWS, _LONG_DRAW = 4, 2, 20
"""How many piles a draw is tried on; fewer if the first takes so many steps."""
_TENSE = 0.85
"""Below this chance of getting through the fight, the search works harder."""
_CLOSE_HP = 4.0
_DOUBT = 0.004
"""How far from 0 or 1 a chance stays that is not proved."""


class Line(NamedTuple):
    outcome: Outcome
    plan: tuple[str, ...]
    """The actions, as far as the first that draws."""
    draws: bool
    """Whether the outcome is a mean over draws, or may otherwise depend on one."""
    wins: bool
    """The fight, this turn, whatever is drawn."""
    falls: bool
    """No line was found that survives the turn. It is proved only if `outcome.near` is 0."""
    prospect: Prospect
    """Of the fight's rest, if nothing of use is drawn."""
    may_fall: bool = False
    """Whether a draw may end the run this turn."""
    noise: float = 0.0
    hp_noise: float = 0.0
    """The standard errors of the chance and the worth, from trying only a few draws."""


class _Best(NamedTuple):
    """The best way on from a node."""

    outcome: Outcome
    ending: Ending
    """Where it leads if nothing of use is drawn."""
    action: str
    length: int


class _Sample(NamedTuple):
    outcome: Outcome
    noise: float
    hp_noise: float
    lines: Sequence[list[Use]]
    """The best on each pile."""


class _Draw(NamedTuple):
    """A line's first draw."""

    hope: float
    node: Node
    action: str


class TurnSearch:
    def __init__(self, game: Game[State], estimator: Estimator, run: State) -> None:
        self._run, self.tree = run, TurnTree(game, estimator, run)
        self._root = self.tree.root
        self._bests: dict[Node, _Best] = {}
        self._samples: dict[Edge, _Sample] = {}
        self._kill: Outcome | None = None
        """The best sure kill that wastes no potion. Only another kill may rank above it."""
        self._is_tense = self._is_doomed = False
        self._draws = 0
        """How many piles each draw is tried on. The first one tried decides."""
        fight = run.in_fight
        self._draws_hurt = any(card.held for card in fight.draw + fight.discard)

    def glimpse(self) -> float:
        """The chance after a greedy line, and after a short search where the fight is in doubt."""
        self.tree.play_greedily(self._root)
        if self._refreshed().outcome.near < _TENSE:
            run_to_end(self.tree.explore(self._root, _SIDE_STEPS, ALL))
        return self._refreshed().outcome.chance

    def best(self) -> Work[Line]:
        """Quicker than `lines`, as it need not do justice to the other moves."""
        yield from self._search()
        return min(map(self._line, [*self._root.edges, "end"]), key=rank)

    def lines(self, legal: Sequence[str]) -> Work[dict[str, Line]]:
        """The best line that begins with each action."""
        yield from self._search()
        yield from self._search_other_moves()
        found = {action: self._line(action) for action in (*self._root.edges, "end")}
        return {action: self._twin(action, found[self.tree.twin(self._run, action)]) for action in legal}

    def _twin(self, action: str, line: Line) -> Line:
        """The line as it goes if the other of two equal cards is played first, which shifts the hand."""
        if action == line.plan[0]:
            return line
        plan, node = [action], self._root.edges[line.plan[0]].child
        other = self.tree.after(self._root, action)
        for step in line.plan[1:]:
            if step != "end":
                edge = node.edges[step]
                step = next(each for each, use in self.tree.plays(other).items() if use == edge.use)
                node, other = edge.child, self.tree.edge(other, step).child
            plan.append(step)
        return line._replace(plan=tuple(plan))

    # Growing the tree

    def _search(self) -> Work[None]:
        tree, root = self.tree, self._root
        is_whole = yield from tree.explore(root, _STEPS, CARDS)
        if not is_whole or self._first_draws():
            tree.play_greedily(root)
            for share, budget in _KILL_SEARCHES:
                if 0 < min(map(_hp_to_go, tree.endings)) <= share * enemy_hp(self._run):
                    yield from tree.explore(root, budget, KILL)
        self._note_kill()
        yield from self._search_potions()
        if not self._refreshed().outcome.near:
            yield from tree.explore(root, _SURVIVAL_STEPS, ALL)
        if tree.is_last:
            self._note_kill()
        tree.honour_free_gains()
        best = self._refreshed().outcome
        self._is_tense, self._is_doomed = best.near < _TENSE, not best.near
        if self._kill is None:
            draws = sorted(self._first_draws().values(), key=lambda draw: -draw.hope)
            deeper = [draw for draw in draws if draw.node is not root]
            for draw in [draw for draw in draws if draw.node is root] + deeper[:1]:
                if self._is_tense or draw.hope > best.worth - _CLOSE_HP * (draw.node is root):
                    yield from self._sample(draw.node, draw.action)
        self._refreshed()

    def _note_kill(self) -> None:
        self._kill = max([each.outcome for each in self.tree.endings if each.wins], default=None)

    def _search_potions(self) -> Work[None]:
        tree, root = self.tree, self._root
        best, uses = self._refreshed().outcome, self._uses(root)
        for action in tree.plays(root):
            if action.startswith("drink"):
                child = tree.edge(root, action).child
                tree.follow(child, uses)
                tree.play_greedily(child)
                yield
                self._bests.clear()
                if self._best(child).outcome.score > best.score:
                    yield from tree.explore(child, _SIDE_STEPS, CARDS)
        if self._run.potions and self._refreshed().outcome.near < _TENSE:
            yield from tree.explore(root, _STEPS, POTIONS)

    def _search_other_moves(self) -> Work[None]:
        """A harmless order of play must cost nothing, and no move may be called fatal for want of a look."""
        tree, root = self.tree, self._root
        best, uses = self._best(root), self._uses(root)
        path = [edge for _, edge in self._path(root, best.action)]
        model = next((edge for edge in path if edge in self._samples), None)
        for action, edge in root.edges.items():
            steps = [(root, action), *tree.follow(edge.child, _without(uses, edge.use))]
            node, step = next(((node, step) for node, step in steps if node.edges[step].drawn), (None, ""))
            if node is not None and model is not None and node.edges[step].use == model.use:
                played = [each.edges[move].use for each, move in steps[: steps.index((node, step)) + 1]]
                before = uses[: path.index(model) + 1]
                lines = [_without(before + line, *played) for line in self._samples[model].lines]
                yield from self._sample(node, step, lines)
            elif edge.drawn:
                yield from self._sample(root, action)
            elif not edge.child.edges:
                tree.play_greedily(edge.child)
                yield
        self._bests.clear()
        for action, edge in root.edges.items():
            if self._through(edge, action).outcome.near < best.outcome.near / 2 and not edge.drawn:
                yield from tree.explore(edge.child, _SIDE_STEPS, ALL)
                self._bests.clear()
                if draw := self._first_draws().get(action):
                    yield from self._sample(draw.node, draw.action)
        self._refreshed()

    # Draws

    def _first_draws(self) -> dict[str, _Draw]:
        """For each move, the most promising draw that it can lead to."""
        found: dict[Node, _Draw | None] = {}

        def through(node: Node, action: str, edge: Edge) -> _Draw | None:
            if edge.drawn:
                return _Draw(promise(edge.child) + draw_promise(edge), node, action)
            child = edge.child
            if child not in found:
                draws = [draw for each in child.edges.items() if (draw := through(child, *each))]
                found[child] = max(draws, key=lambda draw: draw.hope, default=None)
            return found[child]

        root = self._root
        return {action: draw for action, edge in root.edges.items() if (draw := through(root, action, edge))}

    def _sample(self, start: Node, action: str, lines: Sequence[list[Use]] = ()) -> Work[None]:
        """Tries a draw on several piles. With `lines`, one for each pile, it tries only those."""
        tree, edge = self.tree, start.edges[action]
        if edge in self._samples:
            return
        self._bests.clear()
        if self._kill is not None or self._is_tense or not lines:
            tree.play_greedily(edge.child)
        if self._best(edge.child).ending.wins and not self._draws_hurt:
            return
        uses, cases, found = self._uses(edge.child), list[Outcome](), []
        pile = FUTURES[0].stream("pile", self._run.in_fight.turn).shuffled(tree.pile)
        while len(cases) < (self._draws or 1):
            # Cutting one shuffled pile deals different cards each time, which is steadier than reshuffling.
            number, steps = len(cases), tree.steps
            cut = number * edge.drawn % max(len(pile), 1)
            node = tree.dealt(start, action, pile[cut:] + pile[:cut], FUTURES[number])
            tree.follow(node, lines[number] if lines else uses)
            if self._is_tense or not lines:
                tree.play_greedily(node)
            if self._is_doomed:
                yield from tree.explore(node, _SIDE_STEPS, ALL)
            self._draws = self._draws or (_FEW_DRAWS if tree.steps - steps > _LONG_DRAW else _DRAWS) * (
                3 if self._is_tense else 1
            )
            self._bests.clear()
            cases.append(self._best(node).outcome)
            found.append(self._uses(node))
            yield
        mean = Outcome._make([fsum(column) / len(cases) for column in zip(*cases, strict=True)])
        chances, worths = [case.chance for case in cases], [case.worth for case in cases]
        self._samples[edge] = _Sample(mean, standard_error(chances), standard_error(worths), found)

    # Reading the tree

    def _refreshed(self) -> _Best:
        self._bests.clear()
        return self._best(self._root)

    def _capped(self, outcome: Outcome) -> Outcome:
        kill = self._kill
        if kill is None or outcome.score < kill.score:
            return outcome
        chance, worth = min(outcome.chance, kill.chance), min(outcome.worth, kill.worth)
        return outcome._replace(score=kill.score - 1e-9, chance=chance, worth=worth)

    def _stop(self, node: Node) -> _Best:
        ending = node.ending
        return _Best(ending.outcome if ending.wins else self._capped(ending.outcome), ending, "end", 0)

    def _through(self, edge: Edge, action: str) -> _Best:
        onward, sample = self._best(edge.child), self._samples.get(edge)
        outcome = onward.outcome if sample is None else self._capped(sample.outcome)
        return _Best(outcome, onward.ending, action, onward.length + 1)

    def _best(self, node: Node) -> _Best:
        best = self._bests.get(node)
        if best is None:
            best = self._stop(node)
            for action, edge in node.edges.items():
                other = self._through(edge, action)
                gap = other.outcome.score - best.outcome.score
                if not other.outcome.score and not gap:
                    gap = other.ending.lead - best.ending.lead
                if gap > 0 or (not gap and other.length < best.length):
                    best = other
            self._bests[node] = best
        return best

    def _path(self, node: Node, action: str) -> Iterator[tuple[str, Edge]]:
        while action != "end":
            edge = node.edges[action]
            yield action, edge
            node, action = edge.child, self._best(edge.child).action

    def _uses(self, node: Node) -> list[Use]:
        return [edge.use for _, edge in self._path(node, self._best(node).action)]

    def _is_settled(self, edge: Edge, seen: set[Node]) -> bool:
        """Whether every line from a move has been tried, and none of them draws."""
        node = edge.child
        if edge.drawn or len(node.edges) < len(self.tree.plays(node)):
            return False
        is_new = node not in seen
        seen.add(node)
        return not is_new or all(self._is_settled(each, seen) for each in node.edges.values())

    def _line(self, action: str) -> Line:
        root = self._root
        best = self._stop(root) if action == "end" else self._through(root.edges[action], action)
        path = list(self._path(root, action))
        plan, outcome, sample = [step for step, _ in path], best.outcome, None
        is_over = bool(path) and path[-1][1].child.run.phase != "fight"
        first_draw = next((index for index, (_, edge) in enumerate(path) if edge.drawn), None)
        if first_draw is None:
            plan += ["end"] * (not is_over)
        else:
            plan, sample = plan[: first_draw + 1], self._samples.get(path[first_draw][1])
        wins = best.ending.wins and (first_draw is None or is_over or not self._draws_hurt)
        falls = not outcome.near
        if falls and action != "end" and not self._is_settled(root.edges[action], set()):
            chance = _DOUBT * self.tree.judge(1, self._run.gold, 0.0, Prospect(0.0)).chance
            # Below any line that survives. The sooner it draws, the more is left to use the cards with.
            score = 1e-9 if first_draw is None else 1e-9 * (1 + 1 / len(plan))
            outcome = outcome._replace(score=score, chance=chance, near=_DOUBT)
        elif outcome.near == 1 and not wins:
            outcome = outcome._replace(chance=outcome.chance * (1 - _DOUBT), near=1 - _DOUBT)
        line = Line(outcome, tuple(plan), first_draw is not None, wins, falls, best.ending.prospect, falls)
        if sample is None:
            return line
        # Surviving every pile that was tried proves nothing, unless the line also survives blind.
        may_fall = best.ending.hp <= 0
        return line._replace(may_fall=may_fall, noise=sample.noise, hp_noise=sample.hp_noise)


def rank(line: Line) -> tuple[float, float, int]:
    """The best line has the lowest."""
    return -line.outcome.score, -line.outcome.worth, len(line.plan)


def standard_error(values: Sequence[float]) -> float:
    mean = fsum(values) / len(values)
    return sqrt(fsum([(value - mean) * (value - mean) for value in values]) / (len(values) - 1) / len(values))


def _hp_to_go(ending: Ending) -> int:
    return 0 if ending.wins else max(1, enemy_hp(ending.after))


def _without(uses: Sequence[Use], *played: Use) -> list[Use]:
    rest = list(uses)
    for piece, _ in played:
        index = next((index for index, use in enumerate(rest) if use[0] is piece), len(rest))
        del rest[index : index + 1]
    return rest
