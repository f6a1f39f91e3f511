"""The how-tos for writers give the pages that they promise."""

from tests.package.test_docs import follow
from tests.project import text


def main_text(project, address):
    return text(project.html(address).css_first("main"))


def test_a_post_is_listed_by_its_folder_its_tag_and_its_author(tmp_path, monkeypatch):
    project = follow("docs/how-to/publish-posts.md", tmp_path, monkeypatch)
    for address in ("/news/", "/tags/myths/", "/authors/ada/"):
        assert "The corners are no safer" in main_text(project, address)


def test_a_written_review_takes_the_place_of_the_operators_page(tmp_path, monkeypatch):
    project = follow("docs/how-to/write-about-an-operator.md", tmp_path, monkeypatch)
    assert "A bet of 10.00" in main_text(project, "/operators/stake/")
    assert project.html("/operators/stake/").css("main a[href*='guides/cashing-out']")


def test_loops_repeat_a_snippet_and_list_pages(tmp_path, monkeypatch):
    project = follow("docs/how-to/reuse-text.md", tmp_path, monkeypatch)
    assert "Spribe keeps 3% of what is bet." in main_text(project, "/edges/")
    assert project.html("/edges/").css("main li a[href*='guides/cashing-out']")
