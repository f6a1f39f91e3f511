"""Work that an earlier build did, by a digest of all that it depended on."""

from hashlib import sha256
from typing import Any


def digest(*parts: str) -> bytes:
    return sha256("\0".join(parts).encode()).digest()


class Cache:
    """Holds built-in types only. `kept` is what this build used, and all that the next gets."""

    def __init__(self, earlier: dict[bytes, Any] | None = None) -> None:
        self.earlier = earlier or {}
        self.kept: dict[bytes, Any] = {}

    def get(self, key: bytes) -> Any:
        if key in self.earlier:
            self.kept[key] = self.earlier[key]
        return self.kept.get(key)

    def put(self, key: bytes, value: object) -> None:
        self.kept[key] = value
