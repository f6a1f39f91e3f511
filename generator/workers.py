"""Getting through a long list of jobs: from the cache, or shared between processes."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from generator.model.cache import Cache

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[Sequence[Any], str], Iterable[Any]]


def no_progress(jobs: Sequence[Job], _label: str) -> Iterable[Job]:
    return jobs


class Workers(NamedTuple):
    most: int = 1
    progress: Progress = no_progress

    def map(
        self, work: Callable[[Job], Result], jobs: Sequence[Job], label: str, share: int
    ) -> list[Result]:
        """Results in order. A process is worth starting for each `share` of jobs."""
        # Forked workers see the site without its being copied; only Linux forks safely.
        count = min(self.most, len(jobs) // share) if sys.platform == "linux" else 1
        if count < 2:
            return [work(job) for job in self.progress(jobs, label)]
        size = -(-len(jobs) // count)
        others = [_start(work, jobs[at : at + size]) for at in range(size, len(jobs), size)]
        results = [work(job) for job in self.progress(jobs[:size], label)]
        for collect in others:
            results += collect()
        return results


def remembered(
    cache: Cache, jobs: Mapping[bytes, Job], run: Callable[[list[Job]], list[Result]]
) -> list[Result]:
    """Each job's result, in order. Only the jobs whose keys the cache lacks are run."""
    if missing := [key for key in jobs if cache.get(key) is None]:
        for key, result in zip(missing, run([jobs[key] for key in missing]), strict=True):
            cache.put(key, result)
    return [cache.get(key) for key in jobs]


def _start(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Callable[[], list[Result]]:
    import multiprocessing
    import pickle
    import signal
    from contextlib import suppress
    from os import pipe

    reading, writing = (open(end, mode) for end, mode in zip(pipe(), ("rb", "wb"), strict=True))  # noqa: SIM115

    def run() -> None:
        reading.close()
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        with suppress(Exception), writing:
            pickle.dump([work(job) for job in jobs], writing)

    process = multiprocessing.get_context("fork").Process(target=run, daemon=True)
    process.start()
    writing.close()

    def collect() -> list[Result]:
        try:
            with reading:
                results: list[Result] = pickle.load(reading)
        except (EOFError, pickle.UnpicklingError):
            # The worker failed. Doing its share here either succeeds or shows why.
            results = [work(job) for job in jobs]
        process.join()
        return results

    return collect
