"""Another generator's site, as that generator's reader describes it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.problems import Place
from generator.project.importing.values import Data, as_text, get

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".mkdown")
MARKDOWN_OR_HTML = (*MARKDOWN, ".html", ".htm")
DATED_NAME = re.compile(r"(\d{4}-\d\d?-\d\d?)-(.+)")


@dataclass(eq=False)
class OldPage:
    """A reader takes from `data` the keys that it understands. The rest become `params`."""

    stem: str  # its new name within pages/, which its translations share
    place: Place  # of its body
    source: str = ""  # its file; empty for a list that the generator made by itself
    data: Data = field(default_factory=dict)
    body: str = ""
    address: str = ""
    aliases: list[str] = field(default_factory=list)
    language: str = ""  # empty for the site's first
    date: str = ""
    tags: list[str] = field(default_factory=list)
    is_draft: bool = False
    attachments: list[str] = field(default_factory=list)  # a draft's files, which stay with it
    listed_folder: str | None = None  # the folder whose pages its theme listed under it
    listed_tag: str = ""
    variables: Data | None = None  # what its Liquid can read; None if it is not a template


@dataclass
class OldSite:
    generator: str
    pages: list[OldPage] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # each static file, by its address
    url: str = ""
    language: str = ""
    root: str = "/"  # of its first language
    feed: str = ""
    asset_folders: tuple[str, ...] = ("",)  # where else a picture's path may start


def pair_translations(site: OldSite, languages: Sequence[str]) -> None:
    """Gives each translation its language, and the stem of the page that it translates.

    Jekyll and Eleventy have no rule for this, so it goes by custom. A translation lives under
    /es/, say, where `es` is its own `lang` or one of `languages`.
    """
    known = [tag.lower() for tag in languages]
    first = (site.language or known[0]).lower()
    for page in site.pages:
        tag = page.address.strip("/").partition("/")[0].lower()
        stated = as_text(get(page.data, "lang", "locale", "language")).lower().replace("_", "-")
        is_tag = tag in known[1:] or (tag and tag in (stated, stated.partition("-")[0]))
        if is_tag and tag != first.partition("-")[0] and page.address.startswith(f"/{tag}/"):
            page.language = tag
    if any(page.language for page in site.pages):
        for page in site.pages:
            tag = re.escape(page.language or first.partition("-")[0])
            page.stem = re.sub(rf"(?i)(?<![^/]){tag}/|[-._]{tag}$", "", page.stem, count=1)
