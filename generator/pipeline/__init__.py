"""The build, from top to bottom: load → plan → fill → review → lay out → check.

`pages` finishes one page, `reuse` decides whether the cache still has it, and `output` writes.
`pictures` and `search` make the files that follow from the finished pages.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator import content as contents
from generator.checks.links import check_links
from generator.checks.operators import check_operators
from generator.checks.site import check_clashes, check_hosting, check_titles
from generator.checks.translations import check_translations
from generator.checks.typed import TypedFigures
from generator.content.pictures import PictureFiles
from generator.facts.site import Site
from generator.languages.loading import load_languages
from generator.model.cache import digest
from generator.model.index import PageIndex
from generator.model.page import Finished, Plan, file_of, sheet_address
from generator.model.review import FileReview
from generator.pipeline.inputs import Inputs
from generator.pipeline.pages import Workshop
from generator.pipeline.pictures import picture_files
from generator.pipeline.reuse import finish_all
from generator.pipeline.search import search_files
from generator.problems import Place, Problem, failed, reporting
from generator.render.data import data_files
from generator.render.files import site_files
from generator.render.listings import listing_of
from generator.render.long_list import shared_files
from generator.render.plan import plan_pages
from generator.reviews.stamps import match_stamps
from generator.reviews.status import review_files
from generator.reviews.warnings import review_problems
from generator.workers import remembered

__all__ = ["Built", "Inputs", "build", "survey"]

GAMES_PER_WORKER = 15


class Built(NamedTuple):
    files: dict[str, bytes]
    pages: int
    base_path: str


def build(inputs: Inputs, problems: list[Problem]) -> Built | None:
    """The whole site in memory, or nothing if it has errors. `output.site` writes it."""
    with reporting(problems, Place(str(inputs.content))):
        site = _plan(inputs, problems)
        if site is None:
            return None
        workshop = Workshop(site, inputs, problems)
        pages = finish_all(workshop, site, list(site.index.values()), problems)
        sheets = _further_sheets(site, pages)
        pages += finish_all(workshop, site, sheets, problems)

        reviewed = (page.reviewed for page in pages)
        reviews = review_files(site.content, site.stamps, reviewed, inputs.today)
        site = replace(site, file_reviews=reviews)
        # A page that lists the reviews can be finished only after all the others.
        late = [
            site.index[p.address]
            for p in pages
            if "reviews" in p.filled.blocks and p.address in site.index
        ]
        again = {page.address: page for page in finish_all(workshop, site, late, problems)}
        pages = [again.get(page.address, page) for page in pages]

        plans = {plan.address: plan for plan in (*site.index.values(), *sheets)}
        files = _gather(workshop, site, [*site.index.values(), *sheets], pages, problems)
        problems += _check(site, plans, pages, files)
        problems += review_problems(site.content, site.stamps, reviews, inputs.today)
        if not failed(problems):
            return Built(files, len(pages), site.content.settings.base_path)
    return None


def survey(inputs: Inputs, problems: list[Problem]) -> tuple[Site, list[FileReview]] | None:
    """As far as the reviews, which is all that `review` and `stamp` need."""
    with reporting(problems, Place(str(inputs.content))):
        site = _plan(inputs, problems)
        if site is None:
            return None
        workshop = Workshop(site, inputs, problems)
        pages = [workshop.review(site, plan, problems) for plan in site.index.values()]
        pages += [
            workshop.review(site, sheet, problems)
            for page in list(pages)
            for sheet in _sheets_after(site.index[page.address], page.sheets)
        ]
        if not failed(problems):
            return site, review_files(site.content, site.stamps, pages, inputs.today)
    return None


def _plan(inputs: Inputs, problems: list[Problem]) -> Site | None:
    content = contents.load(inputs.content, problems, inputs.base_url, inputs.cache)
    if content is None:
        return None
    languages, pictures = load_languages(content, problems), PictureFiles(inputs.content)
    site = Site(content, languages, pictures=pictures, make_listing=listing_of)
    plans = plan_pages(site, inputs.today, inputs.drafts, problems)
    shown = PageIndex(plan for plan in plans if inputs.drafts or not plan.held_back)
    waiting = (plan for plan in plans if shown.get(plan.address) is not plan)
    held_back = frozenset(name for plan in waiting for name in (plan.address, plan.file.key))
    stamps = {key: s for key, s in match_stamps(content, plans).items() if key not in inputs.afresh}
    return replace(site, index=shown, held_back=held_back, stamps=stamps)


def _further_sheets(site: Site, pages: Sequence[Finished]) -> list[Plan]:
    """A long list of posts says how many pages it takes only once its first is filled."""
    return [
        sheet
        for page in pages
        for sheet in _sheets_after(site.index[page.address], page.reviewed.sheets)
    ]


def _sheets_after(first: Plan, count: int) -> list[Plan]:
    return [
        first._replace(
            address=sheet_address(first.address, n), aliases=(), sheet=n, sheet_of=first.address
        )
        for n in range(2, count + 1)
    ]


def _gather(
    workshop: Workshop,
    site: Site,
    plans: Sequence[Plan],
    pages: Sequence[Finished],
    problems: list[Problem],
) -> dict[str, bytes]:
    content, inputs = site.content, workshop.inputs
    made = site_files(site, workshop.layouts, pages, inputs.today)
    made |= picture_files(pages, inputs, problems)
    made |= search_files(workshop, site, pages, problems)
    for language in site.languages:
        made |= shared_files(site, language, workshop.files)
    games = {digest("data", repr(game)): game for game in content.games.values()}
    tabulate = partial(inputs.workers.map, data_files, label="Tables", share=GAMES_PER_WORKER)
    for files in remembered(inputs.cache, games, tabulate):
        made |= files
    owners = [(path, "the build") for path in made]
    owners += [(file_of(plan.address), plan.file.name) for plan in plans]
    owners += [(path, f"{content.folder}/static/{path}") for path in content.static]
    problems += check_clashes(owners)
    # A page with errors has no HTML, but a link to it is not a further error.
    rendered = {file_of(plan.address): b"" for plan in plans}
    rendered |= {file_of(page.address): page.html for page in pages}
    return made | dict(content.static) | rendered


def _check(
    site: Site, plans: Mapping[str, Plan], pages: Sequence[Finished], files: Mapping[str, bytes]
) -> list[Problem]:
    content = site.content
    return [
        *check_operators(content),
        *check_links(content, pages, plans, files, site.held_back),
        *TypedFigures(content).check(pages),
        *check_translations(content, site.index),
        *check_titles(pages, plans),
        *check_hosting(content, plans, files),
    ]
