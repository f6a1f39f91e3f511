"""The minified script against the build, which the other tests hold to independent figures."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest
from selectolax.lexbor import LexborHTMLParser

from generator import blocks
from generator.expressions.values import typed_number
from generator.model.index import PageIndex
from generator.model.page import Plan
from tests import oracle
from tests.browser.reader import enter
from tests.scopes import Loaded

OPERATORS = [*oracle.OPERATORS, "bc-game", "duel", "housebets-8x8", "small", "large", "large-vast"]
BOARD = ("calculator", "working", "ladder", "chart", "highlights")
PARTS = "[data-slot], [data-figure], [data-when], [data-path], tbody :is(th, td)"
SHOWN = """(parts) => [...document.querySelectorAll(parts)]
  .filter((node) => node.closest("[data-module]") && !node.closest("[hidden]"))
  .map((node) => node.dataset.when ?? node.getAttribute("d")
    ?? node.textContent + (node.tagName === "TD" ? node.className : ""))"""
REDRAW = "(fields) => fields[0]?.dispatchEvent(new Event('input'))"
EACH_CELL = f"""([cells, parts]) => cells.map((cell) => {{
  ["mines", "picks"].forEach((name, at) => {{
    const field = document.querySelector(`[name=${{name}}]`);
    field.value = cell[at];
    field.dispatchEvent(new Event("input"));
  }});
  return ({SHOWN})(parts).join("\\n");
}})"""


@pytest.fixture(scope="module")
def built(rich):
    """What Python renders for some blocks, in the same form as SHOWN."""
    loaded = Loaded(rich)
    # A tool links its boards to the home page.
    home = next(file for file in loaded.content.pages if file.key == "pages/index.md")
    loaded.site = replace(loaded.site, index=PageIndex([Plan(home, "/")]))

    def render(game, first, *others, rtp=None, **arguments):
        scope = loaded.scope(game=game, rtp=rtp)
        html = loaded.html(scope, blocks.find(first)(scope, **arguments))
        return html_parts(html + "".join(loaded.html(scope, blocks.find(n)(scope)) for n in others))

    render.games = loaded.content.games
    return render


def html_parts(html):
    tree = LexborHTMLParser(html)
    for node in reversed(tree.css("[hidden]")):
        node.decompose()
    return [
        node.attributes.get("data-when")
        or node.attributes.get("d")
        or node.text() + (node.attributes.get("class", "") if node.tag == "td" else "")
        for node in {node.mem_id: node for node in tree.css(PARTS)}.values()
    ]


@pytest.mark.parametrize("operator", OPERATORS)
def test_every_cell_reads_the_same(visit, rich, built, operator):
    rules = built.games[operator].rules
    cells = [(m, k) for m in rules.mines for k in range(rules.tiles - m + 1)]
    cells = cells[:: 1 if rules.tiles <= 25 else len(cells) // 40]
    page = visit(f"/board/#operator={operator}", rich)
    for (mines, picks), shown in zip(cells, page.evaluate(EACH_CELL, [cells, PARTS]), strict=True):
        assert shown.split("\n") == built(operator, *BOARD, mines=mines, picks=picks)


@pytest.mark.parametrize("operator", OPERATORS)
def test_any_bet_and_a_typed_rtp_read_the_same(visit, rich, built, operator):
    dice = random.Random(operator)
    rules = built.games[operator].rules
    page = visit("/board/", rich)
    for bet in ("0", "0.10", "0.00012345", "3.3335", "250", "99999"):
        rtp = dice.choice([None, "91.25"]) if rules.rtp else None
        mines = dice.choice(rules.mines)
        picks = dice.randint(1, min(6, rules.tiles - mines))
        # A query of its own makes each a fresh load.
        page.goto(f"/board/?{bet}#operator={operator}")
        enter(page, bet=bet, **({"rtp": rtp} if rtp else {}))
        (shown,) = page.evaluate(EACH_CELL, [[(mines, picks)], PARTS])
        wanted = {"mines": mines, "picks": picks, "rtp": rtp and Fraction(rtp) / 100}
        assert shown.split("\n") == built(operator, *BOARD, bet=typed_number(bet), **wanted), wanted


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("/", ("calculator", "working", "chart", "ladder", "summary", "full_table")),
        ("/target/", ("target",)),
        ("/session/", ("session",)),
        ("/plinko-and-crash/", ("games", "first_past")),
        ("/which-rtp/", ("which_rtp",)),
    ],
)
def test_each_tool_opens_as_the_build_would_render_it(visit, rich, built, path, names):
    page = visit("/privacy/", rich)
    for operator in OPERATORS:
        if (path, operator) != ("/which-rtp/", "bc-game"):
            # A query of its own makes each a fresh load.
            page.goto(f"{path}?{operator}#operator={operator}")
            page.locator("[name=bet]:visible").evaluate_all(REDRAW)
            assert page.evaluate(SHOWN, PARTS) == built(operator, *names), operator
