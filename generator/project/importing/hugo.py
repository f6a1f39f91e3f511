"""Reading a Hugo site."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.problems import InputError
from generator.project.importing.hugo_addresses import Location, address_of, aliases_of, urlize
from generator.project.importing.old_site import DATED_NAME, MARKDOWN_OR_HTML, OldPage, OldSite
from generator.project.importing.source import Source
from generator.project.importing.values import (
    Data,
    as_datetime,
    as_mapping,
    as_text,
    as_texts,
    get,
    is_false,
    is_true,
    merged,
    take,
)

FORMATS = (".toml", ".yaml", ".yml", ".json")
CONFIGS = [name + ending for name in ("hugo", "config") for ending in FORMATS]
CONFIG_FOLDER = "config/_default"
OTHER_MARKUP = (".adoc", ".asciidoc", ".ad", ".org", ".rst", ".pandoc", ".pdc", ".gotmpl")
DATES = ("date", "publishDate", "pubDate", "published", "lastmod", "modified")


class _File(NamedTuple):
    key: str
    folder: str  # within its content folder
    name: str  # less its language and its ending
    language: str

    @property
    def is_page(self) -> bool:
        return self.key.lower().endswith(MARKDOWN_OR_HTML)


def recognises(source: Source) -> bool:
    """Zola has a config.toml too, which holds `base_url`."""
    key = source.first(*CONFIGS, *(f"{CONFIG_FOLDER}/{name}" for name in CONFIGS))
    is_own_name = key.startswith(("hugo", CONFIG_FOLDER))
    has_pages = (source.path / "content").is_dir()
    return is_own_name or bool(key and has_pages and not get(source.data(key), "base_url"))


def read(source: Source) -> OldSite:
    config = _config(source)
    first = as_text(get(config, "defaultContentLanguage")).lower() or "en"
    languages = {tag.lower(): own for tag, own in as_mapping(get(config, "languages")).items()}
    configs = {tag: merged(config, _lowered(languages.get(tag))) for tag in (first, *languages)}
    site = OldSite("Hugo", url=as_text(get(config, "baseURL")), language=first, feed="/index.xml")
    site.root = f"/{first}/" if is_true(get(config, "defaultContentLanguageInSubdir")) else "/"
    site.asset_folders = (as_text(get(config, "assetDir")) or "assets", "static", "")
    for top in map(posixpath.normpath, as_texts(get(config, "staticDir")) or ["static"]):
        site.files |= {key.removeprefix(top): key for key in source.walk(top)}
    files = list(_files(source, configs))
    for tag in configs:
        _LanguageReader(source, site, configs[tag], tag, files).read()
    for page in site.pages:
        if page.address == "/" and len(configs) > 1:
            page.aliases.append(f"/{first}/")
    return site


def _config(source: Source) -> Data:
    config = _lowered(source.data(key)) if (key := source.first(*CONFIGS)) else {}
    for key in source.walk(CONFIG_FOLDER):
        name, _, ending = posixpath.basename(key).lower().rpartition(".")
        if f".{ending}" in FORMATS:
            data = source.data(key)
            config = merged(config, _lowered(data) if name in ("hugo", "config") else {name: data})
    if isinstance(get(config, "permalinks"), list):
        cause = "“permalinks” is a list of rules, which is not read"
        raise InputError(cause, "In a copy of the site, write it as a pattern for each section.")
    if get(get(config, "module"), "mounts"):
        cause = "the folders of “module.mounts” are not read"
        source.warn("", cause, "Check that nothing is lacking.")
    return config


def _lowered(data: object) -> Data:
    return {key.lower(): value for key, value in as_mapping(data).items()}


def _files(source: Source, configs: dict[str, Data]) -> Iterator[_File]:
    """A file's language is in its name, or else is that of its content folder."""
    tops: dict[str, str] = {}
    for tag, config in configs.items():
        top = as_text(get(config, "contentDir")) or "content"
        tops.setdefault(posixpath.normpath(top), tag)
    for top, language in tops.items():
        for key in source.walk(top, tops.__contains__):
            folder, name = posixpath.split(key.removeprefix(f"{top}/"))
            stem = posixpath.splitext(name)[0]
            bare, _, tag = stem.rpartition(".")
            if bare and tag.lower() in configs:
                yield _File(key, folder, bare, tag.lower())
            else:
                yield _File(key, folder, stem, language)


class _LanguageReader:
    """Hugo builds each language as a site of its own."""

    def __init__(
        self, source: Source, site: OldSite, config: Data, tag: str, files: list[_File]
    ) -> None:
        self.source, self.site, self.config = source, site, config
        self.language = "" if tag == site.language else tag
        self.root = f"/{tag}" if self.language else site.root.rstrip("/")
        self.pages: dict[str, OldPage] = {}  # by stem
        self.files = [file for file in files if file.language == tag]
        pages = [file for file in self.files if file.is_page]
        self.bundles = {file.folder for file in pages if file.name == "index" and file.folder}
        self.branches = {file.folder for file in pages if file.name == "_index"}
        # Sections come first, from the top, since their keys cascade to the pages beneath.
        self.page_files = sorted(pages, key=lambda file: (file.name != "_index", len(file.folder)))
        self.cascades: dict[str, Data] = {}
        taxonomies = get(config, "taxonomies")
        self.taxonomies = ["tags", "categories"]
        if taxonomies is not None:
            self.taxonomies = as_texts(list(as_mapping(taxonomies).values()))
        self.terms: dict[str, dict[str, str]] = {name: {} for name in self.taxonomies}

    def read(self) -> None:
        for file in self.page_files:
            bundle = self._bundle_of(file)
            if not bundle or (file.folder, file.name) == (bundle, "index"):
                with self.source.skipping(file.key):
                    page = self._page(file)
                    self.pages[page.stem] = page
            else:
                cause = "this part of a bundle has no address of its own, so it is not imported"
                self.source.warn(file.key, cause, "Copy its text into the page that showed it.")
        self._resources()
        if self.pages:
            with self.source.skipping(""):
                self._lists()
        self.site.pages += self.pages.values()

    def _bundle_of(self, file: _File) -> str:
        return next((folder for folder in _upwards(file.folder) if folder in self.bundles), "")

    def _page(self, file: _File) -> OldPage:
        stem = posixpath.join(file.folder, "index" if file.name == "_index" else file.name)
        if stem in self.pages:
            raise InputError(f"{self.pages[stem].source} is the same page", "Merge the two.")
        page = self.source.page(file.key, stem)
        cascade = as_mapping(get(page.data, "cascade"))
        if file.name == "_index" and not get(cascade, "target", "_target"):
            self.cascades[file.folder] = cascade
        for folder in _upwards(file.folder):
            page.data = merged(self.cascades.get(folder, {}), page.data)
        page.data = data = merged(as_mapping(take(page.data, "params")), page.data)
        at = self._locate(page, is_list=file.name == "_index" or stem == "index")
        url = as_text(take(data, "url"))
        page.language = self.language
        page.address = ("" if url.startswith("/") else self.root) + address_of(at, self.config, url)
        aliases = as_texts(take(data, "aliases"))
        page.aliases = aliases_of(aliases, page.address, self.root, self.config)
        page.is_draft = is_true(take(data, "draft")) or _is_never_rendered(data)
        if get(data, "expiryDate", "unpublishDate"):
            self.source.warn(file.key, "pages do not expire here", "Delete it when it is time.")
        if at.kind == "section" and (at.name or not page.body.strip()):
            page.listed_folder = file.folder
        self._take_terms(page)
        return page

    def _locate(self, page: OldPage, is_list: bool) -> Location:
        """This also dates the page, unless it is a list, which a date would make a post."""
        path = re.sub("(?:^|/)index$", "", page.stem)
        *folders, name = path.split("/")
        slug, dated = as_text(take(page.data, "slug")), as_text(get(page.data, *DATES))
        title = as_text(get(page.data, "title"))
        if is_list:
            kind, sections = self._kind_of_list(path), self._sections(path)
            return Location(kind, folders, name, sections, title, slug, as_datetime(dated))
        written = [as_text(take(page.data, key)) for key in ("publishDate", "pubDate", "date")]
        by_name = ":filename" in as_texts(get(get(self.config, "frontmatter"), "date"))
        if by_name and (found := DATED_NAME.fullmatch(name)):
            dated, slug, written = found[1], slug or found[2], [*written, found[1]]
        page.date = next(filter(None, written), "")
        sections = self._sections("/".join(folders))
        return Location("page", folders, name, sections, title, slug, as_datetime(dated))

    def _take_terms(self, page: OldPage) -> None:
        for taxonomy, terms in self.terms.items():
            names = as_texts(take(page.data, taxonomy))
            page.tags += names
            if not page.is_draft:
                for name in names:
                    terms.setdefault(urlize(name, self.config).lower(), name)

    def _kind_of_list(self, folder: str) -> str:
        top, _, rest = folder.partition("/")
        return "section" if top not in self.taxonomies else "term" if rest else "taxonomy"

    def _sections(self, folder: str) -> list[str]:
        """A folder at the top is a section, and so is any that has an `_index.md`."""
        found = [f for f in _upwards(folder) if f and ("/" not in f or f in self.branches)]
        return found[0].split("/") if found else []

    def _resources(self) -> None:
        """The files of a bundle are published beside its page. Its translations share them."""
        for file in self.files:
            if file.key.lower().endswith(OTHER_MARKUP):
                self.source.warn(file.key, "only Markdown and HTML are imported", "Rewrite it.")
            elif not file.is_page:
                bundle = self._bundle_of(file)
                page = self.pages.get(f"{bundle}/index")
                path = posixpath.join(file.folder, posixpath.basename(file.key))
                if page and page.is_draft:
                    page.attachments.append(file.key)
                elif page:
                    beside = page.address.removesuffix(".html").rstrip("/")
                    self.site.files[beside + path.removeprefix(bundle)] = file.key
                else:
                    self.site.files[f"{self.root}/{path}"] = file.key

    def _lists(self) -> None:
        """The pages that Hugo makes with no file: home, sections, tags and categories."""
        off = [kind.lower() for kind in as_texts(get(self.config, "disableKinds"))]
        shown = [page.stem for page in self.pages.values() if not page.is_draft]
        tops = {stem.partition("/")[0] for stem in shown if "/" in stem.removesuffix("/index")}
        if "index" not in self.pages:
            title = as_text(get(self.config, "title")) or "Home"
            self._list("section", "", title).listed_folder = ""
        if "section" not in off:
            for top in sorted(tops - set(self.taxonomies)):
                self._list("section", top, top.replace("-", " ").capitalize()).listed_folder = top
        if "term" not in off:
            for taxonomy in self.terms:
                links = "".join(self._term_lists(taxonomy))
                if links and "taxonomy" not in off:
                    self._list("taxonomy", taxonomy, taxonomy.capitalize()).body += f"\n{links}"

    def _term_lists(self, taxonomy: str) -> Iterator[str]:
        """Adds a list for each term, and gives a link to it."""
        for _, name in sorted(self.terms[taxonomy].items()):
            title = name if taxonomy == "tags" else f"{taxonomy.capitalize()}: {name}"
            page = self._list("term", f"{taxonomy}/{urlize(name, self.config)}", title)
            page.listed_tag = name
            yield f"- [{name}]({page.address})\n"

    def _list(self, kind: str, folder: str, title: str) -> OldPage:
        """The folder's own `_index.md`, or else a new page in its place."""
        stem = posixpath.join(folder, "index")
        if stem.lower() in self.pages:
            return self.pages[stem.lower()]
        if stem not in self.pages:
            *folders, name = folder.split("/")
            at = Location(kind, folders, name, self._sections(folder), name)
            address = self.root + address_of(at, self.config)
            page = OldPage(stem, self.source.place(), data={"title": title}, address=address)
            page.language = self.language
            self.pages[stem] = page
        return self.pages[stem]


def _is_never_rendered(data: Data) -> bool:
    render = get(get(data, "build", "_build"), "render")
    return is_true(get(data, "headless")) or is_false(render) or render in ("never", "link")


def _upwards(folder: str) -> list[str]:
    """A folder and each one above it: a/b, a, and the empty path."""
    parts = folder.split("/") if folder else []
    return ["/".join(parts[:length]) for length in range(len(parts), -1, -1)]
