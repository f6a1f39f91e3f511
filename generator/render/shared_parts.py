"""The parts of a layout that many pages have alike, rendered once."""

from collections.abc import Callable, Hashable, Sequence
from types import SimpleNamespace

from generator.facts.facts import Facts
from generator.facts.site import Question
from generator.model.settings import MenuItem
from generator.render.template_files import TemplateFiles


class SharedParts:
    def __init__(self, files: TemplateFiles, menu: Sequence[MenuItem]) -> None:
        # A publisher's own component may show anything of its page.
        self._is_built_in = not files.overrides("components/", "layouts/")
        self._in_menu = {item.address for item in menu}
        self._made: dict[Hashable, tuple[str, list[Question]]] = {}

    def once(
        self, facts: Facts, page: SimpleNamespace, part: str, caller: Callable[[], str]
    ) -> str:
        """For `{% call once(part) %}`. Every page that gets the part has asked its questions."""
        if not self._is_built_in:
            return caller()
        key = part, self._shown(part, page)
        if key not in self._made:
            with facts.noting_questions() as questions:
                html = caller()
            self._made[key] = html, questions
        html, questions = self._made[key]
        for question in questions:
            facts.ask(*question)
        return html

    def _shown(self, part: str, page: SimpleNamespace) -> Hashable:
        """All that the part's built-in components take from their page."""
        if part == "header":
            sections = self._in_menu.intersection(address for _, address in page.crumbs[1:])
            current = page.address if page.address in self._in_menu else ""
            return current, frozenset(sections), tuple(page.versions)
        if part == "byline":
            dates = page.published, page.review, tuple(page.today)
            return page.ads, page.author, page.held_back, page.draft, dates
        return None  # the footer takes nothing
