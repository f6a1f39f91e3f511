"""No tool claims more than its sources give: Duel's larger bets, and who is ruled out."""

import pytest

from tests.browser.reader import enter, seen
from tests.project import Project, text

# From Duel's settings: 25,000 USD of profit at 99.9%, cut short. Its table's cells have none.
LIMITS = {
    (3, 1): "184,873",
    (3, 5): "24,617",
    (5, 5): "10,315",
    (24, 1): "1,042",
    (10, 7): "339",
    (3, 22): "10.88",
    (12, 13): None,
}
DUEL = "lowest_rtp: 99%\nfull_rtp_until: 25000 USD\ntable: t.csv"


def test_the_bet_up_to_which_a_figure_holds_is_the_same_in_python_and_the_script(tmp_path, visit):
    project = Project(tmp_path)
    project.operator("acme", "99.9%", DUEL)
    project.write("operators/t.csv", "mines,picks,multiplier\n12,13,5189379.37\n")
    for mines, picks in LIMITS:
        project.page(f"{mines}-{picks}.md", f"{{{{ calculator({mines}, {picks}) }}}}")
    project.build()
    page = visit("/3-1/", project)
    for (mines, picks), limit in LIMITS.items():
        enter(page, mines=mines, picks=picks)
        for said in (text(project.html(f"/{mines}-{picks}/").css_first(".answer")), seen(page)):
            assert ("holds up to a bet of" in said) == bool(limit)
            assert not limit or f"up to a bet of {limit} USD." in said
            assert "on this board: 99% RTP" in said
    assert "no less than 5,148,297× on this board" in seen(page)
    enter(page, mines=3, picks=5, rtp=97)
    assert "holds up to" not in seen(page)


@pytest.mark.parametrize(
    ("reading", "words", "not_ruled_out"),
    [
        ("3_5_1.99", "if it rounds otherwise than we assume: HouseBets, Shuffle, Stake.", "Stake"),
        ("3_5_1.90", "if the casino has set another RTP: Spribe.", "Spribe"),
        ("3_5_2.01", "if it rounds otherwise than we assume: Duel.", "Duel"),
        ("3_22_2280.00", "large enough to be paid less: Duel.", "Duel"),
        ("3_5_1.94", "an earlier RTP: BC.Game at 96%, as of 5 March 2025.", "BC.Game"),
    ],
)
def test_a_game_that_may_fit_is_not_ruled_out(visit, reading, words, not_ruled_out):
    said = seen(visit(f"/which-rtp/#seen={reading}"))
    assert words in said
    assert "Turbo Games" in said.partition("Ruled out:")[2]
    assert not_ruled_out not in said.partition("Ruled out:")[2]


def test_the_opening_example_is_weighed_alike_with_and_without_the_script(visit, starter):
    built = [
        text(p) for p in starter.html("/which-rtp/").css(".answer p") if "Possible" in p.text()
    ]
    said = seen(visit("/which-rtp/"))
    assert len(built) == said.count("Possible") == 2
    assert all(each in said for each in built)


def test_crash_and_plinko_are_not_put_down_to_the_chosen_operator(visit):
    page = visit("/plinko-and-crash/#operator=spribe")
    for words in ("In Mines at Spribe", "any crash game at 99%", "source: Stake’s multipliers"):
        assert words in seen(page)
    enter(page, operator="bc-game")
    assert "its Mines cannot be compared" in seen(page)
    assert "%" not in seen(page, ".tool .answer, .tool .across")
