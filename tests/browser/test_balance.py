"""A design is tested, fixed and shared on a phone."""

import json

from climb.testing.driver import climb
from tests.balance.test_engine import PLANTS
from tests.browser.test_studio import CLIPBOARD, copied, follow, tap


def test_three_planted_cards_are_judged_as_by_the_command_and_a_fix_is_shared(open_game, tmp_path):
    maker = open_game({"game": "deck"}, touch=True, motion=False, permissions=CLIPBOARD)
    tap(maker, "menu", "design")
    with maker.page.expect_file_chooser() as chooser:
        maker.tap("design:open")
    chooser.value.set_files(PLANTS)
    maker.wait_for(lambda mirror: mirror["screen"] == "draft" and not mirror["busy"])
    maker.tap("design:test", wait=False)
    text = maker.wait_for(lambda mirror: "Apply" in mirror["text"], timeout=300)["text"]

    changes = json.loads(
        climb("balance", "--rules", PLANTS, "--quick", "--json", "--jobs", 1, "--out", tmp_path)
    )
    verdicts = {change["name"]: change["verdict"] for change in changes["changes"]}
    assert verdicts == {"Maul": "too strong", "Freebie": "too strong", "Feather": "too weak"}
    for change in changes["changes"]:
        at = text.index(change["name"])
        assert text[at + 1 : at + 3] == [change["verdict"], change["why"]]

    maker.tap("cancel")
    target = next(target for target in maker.targets if target.startswith("apply:"))
    maker.tap(target, wait=False)
    maker.wait_for(lambda mirror: "Undo" in mirror["text"])
    maker.page.wait_for_timeout(500)  # as a player would, past the guard against a double tap
    tap(maker, "done", "design:share")
    friend = follow(open_game, copied(maker), touch=True)
    shared, planted = friend.mirror["params"]["design"]["cards"], changes["params"]["design"]["cards"]
    name = target.rpartition(".")[2]
    assert [each for each in planted if shared[each] != planted[each]] == [name]
    tap(friend, "changes", f"try:cards.{name}")
    assert name in friend.mirror["data"]["hand"]
