"""Finding the messages in the templates and the code, and writing a catalogue of them."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po
from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.locations import bundled
from generator.problems import InputError, Place

PACKAGE = Path(__file__).parents[1]
# Where each function's arguments hold a context, a singular and a plural.
IN_TEMPLATES = {"_": (None, 0, None), "_in": (0, 1, None), "plural": (None, 0, 1)}
Found = tuple[str | None, str | tuple[str, str], str]  # context, message, file


def built_in_messages() -> Iterator[Found]:
    templates = bundled("templates")
    for path in sorted(templates.rglob("*.html")):
        yield from in_template(path.read_text("utf-8"), path.relative_to(templates).as_posix())
    for path in sorted(PACKAGE.rglob("*.py")):
        with path.open("rb") as file:
            found = extract("python", file, {"Words": (1,)})
            yield from ((None, str(each[1]), path.name) for each in found)


def in_template(source: str, name: str) -> Iterator[Found]:
    try:
        tree = Environment(autoescape=True).parse(source)
    except TemplateSyntaxError as error:
        cause = f"the template cannot be read ({error.message})"
        raise InputError(cause, "Mend its Jinja syntax.", Place(name, error.lineno)) from None
    for call in tree.find_all(nodes.Call):
        shape = IN_TEMPLATES.get(call.node.name) if isinstance(call.node, nodes.Name) else None
        texts = [each.value for each in call.args if isinstance(each, nodes.Const)]
        if shape and len(texts) == len(call.args) > max(at or 0 for at in shape):
            context, singular, plural = (None if at is None else texts[at] for at in shape)
            yield context, (str(singular), plural) if plural else str(singular), name


def catalog_of(messages: Iterable[Found], catalog: Catalog) -> Catalog:
    """`catalog`, with these messages added and the files that hold them."""
    for context, message, file in messages:
        catalog.add(message, locations=[(file, 0)], context=context).flags.clear()
    return catalog


def written(catalog: Catalog, header: str) -> bytes:
    """With a header of our own, since Babel's holds the time and made-up names."""
    data = io.BytesIO()
    write_po(data, catalog, width=0, omit_header=True, include_lineno=False)
    return header.encode() + b"\n" + data.getvalue().rstrip() + b"\n"


def header(comment: str, tag: str = "", plural_forms: str = "") -> str:
    fields = {
        "Language": tag.replace("-", "_"),
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": plural_forms,
    }
    lines = [f"# {line}" for line in comment.split("\n")] + ['msgid ""', 'msgstr ""']
    lines += [f'"{name}: {value}\\n"' for name, value in fields.items() if value]
    return "\n".join(lines) + "\n"


def template() -> bytes:
    """`messages.pot`."""
    comment = "Every built-in message. “make generated” writes this file."
    return written(catalog_of(built_in_messages(), Catalog()), header(comment))
