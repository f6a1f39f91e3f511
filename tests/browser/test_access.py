import pytest

from tests.browser.reader import KINDS, seen
from tests.project import ROOT

VIOLATIONS = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ preload: false, rules, resultTypes: ["violations"] });
  return violations.map(({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`);
}"""


def violations(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    return page.evaluate(VIOLATIONS)


@pytest.mark.parametrize("path", KINDS)
def test_axe_finds_nothing(visit, path):
    for width in (360, 1280):
        for scheme in ("light", "dark"):
            page = visit(path, width=width, color_scheme=scheme)
            assert violations(page) == [], (width, scheme)
            page.close()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_with_a_sponsor_notices_and_messages(visit, rich, scheme):
    page = visit("/operators/small/#mines=x&bet=1,000", rich, color_scheme=scheme, width=360)
    assert "Changed since its review" in seen(page, ".notice")
    assert violations(page) == []
