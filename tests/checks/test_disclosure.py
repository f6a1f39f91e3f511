import pytest

from tests.project import SPONSOR, text

STAMP = '{% include "components/stamp.html" %}'
DISCLOSURE = '{% include "components/disclosure.html" %}'


def test_a_sponsor_is_named_on_every_page_and_its_message_is_an_ad(project):
    project.settings(SPONSOR)
    project.page("disclosure.md", "{{ disclosure() }}")
    project.page("play.md", "{{ practice() }}")
    project.build()
    for address in ("/", "/disclosure/", "/play/"):
        said = text(project.html(address).css_first("[data-disclosure]"))
        assert "Example Casino" in said
        assert "a rival" in said
    assert text(project.html().css_first(".ad")) == "Ad Hello Example Casino (paid link)"
    assert "casino.example" in text(project.html("/disclosure/").css_first("[data-body]"))
    assert not project.html("/play/").css(".ad, [rel=sponsored]")


@pytest.mark.parametrize(
    "link",
    [
        "[go](https://casino.example/x)",
        "[go][r]\n\n[r]: http://go.casino.example:8080",
        "<A HREF=HTTPS://CASINO.Example./ rel='nofollow'>go</A>",
        '<a title="a > b"\nhref=" //casino&#46;example">go</a>',
        '<a href="https:\\\\user@casino.example">go</a>',
        "[go]({{ sponsor.url }})",
        '[go](https://{{ "casino" }}.example/)',
        "[go](https://track.paid.example/)",
    ],
)
def test_a_paid_link_is_marked_however_it_was_written(project, link):
    project.settings(f"{SPONSOR}\npaid_links: [paid.example]")
    body = project.body(link)
    assert "sponsored" in body.css_first("a").attributes["rel"].split()
    assert text(body) == "go (paid link)"


def test_a_look_alike_host_is_not_marked(project):
    project.settings(SPONSOR)
    links = (
        "notcasino.example",
        "casino.example.org",
        "a.example/casino.example",
        "casino.example@a.example",
    )
    assert not project.body(" ".join(f"[x](https://{each})" for each in links)).css("[rel]")


def test_paid_links_are_disclosed_with_no_sponsor(project):
    project.settings("paid_links: https://Paid.example/x")
    project.build()
    said = text(project.html().css_first("[data-disclosure]"))
    assert said == "This site has no sponsor. Links to paid.example are paid links."


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        (STAMP + "{{ page.body }}", "no disclosure above its figures"),
        (STAMP + "{{ page.body }}" + DISCLOSURE, "no disclosure above its figures"),
        (f"{STAMP}<div hidden>{DISCLOSURE}</div>", "no disclosure above its figures"),
        (f"{STAMP}<!-- {DISCLOSURE} -->", "no disclosure above its figures"),
        (STAMP + "<p data-disclosure>Example Casino</p>", "leaves out “a rival”"),
        (DISCLOSURE, "no “Last reviewed” stamp"),
        (
            DISCLOSURE + '<p data-stamp><time datetime="2030-01-01">x</time>',
            "no “Last reviewed” stamp",
        ),
    ],
)
def test_a_template_that_drops_the_disclosure_or_the_stamp_fails(project, layout, message):
    project.settings(SPONSOR)
    project.template("layouts/page.html", layout)
    assert message in project.refused()


def test_a_template_that_drops_an_overdue_notice_fails(project):
    dates = '{% for d in page.review[:2] %}<time datetime="{{ d }}">{{ d }}</time>{% endfor %}'
    project.template("components/stamp.html", f"<p data-stamp>{dates}</p>")
    project.build()
    assert "is overdue, and does not tell its reader" in project.refused(today="2030-01-01")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            "[x](https://www.acme.example/)",
            "a paid link leads to Acme, whose terms exclude Australia",
        ),
        ('<map><area href="https://paid.example/"></map>', "has no label"),
        ('<a rel="sponsored" href="https://b.example/">x</a>', "is not disclosed"),
        ("[x](https://paid.example/)\n\n{{ practice() }}", "takes no paid link"),
        ("[x](javascript:void)", "a link runs a script"),
    ],
)
def test_a_link_that_would_mislead_is_an_error(project, body, message):
    project.settings("paid_links: [acme.example, paid.example]\nmarkets: [{country: AU}]")
    project.operator("acme", "99%", "excludes: [AU]\nhosts: [acme.example]")
    project.page("a.md", body)
    said = project.refused()
    assert "a.md:6: error" in said
    assert message in said


def test_a_sponsor_that_excludes_a_market_is_an_error(project):
    project.settings(f"{SPONSOR}\nmarkets: [{{country: AU}}]")
    project.operator("acme", "99%", "excludes: [Australia]\nhosts: [casino.example]")
    assert "site.yaml:3: error: the sponsor's link leads to Acme" in project.refused()
