"""The copies of the pictures that the built pages show, each made once."""

from collections import defaultdict
from collections.abc import Sequence

from generator.model.cache import Cache, digest
from generator.model.page import Finished, file_of
from generator.model.picture import Copy, PictureFile
from generator.problems import InputError, Place, Problem, failed
from generator.render.pictures.copies import make
from generator.workers import Workers

PICTURES_PER_WORKER = 2


def picture_files(
    pages: Sequence[Finished], cache: Cache, workers: Workers, problems: list[Problem]
) -> dict[str, bytes]:
    copies = {copy.address: copy for page in pages for copy in page.filled.pictures}
    if not copies:
        return {}
    from PIL import __version__ as pillow  # the bare package, which is quick

    keys = {address: digest("picture", pillow, address) for address in copies}
    missing: dict[PictureFile, list[Copy]] = defaultdict(list)
    for address, copy in copies.items():
        if cache.get(keys[address]) is None:
            missing[copy.file].append(copy)
    # A build that has failed reports its errors without this wait.
    jobs = [] if failed(problems) else list(missing.values())
    outcomes = workers.map(_attempt, jobs, "Pictures", PICTURES_PER_WORKER)
    for job, outcome in zip(jobs, outcomes, strict=True):
        if isinstance(outcome, Problem):
            problems.append(outcome)
            continue
        for copy, data in zip(job, outcome, strict=True):
            cache.put(keys[copy.address], data)
    return {file_of(address): cache.get(key) or b"" for address, key in keys.items()}


def _attempt(copies: Sequence[Copy]) -> list[bytes] | Problem:
    try:
        return make(copies)
    except InputError as error:
        return error.at(Place(copies[0].file.name))
