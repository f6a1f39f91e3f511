"""A digest of all the code that shapes the output, found without importing any of it."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from generator import __version__

LIBRARIES = (
    *("babel", "charset_normalizer", "iso3166", "jinja2", "markdown", "markupsafe"),
    *("pagefind_bin", "PIL", "pymdownx", "selectolax", "yaml"),
)
NOT_CODE = ("__pycache__", "locale-data", "bundled")


@cache
def toolchain() -> bytes:
    """It goes by names, sizes and bytes, since each install in a workflow gives files new times."""
    found = sha256(f"{sys.version} {__version__}".encode())
    for entry in _files(str(Path(__file__).parent)):
        with open(entry, "rb") as file:
            found.update(file.read())
    origins = [spec.origin for name in LIBRARIES if (spec := find_spec(name)) and spec.origin]
    folders = [os.path.dirname(origin) for origin in origins]
    for folder in folders:
        found.update(ascii([(each.name, each.stat().st_size) for each in _files(folder)]).encode())
    for installed in sorted({os.path.dirname(folder) for folder in folders}):
        # These folders are named for each library's version.
        versions = sorted(name for name in os.listdir(installed) if name.endswith(".dist-info"))
        found.update(ascii(versions).encode())
    return found.digest()


def _files(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in sorted(os.scandir(folder), key=lambda each: each.name):
        if not entry.is_dir():
            yield entry
        elif entry.name not in NOT_CODE:
            yield from _files(entry.path)
