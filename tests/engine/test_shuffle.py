from collections import Counter

from server.engine.cards import LATIN
from server.engine.shuffle import _below, shuffles


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def shuffled(deck, times):
    return (next(shuffles(deck, number.to_bytes(32))) for number in range(times))


def test_every_order_of_five_cards_is_equally_likely():
    # 119 degrees of freedom: a fair shuffle is inside these bounds 999 times in 1,000.
    assert 74 < chi_squared(Counter(shuffled(LATIN[:5], 24_000)), 120) < 177


def test_every_card_is_equally_likely_in_every_place():
    counts = Counter(pair for deck in shuffled(LATIN, 8_000) for pair in enumerate(deck))
    # Its mean is 40 x 39 and its deviation about 57.
    assert 1370 < chi_squared(counts, 1600) < 1750


def test_words_that_would_bias_the_draw_are_skipped():
    assert _below(40, iter([2**32 - 1, 2**32 - 16, 2**32 - 17])) == 39
