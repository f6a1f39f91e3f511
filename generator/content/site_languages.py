"""The keys of `site.yaml` that name its languages, and give each its own settings."""

from collections.abc import Mapping
from typing import Any

from generator.content import values
from generator.content.schema import Fields, Reader, attempt, many, record
from generator.model.settings import Sponsor
from generator.problems import Problem

TRANSLATABLE = ("title", "markets", "menu", "author", "authors", "logo", "image")
# Who pays is the same in every language; only the wording is a language's own.
SPONSOR_WORDING = record(
    {"name": values.text, "url": values.url, "relationship": values.text, "message": values.text}
)


def site_languages(
    fields: Fields, keys: Mapping[str, Reader[Any]], problems: list[Problem]
) -> dict[str, Any]:
    """The settings `language`, `languages` and `translations`, in agreement with each other."""
    found = fields.values
    tags = tuple(dict.fromkeys(found.get("languages") or [found.get("language", "en")]))
    if found.get("language", tags[0]) != tags[0]:
        cause = f"the first of “languages” is {tags[0]}, so that is the site's language"
        problems.append(Problem(fields.places["language"], cause, "Remove “language”."))
    read = record({**{key: keys[key] for key in TRANSLATABLE}, "sponsor": many(SPONSOR_WORDING)})
    translations = {}
    for tag, node in found.get("translations", {}).items():
        if tag not in tags:
            cause = f"{tag} is not one of the site's languages, so these settings are not used"
            problems.append(Problem(node.place, cause, "Add it to “languages”.", "warning"))
        elif own := attempt(read, node, problems):
            wording = own.values.get("sponsor", ())
            translations[tag] = own.values | {
                "sponsor": _reworded(found.get("sponsor", ()), wording, problems),
                "authors": found.get("authors", {}) | own.values.get("authors", {}),
            }
    return {"language": tags[0], "languages": tags, "translations": translations}


def _reworded(
    sponsors: tuple[Sponsor, ...], wording: tuple[Fields, ...], problems: list[Problem]
) -> tuple[Sponsor, ...]:
    by_name = {sponsor.name: sponsor for sponsor in sponsors}
    for fields in wording:
        name = fields.values.get("name") or (sponsors[0].name if len(sponsors) == 1 else "")
        sponsor = by_name.get(name)
        if sponsor is None or fields.values.get("url", sponsor.url) != sponsor.url:
            cause = "a language can reword a sponsor of the site, but cannot have its own"
            remedy = "Give the name of one under “sponsor”, with its relationship and message."
            problems.append(Problem(fields.place, cause, remedy))
        else:
            by_name[name] = sponsor._replace(**fields.values)
    return tuple(by_name.values())
