import json
import math
from fractions import Fraction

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


@pytest.mark.parametrize("name", oracle.OPERATORS)
def test_our_own_json_audits_as_our_csv_does(audit, starter, name):
    data = starter.out / "data"
    assert audit((data / f"{name}.json").read_text()) == audit((data / f"{name}.csv").read_text())


def test_a_row_past_the_board_is_reported_and_does_not_stretch_it(audit):
    # On 30 tiles, one RTP happens to explain the first two rows.
    table = "mines,picks,multiplier\n3,2,1.14\n7,1,1.20\n2,1,1.15\n2,2,1.10\n8,22,350"
    code, report = audit(table)
    assert (code, report["tiles"]) == (1, 25)
    assert report["differences"][-1]["expected"] is None
    assert "1 cell cannot exist on 25 tiles" in report["notes"][0]


def test_a_row_past_a_larger_board_is_reported_too(audit):
    rows = [
        f"{m},{k},{oracle.multiplier(m, k, '0.97', 'down', 36)}" for m, k in oracle.cells(35, 36)
    ]
    _, report = audit("\n".join(["mines,picks,multiplier", *rows, "20,20,5"]))
    assert (report["tiles"], len(report["differences"])) == (36, 1)


def served(form, changes=()):
    """A 99.9% table as a server works it out, in floating point."""
    cells = {
        (m, k): format(math.prod(((25 - n) / (25 - m - n) for n in range(k)), start=0.999), form)
        for m, k in oracle.cells()
    } | dict(changes)
    return "\n".join(["mines,picks,multiplier", *(f"{m},{k},{x}" for (m, k), x in cells.items())])


@pytest.fixture
def audit_thin_edge(project):
    project.operator("thin", "99.9%")

    def run_on(table, *options):
        path = project.write("../t.csv", table)
        return json.loads(project.run("audit", path, "--format", "json", *options).stdout)

    return run_on


@pytest.mark.parametrize("form", [".18f", "", ".10f", ".10g"])
def test_multipliers_that_were_never_rounded_give_their_rtp(audit, form):
    code, report = audit(served(form))
    assert (code, report["rtp"], report["rounding"], report["decided"]) == (0, "0.999", None, True)


@pytest.mark.parametrize("form", [".18f", "", ".10g", ".8f", ".4f"])
def test_long_multipliers_are_compared_with_what_the_operator_pays(audit_thin_edge, form):
    assert audit_thin_edge(served(form), "--operator", "thin")["differences"] == []


@pytest.mark.parametrize("options", [(), ("--operator", "thin")])
def test_an_error_in_the_tenth_decimal_is_still_found(audit_thin_edge, options):
    report = audit_thin_edge(served(".18f", {(1, 1): "1.040625000100000000"}), *options)
    (difference,) = report["differences"]
    assert Fraction(difference["expected"]) == Fraction("0.999") * 25 / 24


def test_a_rounded_table_printed_with_floating_point_noise_is_still_rounded(audit):
    noisy = {cell: f"{float(oracle.multiplier(*cell)):.17g}" for cell in oracle.cells()}
    code, report = audit(chart(noisy))
    assert (code, report["rtp"], report["rounding"]) == (0, "0.99", "half-up")


def test_a_blank_cell_is_a_warning_and_the_rest_is_audited(project):
    result = project.run("audit", project.write("../t.csv", chart({(3, 5): "n/a"})))
    assert result.exit_code == 0
    assert result.stdout.startswith("299 cells, against 99% RTP")
    assert "t.csv:6: warning: no multiplier is given for 3 mines with 5 picks" in result.stderr


def test_picks_under_an_unknown_key_are_asked_about_and_not_judged(audit):
    steps = ", ".join(f"{{nth: {k}, pays: {oracle.multiplier(3, k)}}}" for k in (2, 4, 6))
    code, said = audit(f"[{{mines: 3, rows: [{steps}]}}]")
    assert code == 1
    assert "error: it is not clear which key counts the picks: “nth” may" in said
    assert "RTP" not in said


@pytest.mark.parametrize("options", [(), ("--operator", "stake")])
def test_a_table_that_no_rule_fits_is_shown_as_it_was_read(audit, options):
    # Each row starts with its count of mines, which nothing says.
    rows = [[m, *(float(oracle.multiplier(m, k)) for k in range(1, 6))] for m in (3, 5)]
    code, said = audit(json.dumps(rows), *options, form="text")
    assert code == 1
    assert said.startswith("The table may be misread")
    assert "line 1: 2 mines: 1 pick 5.00, 2 picks 1.24, 3 picks 1.56, 4 picks 2.00, and 2" in said
    report = audit(json.dumps(rows), *options)[1]
    assert report["may_be_misread"]
    assert report["read"][0] == {"mines": 1, "picks": 1, "found": "3.00", "line": 1}


def test_the_sound_table_of_another_game_is_wrong_and_not_misread(audit):
    _, report = audit(chart({}), "--operator", "turbo-games")
    assert (len(report["differences"]), report["may_be_misread"]) == (300, False)
