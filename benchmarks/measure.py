"""Timing one build, weighing its process tree, and checking what it wrote."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from selectolax.lexbor import LexborHTMLParser

from benchmarks.work import TABLE_PROSE, Work


class Build(NamedTuple):
    folder: Path
    command: str

    def clear(self) -> None:
        for name in ("out", "cache", "resources"):
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def start(self, *more: str) -> subprocess.Popen[str]:
        cache = str(self.folder / "cache")
        env = {**os.environ, "MINES_ODDS_CACHE": cache, "HUGO_CACHEDIR": cache}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        return subprocess.Popen(
            [*self.command.split(), *more],
            cwd=self.folder,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def seconds(self) -> float:
        os.sync()
        start = time.perf_counter()
        self._finish(self.start())
        return time.perf_counter() - start

    def megabytes(self) -> float:
        """The peak of the tree's proportional set size, which counts a shared page once."""
        process, peak = self.start(), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                root = psutil.Process(process.pid)
                tree = (root, *root.children(recursive=True))
                peak = max(peak, sum(each.memory_full_info().pss for each in tree))
            time.sleep(0.005)
        self._finish(process)
        return peak / 1e6

    def _finish(self, process: subprocess.Popen[str]) -> None:
        said = process.communicate()[0]
        if process.returncode:
            sys.exit(f"{self.command} failed in {self.folder}:\n{said}")


def append(page: Path, paragraph: str) -> None:
    with page.open("a") as file:
        file.write(f"\n{paragraph}\n")


def verify(out: Path, work: Work) -> None:
    """Just the pages of the work, each with its figures or its words."""
    expected = {page.path: [TABLE_PROSE.format(**page.fields), *page.rows] for page in work.tables}
    made = {path.parent.relative_to(out).as_posix() for path in out.rglob("index.html")}
    if made != {*expected, *work.prose}:
        sys.exit(f"{out} holds other pages than it should")
    for path in made:
        body = LexborHTMLParser((out / path / "index.html").read_text()).css("[data-body]")[0]
        if path in expected:
            rows = [[cell.text() for cell in row.css("th, td")] for row in body.css("tbody tr")]
            same = [body.css("p")[0].text(), *rows] == expected[path]
        else:
            source = work.prose[path].replace("(https://example.com/", " (").split()
            words = [word.strip("*[].") for word in source if word[0] not in "#-("]
            same = [word.strip(".") for word in body.text().split()] == words
        if not same:
            sys.exit(f"{out / path} does not hold what it should")
