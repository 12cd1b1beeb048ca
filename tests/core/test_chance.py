from collections import Counter
from itertools import permutations

from climb.core.chance import Chance, Stream


def chi_square(counts, expected):
    return sum((counts[key] - share) ** 2 / share for key, share in expected.items())


def test_the_generator_is_splitmix64():
    stream = Stream(0)
    assert [stream.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_stream_depends_on_seed_name_and_position_alone():
    def first(seed, *request):
        return Chance(seed).stream(*request).below(2**64)

    requests = [("a", "deal", 1), ("b", "deal", 1), ("a", "loot", 1), ("a", "deal", 2), ("a", "deal", 1, 0)]
    assert len({first(*request) for request in requests}) == len(requests)
    assert first("a", "deal", 1) == first("a", "deal", 1)
    assert first("a", "deal", 1, 2) != first("a", "deal", 2, 1)


def test_neighbouring_positions_are_unrelated():
    chance = Chance("a")
    draws = [chance.stream("deal", position).below(4) for position in range(16_000)]
    pairs = Counter(zip(draws[::2], draws[1::2], strict=True))
    assert chi_square(pairs, dict.fromkeys(pairs, 500)) < 37.7  # 15 degrees of freedom, p = 0.001
    assert len(pairs) == 16


def test_every_order_is_equally_likely():
    stream = Chance("a").stream("shuffle")
    orders = Counter(tuple(stream.shuffled("abcd")) for _ in range(12_000))
    assert chi_square(orders, dict.fromkeys(permutations("abcd"), 500)) < 49.7


def test_weights_are_followed():
    stream = Chance("a").stream("weights")
    counts = Counter(stream.weighted([35, 0, 30, 35]) for _ in range(10_000))
    assert counts[1] == 0
    assert chi_square(counts, {0: 3500, 2: 3000, 3: 3500}) < 13.8
