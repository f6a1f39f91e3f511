"""From a site's settings and catalogues to its languages."""

from collections.abc import Mapping
from dataclasses import replace

from generator.languages.language import ENGLISH, Language
from generator.model.content import Content
from generator.problems import Place, Problem, reporting


def load_languages(
    content: Content, templates: Mapping[str, str], problems: list[Problem]
) -> dict[str, Language]:
    """`templates` are the sources of the publisher's own, which may hold messages."""
    tags = content.settings.languages
    wanted = {name for tag in tags for name in _catalogue_names(tag)}
    for name, file in content.catalogues.items():
        if name not in wanted:
            remedy = "Name the file after one of the site's languages, or add this one to them."
            problems.append(Problem(file.place, "this catalogue is not used", remedy, "note"))
    return {tag: _language(content, tag, templates, problems) for tag in tags}


def _catalogue_names(tag: str) -> list[str]:
    """A publisher's files for a tag, the most general first: es, then es-mx."""
    return list(dict.fromkeys((tag.lower().partition("-")[0], tag.lower())))


def _language(
    content: Content, tag: str, templates: Mapping[str, str], problems: list[Problem]
) -> Language:
    settings = content.settings
    english = replace(
        ENGLISH, tag=tag, country=tag.partition("-")[2], currency=settings.currency_label
    )
    own = [content.catalogues[n] for n in _catalogue_names(tag) if n in content.catalogues]
    is_english = _catalogue_names(tag)[0] == "en"
    if is_english and not own and len(settings.languages) == 1:
        return english

    from generator.languages import catalogue, cldr, extraction  # Babel is slow to import

    built_in = None if is_english else catalogue.built_in(tag)
    place = settings.places.get("languages") or settings.places.get("language") or Place("")
    translate = f"Run “mines-odds translate {tag}”, and fill in the file that it writes."
    locale = cldr.locale_of(tag)
    english = replace(english, direction=locale.text_direction if locale else "ltr")
    if not is_english and not built_in and not own:
        cause = f"there is no catalogue for {tag}, so its words and figures stay English"
        problems.append(Problem(place, cause, translate, "note"))
        return replace(english, name=cldr.own_name(tag))

    language = english if is_english or not locale else cldr.conventions(tag, locale)
    language = replace(language, name=cldr.own_name(tag), currency=english.currency)
    if locale:
        names = cldr.language_names(locale, settings.languages)
        for market in () if is_english else content.settings_in[tag].markets:
            if not market.named and (name := cldr.country_name(locale, market.country)):
                names[market.name] = name
        language = replace(language, names=names)
    files = [(built_in.read_text("utf-8"), str(built_in))] if built_in else []
    places: dict[tuple[str, str], Place] = {}
    for text, name in (*files, *((file.text, file.place.file) for file in own)):
        with reporting(problems, Place(name)):
            found = catalogue.read(text, name, problems, tag)
            if name != str(built_in):
                translated = {key: found.places[key] for key in found.messages}
                problems += extraction.unused(translated, content, templates)
            places |= found.places
            language = replace(
                language,
                messages={**language.messages, **found.messages},
                plural=found.plural or language.plural,
            )
    if own and not is_english:
        problems += catalogue.missing(language, places, own[-1].place, translate)
    return language
