"""The full table on paper."""

import re
import subprocess
from collections import Counter

import pytest
from selectolax.lexbor import LexborHTMLParser

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")


@pytest.mark.parametrize(
    ("tiles", "paper"), [(25, "A4"), (25, "Letter"), (36, "Letter"), (100, "A4")]
)
def test_the_full_table_prints_alone_and_whole_at_7_points(visit, project, tiles, paper):
    project.operator("acme", "99%", f"tiles: {tiles}")
    project.page("table.md", "Preface.\n\n{{ full_table() }}\n\nAfterword.")
    project.build()
    page = visit("/table/", project, java_script_enabled=False)
    pdf = page.pdf(format=paper, margin=MARGINS)
    command = ["pdftohtml", "-xml", "-zoom", "1", "-i", "-stdout", "-", "-"]
    found = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()

    sizes = [int(size) for size in re.findall(r'<fontspec id="\d+" size="(\d+)"', found)]
    assert min(sizes) >= 7
    sheets = [LexborHTMLParser(sheet).text(separator=" ") for sheet in found.split("<page ")]
    table = " ".join(sheet for sheet in sheets if "×" in sheet)
    assert not re.search("Preface|Afterword", table)
    on_screen = Counter(cell.text() for cell in project.html("/table/").css("td:not(.none)"))
    assert on_screen.total() == tiles * (tiles - 1) // 2
    assert Counter(re.findall(r"[\d,.]+×", table)) == on_screen


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_usual_table_fits_one_sheet_with_its_operator_date_and_disclosure(visit, rich, paper):
    page = visit("/#operator=spribe", rich)
    for operator, name in (("stake", "Stake"), ("duel", "Duel")):
        page.select_option("[name=operator]", operator)
        pdf = page.pdf(format=paper, margin=MARGINS)
        text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
        sheets = (" ".join(each.split()) for each in text.stdout.decode().split("\f"))
        [sheet] = [each for each in sheets if f"for every board at {name}" in each]
        assert sheet.count("×") == 300
        for words in ("Last reviewed", "This site is paid for by", "Stronger shading"):
            assert words in sheet
