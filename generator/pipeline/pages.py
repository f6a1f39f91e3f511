"""One page, from its slots to its checks."""

from typing import NamedTuple

from generator import blocks
from generator.blocks.scope import Scope
from generator.checks import links, record
from generator.checks.page import check_page
from generator.facts.facts import Facts
from generator.facts.site import Question, Site
from generator.model.page import Filled, Finished, Plan, Reviewed
from generator.model.review import Review
from generator.pipeline.inputs import Inputs
from generator.problems import Problem, reporting
from generator.render.body import Bodies
from generator.render.fill import fill
from generator.render.layout import Layout
from generator.render.presenting import Presenter
from generator.render.template_files import TemplateFiles
from generator.render.templates import Templates
from generator.reviews.status import review_page


class Outcome(NamedTuple):
    page: Finished | None  # None: it could not be laid out
    problems: list[Problem]
    marks: tuple[tuple[Question, bytes], ...]  # of all that it asked of the site


class Workshop:
    """What finishing any page takes: templates, each language's layout, and the Markdown."""

    def __init__(self, site: Site, inputs: Inputs, problems: list[Problem]) -> None:
        self.inputs = inputs
        self.files = files = TemplateFiles(inputs.content)
        self.layouts = {
            tag: Layout(site, Templates(files, language, inputs.bytecode_folder), problems)
            for tag, language in site.languages.items()
        }
        sources = [plans[0].file for plans in site.index.by_file.values()]
        block_names = files.own_components | blocks.MODULES.keys()
        self.bodies = Bodies(sources, block_names, inputs.cache, inputs.workers)

    def finish(self, site: Site, plan: Plan) -> Outcome:
        problems: list[Problem] = []
        presenter = self._presenter(site, plan, problems)
        facts, page = presenter.scope.facts, None
        filled = fill(presenter, self.bodies, problems)
        with reporting(problems, plan.file.place("layout")):
            html, review = self._laid_out(site, presenter, filled)
            found = record.read(html)
            problems += check_page(facts, found, review, filled.ads)
            page = Finished(
                plan.file.key,
                plan.address,
                filled._replace(body=""),
                _reviewed(presenter, filled, review),
                html.encode(),
                frozenset(found.ids),
                links.targets(found, plan.address, facts.settings),
            )
        return Outcome(page, problems, facts.marks)

    def review(self, site: Site, plan: Plan, problems: list[Problem]) -> Reviewed:
        presenter = self._presenter(site, plan, problems)
        filled = fill(presenter, self.bodies, problems)
        if plan.file.related or self.files.overrides():  # then its layout may read figures too
            with reporting(problems, plan.file.place("layout")):
                self._laid_out(site, presenter, filled)
        return _reviewed(presenter, filled, self._review(site, presenter, filled))

    def _presenter(self, site: Site, plan: Plan, problems: list[Problem]) -> Presenter:
        scope = Scope(Facts(site, plan), self.files.own_components)
        return Presenter(scope, self.layouts[plan.file.language].templates, problems)

    def _laid_out(self, site: Site, presenter: Presenter, filled: Filled) -> tuple[str, Review]:
        """A layout shows the review, yet may read what the review rests on: then it runs again."""
        facts = presenter.scope.facts
        layout = self.layouts[facts.language.tag]
        review, reads = self._review(site, presenter, filled), facts.reads
        html = layout.page(presenter, filled, review)
        if facts.reads != reads:
            review = self._review(site, presenter, filled)
            html = layout.page(presenter, filled, review)
        return html, review

    def _review(self, site: Site, presenter: Presenter, filled: Filled) -> Review:
        facts, file = presenter.scope.facts, presenter.scope.plan.file
        stamp = site.stamps.get(file.key)
        facts.ask_for_review(stamp)
        return review_page(site.content, file, stamp, facts.reads, filled.untrue, self.inputs.today)


def _reviewed(presenter: Presenter, filled: Filled, review: Review) -> Reviewed:
    plan, reads = presenter.scope.plan, presenter.scope.facts.reads
    return Reviewed(
        plan.file.key,
        plan.address,
        filled.title,
        reads,
        review,
        filled.untrue,
        presenter.scope.sheets,
    )
