"""Rendering one page: filling its body, reviewing it, laying it out, and checking the result."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.blocks.scope import Scope
from generator.checks import links, parsed_page
from generator.checks.page import check_page
from generator.facts.facts import Facts
from generator.facts.site import Site
from generator.model.hosting import Redirect
from generator.model.page import FilledPage, Listing, Needs, RenderedPage, file_of
from generator.model.printed import values_of
from generator.model.review import Review
from generator.model.settings import MenuItem
from generator.problems import Problem, reporting
from generator.render.body import Bodies
from generator.render.fill import fill
from generator.render.layout import Layout
from generator.render.operator_index import operator_index_files
from generator.render.presenting import Presenter
from generator.render.settings import record_settings_in
from generator.render.template_files import TemplateFiles
from generator.render.templates import Templates
from generator.reviews.status import review_page


class Renderer:
    """Holds what every page needs: the templates, each language's layout, and the Markdown."""

    def __init__(
        self,
        site: Site,
        files: TemplateFiles,
        menus: Mapping[str, list[MenuItem]],
        bodies: Bodies,
        bytecode_folder: Path | None,
    ) -> None:
        self.site, self.files, self.bodies = site, files, bodies
        self.layouts = {
            tag: Layout(site, Templates(files, language, bytecode_folder), menus[tag])
            for tag, language in site.languages.items()
        }

    def page(self, facts: Facts, problems: list[Problem]) -> RenderedPage | None:
        spec, scope = facts.spec, Scope(facts, self.files.own_components)
        presenter = Presenter(scope, self.layouts[spec.file.language].templates, problems)
        filled = fill(presenter, self.bodies, problems)
        with reporting(problems, spec.file.place("layout")):
            html, review = self._lay_out(presenter, filled)
            parsed = parsed_page.read(html)
            return RenderedPage(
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
        return None

    def _lay_out(self, presenter: Presenter, filled: FilledPage) -> tuple[str, Review]:
        """A layout shows the review, yet may print what the review rests on: then it runs again."""
        scope = presenter.scope
        layout = self.layouts[scope.facts.language.tag]
        review = self._review(scope, filled)
        reads, count = scope.facts.reads, len(scope.printed)
        html = layout.page(presenter, filled, review)
        record_settings_in(html, scope)
        if (scope.facts.reads, len(scope.printed)) != (reads, count):
            review, count = self._review(scope, filled), len(scope.printed)
            html = layout.page(presenter, filled, review)
            del scope.printed[count:]
        return html, review

    def _review(self, scope: Scope, filled: FilledPage) -> Review:
        facts, site = scope.facts, self.site
        facts.ask_for_review()
        found = facts.stamp, facts.reads, scope.printed, filled.untrue
        return review_page(site.content, scope.spec, *found, facts.language, site.today)

    def assets(self, needs: Iterable[Needs]) -> dict[str, bytes]:
        files: dict[str, bytes] = {}
        for tag, layout in self.layouts.items():
            used = layout.assets.used_by(each for each in needs if each.language == tag)
            files |= {file_of(asset.address): asset.data for asset in used}
            files |= operator_index_files(self.site, tag, self.files)
        return files

    def redirecting_pages(
        self, aliases: Iterable[tuple[str, str, Listing]], redirects: Iterable[Redirect]
    ) -> dict[str, bytes]:
        """Each alias comes after its language, and before its page."""
        usual = self.layouts[self.site.content.settings.language]
        pages = {each.address: usual.redirect(each) for each in redirects}
        pages |= {alias: self.layouts[tag].alias(alias, page) for tag, alias, page in aliases}
        return {file_of(address): html.encode() for address, html in pages.items()}
