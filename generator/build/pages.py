"""Rendering pages, or taking from the cache those whose sources and facts are as they were."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from generator import blocks
from generator.blocks.scope import Scope
from generator.build.inputs import Inputs
from generator.cache import digest
from generator.checks import links, parsed_page
from generator.checks.page import check_page
from generator.facts.facts import Facts
from generator.facts.site import Query, Site
from generator.model.content import PageFile
from generator.model.page import FilledPage, PageSpec, RenderedPage
from generator.model.printed import values_of
from generator.model.review import Review
from generator.problems import Problem, reporting
from generator.render.body import Bodies
from generator.render.fill import fill
from generator.render.layout import Layout
from generator.render.presenting import Presenter
from generator.render.settings import record_settings_in
from generator.render.template_files import TemplateFiles
from generator.render.templates import Templates
from generator.reviews.changes import original_text
from generator.reviews.status import review_page, status_by_date

PAGES_PER_WORKER = 20


class PageResult(NamedTuple):
    page: RenderedPage | None  # None: it could not be laid out
    problems: list[Problem]
    fingerprints: tuple[tuple[Query, bytes], ...]  # of all that it asked of the site

    def is_current(self, site: Site) -> bool:
        """Whether the site still answers each of the page's queries as it did."""
        return all(
            site.fingerprint(query) == fingerprint for query, fingerprint in self.fingerprints
        )


class PageBuilder:
    """Holds what every page needs: the templates, each language's layout, and the Markdown."""

    def __init__(self, site: Site, inputs: Inputs, problems: list[Problem]) -> None:
        self.inputs, self.problems = inputs, problems
        self.files = files = TemplateFiles(inputs.content)
        self.layouts = {
            tag: Layout(site, Templates(files, language, inputs.bytecode_folder), problems)
            for tag, language in site.languages.items()
        }
        sources = [specs[0].file for specs in site.index.by_file.values()]
        block_names = files.own_components | blocks.MODULES.keys()
        self.bodies = Bodies(sources, block_names, inputs.cache, inputs.workers)

    def build_pages(self, site: Site, specs: Sequence[PageSpec]) -> list[RenderedPage]:
        cache, workers = self.inputs.cache, self.inputs.workers
        keys = self._cache_keys(site, specs) if specs else []
        stale = {
            key: spec
            for key, spec in zip(keys, specs, strict=True)
            if not ((result := cache.get(key)) and result.is_current(site))
        }
        work = partial(self._build_page, site)
        fresh = workers.map(work, list(stale.values()), "Rendering", PAGES_PER_WORKER)
        for key, result in zip(stale, fresh, strict=True):
            cache.put(key, result)
        results: list[PageResult] = [cache.get(key) for key in keys]
        self.problems += (problem for result in results for problem in result.problems)
        return [result.page for result in results if result.page]

    def _cache_keys(self, site: Site, specs: Sequence[PageSpec]) -> list[bytes]:
        """Of what a page is given. What it asks for is checked by `PageResult.is_current`."""
        content = site.content
        shared = digest(
            repr(content.settings),
            repr(content.catalogues),
            self.files.fingerprint,
            *(repr(layout.shared) for layout in self.layouts.values()),
            str(bool(site.file_reviews)),
        ).hex()

        def of_file(file: PageFile) -> str:
            dated = status_by_date(file, self.inputs.today)
            stamp, original = repr(site.stamps.get(file.key)), original_text(content, file)
            return digest(shared, file.fingerprint, stamp, dated, original).hex()

        files = {file.key: of_file(file) for file in {spec.file for spec in specs}}
        return [digest(files[spec.file.key], repr(spec[1:])) for spec in specs]

    def _build_page(self, site: Site, spec: PageSpec) -> PageResult:
        problems: list[Problem] = []
        facts, page = Facts(site, spec), None
        scope = Scope(facts, self.files.own_components)
        presenter = Presenter(scope, self.layouts[spec.file.language].templates, problems)
        filled = fill(presenter, self.bodies, problems)
        with reporting(problems, spec.file.place("layout")):
            html, review = self._lay_out(site, presenter, filled)
            parsed = parsed_page.read(html)
            page = RenderedPage(
                spec.file.key,
                spec.address,
                spec.name_in_stamp,
                filled._replace(body=""),
                facts.reads,
                values_of(scope.printed),
                review,
                scope.page_count,
                html.encode(),
                frozenset(parsed.ids),
                links.targets(parsed, spec.address, facts.settings),
                tuple(words for _, words in parsed.notices),
                parsed.disclosure or "",
                check_page(facts, parsed, review, filled.ads),
            )
        return PageResult(page, problems, facts.fingerprints)

    def _lay_out(self, site: Site, presenter: Presenter, filled: FilledPage) -> tuple[str, Review]:
        """A layout shows the review, yet may print what the review rests on: then it runs again."""
        scope = presenter.scope
        layout = self.layouts[scope.facts.language.tag]
        review, reads, count = (
            self._review(site, scope, filled),
            scope.facts.reads,
            len(scope.printed),
        )
        html = layout.page(presenter, filled, review)
        record_settings_in(html, scope)
        if (scope.facts.reads, len(scope.printed)) != (reads, count):
            review, count = self._review(site, scope, filled), len(scope.printed)
            html = layout.page(presenter, filled, review)
            del scope.printed[count:]
        return html, review

    def _review(self, site: Site, scope: Scope, filled: FilledPage) -> Review:
        facts, spec = scope.facts, scope.spec
        stamp = site.stamps.get(spec.file.key)
        facts.ask_for_review(stamp)
        found = facts.reads, scope.printed, filled.untrue
        return review_page(site.content, spec, stamp, *found, facts.language, site.today)
