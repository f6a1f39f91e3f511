import json

import pytest

from tests import oracle
from tests.project import run


@pytest.fixture
def audit(starter, tmp_path):
    def run_on(table, *options, form="json"):
        (tmp_path / "t.csv").write_text(table)
        result = starter.run("audit", tmp_path / "t.csv", "--format", form, *options)
        return result.exit_code, json.loads(result.stdout) if result.stdout[
            :1
        ] == "{" else result.output

    return run_on


def chart(changes):
    """A 99% chart whose rows are picks."""
    cells = {cell: oracle.multiplier(*cell) for cell in oracle.cells()} | changes
    rows = [[k, *(cells.get((m, k), "") for m in range(1, 25))] for k in range(1, 25)]
    return "\n".join(
        ",".join(map(str, row)) for row in [["Diamonds \\ Mines", *range(1, 25)], *rows]
    )


@pytest.mark.parametrize("options", [(), ("--operator", "stake")])
def test_typos_are_told_from_ties_shown_low(audit, options):
    code, report = audit(chart({(1, 3): "1.12", (3, 15): "18.97", (4, 6): "3.32"}), *options)
    assert (code, report["rtp"], report["rounding"]) == (1, "0.99", "half-up")
    assert [tuple(each.values()) for each in report["differences"]] == [
        (1, 3, "1.12", "1.13", "cent-low"),
        (3, 15, "18.97", "18.98", "cent-low"),
        (4, 6, "3.32", "3.23", "error"),
    ]


@pytest.mark.parametrize("name", oracle.OPERATORS)
def test_our_own_data_audits_clean(audit, starter, name):
    code, report = audit((starter.out / f"data/{name}.csv").read_text())
    assert (code, report["differences"]) == (0, [])
    assert (report["rtp"], report["rounding"]) == oracle.OPERATORS[name][:2]


def test_an_unusual_rtp_and_board_are_inferred(audit):
    rows = [
        f"{m},{k},{oracle.multiplier(m, k, '0.9637', 'down', 36)}" for m, k in oracle.cells(35, 36)
    ]
    code, report = audit("\n".join(["bombs,gems,multiplier", *rows]))
    assert (code, report["rtp"], report["rounding"], report["tiles"]) == (0, "0.9637", "down", 36)


def test_the_report_says_what_it_assumed_and_what_it_cannot_decide(audit):
    code, said = audit(",5\n3,2.00", form="text")
    assert code == 0
    assert "assumed that its rows are mines" in said
    assert "cannot decide the rule" in said


def test_an_ambiguous_decimal_mark_is_asked_for(audit):
    table = "mines;picks;multiplier\n3;22;2,277"
    code, said = audit(table)
    assert (code, "--decimal-mark" in said) == (1, True)
    assert audit(table, "--decimal-mark", "point", "--operator", "stake")[0] == 0


def test_a_cell_that_is_not_offered_is_a_difference(audit):
    code, report = audit("mines,picks,multiplier\n24,1,24.25", "--operator", "spribe")
    assert (code, report["differences"][0]["expected"]) == (1, None)


def test_wrong_usage_exits_2(audit):
    assert audit(chart({}), "--operator", "bc-game")[0] == 2
    assert "Did you mean “stake”?" in audit(chart({}), "--operator", "stak")[1]
    assert run("audit", "no-such-file.csv").exit_code == 2
