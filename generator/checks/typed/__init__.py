"""Figures typed into prose, which go stale when a rule changes.

`sentence` reads the words round a number with a language's `vocabulary`, `lookup` works back from
its value to the likeliest rules, and `verdict` weighs words against value.
"""

from collections.abc import Iterator, Sequence

from generator.model.content import Content, PageFile
from generator.model.document import Passage
from generator.model.game import Game
from generator.model.page import RenderedPage
from generator.parsing.figures import passages_of_line
from generator.problems import Place, Problem, ProblemKind, quoted


def check_typed_figures(content: Content, pages: Sequence[RenderedPage]) -> list[Problem]:
    passages = dict.fromkeys(_passages(content, pages))
    if not passages:
        return []
    from generator.checks.typed.verdict import Judge  # most builds have nothing to judge

    judge = Judge(content)
    problems = (
        _warning(passage.text, advice, place)
        for passage, place, language, game, subject in passages
        if (advice := judge.advice_for(passage, language, game, subject))
    )
    return list(dict.fromkeys(problems))


def _passages(
    content: Content, pages: Sequence[RenderedPage]
) -> Iterator[tuple[Passage, Place, str, Game, str]]:
    """Each with its place, its language, the game that `operator` names, and its page's subject."""
    files, usual = content.files, content.default_game
    for page in pages:
        for passage, place in page.filled.passages:
            yield passage, place, files[page.key].language, usual, _subject(files[page.key])
    for file in (files[key] for key in dict.fromkeys(page.key for page in pages)):
        texts = {
            "title": file.title,
            "description": file.description,
            "search_title": file.search_title,
        }
        for key, text in (texts | {"menu": file.menu[1] if file.menu else ""}).items():
            for passage in passages_of_line(text):
                yield passage, file.place(key), file.language, usual, _subject(file)
    for text, (place, language) in content.settings.typed_texts.items():
        for passage in passages_of_line(text):
            yield passage, place, language, usual, ""
    for game in content.games.values():
        for note in game.notes:
            for passage in passages_of_line(note.text):
                yield passage, note.place, content.settings.languages[0], game, ""


def _subject(file: PageFile) -> str:
    return " ".join((file.title, *file.tags, file.key)).lower()


def _warning(text: str, advice: tuple[str, bool], place: Place) -> Problem:
    """To put today's figure in place of an earlier one could make the sentence false."""
    expression, is_todays = advice
    cause = f"{quoted(text)} is a typed figure, which the build could compute"
    as_typed = f'{{{{ as_typed("{text}") }}}}'
    remedy = (
        f"Write {expression}. If it is a quotation, write {as_typed}."
        if is_todays
        else f"It is not today's: to keep it, write {as_typed}. For today's, write {expression}."
    )
    return Problem(place, cause, remedy, "warning", ProblemKind.TYPED_FIGURE)
