from itertools import cycle, product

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


# Every page is seen once, on a phone and on a desk in turn. Its other three pairings are sampled.
ONCE_EACH = [(path, *look) for path, look in zip(KINDS, cycle([(360, "dark"), (1280, "light")]))]
OTHERS = [case for case in product(KINDS, (360, 1280), ("light", "dark")) if case not in ONCE_EACH]


@pytest.mark.parametrize(("path", "width", "scheme"), ONCE_EACH + sample(OTHERS, 3))
def test_axe_finds_nothing(visit, path, width, scheme):
    assert violations(visit(path, width=width, color_scheme=scheme)) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_with_a_sponsor_notices_and_messages(visit, rich, scheme):
    page = visit("/operators/small/#mines=x&bet=1,000", rich, color_scheme=scheme, width=360)
    assert "Changed since its review" in seen(page, ".notice")
    assert violations(page) == []
