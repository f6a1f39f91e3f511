"""How long a publisher and a reader wait, in Chromium."""

import re
import shutil
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import Build, append

SESSION = """(mines) => {
  const field = document.querySelector("[name=mines]");
  field.value = mines;
  const start = performance.now();
  field.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return (performance.now() - start) / 1000;
}"""


def waits(folder: Path, runs: int) -> dict[str, list[float]]:
    """In seconds. `folder` holds the starter."""
    found: dict[str, list[float]] = {}
    with Build(folder, "mines-odds serve --port 0").start() as server, sync_playwright() as driver:
        try:
            lines = (re.search(r"http://\S+", line) for line in server.stdout or ())
            url = next(filter(None, lines))[0]
            page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            for name, address in (("privacy.md", "privacy/"), ("index.md", "")):
                page.goto(url + address)
                times = found[f"`serve`: saving {name} to the reload's start"] = []
                loads = found[f"`serve`: saving {name} to the page loaded"] = []
                for run in range(runs):
                    time.sleep(0.5)
                    start = time.perf_counter()
                    with page.expect_event("load"):
                        with page.expect_request(lambda request: request.is_navigation_request()):
                            append(folder / "content/pages" / name, f"Edit {run}.")
                        times.append(time.perf_counter() - start)
                    loads.append(time.perf_counter() - start)
            page.goto(f"{url}session/#rounds=10000")
            found["`/session/`: 10,000 rounds, laid out"] = [
                page.evaluate(SESSION, mines + 1) for mines in range(runs)
            ]
        finally:
            server.terminate()
    return found
