import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.project import ROOT


@pytest.fixture
def served(project):
    project.page("a/b.md", "Deep.")
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0", "--today", project.today]
    with subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(
                found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))
            )
        finally:
            server.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                server.wait(15)
            server.kill()
    assert server.returncode == 0


def test_a_save_reloads_and_errors_show_over_the_last_page_that_rendered(project, served, visit):
    page = visit(served)
    assert served.startswith("http://127.0.0.1:")
    assert "frame-ancestors" in page.request.get(served).headers["content-security-policy"]
    assert page.request.get(f"{served}a/b").url == f"{served}a/b/"
    assert page.request.get(f"{served}%2e%2e/content/site.yaml").status == 404
    project.page("index.md", "First save.")
    expect(page.locator("main")).to_contain_text("First save.")
    project.page("index.md", "{{ nope }} <b>")
    expect(page.get_by_role("alert")).to_contain_text("index.md:6: error: the name “nope”")
    page.reload()
    expect(page.locator("main")).to_contain_text("First save.")
    project.page("index.md", "A [broken](/link/) one.")
    expect(page.get_by_role("alert")).to_contain_text("/link/")
    expect(page.locator("main")).to_contain_text("A broken one.")
    project.page("index.md", "Mended.")
    expect(page.locator("main")).to_contain_text("Mended.")
    expect(page.get_by_role("alert")).to_have_count(0)
    project.template("components/footer.html", "<footer>My own</footer>")
    expect(page.locator("footer")).to_have_text("My own")
    assert not project.out.exists()
