"""Reading a gettext catalogue."""

import gettext
import io
import re
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from generator.languages.language import PLACE, PLURAL_TABLE_SIZE, Language, Messages
from generator.problems import InputError, Place, Problem, quoted

BUILT_IN = Path(__file__).parent / "catalogues"
TEMPLATE = BUILT_IN / "messages.pot"  # every built-in message
MOST_FORMS = 9


class Catalogue(NamedTuple):
    messages: Messages
    plural: Callable[[int], int] | None  # None: the file does not say
    places: dict[tuple[str, str], Place]  # of every message, translated or not


def parse(text: str, name: str) -> Catalog:
    try:
        # The text is decoded already, whatever its header claims. Babel prints what it refuses.
        with redirect_stdout(io.StringIO()):
            return read_po(io.StringIO(text), abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        place = Place(name, getattr(error, "lineno", 0) + 1)
        remedy = 'Write each message as msgid "…" and then msgstr "…", in straight quotes.'
        raise InputError("the catalogue cannot be read", remedy, place) from None


def read(text: str, name: str, problems: list[Problem]) -> Catalogue:
    _refuse_loose_quotes(text, name)
    has_rule = "Plural-Forms:" in text
    if not has_rule and re.search(r"^msgstr\[[2-9]\]", text, re.MULTILINE):
        cause = "the catalogue has over two plural forms, and no Plural-Forms line in its header"
        raise InputError(cause, "Start it from the file that “mines-odds translate” writes.")
    catalog = parse(text, name)
    messages, places = {}, {}
    for message in catalog:
        english = _forms(message.id)[0]
        if not english:
            continue
        key, forms = (message.context or "", english), _forms(message.string)
        place = places[key] = Place(name, message.lineno or 1)
        if forms and all(forms) and not message.fuzzy:
            if fault := _misplaced(message, forms):
                problems.append(Problem(place, fault, "Keep each {name} as the English has it."))
            else:
                messages[key] = forms
    return Catalogue(messages, _plural_rule(catalog, name) if has_rule else None, places)


def _refuse_loose_quotes(text: str, name: str) -> None:
    """Babel drops the first and last character of a value without looking at them."""
    for number, line in enumerate(text.split("\n"), 1):
        found = re.match(r'\s*(?:msg\w+(?:\[\d+\])?\s*|(?="))(.*?)\s*$', line)
        if found and not re.fullmatch(r'"(?:[^"\\]|\\.)*"', found[1]):
            remedy = 'Put it in straight "quotes", and write a quote within it as \\".'
            raise InputError("this text is not quoted as it must be", remedy, Place(name, number))


def _forms(value: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value or ())


def _misplaced(message: Message, forms: tuple[str, ...]) -> str:
    """A translation that loses a place would lose a figure, or a sponsor's name."""
    wanted = {name for english in _forms(message.id) for name in PLACE.findall(english)}
    for form in forms:
        given = set(PLACE.findall(form))
        # A plural form may spell its count out, as “one mine” does.
        spare = {"count"} if message.pluralizable else set()
        for name in sorted(given - wanted):
            return f"the translation has a place {quoted(f'{{{name}}}')} that the English lacks"
        for name in sorted(wanted - given - spare):
            return f"the translation leaves out {quoted(f'{{{name}}}')}"
    return ""


def _plural_rule(catalog: Catalog, name: str) -> Callable[[int], int]:
    try:
        rule = gettext.c2py(catalog.plural_expr)
        if all(0 <= rule(count) < MOST_FORMS for count in range(PLURAL_TABLE_SIZE)):
            return rule
    except (ValueError, ZeroDivisionError, SyntaxError):
        pass
    remedy = "Write it like “Plural-Forms: nplurals=2; plural=(n != 1);”."
    raise InputError("the catalogue's plural rule cannot be used", remedy, Place(name))


def built_in(tag: str) -> Path | None:
    """The catalogue for a tag, or else for the same language anywhere: es-MX gets es."""
    files = {path.stem.lower(): path for path in BUILT_IN.glob("*.po")}
    language = tag.lower().partition("-")[0]
    related = (path for stem, path in sorted(files.items()) if stem.partition("-")[0] == language)
    return files.get(tag.lower()) or next(related, None)


def missing(
    language: Language, places: Mapping[tuple[str, str], Place], file: Place, remedy: str
) -> list[Problem]:
    """One warning for all the built-in messages that a language lacks."""
    wanted = read(TEMPLATE.read_text("utf-8"), str(TEMPLATE), []).places
    lacking = [key for key in wanted if key not in language.messages]
    if not lacking:
        return []
    first, more = lacking[0], len(lacking) - 1
    cause = f"{language.tag} has no translation of {quoted(first[1])}"
    cause += f" or of {more:,} more, which stay English" if more else ", which stays English"
    place = places.get(first, file)
    return [Problem(place if place.file == file.file else file, cause, remedy, "warning")]
