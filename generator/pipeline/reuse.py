"""The cache's keys: a page is finished again only if something that it was made from has moved."""

from collections.abc import Sequence
from functools import partial

from generator.facts.site import Site
from generator.model.cache import digest
from generator.model.content import PageFile
from generator.model.page import Finished, Plan
from generator.pipeline.pages import Outcome, Workshop
from generator.problems import Problem
from generator.reviews.changes import original_text
from generator.reviews.status import status_by_date

PAGES_PER_WORKER = 20


def finish_all(
    workshop: Workshop, site: Site, plans: Sequence[Plan], problems: list[Problem]
) -> list[Finished]:
    cache, workers = workshop.inputs.cache, workshop.inputs.workers
    keys = _keys(workshop, site, plans)
    stale = [
        (key, plan)
        for key, plan in zip(keys, plans, strict=True)
        if not _is_current(cache.get(key), site)
    ]
    work = partial(workshop.finish, site)
    fresh = workers.map(work, [plan for _, plan in stale], "Rendering", PAGES_PER_WORKER)
    for (key, _), outcome in zip(stale, fresh, strict=True):
        cache.put(key, outcome)
    outcomes: list[Outcome] = [cache.get(key) for key in keys]
    problems += (problem for outcome in outcomes for problem in outcome.problems)
    return [outcome.page for outcome in outcomes if outcome.page]


def _is_current(outcome: Outcome | None, site: Site) -> bool:
    """Whether the site still answers each of the page's questions as it did."""
    return outcome is not None and all(site.mark(asked) == mark for asked, mark in outcome.marks)


def _keys(workshop: Workshop, site: Site, plans: Sequence[Plan]) -> list[bytes]:
    """Of what a page is given, as against what it asks for."""
    if not plans:
        return []
    content = site.content
    shared = digest(
        repr(content.settings),
        repr(content.catalogues),
        workshop.files.fingerprint,
        *(repr(layout.shared) for layout in workshop.layouts.values()),
        str(bool(site.file_reviews)),
    ).hex()

    def of_file(file: PageFile) -> str:
        dated = status_by_date(file, workshop.inputs.today)
        stamp = repr(site.stamps.get(file.key))
        return digest(shared, file.fingerprint, stamp, dated, original_text(content, file)).hex()

    files = {file.key: of_file(file) for file in {plan.file for plan in plans}}
    return [digest(files[plan.file.key], repr(plan[1:])) for plan in plans]
