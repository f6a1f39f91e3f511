"""The cache on disk. One that is missing, damaged or unwritable only costs time."""

import os
import pickle
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from generator import disk
from generator.cache import Cache
from generator.toolchain import toolchain

CHECKSUM_BYTES = 32


def _file(folder: Path, content: Path) -> Path:
    return folder / sha256(os.fsencode(os.path.realpath(content))).hexdigest()[:32]


def _checksum(data: bytes | memoryview) -> bytes:
    checksum = sha256(toolchain())
    checksum.update(data)
    return checksum.digest()


def load(folder: Path, content: Path) -> Cache:
    with suppress(OSError):
        stored = memoryview(_file(folder, content).read_bytes())
        checksum, data = stored[:CHECKSUM_BYTES], stored[CHECKSUM_BYTES:]
        if checksum == _checksum(data):
            return Cache(pickle.loads(data))
    return Cache()


def save(folder: Path, content: Path, cache: Cache) -> None:
    if not cache.is_dirty and cache.current.keys() == cache.previous.keys():
        return
    path = _file(folder, content)
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with disk.replacing(path) as file:
            # Pickled straight to the file, so that a large site is not held in memory twice.
            file.write(bytes(CHECKSUM_BYTES))
            summed = _Summed(file)
            pickle.dump(cache.current, summed, pickle.HIGHEST_PROTOCOL)
            file.seek(0)
            file.write(summed.checksum.digest())


class _Summed:
    def __init__(self, file: BinaryIO) -> None:
        self.file, self.checksum = file, sha256(toolchain())

    def write(self, data: bytes) -> None:
        self.checksum.update(data)
        self.file.write(data)
