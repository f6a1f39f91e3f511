"""A post with `review_in: never` keeps the figures of its stamp."""

import pytest

from tests.project import SPONSOR, text

POST = "---\ntitle: Acme pays {{ operator.rtp }}\nlast_reviewed: 2026-01-15\n%s\n---\n%s\n"
DATED = "published: 2026-01-15\nreview_in: never"


def post(project, body, more=DATED):
    return project.write("pages/news/post.md", POST % (more, body))


def stamp(project, name="pages", today="2026-01-15"):
    result = project.run("stamp", project.content / name, today=today)
    assert result.exit_code == 0, result.output


def body(project, address="/news/post/"):
    return text(project.html(address).css_first("[data-body]"))


def test_a_year_in_the_life_of_a_post_and_a_review(project):
    post(project, "It pays {{ odds(3, 5).multiplier }}.", "published: 2026-02-01\nreview_in: never")
    project.page("index.md", '{{ posts("news") }}')
    project.page("operators/acme.md", "It pays {{ odds(3, 5).multiplier }}.")
    stamp(project)
    project.build("--strict", today="2026-01-31")
    assert not (project.out / "news").exists()
    assert "Acme pays" not in body(project, "/")

    project.build("--strict", today="2026-02-01")
    assert "Acme pays 99%" in body(project, "/")
    assert not project.html("/news/post/").css("[data-notice]")

    project.operator("acme", "97%")
    project.build(today="2026-03-01")
    assert (body(project), body(project, "/operators/acme/")) == (
        "It pays 2.00×.",
        "It pays 1.96×.",
    )
    assert "Acme pays 99%" in body(project, "/")
    assert "Acme pays 99%" in (project.out / "feed.xml").read_text()
    notice = project.html("/news/post/").css_first("[data-notice=moved]")
    assert "rtp moved from 99% to 97%" in text(notice)
    assert notice.css_first("a").attributes["href"] == "../../operators/acme/"
    stamp(project, today="2026-03-01")
    project.build("--strict", today="2026-03-01")
    assert body(project) == "It pays 2.00×."

    project.build(today="2027-01-15")
    statuses = {name: page["status"] for name, page in project.reviews("2027-01-15").items()}
    assert statuses == {"index.md": "overdue", "acme.md": "overdue", "post.md": "ok"}
    assert project.reviews("2027-01-15")["post.md"]["due"] is None

    stamp(project, "pages/news/post.md", "2027-01-15")
    project.build(today="2027-01-15")
    assert body(project) == "It pays 1.96×."
    assert not project.html("/news/post/").css("[data-notice]")


def test_a_post_keeps_all_that_it_read_deleted_operators_included(project):
    more = "pays: shown\nmines: [1, 3]\nmax_win: 15\nparams: {city: Rome}\nnotes: [A note.]"
    project.operator("gone", "97%", more)
    crash = (
        "crash: {rtp: 99%}\nplinko: {source: S, tables: [{rows: 1, risk: a, multipliers: [0.9]}]}"
    )
    project.write("games.yaml", crash)
    blocks = ('rules("gone")', "side_by_side(3)", "plinko_tables()", "operator.rtp")
    blocks += ('odds(3, 5, "gone").payout(10)', 'operators["gone"].params.city')
    post(project, "\n\n".join(f"{{{{ {each} }}}}" for each in blocks))
    stamp(project)
    project.build("--strict")
    before = body(project)
    for name in ("operators/gone.yaml", "games.yaml"):
        (project.content / name).unlink()
    project.operator("new", "90%")
    project.write("site.yaml", "title: Test site\ndefault_operator: new\n")
    project.build("--strict")
    assert body(project) == before
    assert "Gone is no longer" in text(project.html("/news/post/").css_first("[data-notice=moved]"))


def test_exclusions_and_the_disclosure_follow_todays_settings(project):
    post(project, "{{ operator.rtp }} [Go](https://casino.example/)")
    stamp(project)
    project.settings(f"{SPONSOR}\nmarkets: [{{country: AU}}]")
    project.operator("acme", "99%", "excludes: [AU]")
    project.build()
    said = text(project.html("/news/post/").body)
    for words in ("paid for by Example Casino", "Go (paid link)", "its terms exclude Australia"):
        assert words in said


def test_a_game_added_to_a_post_after_its_stamp_needs_a_review(project):
    project.operator("other", "97%")
    post(project, "Words.")
    stamp(project)
    post(project, '{{ operators["other"].rtp }}')
    assert "Other is new to this page" in project.refused("--strict")


def test_freezing_afresh_needs_its_conditions_to_hold_today(project):
    post(project, "{{ holds(operator.rtp > 0.98) }}")
    stamp(project)
    project.operator("acme", "97%")
    project.build("--strict")
    assert project.run("stamp", project.content / "pages/news/post.md").exit_code == 1


@pytest.mark.parametrize("tool", ["calculator", "session", "verifier", "which_rtp", "practice"])
def test_a_post_cannot_hold_a_tool(project, tool):
    post(project, f"{{{{ {tool}() }}}}")
    assert "post.md:7: error: a tool follows today's rules" in project.refused()


def test_a_template_cannot_drop_the_notice_of_a_moved_rule(project):
    post(project, "Words.")
    stamp(project)
    dates = '{% for d in page.review[:2] %}<time datetime="{{ d }}">{{ d }}</time>{% endfor %}'
    project.template("components/stamp.html", f"<p data-stamp>{dates}</p>")
    project.build()
    project.operator("acme", "97%")
    assert "a rule has moved since this post" in project.refused()


def test_a_damaged_stamp_is_named(project):
    post(project, "Words.")
    stamp(project)
    project.edit("ledger/news/post.md.json", '"tiles": "25"', '"tiles": "many"')
    assert "post.md.json:1: error: this post's stamp is damaged" in project.refused()


def test_a_drafts_folder_is_warned_about(project):
    project.page("_drafts/soon.md", "Words.")
    assert "a _drafts folder holds nothing back" in project.refused("--strict")
