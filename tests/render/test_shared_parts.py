"""The header, byline and footer, which are rendered once for all the pages that have them alike."""

import pytest

from generator.render.shared_parts import SharedParts
from tests.example import example_in
from tests.project import SPONSOR, Project, tree


def magazine_after_a_change(folder):
    """Authors, a sponsor, a draft, posts whose rules have moved, and overdue pages."""
    project = example_in(folder)
    for operator in (project.content / "operators").glob("*.yaml"):
        operator.write_text(operator.read_text().replace("rtp: 99%", "rtp: 98%"))
    project.today = "2027-06-15"
    return project


def two_languages(folder):
    """Menus, sections and a switcher."""
    return Project(folder, starter=True, translated=True)


def pages_that_differ_in_one_thing(folder):
    project = Project(folder)
    project.settings(SPONSOR)
    project.page("guide.md", "In the menu.", "menu: yes")
    project.page("guide/part.md", "In its section.")
    project.page("404.md", "With no advertisement.")
    project.page("written.md", "By someone.", "author: An Example")
    project.page("dated.md", "Out already.", "published: 2026-01-02")
    project.page("waiting.md", "Not out yet.", "published: 2026-03-02")
    project.page("waiting-draft.md", "Nor finished.", "published: 2026-03-02\ndraft: yes")
    return project


@pytest.mark.parametrize(
    "make", [magazine_after_a_change, two_languages, pages_that_differ_in_one_thing]
)
def test_each_page_gets_what_it_would_have_rendered_for_itself(tmp_path, monkeypatch, make):
    project = make(tmp_path)
    options = ("--no-cache", "--drafts", "--jobs", 1)
    project.build(*options)
    shared = tree(project.out)
    monkeypatch.setattr(SharedParts, "once", lambda *_, caller: caller())
    project.build(*options)
    assert tree(project.out) == shared


def test_a_page_that_was_handed_the_footer_still_follows_what_the_footer_links_to(project):
    project.page("later.md", "Rendered after the home page.")
    project.build()
    project.page("privacy.md", "New.")
    project.build()
    assert project.html("/later/").css_first("footer a").attributes["href"] == "../privacy/"


def test_a_publishers_own_footer_may_differ_on_every_page(project):
    project.template("components/footer.html", "<footer>{{ page.title }}</footer>")
    project.page("a.md", "Text.", title="Another")
    project.build()
    assert [project.html(each).css_first("footer").text() for each in ("/", "/a/")] == [
        "Home",
        "Another",
    ]
