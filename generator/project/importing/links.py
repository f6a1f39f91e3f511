"""Finding what an old page's links, pictures and references lead to, and where that is now."""

import posixpath
import re
import unicodedata
from collections.abc import Mapping
from urllib.parse import quote, unquote, urljoin

from generator.model.picture import PICTURE_ENDINGS
from generator.project.importing.old_site import MARKDOWN, OldPage, OldSite
from generator.project.importing.source import Source

OUTSIDE = re.compile(r"//|[a-z][a-z0-9+.-]*:", re.IGNORECASE)
ORIGIN = re.compile(r"(?:https?:)?//(?:www\.)?([^/]*)", re.IGNORECASE)
DOWNLOADS = (*PICTURE_ENDINGS, ".pdf", ".mp4", ".webm", ".mp3", ".zip", ".csv")


class Links:
    """`addresses` are the pages' new ones. A file that a page needs is added to the site's."""

    def __init__(self, source: Source, site: OldSite, addresses: Mapping[OldPage, str]) -> None:
        self.source, self.site = source, site
        self.host = found[1].lower() if (found := ORIGIN.match(site.url)) else ""
        self.base_path = "/" + ORIGIN.sub("", site.url).strip("/")
        self.by_address = {_bare(address): address for address in site.files}
        self.by_source = {key: address for address, key in site.files.items()}
        self.by_name: dict[str, list[OldPage]] = {}
        for page, address in addresses.items():
            self.by_address |= {_bare(old): address for old in (*page.aliases, page.address)}
            self.by_source[page.source] = address
            parts = _name(page.stem).split("/")
            for name in ("/" + "/".join(parts), *("/".join(parts[n:]) for n in range(len(parts)))):
                self.by_name.setdefault(name, []).append(page)

    def find(self, page: OldPage, reference: str, language: str) -> str | None:
        """The old address that a `ref`, `post_url` or `link` names.

        A `reference` is a file's path, or as much of its end as is unique.
        """
        path, mark, anchor = reference.strip().partition("#")
        if not path:
            return reference or None
        for top in self.site.asset_folders:
            if address := self.by_source.get(posixpath.join(top, path.lstrip("/"))):
                return _quoted(address) + mark + anchor
        language = language.lower() or page.language
        language = "" if language == self.site.language else language
        name = _name(
            re.sub(rf"(?i)\.{re.escape(language or self.site.language)}(?=\.md$)", "", path)
        )
        beside = posixpath.normpath(posixpath.join("/", posixpath.dirname(page.stem.lower()), name))
        names = [f"/{name}"] if path[0] == "/" else [beside, f"/{name}", name]
        for each in names:
            found = [p for p in self.by_name.get(each, ()) if p.language == language]
            if len(found) == 1:
                return _quoted(found[0].address) + mark + anchor
        return None

    def moved(self, page: OldPage, url: str) -> str:
        """A link as it must now be written."""
        path = re.split("[?#]", url)[0]
        rest = url.removeprefix(path)
        origin = ORIGIN.match(path)
        if origin and origin[1].lower() == self.host:
            path = path[origin.end() :] or "/"
        elif not path or OUTSIDE.match(path):
            return url
        address = self.target(page, path)
        return _quoted(address) + rest if address else url

    def target(self, page: OldPage, path: str) -> str | None:
        """The new address of what a link's path leads to.

        It is read as a browser would, or else as a file's path, which themes and plug-ins allow.
        """
        path = unicodedata.normalize("NFC", unquote(path))
        served = unquote(urljoin(quote(page.address or "/"), quote(path)))
        for address in dict.fromkeys((served.removeprefix(self.base_path.rstrip("/")), served)):
            if found := self.by_address.get(_bare(address)):
                return found
        folders = (posixpath.dirname(page.source), *self.site.asset_folders)
        for key in (posixpath.normpath(posixpath.join(top, path.lstrip("/"))) for top in folders):
            if key in self.by_source:
                return self.by_source[key]
            if key.lower().endswith(DOWNLOADS) and self.source.has(key) and not page.is_draft:
                self.site.files[served] = key
                self.by_source[key] = self.by_address[_bare(served)] = served
                return served
        if path.endswith(MARKDOWN) and (old := self.find(page, path, "")):
            return self.by_address.get(_bare(unquote(old)))
        return None


def _bare(address: str) -> str:
    """Hosts answer /a, /a/, /a.html and /a/index.html alike."""
    return re.sub(r"(?:/index)?\.html$", "", address).strip("/")


def _name(path: str) -> str:
    path = re.sub(r"\.(?:md|markdown|html)$", "", path.lower().strip("/"))
    return re.sub(r"(?:^|/)_?index$", "", path)


def _quoted(address: str) -> str:
    return re.sub(r"""[\s()<>"'%#?]""", lambda found: quote(found[0]), address)
