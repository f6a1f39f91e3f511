"""Every Markdown file's `Document`: from the cache, or converted once."""

from collections.abc import Sequence
from functools import partial

from generator.model.cache import Cache, digest
from generator.model.content import PageFile
from generator.model.document import Document
from generator.problems import Problem
from generator.render import blocks
from generator.workers import Workers, remembered

FILES_PER_WORKER = 20


def convert_all(
    files: Sequence[PageFile], cache: Cache, workers: Workers, problems: list[Problem]
) -> dict[str, Document]:
    def run(bodies: list[str]) -> list[Document]:
        from generator.prose.convert import convert  # Python-Markdown is slow to import

        work = partial(convert, block_names=blocks.MODULES)
        return workers.map(work, bodies, "Converting", FILES_PER_WORKER)

    jobs = {digest("markdown", file.key, file.body): file.body for file in files}
    documents = dict(zip((file.key for file in files), remembered(cache, jobs, run), strict=True))
    for file in files:
        for line, cause, remedy, level in documents[file.key].faults:
            problems.append(Problem(file.body_place.below(line), cause, remedy, level))
    return documents
