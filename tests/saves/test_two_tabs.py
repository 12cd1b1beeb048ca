"""Whatever tabs, reloads, imports and a full storage do, nothing is lost and nothing is doubled."""

import random
from copy import deepcopy
from functools import partial
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from climb.games.merge.rules.progress import purchase, unlock_price
from climb.host.base import Launch
from climb.registry import load_game, specs
from climb.saves.classes import ClassStore, Submission
from climb.saves.drafts import Drafts
from climb.saves.link import Link
from climb.saves.records import Draft
from climb.saves.storage import MemoryStorage
from climb.saves.transfer import collect, install, read_transfer
from climb.shell.app import App
from climb.shell.navigator import Navigator
from tests.headless import HeadlessHost
from tests.saves.storages import Fillable

MERGE = load_game("merge", 1)
QUERY = [("game", "merge"), ("rules", "1")]
DEVICE = (0, 0, 1)
"""By tab."""
tabs = st.sampled_from(range(len(DEVICE)))


def worth(session):
    return MERGE.progress_after_run(MERGE.read_progress({}), session.state)["shards"]


class Account:
    """What a device should hold. A draft is the tuple of all the edits that led to it."""

    def __init__(self):
        self.finished, self.paid, self.bought, self.drafts, self.handed_in = set(), {}, {}, set(), set()

    def settle(self, origin, over, shards):
        if origin not in self.finished:
            self.paid[origin] = max(shards, self.paid.get(origin, 0))
            self.finished |= {origin} if over else set()

    def edit(self, *drafts):
        every = self.drafts | {*drafts}
        self.drafts = {a for a in every if not any(b != a and b[: len(a)] == a for b in every)}

    def hand_in(self, code):
        self.handed_in.add(code)

    def merge(self, other):
        self.finished |= other.finished
        self.paid |= {origin: max(n, self.paid.get(origin, 0)) for origin, n in other.paid.items()}
        self.bought |= other.bought
        self.handed_in |= other.handed_in
        self.edit(*other.drafts)


class Tabs(RuleBasedStateMachine):
    """The real shell, without drawing, in two tabs of one device and one of another."""

    def __init__(self):
        super().__init__()
        self.dice, self.numbers = random.Random(1), count()
        self.storages, self.accounts = [Fillable(), Fillable()], [Account(), Account()]
        self.unsaved, self.editing, self.exports = [[] for _ in DEVICE], {}, []
        self.apps = [self.open(tab, MemoryStorage()) for tab in range(len(DEVICE))]

    def open(self, tab, tab_storage):
        storage = self.storages[DEVICE[tab]]
        app = App(
            HeadlessHost(Launch(QUERY, "", (), {}), (40, 60), 1, False, True, storage, tab_storage), Navigator
        )
        app.runs.follow(Link(QUERY, specs(), app.warn), "merge")
        return app

    def is_full(self, tab):
        return self.storages[DEVICE[tab]].full

    def note(self, tab, what, *values):
        self.unsaved[tab].append((what, values))
        if not self.is_full(tab):
            self.book(tab)

    def seen_from(self, tab):
        account = deepcopy(self.accounts[DEVICE[tab]])
        for what, values in self.unsaved[tab]:
            what(account, *values)
        return account

    def book(self, tab):
        self.accounts[DEVICE[tab]], self.unsaved[tab] = self.seen_from(tab), []

    def owe(self, tab, run):
        self.note(tab, Account.settle, run.origin, run.session.outcome is not None, worth(run.session))

    @rule(tab=tabs, moves=st.sampled_from([1, 4, 14, 500, 500]))
    def play(self, tab, moves):
        table = self.apps[tab].runs.table
        for _ in range(moves):
            if table.session.legal:
                table.act(self.dice.choice(table.session.legal))
                if table.session.outcome is not None:
                    self.owe(tab, table.run)

    @invariant()
    def every_finished_run_has_one_result_for_practice(self):
        for tab, app in enumerate(self.apps):
            assert self.seen_from(tab).finished <= set(app.profile.practice("merge").load().results)

    @rule(tab=tabs)
    def press_new(self, tab):
        table = self.apps[tab].runs.table
        table.restart()
        if table.session.status == "playing":
            self.owe(tab, table.run)

    @rule(tab=tabs)
    def buy(self, tab):
        progress, rules = self.apps[tab].profile.record(MERGE).progress, MERGE.ruleset
        prices = {item: unlock_price(rules, progress, item) for item in (*rules.catalysts, *rules.signals)}
        offers = [item for item, price in prices.items() if price and price <= progress["shards"]]
        if offers and not self.is_full(tab):
            item = self.dice.choice(offers)
            self.apps[tab].runs.table.update_progress(partial(purchase, rules, item=item))
            self.accounts[DEVICE[tab]].bought[item] = prices[item]

    @rule(tab=tabs, same_tab=st.booleans())
    def reload(self, tab, same_tab):
        before = self.runs_in_progress(tab)
        self.unsaved[tab] = []
        self.editing.pop(tab, None)
        self.apps[tab] = self.open(tab, self.apps[tab].host.tab_storage if same_tab else MemoryStorage())
        assert self.runs_in_progress(tab) <= before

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

    @rule(tab=tabs, which=st.sampled_from(["open", "open", "latest", "latest", "new"]))
    def edit_a_draft(self, tab, which):
        if which != "open" or tab not in self.editing:
            drafts = Drafts(self.apps[tab].profile)
            listed = [] if which == "new" else drafts.all()
            self.editing[tab] = drafts, next(iter(listed), Draft("merge", 1, design={"edits": []}))
        drafts, draft = self.editing[tab]
        edits = [*draft.design["edits"], next(self.numbers)]
        self.editing[tab] = drafts, drafts.save(draft._replace(design={"edits": edits}))
        self.note(tab, Account.edit, tuple(edits))

    @rule(tab=tabs)
    def delete_a_draft(self, tab):
        drafts = Drafts(self.apps[tab].profile)
        for draft in [] if self.is_full(tab) else drafts.all()[-1:]:
            drafts.delete(draft)
            self.accounts[DEVICE[tab]].drafts.remove(tuple(draft.design["edits"]))

    @rule(tab=tabs, code=st.sampled_from("abcdef"))
    def paste_into_the_class(self, tab, code):
        ClassStore(self.apps[tab].profile).add([Submission("Pasted:1", code)])
        self.note(tab, Account.hand_in, code)

    @rule(tab=tabs)
    def export_profile(self, tab):
        self.exports.append((collect(self.apps[tab].profile, [MERGE]).to_file(), self.seen_from(tab)))

    @precondition(lambda self: self.exports)
    @rule(tab=tabs, back=st.integers(0, 3))
    def import_profile(self, tab, back):
        file, account = self.exports[-1 - back % len(self.exports)]
        profile, transfer = self.apps[tab].profile, read_transfer(file, specs(), load_game)
        own = [run for run in profile.saved_runs("merge").values() if run.status != "ready"]
        install(profile, transfer, [MERGE])
        self.note(tab, Account.merge, account)
        once = profile.saved_runs("merge")
        assert all(any(kept.covers(run) for kept in once.values()) for run in (*own, *transfer.runs))
        install(profile, transfer, [MERGE])
        assert profile.saved_runs("merge") == once

    @rule(source=tabs, tab=tabs)
    def carry_a_profile_over(self, source, tab):
        self.export_profile(source)
        self.import_profile(tab, 0)

    @rule()
    def fill_or_free_the_storage(self):
        self.storages[0].full = not self.storages[0].full
        for tab in range(2 * (not self.storages[0].full)):
            self.apps[tab].profile.store.flush()
            self.book(tab)

    def onlooker(self, device):
        copy = MemoryStorage()
        copy.items = dict(self.storages[device].items)
        launch = Launch([], "", (), {})
        return App(HeadlessHost(launch, (40, 60), 1, False, True, copy, MemoryStorage()), Navigator).profile

    def runs_in_progress(self, tab):
        return sum(run.status == "playing" for run in self.onlooker(DEVICE[tab]).saved_runs("merge").values())

    @invariant()
    def each_device_holds_its_account(self):
        for device, account in enumerate(self.accounts):
            profile = self.onlooker(device)
            profile.catch_up(MERGE)
            record = profile.record(MERGE)
            assert (record.win + record.lose, record.assisted) == (len(account.finished), 0)
            assert len(record.recent) == len(account.finished)
            assert record.progress["shards"] == max(
                0, sum(account.paid.values()) - sum(account.bought.values())
            )
            assert {*account.bought} <= {*record.progress["unlocked"]}
            assert sorted(tuple(each.design["edits"]) for each in Drafts(profile).all()) == sorted(
                account.drafts
            )
            assert sorted(each.code for each in ClassStore(profile).load().submissions) == sorted(
                account.handed_in
            )


TestTabs = Tabs.TestCase
TestTabs.settings = settings(max_examples=40, stateful_step_count=30)
