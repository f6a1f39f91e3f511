from tests.package.test_docs import FENCE
from tests.project import ROOT, Project, text


def test_the_examples_in_the_manual_build_together(tmp_path):
    project = Project(tmp_path, starter=True)
    for _, _, file, source in FENCE.findall((ROOT / "docs/articles.md").read_text()):
        if file:
            project.write(file, source)
    project.build()
    for address in ("/news/", "/tags/myths/", "/authors/ada/", "/edges/", "/operators/stake/"):
        assert "The corners are no safer" in text(project.html(address).css_first("main"))
    assert "A bet of $5.00" in text(project.html("/operators/stake/").css_first("main"))
