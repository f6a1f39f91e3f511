"""The minified script against the build, which the other tests hold to independent figures."""

from fractions import Fraction

import pytest
from selectolax.lexbor import LexborHTMLParser

from generator import content, formatting
from generator.model.cache import Cache
from generator.model.page import Plan
from generator.odds import sessions
from generator.render import blocks
from generator.render.scope import Scope, Site
from generator.render.templates import Templates
from tests import oracle
from tests.browser.reader import enter, figure, seen

OPERATORS = [*oracle.OPERATORS, "bc-game", "small", "large"]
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
    loaded = content.load(rich.content, [])
    site = Site(loaded, Templates(rich.content, Cache()))

    def render(operator, first, *others, **arguments):
        page = Scope(site, Plan(loaded.pages[0], "/", (), loaded.operators[operator], None, None))
        opening = str(blocks.find(first)(page, **arguments))
        return html_parts(opening + "".join(blocks.find(name)(page) for name in others))

    render.operators = loaded.operators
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
    rules = built.operators[operator].rules
    cells = [(m, k) for m in rules.mines for k in range(rules.tiles - m + 1)]
    cells = cells[:: 13 if operator == "large" else 1]
    page = visit(f"/board/#operator={operator}", rich)
    for (mines, picks), shown in zip(cells, page.evaluate(EACH_CELL, [cells, PARTS]), strict=True):
        names = ("calculator", "working", "ladder", "chart")
        assert shown.split("\n") == built(operator, *names, mines=mines, picks=picks)


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("/", ("calculator", "working", "chart", "ladder", "summary", "full_table")),
        ("/target/", ("target",)),
        ("/session/", ("session",)),
        ("/plinko-and-crash/", ("games",)),
        ("/which-rtp/", ("which_rtp",)),
    ],
)
def test_each_tool_opens_as_the_build_would_render_it(visit, rich, built, path, names):
    for operator in OPERATORS:
        if (path, operator) != ("/which-rtp/", "bc-game"):
            page = visit(f"{path}#operator={operator}", rich)
            page.locator("[name=bet]:visible").evaluate_all(REDRAW)
            assert page.evaluate(SHOWN, PARTS) == built(operator, *names), operator
            page.close()


@pytest.mark.parametrize(
    ("operator", "mines", "picks", "rounds", "run"),
    [
        *(("spribe", 3, 6, rounds, 12) for rounds in (1, 2, 23, 1000, 10_000)),
        *(("fair", 5, 1, rounds, 2) for rounds in (1, 5, 10_000)),
        ("fair", 20, 1, 5, 5),
        ("fair", 10, 2, 3, 3),
        ("stake", 24, 1, 10_000, 200),
        ("stake", 1, 1, 10_000, 9),
        ("stake", 12, 13, 400, 400),
        ("stake", 3, 0, 50, 1),
        ("turbo-games", 1, 1, 700, 701),
    ],
)
def test_a_session_is_right_to_the_shown_digit(visit, operator, mines, picks, rounds, run):
    rtp, rule, _, pays_shown = oracle.OPERATORS[operator]
    chance = oracle.chance(mines, picks)
    paid = (
        Fraction(oracle.multiplier(mines, picks, rtp, rule))
        if pays_shown
        else Fraction(rtp) / chance
    )
    paid = paid if picks else Fraction(1)
    exact = sessions.session(chance, paid, rounds)
    page = visit(f"/session/#operator={operator}&mines={mines}&picks={picks}")
    enter(page, rounds=rounds, run=run)
    for name in ("ahead", "level", "behind"):
        assert figure(page, name) == formatting.session_chance(getattr(exact, name))
    low, high = (formatting.signed(10 * (wins * paid - rounds), 2) for wins in exact.middle())
    streak = formatting.session_chance(sessions.losing_run(chance, rounds, run))
    assert f"between {low} and {high}." in seen(page)
    assert f"in a row is {streak}." in seen(page)
