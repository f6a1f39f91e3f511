"""Whole files or none, and one writer at a time."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from generator.problems import InputError, Place


def replace(path: str, data: bytes, temporary: str, mode: int | None = None) -> None:
    try:
        with open(temporary, "xb") as file:
            file.write(data)
        if mode is not None:
            os.chmod(temporary, mode)
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    temporary = path.with_name(f".mines-odds.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            yield file
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def rewrite(path: Path, data: bytes) -> None:
    """A file outside the site, which keeps its permissions and any link to it."""
    real = path.resolve()
    temporary = real.with_name(f".mines-odds.{os.getpid()}.tmp")
    with explained(str(path)):
        mode = real.stat().st_mode if real.exists() else None
        replace(str(real), data, str(temporary), mode)


def create(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"writing failed ({error.strerror or error})"
        remedy = "Free some space or mend the permissions, and run the command again."
        raise InputError(cause, remedy, Place(name)) from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits its turn. The system drops the lock when its holder dies."""
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(folder / ".mines-odds.lock"):
            yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
