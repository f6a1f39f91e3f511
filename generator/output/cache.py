"""The cache on disk. One that is missing, damaged or unwritable only costs time."""

import os
import pickle
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from generator import __version__
from generator.model.cache import Cache, digest
from generator.output import disk
from generator.problems import InputError

LIBRARIES = ("markdown", "pymdownx", "jinja2", "selectolax", "babel", "markupsafe", "yaml")


def _toolchain() -> bytes:
    """Changes with Python, this program's code or a library, without importing any."""
    files = [spec.origin for name in LIBRARIES if (spec := find_spec(name)) and spec.origin]
    for folder, _, names in sorted(os.walk(Path(__file__).parents[1])):
        files += sorted(
            os.path.join(folder, name) for name in names if name.endswith((".py", ".po"))
        )
    # By their bytes, since each install in a workflow gives them new times.
    details = (sha256(Path(each).read_bytes()).hexdigest() for each in files)
    return digest(sys.version, __version__, *details)


def _file(folder: Path, content: Path) -> Path:
    return folder / sha256(os.fsencode(os.path.realpath(content))).hexdigest()[:32]


def load(folder: Path, content: Path) -> Cache:
    with suppress(OSError):
        data = _file(folder, content).read_bytes()
        if data[:32] == sha256(_toolchain() + data[32:]).digest():
            return Cache(pickle.loads(data[32:]))
    return Cache()


def save(folder: Path, content: Path, cache: Cache) -> None:
    if not cache.has_news and cache.kept.keys() == cache.earlier.keys():
        return
    data = pickle.dumps(cache.kept)
    with suppress(OSError, InputError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        disk.rewrite(_file(folder, content), sha256(_toolchain() + data).digest() + data)
