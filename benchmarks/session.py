"""The session tool's slowest answers, in Chromium: `python -m benchmarks.session SITE_FOLDER`."""

import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

RUNS = 7
COIN = "rtp=99.99999999&tiles=100&mines=50&picks=1"  # even chances spread the wins the widest
LONG_BET = "bet=12345678.12345678"
VAST = "999999999999.12345678"
# Each is at 10,000 rounds.
STATES = {
    "flat bets": COIN,
    "a budget of 10 bets": "operator=spribe&mines=3&picks=6&budget=100",
    "a budget and a goal too far off to stop any session": (
        f"{COIN}&{LONG_BET}&budget={VAST}&goal={VAST}"
    ),
    "the same, with 50 picks among 50 mines": (
        f"{COIN}&picks=50&{LONG_BET}&budget={VAST}&goal={VAST}"
    ),
    "a raise of 0.00000001%, over 9,995 losses": (
        f"{COIN}&{LONG_BET}&budget=123400000000&raise=0.00000001"
    ),
    "a raise of 0.12345679%, over 9,493 losses": f"{COIN}&bet=1&budget=99000000&raise=0.12345679",
}
TYPE_THE_ROUNDS = """() => {
  const field = document.querySelector("[name=rounds]");
  field.value = 10000;
  const start = performance.now();
  field.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def main(site: Path) -> None:
    """Each run is a page's first long answer, so little of the script is compiled yet."""
    address = (site / "session/index.html").resolve().as_uri()
    print("| At 10,000 rounds | Processor, ms | Clock, ms |\n|---|--:|--:|")
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, state in STATES.items():
            runs = [_timed(page, f"{address}#{state}&rounds=1") for _ in range(RUNS)]
            spans = (
                f"{median(times):.0f} ({min(times):.0f}–{max(times):.0f})"
                for times in zip(*runs, strict=True)
            )
            print(f"| {name} | {' | '.join(spans)} |")


def _timed(page: Page, address: str) -> tuple[float, float]:
    """The page's own processor time, which a busy machine does not stretch, and the clock's."""
    page.goto("about:blank")
    page.goto(address)
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def used() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    before = used()
    clock = page.evaluate(TYPE_THE_ROUNDS)
    processor = (used() - before) * 1000
    tools.detach()
    return processor, clock


if __name__ == "__main__":
    main(Path(sys.argv[1]))
