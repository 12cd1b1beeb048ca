"""Whatever two tabs do, each finished run is counted and paid exactly once."""

import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from climb.host.base import Launch
from climb.registry import load_game, specs
from climb.saves.link import Link
from climb.saves.storage import MemoryStorage
from climb.saves.transfer import collect, install, read_transfer
from climb.shell.program import Program
from tests.headless import HeadlessHost
from tests.saves.storages import Fillable

MERGE = load_game("merge", 1)
QUERY = [("game", "merge"), ("rules", "1")]
tabs = st.sampled_from([0, 1])


def worth(session):
    return MERGE.progress_after_run(MERGE.read_progress({}), session.state)["shards"]


class TwoTabs(RuleBasedStateMachine):
    """The real shell, without drawing, beside a plain account of what each run is owed."""

    def __init__(self):
        super().__init__()
        self.storage, self.dice = Fillable(), random.Random(1)
        self.finished, self.paid = set(), {}
        self.unsaved = [[], []]
        self.export = None
        self.apps = [self.open(MemoryStorage()), self.open(MemoryStorage())]

    def open(self, tab_storage):
        launch = Launch(QUERY, "", (), {})
        app = Program(HeadlessHost(launch, (40, 60), 1, False, True, self.storage, tab_storage))
        app.runs.follow(Link(QUERY, specs(), app.warn), "merge")
        return app

    def owe(self, tab, run):
        self.export = None
        self.unsaved[tab].append((run.origin, run.session.outcome is not None, worth(run.session)))
        if not self.storage.full:
            self.book(tab)

    def book(self, tab):
        for origin, over, shards in self.unsaved[tab]:
            if origin not in self.finished:
                self.paid[origin] = max(shards, self.paid.get(origin, 0))
                self.finished |= {origin} if over else set()
        self.unsaved[tab] = []

    @rule(tab=tabs, moves=st.sampled_from([1, 4, 14, 500, 500]))
    def play(self, tab, moves):
        table = self.apps[tab].runs.table
        for _ in range(moves):
            if table.session.legal:
                table.act(self.dice.choice(table.session.legal))
                if table.session.outcome is not None:
                    self.owe(tab, table.run)

    @rule(tab=tabs)
    def press_new(self, tab):
        table = self.apps[tab].runs.table
        table.restart()
        if table.session.status == "playing":
            self.owe(tab, table.run)

    @rule(tab=tabs, same_tab=st.booleans())
    def reload(self, tab, same_tab):
        before = self.runs_in_progress()
        self.unsaved[tab] = []
        self.apps[tab] = self.open(self.apps[tab].host.tab_storage if same_tab else MemoryStorage())
        assert self.runs_in_progress() <= before

    @rule(tab=tabs, which=st.integers(0, 9), delete=st.booleans())
    def use_saved_run(self, tab, which, delete):
        app = self.apps[tab]
        saved = app.profile.saved_runs("merge").items()
        names = [name for name, run in saved if run.status != "ready" and name != app.runs.table.run.name]
        if names and delete:
            run = app.profile.resume(names[which % len(names)])
            app.runs.delete(run.name)
            self.owe(tab, run)
        elif names:
            app.runs.resume(names[which % len(names)])

    @precondition(lambda self: not self.storage.full)
    @rule(tab=tabs)
    def export_profile(self, tab):
        self.export = collect(self.apps[tab].profile, [MERGE]).to_file()

    @precondition(lambda self: self.export and not self.storage.full)
    @rule(tab=tabs)
    def import_profile(self, tab):
        before = self.runs_in_progress()
        install(self.apps[tab].profile, read_transfer(self.export, specs(), load_game), [MERGE])
        assert self.runs_in_progress() <= before

    @rule()
    def fill_or_free_the_storage(self):
        self.storage.full = not self.storage.full
        for tab in range(2 * (not self.storage.full)):
            self.apps[tab].profile.store.flush()
            self.book(tab)

    def onlooker(self):
        copy = MemoryStorage()
        copy.items = dict(self.storage.items)
        return Program(HeadlessHost(Launch([], "", (), {}), (40, 60), 1, False, True, copy, MemoryStorage()))

    def runs_in_progress(self):
        return sum(run.status == "playing" for run in self.onlooker().profile.saved_runs("merge").values())

    @invariant()
    def the_record_is_the_account(self):
        profile = self.onlooker().profile
        profile.catch_up(MERGE)
        record = profile.record(MERGE)
        assert (record.win + record.lose, record.assisted) == (len(self.finished), 0)
        assert record.progress["shards"] == sum(self.paid.values())


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=60, stateful_step_count=25)
