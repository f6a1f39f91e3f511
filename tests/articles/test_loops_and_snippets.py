"""Tags through a whole build. tests/prose/test_directives.py has their syntax."""

from fractions import Fraction
from math import comb

import pytest

from tests.project import text

TABLE = """| Mines |{% for picks in range(1, 6) %} {{ picks }} |{% endfor %}
|---|---|---|---|---|---|
{% for count in [1, 3, 5, 10, 20] %}
| {{ count }} |{% for picks in range(1, 6) %} {{ odds(count, picks).multiplier }} |{% endfor %}
{% endfor %}"""


def test_five_lines_make_a_table_of_chosen_cells(project):
    rows = project.body(TABLE).css("tbody tr")
    for row, mines in zip(rows, (1, 3, 5, 10, 20), strict=True):
        for picks, cell in enumerate(list(row.iter())[1:], 1):
            exact = Fraction(99, 100) * comb(25, picks) / comb(25 - mines, picks)
            assert abs(Fraction(text(cell).strip("×").replace(",", "")) - exact) <= Fraction(1, 200)
        assert picks == 5


def test_a_snippet_sees_the_loop_and_a_condition_chooses(project):
    project.operator("bolt", "96%")
    project.write(
        "snippets/line.md",
        "{# private #}{{ loop.index }}. {{ o.name }} is "
        "{% if o.rtp > operators.bolt.rtp %}cheaper{% else %}dearer{% endif %};",
    )
    body = project.body('Here:{% for o in operators %} {% include "line.md" %}{% endfor %}')
    assert text(body) == "Here: 1. Acme is cheaper; 2. Bolt is dearer;"


def test_a_changed_snippet_changes_its_pages(project):
    project.write("snippets/tip.md", "Before.")
    project.body('{% include "tip.md" %}')
    project.write("snippets/tip.md", "After.")
    project.build()
    assert text(project.html().css_first("[data-body]")) == "After."


def test_a_snippets_problems_are_found_at_its_own_lines(project):
    project.write("snippets/tip.md", "Tip.\n\nIts RTP is 99%.\n\n{% raw %}")
    project.page("index.md", 'Home.\n\n{% include "tip.md" %}')
    warnings = project.build().stderr
    assert "snippets/tip.md:3: warning" in warnings
    assert "snippets/tip.md:5: warning" in warnings
    project.write("snippets/tip.md", "Tip.\n{{ odds(30, 1).chance }}")
    assert "snippets/tip.md:2: error" in project.refused()


def loops(depth, inside):
    return "{% for n in range(9000) %}" * depth + inside + "{% endfor %}" * depth


PAST_A_LIMIT = {
    "a long range": ("{% for n in range(1000000000) %}x{% endfor %}", "limit"),
    "loops within loops": (loops(3, ""), "limit"),
    "many expressions": (loops(1, "{{ odds(3, 5).multiplier }} {{ n }}\n"), "limit"),
    "many blocks": ("{% for n in range(200) %}{{ full_table() }}\n\n{% endfor %}", "limit"),
    "much text": (loops(1, "word " * 200), "limit"),
    "a snippet within itself": ('{% include "self.md" %}', "itself"),
    "two within each other": ('{% include "ping.md" %}', "itself"),
    "snippets that multiply": ('{% include "wide0.md" %}', "limit"),
    "a long chain of snippets": ('{% include "deep0.md" %}', "limit"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_loop_or_include_past_its_limit_is_refused_once(project, case):
    for name, other in (("self", "self"), ("ping", "pong"), ("pong", "ping")):
        project.write(f"snippets/{name}.md", f'{{% include "{other}.md" %}}')
    for n in range(12):
        project.write(f"snippets/deep{n}.md", f'{{% include "deep{n + 1}.md" %}}')
        project.write(f"snippets/wide{n}.md", f'{{% include "wide{n + 1}.md" %}}' * 30 * (n < 8))
    body, cause = PAST_A_LIMIT[case]
    project.page("index.md", body)
    [error] = [each for each in project.refused().splitlines() if ": error: " in each]
    assert cause in error.partition(": error: ")[2]


def test_a_publishers_own_component_is_a_block_whose_reads_are_reviewed(project):
    project.template(
        "components/verdict.html",
        "<aside>{{ operator.name }}: {{ words }} {{ odds(count, 1).multiplier }}</aside>",
    )
    body = project.body('{{ verdict(words="<fair>", count=5) }}')
    assert text(body.css_first("aside")) == "Acme: <fair> 1.24×"  # 0.99 × 25 / 20
    project.run("stamp", project.content / "pages")
    project.operator("acme", "96%")
    assert project.reviews()["index.md"]["status"] == "changed"


def test_a_layout_has_odds_and_pages_and_its_reads_are_reviewed(project):
    project.template(
        "layouts/side.html",
        '{% extends "layouts/page.html" %}{% block content %}{{ super() }}<aside>'
        '{{ odds(5, 1).multiplier }}{% for p in pages("news") %} {{ p.title }}{% endfor %}'
        "</aside>{% endblock %}",
    )
    project.page("news/a.md", "A.", title="First")
    project.body("Home.", "layout: side")
    assert text(project.html().css_first("aside")) == "1.24× First"
    project.run("stamp", project.content / "pages")
    project.page("news/a.md", "A.", title="Renamed")
    project.operator("acme", "96%")
    project.build()
    assert text(project.html().css_first("aside")) == "1.20× Renamed"
    assert project.reviews()["index.md"]["status"] == "changed"
