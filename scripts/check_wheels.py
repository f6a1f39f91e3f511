"""Installs from wheels alone on each Python given, builds the starter, and compares the bytes.

    python -m scripts.check_wheels python3.11 python3.15

Each interpreter installs a new project's requirements.txt, as its workflows do. This needs the
network, so it is not among the tests.
"""

import os
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from generator.project.shipped_files import files_at

ROOT = Path(__file__).parents[1]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def main(interpreters: list[str]) -> None:
    if len(interpreters) < 2:
        sys.exit(__doc__)
    today = str(datetime.now(UTC).date())
    with tempfile.TemporaryDirectory() as folder:
        first, *others = (
            _site(python, Path(folder, str(number)), today)
            for number, python in enumerate(interpreters)
        )
    for python, site in zip(interpreters[1:], others, strict=True):
        if different := sorted({name for name, _ in first.items() ^ site.items()}):
            sys.exit("\n  ".join([f"{python} and {interpreters[0]} differ in:", *different]))
    print(f"The same {len(first)} files, byte for byte, from {' and '.join(interpreters)}.")


def _site(python: str, project: Path, today: str) -> dict[str, bytes]:
    _run(python, "--version")
    _run(sys.executable, ROOT / "build.py", "init", project, quietly=True)
    _run(python, "-m", "venv", project / ".venv")
    programs = project / ".venv" / PROGRAMS
    pip = (programs / "python", "-m", "pip", "--disable-pip-version-check")
    # With no dependency resolved, `pip check` fails on any that is not pinned.
    wheels_alone = ("--quiet", "--only-binary", ":all:", "--no-deps")
    _run(*pip, "install", *wheels_alone, "-r", "requirements.txt", folder=project)
    _run(*pip, "check")
    options = ("--no-cache", "--today", today, "--base-url", "https://example.org/")
    _run(programs / "mines-odds", "build", *options, folder=project)
    return files_at(project / "site", "site")


def _run(*command: str | Path, folder: Path | None = None, quietly: bool = False) -> None:
    output = subprocess.DEVNULL if quietly else None
    if subprocess.run(command, cwd=folder, stdout=output).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


if __name__ == "__main__":
    main(sys.argv[1:])
