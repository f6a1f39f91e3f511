"""Work that an earlier build did, by a digest of all that it depended on."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def digest(*parts: str) -> bytes:
    return sha256("\0".join(parts).encode(errors="surrogatepass")).digest()


class Cache:
    """`current` is what this build used, and all that the next one gets."""

    def __init__(self, previous: dict[bytes, Any] | None = None) -> None:
        self.previous = previous or {}
        self.current: dict[bytes, Any] = {}
        self.is_dirty = False

    def get(self, key: bytes) -> Any:
        if key in self.previous and key not in self.current:
            self.current[key] = self.previous[key]
        return self.current.get(key)

    def put(self, key: bytes, value: object) -> None:
        self.is_dirty |= value is not self.previous.get(key)
        self.current[key] = value

    def for_next_build(self) -> "Cache":
        """For the next build in this process. One that stopped early loses nothing."""
        return Cache(self.current or self.previous)


def cached(
    cache: Cache, jobs: Mapping[bytes, Job], run: Callable[[list[Job]], list[Result]]
) -> list[Result]:
    """Each job's result, in order. Only the jobs whose keys the cache lacks are run."""
    if missing := [key for key in jobs if cache.get(key) is None]:
        for key, result in zip(missing, run([jobs[key] for key in missing]), strict=True):
            cache.put(key, result)
    return [cache.get(key) for key in jobs]
