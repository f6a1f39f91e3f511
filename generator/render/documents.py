"""Every Markdown file's `Document`: from the cache, or converted once."""

from collections.abc import Sequence
from functools import partial

from generator.model.cache import Cache, digest
from generator.model.content import PageFile
from generator.model.document import Document
from generator.problems import Problem
from generator.render import blocks
from generator.workers import Workers

FILES_PER_WORKER = 20


def convert_all(
    files: Sequence[PageFile], cache: Cache, workers: Workers, problems: list[Problem]
) -> dict[str, Document]:
    keys = {file.body: digest("markdown", file.body) for file in files}
    if missing := [body for body, key in keys.items() if cache.get(key) is None]:
        from generator.render.prose.convert import convert  # Python-Markdown is slow to import

        work = partial(convert, block_names=blocks.MODULES)
        converted = workers.map(work, missing, "Converting", FILES_PER_WORKER)
        for body, document in zip(missing, converted, strict=True):
            cache.put(keys[body], tuple(document))
    documents = {file.key: Document(*cache.get(keys[file.body])) for file in files}
    for file in files:
        for line, cause, remedy in documents[file.key].faults:
            problems.append(Problem(file.body_place.below(line), cause, remedy))
    return documents
