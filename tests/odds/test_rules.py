from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.odds import board, targets
from generator.odds.rounding import Rounding, rounded
from generator.odds.rules import Rules
from tests import oracle
from tests.sampling import sample

NINETY_NINE = Rules(Fraction("0.99"))
SPRIBE = Rules(Fraction("0.97"), mines=range(1, 21), rounding=Rounding.DOWN, pays="shown")


@pytest.mark.parametrize("tiles", [4, 6, 9])
def test_chances_are_the_share_of_layouts_that_miss_the_picks(tiles):
    for mines, picks in oracle.cells(tiles - 1, tiles):
        layouts = list(combinations(range(tiles), mines))
        safe = [layout for layout in layouts if min(layout) >= picks]
        assert board.chance(tiles, mines, picks) == Fraction(len(safe), len(layouts))
        further = sum(picks not in layout for layout in safe)
        assert board.next_tile(tiles, mines, picks) == Fraction(further, len(safe))


@pytest.mark.parametrize("rule", Rounding)
@pytest.mark.parametrize(("rtp", "tiles"), [("0.99", 25), ("0.97", 25), ("0.965", 100)])
def test_every_cell_agrees_with_decimal_arithmetic(rtp, tiles, rule):
    rules = Rules(Fraction(rtp), tiles, range(1, tiles), rule)
    found = {cell[:2]: cell.price.shown for cell in rules.cells()}
    cells = oracle.cells(tiles - 1, tiles)
    assert found.keys() == set(cells)
    for cell in sample(cells, 300):  # which is all of the usual board's
        assert found[cell] == oracle.multiplier(*cell, rtp, rule, tiles), cell


@given(st.integers(0, 10**9), st.sampled_from([1, 3, 8, 200, 1000]), st.sampled_from(Rounding))
def test_rounding_agrees_with_the_decimal_module(top, bottom, rule):
    assert rounded(Fraction(top, bottom), 2, rule) == oracle.cut(Fraction(top, bottom), 2, rule)


def test_the_ties_and_whole_cents_are_marked():
    ties = {(1, 3), (1, 7), (1, 15), (1, 19), (1, 23), (2, 9), (3, 15), (5, 15), (7, 13)}
    ties |= {(7, 15), (7, 17), (9, 15)}
    marked = {cell[:2] for cell in NINETY_NINE.cells() if cell.price.mark == "edge"}
    assert marked == ties | {(k, m) for m, k in ties}
    assert sum(cell.price.mark == "edge" for cell in SPRIBE.cells()) == 59


def test_a_multiplier_is_the_formula_then_the_cap_then_rounding_then_the_table():
    table = {(3, 22): Fraction(2000)}
    rules = Rules(Fraction("0.99"), rounding=Rounding.DOWN, cap=Fraction("100.129"), table=table)
    assert rules.cell(3, 5).price.shown == Fraction("1.99")
    assert rules.cell(3, 20).price[1:] == (Fraction("100.12"), Fraction("100.129"), "capped")
    assert rules.cell(3, 22).price[1:] == (2000, 2000, "overridden")
    assert rules.cell(3, 22).real_return == Fraction(2000, 2300)


def test_a_payout_uses_the_exact_or_the_shown_multiplier():
    assert NINETY_NINE.payout(NINETY_NINE.cell(3, 5).price, Fraction(10), 2) == Fraction("19.97")
    assert SPRIBE.payout(SPRIBE.cell(3, 6).price, Fraction(1000), 2) == 2300


def test_no_picks_risks_nothing_and_an_unpublished_rtp_has_no_price():
    assert (SPRIBE.cell(3, 0).chance, SPRIBE.cell(3, 0).price.shown) == (1, 1)
    assert Rules(None).cell(3, 5).price is None
    with pytest.raises(ValueError, match="not offered"):
        SPRIBE.cell(21, 1)


def test_doubling_gets_rarer_with_many_mines():
    chances = {cell.mines: cell.chance for cell in targets.reaching(SPRIBE, Fraction(2))}
    assert [chances[m] for m in (11, 12, 20)] == [
        Fraction(91, 300),
        Fraction(13, 50),
        Fraction(1, 5),
    ]
