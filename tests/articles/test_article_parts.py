import json

import pytest

from tests.project import text

BASE_URL = "base_url: https://site.example/"
FAMILY = "each: [operator]\npath: /operators/{{ operator.id }}/"


def things(page):
    graph = json.loads(page.css_first('[type="application/ld+json"]').text())["@graph"]
    return {each["@type"]: each for each in graph}


def links(page, selector):
    return [(text(each), each.attributes["href"]) for each in page.css(f"{selector} a")]


@pytest.fixture
def operators(project):
    project.operator("bolt", "96%")
    project.operator("crow", "97%")
    project.page("operators/operator.md", "Made for {{ operator.name }}.", FAMILY, "{{ operator }}")
    return project


def test_a_written_page_replaces_its_operators_and_has_its_own_stamp(operators):
    operators.page("operators/bolt.md", "Written: {{ operator.rtp }}, {{ odds(5, 1).multiplier }}.")
    operators.build()
    bodies = [
        text(operators.html(f"/operators/{k}/").css_first(".prose")) for k in ("bolt", "crow")
    ]
    assert bodies == ["Written: 96%, 1.20×.", "Made for Crow."]
    operators.run("stamp", operators.content / "pages")
    operators.operator("bolt", "95%")
    statuses = {name: each["status"] for name, each in operators.reviews().items()}
    assert (statuses["bolt.md"], statuses["operator.md"]) == ("changed", statuses["index.md"])


def test_an_operator_keeps_its_page_while_the_written_one_is_a_draft(operators):
    operators.page("operators/bolt.md", "Written for {{ operator.name }}.", "draft: true")
    for options, body in (((), "Made for Bolt."), (("--drafts",), "Written for Bolt.")):
        operators.build(*options)
        assert text(operators.html("/operators/bolt/").css_first(".prose")) == body


@pytest.mark.parametrize(
    "call",
    ['comparison(operators=["bolt", "crow"])', 'side_by_side(3, operators=["bolt", "crow"])'],
)
def test_a_comparison_keeps_its_lists_order_even_on_an_operators_page(operators, call):
    operators.page("operators/crow.md", f"{{{{ {call} }}}}")
    operators.build()
    table = text(operators.html("/operators/crow/").css_first("table"))
    assert (table.index("Bolt") < table.index("Crow"), "Acme" in table) == (True, False)


@pytest.mark.parametrize("call", ["comparison()", "side_by_side(3)"])
def test_a_comparison_with_no_list_puts_the_pages_own_operator_first(operators, call):
    operators.page("operators/crow.md", f"{{{{ {call} }}}}")
    operators.build()
    table = text(operators.html("/operators/crow/").css_first("table"))
    assert table.index("Crow") < table.index("Acme") < table.index("Bolt")


def test_an_author_has_a_byline_a_page_and_structured_data(project):
    project.settings(f"{BASE_URL}\nauthors:\n  ada: {{name: Ada Example, bio: She counts.}}")
    project.page(
        "authors.md", "{{ author.bio }}\n\n{{ posts() }}", "each: [author]", "{{ author }}"
    )
    project.page("hers.md", "Hers.", "author: ada\npublished: 2026-01-02", "Hers")
    project.page("his.md", "His.", "author: A Guest\npublished: 2026-01-03")
    project.build("--strict")
    hers, his, own = map(project.html, ("/hers/", "/his/", "/authors/ada/"))
    assert links(hers, "[data-stamp]") == [("Ada Example", "../authors/ada/")]
    assert things(hers)["Article"]["author"] == {
        "@type": "Person",
        "name": "Ada Example",
        "url": "https://site.example/authors/ada/",
    }
    assert text(his.css_first("[data-stamp]")).startswith("By A Guest. Published 3 January 2026.")
    assert text(own.css_first(".prose p")) == "She counts."
    assert links(own, ".posts") == [("Hers", "../../hers/")]


def test_the_table_of_contents_nests_the_headings_as_they_are_filled(project):
    project.write("snippets/more.md", "## More & less {#own}")
    body = project.body(
        '{{ toc() }}\n\n## At {{ operator.name }}\n\n### *Small* print\n\n{% include "more.md" %}'
    )
    assert links(body, ".toc > ul > li >") == [("At Acme", "#at-acme"), ("More & less", "#own")]
    assert links(body, ".toc ul ul") == [("Small print", "#small-print")]
    assert project.body("{{ toc() }}\n\nNo headings.").css(".toc") == []


def test_the_breadcrumb_names_every_page_above(project):
    project.settings(BASE_URL)
    project.page("a/index.md", "A.", title="Guides")
    project.page("a/b/index.md", "B.", title="Boards")
    project.page("a/b/c/deep.md", "Deep.", title="Deep")
    project.build()
    page = project.html("/a/b/c/deep/")
    assert [title for title, _ in links(page, ".crumb")] == ["Home", "Guides", "Boards"]
    trail = things(page)["BreadcrumbList"]["itemListElement"]
    assert [each["name"] for each in trail] == ["Home", "Guides", "Boards", "Deep"]


def test_related_pages_are_named_by_address_or_file(project):
    project.page("guides/one.md", "One.", "description: The first.", "One")
    project.page("guides/two.md", "Two.", title="Two")
    project.page("guides/three.md", "Three.", "related: [/guides/one, two.md]")
    project.build()
    page = project.html("/guides/three/")
    assert links(page, ".related") == [("One", "../../guides/one/"), ("Two", "../../guides/two/")]
    assert text(page.css_first(".related p")) == "The first."
    project.page("guides/three.md", "Three.", "related: [/guides/onne/]")
    assert "three.md:4: error: there is no page at “/guides/onne/”. Did you" in project.refused()


def test_a_noindex_page_is_built_but_not_in_the_sitemap(project):
    project.settings(BASE_URL)
    project.page("thanks.md", "Thanks.", "noindex: true")
    project.build()
    robots = [
        project.html(each).css("[name=robots][content=noindex]") for each in ("/thanks/", "/")
    ]
    assert [len(each) for each in robots] == [1, 0]
    assert "thanks" not in (project.out / "sitemap.xml").read_text()


def test_prose_gives_the_day_on_which_a_rule_was_last_read(project):
    sources = (
        f"  - {{title: Read {day}, read_on: 2025-{day}, supports: {{{rule}}}}}\n"
        for day, rule in (("03-01", "rtp: 99%"), ("11-30", "rtp: 99%"), ("12-24", "tiles: 25"))
    )
    project.write("operators/acme.yaml", f"name: Acme\nrtp: 99%\nsources:\n{''.join(sources)}")
    assert text(project.body('{{ operator.source("rtp").read_on }}')) == "30 November 2025"


@pytest.mark.parametrize(("label", "shown"), [("$", "$19.97"), ("USDT", "19.97 USDT")])
def test_a_currency_sign_leads_and_a_code_follows(project, label, shown):
    project.settings(f"currency_label: {label}")
    assert text(project.body("{{ money(19.97) }}")) == shown


def test_the_default_bet_serves_prose_and_the_calculator_unless_it_is_given_one(project):
    project.settings("default_bet: 2")
    for call, bet in (("calculator()", "2"), ("calculator(bet=7)", "7")):
        body = project.body(f"{{{{ site.default_bet }}}}\n\n{{{{ {call} }}}}")
        assert text(body.css_first("p")) == "2"
        assert body.css_first("input[name=bet]").attributes["value"] == bet
