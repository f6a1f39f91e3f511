"""Links to a Markdown file, and `[[wikilinks]]`, which lead to the page that the file makes."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from html import escape, unescape
from urllib.parse import unquote

from generator.parsing.addresses import slug
from generator.problems import InputError, Place, Problem, nearest, quoted

SUFFIXES = (".md", ".markdown")
SUFFIX = re.compile(r"\.(?:md|markdown)\b", re.IGNORECASE)
FILE_LINK = re.compile(
    r"""(<a\s(?:[^<>]*?\s)?href=)(["'])(?!//)([^"<>:?#]*?\.(?:md|markdown))([?#][^"<>]*?)?\2""",
    re.IGNORECASE,
)
WIKILINK = re.compile(r'<a ([^<>]*?)data-(wikilink|embed)="([^"]*)"([^<>]*)>(.*?)</a>', re.DOTALL)
MOST_SUGGESTIONS = 20  # each one searches every page


def resolve(
    html: str,
    own_key: str,
    addresses: Mapping[str, str],
    place_of: Callable[[str], Place],
    problems: list[Problem],
) -> str:
    """`addresses` gives the address of each file's page, by the file's key."""
    if SUFFIX.search(html):
        html = FILE_LINK.sub(lambda link: _file_link(link, own_key, addresses), html)
    if 'data-wikilink="' in html or 'data-embed="' in html:
        html = WIKILINK.sub(_Wikilinks(own_key, addresses, place_of, problems).replace, html)
    return html


def _file_link(link: re.Match[str], own_key: str, addresses: Mapping[str, str]) -> str:
    """What is no page stays as it is: it may be a static file, and the link check will know."""
    path = unicodedata.normalize("NFC", unquote(unescape(link[3]))).replace("\\", "/")
    if path.startswith("/"):
        key = path.removeprefix("/content")[1:]
    else:
        key = posixpath.join(posixpath.dirname(own_key), path)
    if not (address := addresses.get(posixpath.normpath(key))):
        return link[0]
    rest = unescape(link[4] or "")
    if rest.startswith("#") and " " in unquote(rest):  # Obsidian names a heading by its words
        rest = "#" + slug(unquote(rest))
    return f'{link[1]}"{escape(address + rest)}"'


class _Wikilinks:
    def __init__(
        self,
        own_key: str,
        addresses: Mapping[str, str],
        place_of: Callable[[str], Place],
        problems: list[Problem],
    ) -> None:
        self._own_key, self._addresses = own_key, addresses
        self._place_of, self._problems = place_of, problems
        self._by_name: dict[str, list[str]] = {}
        self._warned: set[str] = set()

    def replace(self, link: re.Match[str]) -> str:
        before, kind, typed, after, text = link.groups()
        target = unescape(typed)
        name, _, heading = (part.strip() for part in target.partition("#"))
        has_own_text = unescape(text) != target
        try:
            if kind == "embed":
                remedy = "Link to it without the !, or use {% include %} for a snippet."
                raise InputError("embeds something that is not a picture", remedy)
            address = self._address(name) if name else ""
        except InputError as error:
            self._warn(target, error)
            return f"{'!' * (kind == 'embed')}[[{typed}{f'|{text}' * has_own_text}]]"
        heading = "" if heading.startswith("^") else heading.rpartition("#")[2]
        if not has_own_text:
            text = escape(" › ".join(filter(None, (name, heading))) or target)
        href = address + (f"#{slug(heading)}" if heading else "") or "#top"
        return f'<a {before}href="{escape(href)}"{after}>{text}</a>'

    def _address(self, name: str) -> str:
        for key in self._likely_keys(name):
            if address := self._addresses.get(key):
                return address
        if not self._by_name:
            for key in self._addresses:
                for each in _names(key):
                    self._by_name.setdefault(each, []).append(key)
        wanted = _plain(name)
        keys = self._by_name.get(wanted, [])
        if len(keys) > 1:
            choices = " or ".join(
                f"[[{_plain(key.partition('/')[2])}]]" for key in sorted(keys)[:3]
            )
            raise InputError("matches more than one page", f"Add its folder: {choices}.")
        if not keys:
            known = self._by_name if len(self._warned) < MOST_SUGGESTIONS else ()
            remedy = "Name a page's file, or write \\[[ for the brackets alone."
            raise InputError("matches no page", nearest(wanted, known, remedy))
        return self._addresses[keys[0]]

    def _likely_keys(self, name: str) -> Iterator[str]:
        for folder in (posixpath.dirname(self._own_key), self._own_key.partition("/")[0]):
            path = posixpath.normpath(f"{folder}/{name}")
            yield path if name.endswith(SUFFIXES) else f"{path}.md"

    def _warn(self, target: str, error: InputError) -> None:
        if target in self._warned:
            return
        self._warned.add(target)
        place = self._place_of(f"[[{target}")
        cause = f"{quoted(f'[[{target}]]')} {error.cause}, so it prints as typed"
        self._problems.append(Problem(place, cause, error.remedy, "warning"))


def _plain(path: str) -> str:
    """Whatever its case, spaces and suffix."""
    return "/".join(map(slug, re.sub(r"(?i)\.(?:md|markdown)$", "", path).strip("/").split("/")))


@lru_cache(maxsize=32_768)
def _names(key: str) -> frozenset[str]:
    """Each end of its path. A folder's index page also goes by the folder's name."""
    path = _plain(key)
    spellings = (each.split("/") for each in (path, path.removesuffix("/index")))
    return frozenset("/".join(parts[at:]) for parts in spellings for at in range(len(parts)))
