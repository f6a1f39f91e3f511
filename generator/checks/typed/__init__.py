"""Figures typed into prose, which go stale when a rule changes.

`sentence` reads the words round a number with a language's `vocabulary`, `lookup` works back from
its value to the likeliest rules, and `verdict` weighs words against value.
"""

from collections.abc import Iterator, Sequence

from generator.model.content import Content
from generator.model.document import Passage
from generator.model.game import Game
from generator.model.page import RenderedPage
from generator.parsing.figures import passages_of_line
from generator.problems import Place, Problem, quoted


def check_typed_figures(content: Content, pages: Sequence[RenderedPage]) -> list[Problem]:
    passages = dict.fromkeys(_passages(content, pages))
    if not passages:
        return []
    from generator.checks.typed.verdict import Judge  # most builds have nothing to judge

    judge = Judge(content)
    problems = (
        _warning(passage.text, expression, place)
        for passage, place, language, game in passages
        if (expression := judge.expression_for(passage, language, game))
    )
    return list(dict.fromkeys(problems))


def _passages(
    content: Content, pages: Sequence[RenderedPage]
) -> Iterator[tuple[Passage, Place, str, Game]]:
    """Each with its place, its language, and the game that `operator` names there."""
    files, usual = content.files, content.default_game
    for page in pages:
        for passage, place in page.filled.passages:
            yield passage, place, files[page.key].language, usual
    for file in (files[key] for key in dict.fromkeys(page.key for page in pages)):
        for key, text in (("title", file.title), ("description", file.description)):
            for passage in passages_of_line(text):
                yield passage, file.place(key), file.language, usual
    for game in content.games.values():
        for note in game.notes:
            for passage in passages_of_line(note.text):
                yield passage, note.place, content.settings.languages[0], game


def _warning(text: str, expression: str, place: Place) -> Problem:
    cause = f"{quoted(text)} is a typed figure, which the build could compute"
    remedy = f'Write {expression}. If it is a quotation, write {{{{ as_typed("{text}") }}}}.'
    return Problem(place, cause, remedy, "warning")
