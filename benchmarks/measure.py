"""Timing one command, or weighing its process tree and what it writes."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

MEGABYTE = 1e6


class Weight(NamedTuple):
    """In megabytes."""

    memory: float
    written: float
    html_written: float
    said: str


class Command(NamedTuple):
    folder: Path
    line: str

    def start(self, output: int | IO[str] = subprocess.PIPE) -> subprocess.Popen[str]:
        cache = str(self.folder / "cache")
        env = {**os.environ, "MINES_ODDS_CACHE": cache, "HUGO_CACHEDIR": cache}
        for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH"):
            env.pop(name, None)
        return subprocess.Popen(
            self.line.split(),
            cwd=self.folder,
            env=env,
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self) -> None:
        process = self.start()
        self._check(process, process.communicate()[0])

    def seconds(self) -> float:
        os.sync()
        start = time.perf_counter()
        self.run()
        return time.perf_counter() - start

    def weigh(self) -> Weight:
        """Memory is the peak of the tree's proportional set size: a shared page counts once."""
        before, peak = self._output(), 0
        with tempfile.TemporaryFile("w+") as output:  # a pipe would fill while nothing reads it
            process = self.start(output)
            while process.poll() is None:
                with suppress(psutil.Error):
                    root = psutil.Process(process.pid)
                    tree = (root, *root.children(recursive=True))
                    peak = max(peak, sum(each.memory_full_info().pss for each in tree))
                time.sleep(0.005)
            output.seek(0)
            said = output.read()
        self._check(process, said)
        written = [(path, size) for path, _, size in self._output() - before]
        total = sum(size for _, size in written)
        html = sum(size for path, size in written if path.suffix == ".html")
        return Weight(peak / MEGABYTE, total / MEGABYTE, html / MEGABYTE, said)

    def _output(self) -> set[tuple[Path, int, int]]:
        """Each file, when it was last written, and its size."""
        files = ((path, path.stat()) for path in (self.folder / "out").rglob("*") if path.is_file())
        return {(path, status.st_mtime_ns, status.st_size) for path, status in files}

    def _check(self, process: subprocess.Popen[str], said: str) -> None:
        if process.returncode:
            sys.exit(f"{self.line} failed in {self.folder}:\n{said}")
