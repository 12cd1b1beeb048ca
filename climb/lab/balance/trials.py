"""What a game tells the balance experiments.

A game's `balance.py` may set `TRIALS` to a subclass of `Trials`. It ships to the browser. Without one,
every trial is a whole run by the game's best agent.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple

from climb.core.agent import Agent
from climb.core.chance import Chance
from climb.core.design import Design, Item, design_of
from climb.core.documents import Json
from climb.core.game import Game, State
from climb.core.options import Params, resolve_params
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import AgentFactory, best_agent_name, make_agent, think
from climb.lab.agents.advisors import advisor_of
from climb.lab.agents.strategic import strategy_of
from climb.lab.balance.verdicts import Measure
from climb.lab.designs.editing import Path
from climb.locales import Catalogue

Row = list[Any]
"""One trial: a number that is higher the better it went for the player, then any notes, as JSON."""
Setup = tuple[str | int, ...]
"""What a trial needs to know besides the items given. Trials with the same one share their baseline."""

_LONGEST_RUN = 5000
"""A run that is still open after this many moves counts as lost."""


WINS = Measure("balance.wins", 1, 1, slack=0.15, most=192, rare=1)
"""For whole runs."""


class Group(NamedTuple):
    """The stock items that an item is judged against."""

    name: str
    """The catalogue's key for one of them, such as "common card"."""
    peers: tuple[Item, ...]
    measure: Measure = WINS
    setup: Setup = ()


def play_out(session: Session[State], agent: Agent[State]) -> Work[bool]:
    """Whether the agent wins. A game that plays on after its win is not followed further."""
    for _ in range(_LONGEST_RUN):
        if outcome := session.outcome or session.game.outcome_if_left(session.state):
            return outcome.won
        session.advance((yield from think(agent, session)))
        yield None
    return False


class Trials(Generic[State]):
    """One serves all trials with the same `params`. A trial may depend only on its arguments."""

    opposition: Collection[str] = ()
    """The top-level keys that describe what the player is up against: too strong means too hard."""
    runs = 96
    """Whole runs for a win rate."""
    way_trials = 96
    way_measure, way_margin = WINS, 0.1
    """A way to win dominates if it leads all others by the margin, and free choice gains less than that."""

    def __init__(self, game: Game[State], params: Params) -> None:
        self.game, self.params = game, resolve_params(game.options, dict(params))

    @property
    def option(self) -> Design:
        option = design_of(self.game.options)
        assert option is not None
        return option

    @cached_property
    def values(self) -> Json:
        return self.option.values(self.params.get("design"))

    # Whole runs

    @property
    def player(self) -> str:
        """The name of `agent`."""
        return best_agent_name(self.game)

    @property
    def is_solved(self) -> bool:
        """Then the advisor's chance at the start takes the place of runs."""
        return advisor_of(self.game).exact(Session(self.game, "", self.params).state)

    def agent(self) -> Agent[State]:
        return make_agent(self.player, self.game)

    def run(self, seed: str, agent: Agent[State] | None = None, params: Params | None = None) -> Work[Row]:
        """1 for a win or 0, the last stage, the `place` of a loss, and the score."""
        session = Session(self.game, seed, params or self.params)
        won = yield from play_out(session, agent or self.agent())
        state = session.state
        return [int(won), self.game.stage(state), "" if won else self.place(state), session.score]

    def place(self, state: State) -> str:
        """Where a lost run ended. Spikes are found by it."""
        return str(self.game.stage(state))

    def place_name(self, place: str, t: Catalogue) -> str:
        return t("balance.stage", stage=place)

    def culprit(self, place: str) -> Item | None:
        """The item that ends runs there, such as an enemy."""
        return None

    # Items

    def group(self, item: Item) -> Group | None:
        """None has a change to the item judged as any other rule is, by what it does to the win rate."""
        peers = tuple(Item(item.family, name) for name in self.option.standard[item.family])
        can_be_given = peers and self.option.gift(self.params, item)
        return Group("balance.peer", peers) if can_be_given else None

    def setup(self, group: Group, items: Sequence[Item]) -> Setup:
        """For trials of one item or a pair, such as the kind of deck in which they can shine."""
        return group.setup

    def peer(self, peers: Sequence[Item], seed: str, index: int) -> Item:
        """The one whose turn it is. All get equally many turns."""
        rounds, place = divmod(index, len(peers))
        return Chance(seed).stream("peers", rounds).shuffled(peers)[place]

    def trial(self, setup: Setup, given: Sequence[Item], seed: str, index: int) -> Work[Row]:
        """How the player does with these items. With the same `index`, all else must be the same."""
        params: Params = self.params
        for item in given:
            params = self.option.gift(params, item) or params
        return (yield from self.run(f"{seed}-{index}", params=params))

    def about(self, item: Item, rows: Sequence[Row], t: Catalogue) -> str:
        """Whole sentences on the item in the game's own terms, given its trials."""
        return ""

    def levers(self, item: Item, keys: Sequence[Path], rows: Sequence[Row]) -> Sequence[Path]:
        """Of the item's numbers, largest first, those that a fix may move, in the order to try them."""
        return keys

    def partners(self, item: Item, own: Sequence[Item]) -> Sequence[Item]:
        """The few items, of the stock and the design's `own`, that are likeliest to combine with it."""
        return ()

    def endless(self, items: Sequence[Item]) -> Work[list[list[Item]]]:
        """The combos that only a limit of the rules stops: each is one of `items`, or one and a partner."""
        yield from ()
        return []

    # Ways to win

    @property
    def ways(self) -> Mapping[str, AgentFactory | None]:
        """By the catalogue's key for its name, an agent that commits to each. `way` may need none."""
        own = strategy_of(self.game).agents
        return {
            f"{self.game.id}.agents.{name}.name": own[name]
            for name in own
            if name != best_agent_name(self.game)
        }

    def way(self, name: str, seed: str, index: int) -> Work[Row]:
        """How the player does when committed to a way, or with an empty name, when free to choose."""
        committed = self.ways.get(name)
        return (yield from self.run(f"{seed}-{index}", committed(self.game) if committed else None))
