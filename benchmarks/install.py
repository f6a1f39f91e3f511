"""Installing every generator in a scratch folder, ours too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
HUGO = "hugo=0.162.1"
ELEVENTY = "@11ty/eleventy@3.1.8"
FROM_PYPI = ("pelican[markdown]==4.12.0", "mkdocs==1.6.1")


def generators(scratch: Path) -> str:
    """Gives a PATH that holds them. Ours is installed anew, from a wheel of this checkout."""
    conda, node, python, ours = (scratch / name for name in ("conda", "node", "python", "ours"))
    if not (conda / "bin/hugo").exists():
        manager = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
        if manager is None:
            sys.exit("Hugo comes from conda-forge: install micromamba, and try again.")
        _run(
            manager, "create", "-yq", "-p", conda, "--override-channels", "-c", "conda-forge", HUGO
        )
    if not (node / "node_modules/.bin/eleventy").exists():
        _run("npm", "install", "--prefix", node, ELEVENTY)
    if not (python / "bin/mkdocs").exists():
        _run(sys.executable, "-m", "venv", python)
        _run(python / "bin/pip", "install", "--quiet", *FROM_PYPI)
    _run(sys.executable, "-m", "venv", ours)
    _run(
        ours / "bin/pip",
        "install",
        "--quiet",
        "-r",
        CHECKOUT / "requirements/runtime.txt",
        CHECKOUT,
    )
    folders = (conda / "bin", node / "node_modules/.bin", python / "bin", ours / "bin")
    return os.pathsep.join([*map(str, folders), os.environ["PATH"]])


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
