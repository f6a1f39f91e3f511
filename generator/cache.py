"""Work that an earlier build did, by a digest of all that it depended on."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def digest(*parts: str) -> bytes:
    return sha256("\0".join(parts).encode(errors="surrogatepass")).digest()


class Cache:
    """`kept` is what this build used, and all that the next one gets."""

    def __init__(self, earlier: dict[bytes, Any] | None = None) -> None:
        self.earlier = earlier or {}
        self.kept: dict[bytes, Any] = {}
        self.has_news = False

    def get(self, key: bytes) -> Any:
        if key in self.earlier and key not in self.kept:
            self.kept[key] = self.earlier[key]
        return self.kept.get(key)

    def put(self, key: bytes, value: object) -> None:
        self.has_news |= value is not self.earlier.get(key)
        self.kept[key] = value

    def following(self) -> "Cache":
        """For the next build in this process. One that stopped early loses nothing."""
        return Cache(self.kept or self.earlier)


def remembered(
    cache: Cache, jobs: Mapping[bytes, Job], run: Callable[[list[Job]], list[Result]]
) -> list[Result]:
    """Each job's result, in order. Only the jobs whose keys the cache lacks are run."""
    if missing := [key for key in jobs if cache.get(key) is None]:
        for key, result in zip(missing, run([jobs[key] for key in missing]), strict=True):
            cache.put(key, result)
    return [cache.get(key) for key in jobs]
