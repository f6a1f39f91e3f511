"""Links within the site lead somewhere."""

import sys
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from urllib.parse import quote, unquote, urljoin, urlsplit

from generator.checks.parsed_page import ParsedPage
from generator.model.content import Content
from generator.model.hosting import Via
from generator.model.page import PageSpec, RenderedPage, file_of, root_of
from generator.model.routes import is_elsewhere, redirect_at
from generator.model.settings import Settings
from generator.problems import Problem, nearest, quoted

MOST_SUGGESTIONS = 20  # each one searches every address


def targets(parsed: ParsedPage, address: str, settings: Settings) -> tuple[str, ...]:
    """Each link within the site, from the site's root; `#id` for one within the page."""
    root = root_of(address, settings.base_path)
    found = []
    for url in (link.url.strip() for link in parsed.links if not link.is_xlink):
        if url.startswith(root) and not url.startswith((".", "/"), len(root)):
            found.append(_tidy("/" + url[len(root) :]))
        elif settings.base_url and url.startswith(settings.base_url):
            found.append(_tidy("/" + url[len(settings.base_url) :]))
        elif url.startswith("#"):
            found.append(_tidy(url))
        elif not url.startswith("//") and ":" not in url.partition("/")[0].partition("#")[0]:
            found.append(_tidy(urljoin("//site" + quote(address), url).removeprefix("//site")))
    return tuple(each for each in dict.fromkeys(found) if not _is_answered_by_host(each, settings))


def _is_answered_by_host(target: str, settings: Settings) -> bool:
    """Something else lives there, or the publisher's own `_redirects` sends the reader on."""
    if not target.startswith("/") or not (settings.elsewhere or settings.redirect_table):
        return False
    path = settings.host_path(target.partition("#")[0])
    redirect = redirect_at(path, settings)
    is_redirected = redirect is not None and redirect.via is Via.REDIRECTS_FILE
    return is_redirected or is_elsewhere(target, settings) or is_elsewhere(path, settings)


@lru_cache(maxsize=4096)
def _tidy(url: str) -> str:
    parts = urlsplit(url)
    anchor = "" if "=" in parts.fragment else parts.fragment  # with "=", the calculator's state
    tidy = unquote(parts.path) + (f"#{unquote(anchor)}" if anchor else "")
    return sys.intern(unicodedata.normalize("NFC", tidy))


def check_links(
    content: Content,
    pages: Sequence[RenderedPage],
    specs: Mapping[str, PageSpec],
    files: Container[str],
    held_back: Container[str],
) -> list[Problem]:
    ids = {file_of(page.address): page.ids for page in pages}
    problems: list[Problem] = []
    sound = {""}
    source_of = cache(lambda key: content.source_of(content.files[key]))
    for page in pages:
        for link in page.links:
            if link in sound:
                continue
            path, _, anchor = link.partition("#")
            file = file_of(path or page.address)
            file = file if file in files else file + "/index.html"
            known: Iterable[str]
            if file not in files and (path in held_back or f"{path}/" in held_back):
                cause = (
                    f"the link to {quoted(path)} leads to a draft, or a post whose day is to come"
                )
                remedy = "Write it as {{ link(address, text) }}, which waits for the page."
                problems.append(Problem(source_of(page.key).place_of(link), cause, remedy))
                continue
            if file not in files:
                cause, word, known = f"the link to {quoted(path)} leads nowhere", path, specs
            elif anchor and anchor != "top" and anchor not in ids.get(file, (anchor,)):
                cause = f"the link to {quoted(link)} leads to no anchor"
                word, known = anchor, sorted(ids[file])
            else:
                sound.add(link if path else "")
                continue
            known = known if len(problems) < MOST_SUGGESTIONS else ()
            last_part = word.strip("/").split("/")[-1]
            place = source_of(page.key).place_of(link, f"/{last_part}", last_part)
            problems.append(Problem(place, cause, nearest(word, known, "Mend or remove the link.")))
    return problems
