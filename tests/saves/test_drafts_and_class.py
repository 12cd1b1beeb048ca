"""What a designer or a teacher makes, across tabs, imports and a full storage."""

from climb.saves.classes import ClassStore, Submission
from climb.saves.drafts import Drafts
from climb.saves.records import Draft
from climb.saves.storage import MemoryStorage, StorageError
from tests.headless import Player
from tests.saves.storages import DEVICES, Fillable, stored_in
from tests.saves.test_importing import device, export, take, win
from tests.saves.test_profile import open_tab


def titles(profile):
    return sorted(draft.title for draft in Drafts(profile).all())


def rename(profile, title):
    drafts = Drafts(profile)
    drafts.save(drafts.all()[0]._replace(title=title))


def test_an_import_keeps_the_later_edit_and_both_sides_of_a_conflict():
    here = device()
    Drafts(here).save(Draft("climb", 1, "first", {"rounds": "no number"}, {"slope": 1.5}))
    first = export(here)
    there = take(device(), first)
    rename(there, "second")
    assert titles(take(here, export(there), first)) == ["second"]
    rename(here, "mine")
    rename(there, "theirs")
    assert titles(take(here, export(there))) == titles(take(there, export(here))) == ["mine", "theirs"]
    assert all(draft[3:5] == ({"rounds": "no number"}, {"slope": 1.5}) for draft in Drafts(there).all())


def test_a_draft_of_format_2_is_edited_and_deleted_like_any_other():
    profile = open_tab(stored_in(DEVICES / "laptop" / "saves"))
    rename(profile, "Sleet")
    assert titles(take(profile, DEVICES / "laptop" / "profile.json")) == ["Short climb", "Sleet"]
    for draft in Drafts(profile).all():
        Drafts(profile).delete(draft)
    assert titles(profile) == []


def test_each_refused_draft_or_paste_is_announced_and_can_be_exported():
    storage = Fillable()
    storage.full = True
    profile = open_tab(storage)
    win(profile, "a")  # uses up the general warning
    profile.warnings.clear()
    Drafts(profile).save(Draft("climb", 1, "Mine"))
    for code in "ab":
        ClassStore(profile).add([Submission("Pasted:1", code)])
    assert [warning.key for warning in profile.warnings] == ["error.not_stored"] * 3
    copy = take(device(), export(profile))
    assert (titles(copy), len(ClassStore(copy).load().submissions)) == (["Mine"], 2)


def test_typing_on_a_full_storage_shows_one_warning():
    player = Player(storage=(storage := Fillable()))
    storage.full = True
    for step in ("menu", "design", "design:new"):
        player.click(step)
    for title in ("M", "Mi", "Min"):
        player.type_into("title", title)
    assert [notice.message.key for notice in player.app.notices.shown].count("error.not_stored") == 1


def test_clearing_a_class_spares_what_another_tab_has_added():
    storage = MemoryStorage()
    first, second = ClassStore(open_tab(storage)), ClassStore(open_tab(storage))
    shown = first.add([Submission("Pasted:1", "a")])
    second.add([Submission("Pasted:1", "b")])
    first.clear(shown)
    assert [each.code for each in first.load().submissions] == ["b"]


def test_two_broken_links_stay_two_and_hidden_names_stay_hidden():
    here = device()
    for _ in range(2):
        ClassStore(here).add([Submission("Pasted:1")])
    ClassStore(here).hide_names(True)
    saved = ClassStore(take(device(), export(here), export(here))).load()
    assert (len(saved.submissions), saved.names_hidden) == (2, True)


class Small(MemoryStorage):
    def write(self, key, text):
        if sum(map(len, {**self.items, key: text}.values())) > 1000:
            raise StorageError
        super().write(key, text)


def test_kept_reviews_give_way_to_a_save():
    profile = open_tab(Small())
    store = ClassStore(profile)
    for code in "ab":
        store.keep_review(code, [code * 950])
    assert (store.review("a"), store.review("b")) == (["a" * 950], None)
    Drafts(profile).save(Draft("climb", 1, "Mine"))
    assert (store.review("a"), profile.warnings) == (None, [])
