from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.problems import Place, reporting
from generator.reading.tables import read_table

CELLS = {(3, 5): Fraction(2), (3, 22): Fraction(2277), (10, 5): Fraction("17.52")}


def read(text):
    problems, table = [], None
    with reporting(problems, Place("t.csv")):
        table = read_table(text, "t.csv", problems)
    return table, "\n".join(map(str, problems))


@pytest.mark.parametrize(
    "text",
    [
        'mines,picks,multiplier\n3,5,2.00\n3,22,"2,277"\n10,5,17.52',
        "Bombs;Gems;Multiplier\n3;5;2,00×\n3;22;2.277\n\n;;\n10;5;17,52x\n",
        "My chart, 2026\n\n Multiplier \t Clicks \t Mines \n2\t5\t3\n2 277\t22\t3\nx17.52\t5\t10\n",
        "sep=;\nmines;gems;fair multiplier;payout\n3;5;9;2\n3;22;9;2277\n10;5;9;17.52\nNote",
        "Mines \\ Picks,5,22\n3,2.00,2277\n10,17.52,—\n",
        "Chart\nDiamonds \\ Mines;3;10\n5;2,00;17,52\n22;2.277,00;-\n",
        ",3 mines,10 mines\n5,2,17.52\n22,2277,\n",
        ",,,\n,Mines/Picks,5,22\n,3,2.00,2277\n,10,17.52\n",
        "mines,picks,multiplier\n3,5,２.00\n3,22,2.277E+03\n10,5,17.52",
        "Mines \\ Picks,5E+00,2.2E+01\n3E+00,2E+00,2.277E+03\n1E+01,1.752E+01,",
        "5,22,Mines \\ Picks\n2.00,2277,3\n17.52,,10\n",
    ],
)
def test_every_shape_gives_the_same_cells(text):
    table, problems = read(text)
    assert problems == ""
    assert {entry[:2]: entry.multiplier for entry in table.entries} == CELLS
    assert not table.assumed_rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mines;picks;multiplier\n3;22;2,277", "t.csv:2: error: “2,277” is ambiguous"),
        ("mines,picks,multiplier\n3,22,2,277", "t.csv:2: error: this row has more cells"),
        ("mines;picks;multiplier\n1;1;1.03\n1;2;1.08\n1;3;1,13", "t.csv:4: error: “1,13” does not"),
        ("mines,picks,multiplier\n1,1,1.03\n1,1,1.04", "line 2 gives another multiplier"),
        ("mines,picks,multiplier\n1,1,lots", "“lots” is not a multiplier"),
        ("mines,picks,multiplier\n1,1,1.03\n1;2;1.08", "not divided in the same way"),
        ("Mines \\ Picks,1,2\n1,1.03,1.08\n2,oops,oops", "t.csv:3: error: “oops”"),
        (
            "Mines \\ Picks,1,NaN\n1,1.03,1.08",
            "t.csv:1: error: a column of figures is headed “NaN”",
        ),
        ("a,b\nc,d", "no table of multipliers"),
    ],
)
def test_a_doubtful_table_is_reported_on_its_line(text, message):
    assert message in read(text)[1]


PIECES = [*',;\t\n"0123.-× \\', "mines", "picks", "multiplier", "\n1,2,3\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_a_table_or_a_message(text):
    for head in ("", "mines,picks,multiplier\n", "Mines \\ Picks;1;2\n"):
        assert any(read(head + text))
