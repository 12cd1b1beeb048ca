from pathlib import Path

from climb.games.merge.content.v2 import RULESET
from climb.games.merge.wording import Wording
from climb.locales import Catalogue


def test_the_manual_gives_every_item_its_present_text():
    manual = (Path(__file__).parents[3] / "docs" / "merge.md").read_text(encoding="utf-8")
    words = Wording(RULESET, Catalogue())
    items = [*RULESET.rarity, *RULESET.synergies, *RULESET.protocols, *RULESET.challenges]
    assert [item for item in items if f"| {words.describe(item)} |" not in manual] == []
