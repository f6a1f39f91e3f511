import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urldefrag

import pytest

from tests.project import ROOT, Project, tree

FRAME = """{user}daemon off; pid nginx.pid; events {{}}
http {{
  types {{ text/html html; text/css css; application/javascript js; image/svg+xml svg; }}
  access_log off; {temporary}
  {documented}
}}"""


@contextmanager
def nginx(folder, port, base):
    """With the configuration in the manual, changed only as the manual says."""
    documented = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.S)[
        1
    ]
    documented = documented.replace("listen 80", f"listen 127.0.0.1:{port}")
    documented = documented.replace("/var/www/html", str(folder / "www"))
    documented = documented.replace("/404.html", f"{base}404.html")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    user = "user root; " if os.geteuid() == 0 else ""
    (folder / "nginx.conf").write_text(
        FRAME.format(user=user, temporary=temporary, documented=documented)
    )
    program = shutil.which("nginx")
    assert program, "nginx is missing: run make test"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            while not (folder / "nginx.pid").exists():
                assert server.poll() is None
                time.sleep(0.02)
            yield
        finally:
            server.terminate()


@pytest.mark.parametrize("base", ["/", "/mines/"])
def test_a_crawl_finds_no_failed_request_error_or_violation(visit, tmp_path, base):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    root = f"http://127.0.0.1:{port}{base}"
    project = Project(tmp_path, starter=True)
    project.out = tmp_path / f"www{base}"
    project.edit("pages/privacy.md", "title:", "aliases: [/old/cookies/]\ntitle:")
    project.build("--base-url", root)
    with nginx(tmp_path, port, base):
        page = visit(root)
        waiting, visited = {root}, set()
        while waiting:
            visited.add(url := waiting.pop())
            assert (page.goto(url) if url.endswith("/") else page.request.get(url)).ok, url
            links = page.eval_on_selector_all("a", "links => links.map((link) => link.href)")
            waiting |= {urldefrag(link).url for link in links if link.startswith(root)} - visited
        pages = [name for name in tree(project.out) if name.endswith("index.html")]
        assert sum(url.endswith("/") for url in visited) == len(pages) - 1
        page.goto(f"{root}old/cookies/")
        page.wait_for_url(f"{root}privacy/")
        assert page.faults == []

        headers = page.request.get(root).headers
        for line in (project.out / "_headers").read_text().split("\n\n")[0].splitlines()[1:]:
            name, value = line.strip().split(": ")
            assert headers[name.lower()] == value
        assert "must-revalidate" in headers["cache-control"]
        sheet = page.locator("[rel=stylesheet]").evaluate("node => node.href")
        assert "immutable" in page.request.get(sheet).headers["cache-control"]
        assert page.request.get(f"{root}.mines-odds-manifest").status == 404

        assert page.goto(f"{root}no/such/page").status == 404
        assert page.locator("header").evaluate("node => getComputedStyle(node).display") == "flex"
        assert "no/such/page" in page.faults.pop()
