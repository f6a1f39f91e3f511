"""How long a publisher waits after a save, with `serve` running and the page open in Chromium."""

import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.sites import Site
from benchmarks.table import Result

BETWEEN_SAVES = 2  # seconds


def saves(site: Site, files: Mapping[str, str], runs: int) -> Iterator[Result]:
    """`files` names the Markdown file of each address that is to be opened."""
    with _previewing(site) as (tab, url):
        for address, name in files.items():
            tab.goto(url + address)
            file = site.folder / "content/pages" / name
            reloads, loads = zip(*(_save(tab, file, run) for run in range(runs)), strict=True)
            yield Result(f"`serve`: {name} saved, to the reload's start", reloads)
            yield Result(f"`serve`: {name} saved, to the page loaded", loads)


@contextmanager
def _previewing(site: Site) -> Iterator[tuple[Page, str]]:
    with site.serve.start() as server, sync_playwright() as driver:
        try:
            lines = (re.search(r"Serving (http://\S+)", line) for line in server.stdout or ())
            url = next(filter(None, lines))[1]
            yield driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(), url
        finally:
            server.terminate()


def _save(tab: Page, file: Path, run: int) -> tuple[float, float]:
    """The seconds until the reload starts, and until the page has loaded."""
    time.sleep(BETWEEN_SAVES)
    with tab.expect_event("load"):
        with tab.expect_request(lambda request: request.is_navigation_request()):
            start = time.perf_counter()
            with file.open("a", encoding="utf-8") as page:
                page.write(f"\nEdit {run}.\n")
        reloading = time.perf_counter() - start
    loaded = time.perf_counter() - start
    tab.get_by_text(f"Edit {run}.").wait_for()
    return reloading, loaded
