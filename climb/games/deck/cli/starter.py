"""`climb starter`: draw starter decks for Deck Climb."""

import argparse
import json
import secrets
from collections import Counter
from itertools import islice

from climb.cli.inputs import Parser, add_rules_version, chosen_game, read_file
from climb.core.chance import Chance
from climb.core.documents import match_name, whole
from climb.core.replay import check_seed
from climb.games.deck.content.starter_file import complete, parse_starters
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.starter import CLASSIC, Dealer, Slot
from climb.locales import Catalogue

MOST_DECKS = 100_000
_NEWEST = VERSIONS[max(VERSIONS)].ruleset


def configure(parser: Parser) -> None:
    profiles = ", ".join([CLASSIC, *complete(_NEWEST)["profiles"]])
    add_rules_version(parser)
    parser.add_argument("--profile", required=True, metavar="P", help=f"{profiles}, or one from --config")
    parser.add_argument(
        "--hero",
        default=_NEWEST.heroes[0].id,
        metavar="H",
        help=f"{' or '.join(_NEWEST.hero)} (default: %(default)s)",
    )
    parser.add_argument("--all-colours", action="store_true", help="also draw the other heroes' cards")
    parser.add_argument("--seed", metavar="S", help="the first deck is the one a run with this seed gets")
    parser.add_argument("--count", default="1", metavar="N", help="how many decks (default: 1)")
    parser.add_argument("--config", metavar="FILE", help="a TOML file of profiles and weights")
    parser.add_argument("--json", action="store_true", help="print a list of decks, each a list of cards")


def run(args: argparse.Namespace) -> None:
    ruleset = VERSIONS[chosen_game("deck", {}, args.rules_version).rules].ruleset
    config = complete(ruleset, None if args.config is None else read_file(args.config, parse_starters))
    profile = match_name(args.profile, [CLASSIC, *config["profiles"]], "--profile")
    hero = match_name(args.hero, ruleset.hero, "--hero")
    count = whole(args.count, "--count", 1, MOST_DECKS)
    seed = secrets.token_hex(4) if args.seed is None else check_seed(args.seed)
    decks = list(islice(Dealer(ruleset, config, hero, args.all_colours).decks(profile, Chance(seed)), count))
    if args.json:
        print(json.dumps([[_as_json(slot) for slot in deck] for deck in decks]))
        return
    for number, deck in enumerate(decks, start=1):
        print(f"Deck {number}: {hero}, {profile}, seed {json.dumps(seed, ensure_ascii=False)}")
        for slot, copies in Counter(deck).items():
            name = Catalogue()(f"deck.card.{slot.card.id}")
            odds = "" if profile == CLASSIC else f"{slot.weight / slot.total:6.1%} a slot"
            print(f"  {copies} x {name:<14}{slot.category:<9}{slot.card.rarity:<9}{odds}".rstrip())


def _as_json(slot: Slot) -> dict[str, str]:
    card = slot.card
    return {"id": card.id, "category": slot.category, "colour": card.colour, "rarity": card.rarity}
