from itertools import product

import pytest

from tests.browser.reader import KINDS, seen
from tests.project import ROOT
from tests.sampling import sample

VIOLATIONS = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ preload: false, rules, resultTypes: ["violations"] });
  return violations.map(({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`);
}"""


def violations(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    return page.evaluate(VIOLATIONS)


# Every page is seen at both widths and in both schemes. The other two pairings are sampled.
@pytest.mark.parametrize(
    ("path", "width", "scheme"),
    [
        *product(KINDS, [360], ["dark"]),
        *product(KINDS, [1280], ["light"]),
        *sample(product(KINDS, [360], ["light"]), 2),
        *sample(product(KINDS, [1280], ["dark"]), 2),
    ],
)
def test_axe_finds_nothing(visit, path, width, scheme):
    assert violations(visit(path, width=width, color_scheme=scheme)) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_with_a_sponsor_notices_and_messages(visit, rich, scheme):
    page = visit("/operators/small/#mines=x&bet=1,000", rich, color_scheme=scheme, width=360)
    assert "Changed since its review" in seen(page, ".notice")
    assert violations(page) == []
