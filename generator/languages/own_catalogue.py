"""The entries that a publisher's own catalogue could hold, ready to be filled in."""

from collections.abc import Iterator, Mapping

from babel.messages.catalog import Catalog
from babel.messages.plurals import get_plural

from generator.languages import catalogue, cldr, extraction
from generator.languages.extraction import Found
from generator.model.content import Content
from generator.model.page_source import TextFile
from generator.model.review import OTHER_GAMES, SETTINGS

COMMENT = """\
Fill in msgstr for each message that you want to translate or change, and keep each {name}.
One that you leave empty keeps its built-in words, or else its English."""


def lacking_messages(content: Content, tag: str, templates: Mapping[str, str]) -> tuple[str, int]:
    """The text to start or extend the catalogue for `tag` with, and its count of messages."""
    present = content.catalogues.get(tag.lower())
    held = catalogue.read(present.text, present.place.file, []).places if present else {}
    path = catalogue.built_in(tag)
    built_in = catalogue.parse(path.read_text("utf-8"), str(path)) if path else None
    plural_forms = _plural_forms(tag, present, built_in)
    found = [*_built_in(), *_own_texts(content)]
    for name, source in templates.items():
        found += extraction.in_template(source, f"templates/{name}")
    lacking = Catalog()
    lacking.mime_headers = [("Plural-Forms", plural_forms)]
    extraction.catalog_of((each for each in found if _key(each) not in held), lacking)
    for message in lacking:
        if built_in and message.id and (usual := built_in.get(message.id, message.context)):
            forms = [usual.string] if isinstance(usual.string, str) else usual.string or ()
            message.auto_comments = [f"Built in: {form}" for form in forms if form]
    header = "" if present else extraction.header(COMMENT, tag, plural_forms)
    return (extraction.written(lacking, header).decode() if len(lacking) else ""), len(lacking)


def _plural_forms(tag: str, present: TextFile | None, built_in: Catalog | None) -> str:
    if present and "Plural-Forms:" in present.text:
        return catalogue.parse(present.text, present.place.file).plural_forms
    return (built_in or get_plural(cldr.locale_of(tag) or "en")).plural_forms


def _key(found: Found) -> tuple[str, str]:
    context, message, _ = found
    return context or "", message if isinstance(message, str) else message[0]


def _built_in() -> Iterator[Found]:
    template = catalogue.parse(catalogue.TEMPLATE.read_text("utf-8"), str(catalogue.TEMPLATE))
    for message in template:
        if message.id:
            text = message.id if isinstance(message.id, str) else (message.id[0], message.id[1])
            yield from ((message.context, text, file) for file, _ in message.locations)


def _own_texts(content: Content) -> Iterator[Found]:
    """The words in YAML files, which every language shares."""
    texts: list[tuple[str, str]] = []
    for game in content.games.values():
        own = (game.claims_source, *(each.title for each in game.sources))
        names = (game.name if game.is_reference else "", game.own_name)
        notes = (note.text for note in game.notes)
        texts += ((text, f"operators/{game.operator_id}") for text in (*names, *own, *notes))
    for market in content.settings.markets:
        source = market.helpline.source if market.helpline else ""
        name = market.name if market.named else ""
        texts += ((text, SETTINGS) for text in (name, market.age_note, source))
    if other := content.other_games:
        risks = (table.risk for table in other.plinko)
        texts += ((text, OTHER_GAMES) for text in (other.crash_source, other.plinko_source, *risks))
    # A name such as 7×7 has nothing to translate.
    return ((None, text, file) for text, file in texts if any(map(str.isalpha, text)))
