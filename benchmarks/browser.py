"""How long a publisher and a reader wait, in Chromium."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import Command

Waits = dict[str, list[float]]  # in seconds
SESSION = """(mines) => {
  const field = document.querySelector("[name=mines]");
  field.value = mines;
  const start = performance.now();
  field.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return (performance.now() - start) / 1000;
}"""


@contextmanager
def previewing(folder: Path, options: str = "") -> Iterator[tuple[Page, str]]:
    """A tab, and the address at which `serve` shows the project in `folder`."""
    command = Command(folder, f"mines-odds serve --port 0 {options}")
    with command.start() as server, sync_playwright() as driver:
        try:
            lines = (re.search(r"Serving (http://\S+)", line) for line in server.stdout or ())
            url = next(filter(None, lines))[1]
            yield driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(), url
        finally:
            server.terminate()


def saves(tab: Page, file: Path, title: str, runs: int) -> Waits:
    """The tab shows the page that `file` makes."""
    reloads, loads = [], []
    for run in range(runs):
        time.sleep(0.5)
        start = time.perf_counter()
        with tab.expect_event("load"):
            with (
                tab.expect_request(lambda request: request.is_navigation_request()),
                file.open("a", encoding="utf-8") as page,
            ):
                page.write(f"\nEdit {run}.\n")
            reloads.append(time.perf_counter() - start)
        loads.append(time.perf_counter() - start)
        tab.get_by_text(f"Edit {run}.").wait_for()
    saving = f"`serve`, {title}: saving {file.name} to"
    return {f"{saving} the reload's start": reloads, f"{saving} the page loaded": loads}


def sessions(tab: Page, url: str, runs: int) -> Waits:
    tab.goto(f"{url}session/#rounds=10000")
    times = [tab.evaluate(SESSION, mines + 1) for mines in range(runs)]
    return {"`/session/`: 10,000 rounds, laid out": times}
