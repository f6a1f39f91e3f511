"""The build, from top to bottom: load → plan → fill → review → lay out → check → write."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator import content as contents
from generator.checks import links, record
from generator.checks.operators import check_operators
from generator.checks.page import check_page
from generator.checks.site import check_clashes, check_hosting, check_titles
from generator.checks.typed import TypedFigures
from generator.model.cache import Cache, digest
from generator.model.content import Content
from generator.model.document import Document
from generator.model.page import Finished, Plan, file_of
from generator.model.review import FileReview
from generator.problems import Place, Problem, failed, reporting
from generator.render.assets import Assets
from generator.render.data import data_files
from generator.render.documents import convert_all
from generator.render.files import site_files
from generator.render.fill import fill
from generator.render.layout import Layout
from generator.render.plan import plan_pages
from generator.render.scope import Site
from generator.render.templates import Templates
from generator.reviews.status import Member, review_file, review_page, review_problems
from generator.workers import Workers, remembered

PAGES_PER_WORKER = 20
OPERATORS_PER_WORKER = 15


@dataclass(frozen=True)
class Inputs:
    content: Path
    today: date
    base_url: str = ""
    cache: Cache = field(default_factory=Cache)
    workers: Workers = field(default_factory=Workers)


class Built(NamedTuple):
    files: dict[str, bytes]
    pages: int
    base_path: str


class Draft(NamedTuple):
    site: Site
    documents: Mapping[str, Document]


def build(inputs: Inputs, problems: list[Problem]) -> Built | None:
    """The whole site in memory, or nothing if it has errors. `output.site` writes it."""
    draft = _draft(inputs, problems)
    if draft is None:
        return None
    site, content = draft.site, draft.site.content
    with reporting(problems, Place(str(inputs.content))):
        layout = Layout(site, Assets(site.templates, content.settings), problems)
        pages = _finish_all(draft, layout, list(site.plans.values()), inputs, problems)
        reviews = _review(content, _members(pages.values()), inputs.today)
        # A page that lists the reviews can be finished only after all the others.
        late = [site.plans[address] for address, page in pages.items() if page.filled.lists_reviews]
        informed = draft._replace(site=replace(site, reviews=reviews))
        pages |= _finish_all(informed, layout, late, inputs, problems)
        files = _gather(layout, list(pages.values()), reviews, inputs, problems)
        problems += _check(draft, list(pages.values()), files)
        problems += review_problems(content, reviews, inputs.today)
        if not failed(problems):
            return Built(files, len(pages), content.settings.base_path)
    return None


def survey(inputs: Inputs, problems: list[Problem]) -> tuple[Content, list[FileReview]] | None:
    """As far as the reviews, which is all that `review` and `stamp` need."""
    draft = _draft(inputs, problems)
    if draft is None:
        return None
    members = defaultdict(list)
    for plan in draft.site.plans.values():
        filled = fill(draft.site, plan, draft.documents[plan.file.key], problems)
        members[plan.file.key].append(Member(filled.title, plan.address, filled.reads))
    content = draft.site.content
    return None if failed(problems) else (content, _review(content, members, inputs.today))


def _draft(inputs: Inputs, problems: list[Problem]) -> Draft | None:
    content = contents.load(inputs.content, problems, inputs.base_url)
    if content is None:
        return None
    site = Site(content, Templates(inputs.content, inputs.cache))
    site = replace(site, plans=plan_pages(site, problems))
    return Draft(site, convert_all(content.pages, inputs.cache, inputs.workers, problems))


def _finish_all(
    draft: Draft, layout: Layout, plans: Sequence[Plan], inputs: Inputs, problems: list[Problem]
) -> dict[str, Finished]:
    """A page is done again unless its own body, and all that pages share, are as before."""
    site = draft.site
    shared = site.content.fingerprint, site.templates.fingerprint, str(inputs.today)
    common = digest(*shared, repr(site.reviews) if plans else "").hex()
    jobs = {digest(common, plan.address, plan.file.body): plan for plan in plans}
    work = partial(_finish, draft, layout, inputs.today)
    results = remembered(
        inputs.cache,
        jobs,
        lambda todo: inputs.workers.map(work, todo, "Rendering", PAGES_PER_WORKER),
    )
    problems += (problem for _, found in results for problem in found)
    return {page.address: page for page, _ in results if page}


def _finish(
    draft: Draft, layout: Layout, today: date, plan: Plan
) -> tuple[Finished | None, list[Problem]]:
    """One page, from its slots to its checks."""
    content, file = draft.site.content, plan.file
    problems: list[Problem] = []
    filled = fill(draft.site, plan, draft.documents[file.key], problems)
    review = review_page(content, file, filled.reads, today)
    with reporting(problems, file.place("layout")):
        html = layout.page(plan, filled, review)
        found = record.read(html)
        problems += check_page(content, plan, found, review, filled.ads)
        targets = links.targets(found, plan.address, content.settings)
        facts = filled._replace(body="")
        page = Finished(file.key, plan.address, facts, html.encode(), frozenset(found.ids), targets)
        return page, problems
    return None, problems


def _members(pages: Iterable[Finished]) -> dict[str, list[Member]]:
    members = defaultdict(list)
    for page in pages:
        members[page.key].append(Member(page.filled.title, page.address, page.filled.reads))
    return members


def _review(content: Content, members: Mapping[str, list[Member]], today: date) -> list[FileReview]:
    reviews = [review_file(content, f, members.get(f.key, []), today) for f in content.pages]
    return sorted(reviews, key=lambda each: (each.review.due, each.key))


def _gather(
    layout: Layout,
    pages: Sequence[Finished],
    reviews: Sequence[FileReview],
    inputs: Inputs,
    problems: list[Problem],
) -> dict[str, bytes]:
    content, plans = layout.site.content, layout.site.plans
    made = site_files(layout, pages, reviews)
    operators = list(content.operators.values())
    for files in inputs.workers.map(data_files, operators, "Tables", OPERATORS_PER_WORKER):
        made |= files
    owners = [(path, "the build") for path in made]
    owners += [(file_of(address), plan.file.name) for address, plan in plans.items()]
    owners += [(path, f"{content.folder}/static/{path}") for path in content.static]
    problems += check_clashes(owners)
    rendered = dict.fromkeys(map(file_of, plans), b"") | {file_of(p.address): p.html for p in pages}
    return made | dict(content.static) | rendered


def _check(draft: Draft, pages: Sequence[Finished], files: Mapping[str, bytes]) -> list[Problem]:
    content, plans = draft.site.content, draft.site.plans
    typed = TypedFigures(content)
    return [
        *check_operators(content),
        *links.check_links(pages, plans, files),
        *(each for f in content.pages for each in typed.check(f, draft.documents[f.key])),
        *check_titles(pages, plans),
        *check_hosting(content, plans, files),
    ]
