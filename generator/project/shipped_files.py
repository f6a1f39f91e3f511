"""The files that ship with the program, and how to recognise a copy of one."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from generator.locations import bundled, public_name

WORKFLOWS = tuple(f".github/workflows/{name}.yml" for name in ("check", "deploy", "stamp"))
# The build never looks for these among a publisher's templates.
NOT_OVERRIDABLE = tuple(f"templates/{name}/" for name in ("bundles", "preview", "starter"))
LEFTOVER = re.compile(r"__pycache__|\.DS_Store|.*\.(?:pyc|swp)|.*~")
STAMP = re.compile(rb"^last_reviewed:.*\n", re.MULTILINE)


def files_at(path: Path, name: str) -> dict[str, bytes]:
    """A file, or every file in a folder, as if `path` were called `name`."""
    if path.is_file():
        return {name: path.read_bytes()}
    files: dict[str, bytes] = {}
    for child in sorted(path.iterdir(), key=lambda each: each.name):
        if child.exists() and not LEFTOVER.fullmatch(child.name):
            files |= files_at(child, f"{name}/{child.name}")
    return files


def shipped(name: str) -> dict[str, bytes]:
    return files_at(bundled(name), name)


def overridable(templates: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each under the name that its override has."""
    names = (name for name in templates if not name.startswith(NOT_OVERRIDABLE))
    found = {public_name(name): templates[name] for name in names}
    return dict(sorted(found.items(), key=lambda each: each[0].split("/")))


def digest(name: str, data: bytes) -> str:
    """The same for every copy that nobody has edited, whatever git or `stamp` did to it."""
    if name.endswith(".whl"):
        # The archive's own bytes depend on the system that compressed it.
        return program_digest(_members(data))
    data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    if name.endswith(".md"):
        data = STAMP.sub(b"", data, count=1)
    return sha256(data).hexdigest()[:16]


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: digest(name, data) for name, data in files.items()}


def program_digest(members: Mapping[str, bytes]) -> str:
    """Of the package within a wheel."""
    whole = sha256()
    for name in sorted(name for name in members if name.startswith("generator/")):
        whole.update(name.encode() + sha256(members[name].replace(b"\r\n", b"\n")).digest())
    return whole.hexdigest()[:16]


def _members(wheel: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error):
        return {}
