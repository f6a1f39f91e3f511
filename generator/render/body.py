"""A page's Markdown as a document, with its loops unrolled and the way back to each line."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from typing import NamedTuple

from generator.blocks.scope import Scope
from generator.cache import Cache, cached, digest
from generator.expressions.evaluate import Names, evaluate, holds_true
from generator.expressions.values import as_list, constants
from generator.model import figure
from generator.model.content import PageFile
from generator.model.document import Document
from generator.problems import Place, Problem
from generator.prose import unroll
from generator.workers import Workers

FILES_PER_WORKER = 20


class Body(NamedTuple):
    document: Document
    place: Callable[[int], Place]  # of a line of the document
    expression: Callable[[str, int], tuple[str, Names, Place]]  # of a slot


class Bodies:
    """Markdown is converted once a file, or once for each way in which its tags unroll."""

    def __init__(
        self,
        files: Sequence[PageFile],
        block_names: Collection[str],
        store: Cache,
        workers: Workers,
    ) -> None:
        convert = partial(_convert, block_names=block_names)
        self._unrolled = cache(convert)
        names = " ".join(sorted(block_names))
        plain = [file for file in files if not unroll.has_directives(file.body)]
        jobs = {digest("markdown", file.key, file.body, names): file.body for file in plain}
        documents = cached(
            store, jobs, lambda todo: workers.map(convert, todo, "Converting", FILES_PER_WORKER)
        )
        self._plain = dict(zip((file.key for file in plain), documents, strict=True))

    def of(self, scope: Scope, problems: list[Problem]) -> Body:
        file = scope.spec.file
        if document := self._plain.get(file.key):
            below = file.body_place.below
            return Body(document, below, lambda source, line: (source, {}, below(line)))
        expanded = unroll.expand(file.body, file.body_place, _Evaluator(scope), problems)

        def expression(slot: str, line: int) -> tuple[str, Names, Place]:
            source, names, place = expanded.expression(slot, line)
            return source, _as_values(names), place

        return Body(self._unrolled(expanded.text), expanded.place, expression)


def _convert(body: str, block_names: Collection[str]) -> Document:
    from generator.prose.convert import convert  # Python-Markdown is slow to import

    return convert(body, block_names)


class _Evaluator(NamedTuple):
    scope: Scope

    def test(self, source: str, names: Names) -> bool:
        return holds_true(source, self.scope, _as_values(names))

    def items(self, source: str, names: Names) -> Sequence[object]:
        return as_list(evaluate(source, self.scope, _as_values(names)))

    def snippet(self, name: str) -> tuple[str, Place]:
        return self.scope.facts.snippet(name)


def _as_values(names: Names) -> Names:
    loop = names.get("loop")
    if not isinstance(loop, unroll.Loop):
        return names
    fields = {
        "index": figure.count(loop.index),
        "index0": figure.count(loop.index - 1),
        "length": figure.count(loop.length),
        "first": loop.index == 1,
        "last": loop.index == loop.length,
    }
    subject = constants("the loop", fields)._replace(identity=f"loop({loop.index})")
    return {**names, "loop": subject}
