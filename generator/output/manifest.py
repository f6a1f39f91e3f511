"""The list of the files in the output folder that the build owns."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

NAME = ".mines-odds-manifest"
HEADING = "mines-odds manifest 1"


def encode(paths: Iterable[str]) -> bytes:
    body = "".join(f"{path}\n" for path in sorted(paths)).encode()
    return f"{HEADING} {sha256(body).hexdigest()}\n".encode() + body


def read(folder: Path) -> set[str] | None:
    """Nothing, if it is damaged in any way: a doubtful list must never cause a deletion."""
    try:
        data = (folder / NAME).read_bytes()
        paths = set(data.decode().split("\n")[1:-1])
    except FileNotFoundError:
        return set()
    except (OSError, UnicodeError):
        return None
    inside = all(set(path.split("/")).isdisjoint(("", ".", "..", ".git")) for path in paths)
    return paths if inside and encode(paths) == data else None
