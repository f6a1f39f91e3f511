"""Reading a Jekyll site."""

import posixpath
import re
import unicodedata
from datetime import UTC, datetime, timezone
from fnmatch import fnmatchcase
from zoneinfo import ZoneInfo

from generator.parsing import dates
from generator.problems import InputError, quoted
from generator.project.importing.old_site import (
    DATED_NAME,
    MARKDOWN,
    MARKDOWN_OR_HTML,
    OldPage,
    OldSite,
)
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

CONFIGS = ("_config.yml", "_config.yaml", "_config.toml")
POSTS = ("posts", "drafts")  # the collections that every site has
EXCLUDED = ("Gemfile", "Gemfile.lock", "gemfiles", "node_modules", "vendor")
# GitHub Pages makes a page of any Markdown but these.
ABOUT_THE_CODE = re.compile("readme|licen[cs]e|copying|contributing|code_of_conduct", re.I)
STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "ordinal": "/:categories/:year/:y_day/:title:output_ext",
    "weekdate": "/:categories/:year/W:week/:short_day/:title:output_ext",
    "none": "/:categories/:title:output_ext",
}
DATE_TOKENS = {
    "year": "%Y",
    "short_year": "%y",
    "month": "%m",
    "short_month": "%b",
    "long_month": "%B",
    "day": "%d",
    "y_day": "%j",
    "short_day": "%a",
    "long_day": "%A",
    "w_year": "%G",
    "week": "%V",
    "w_day": "%u",
    "hour": "%H",
    "minute": "%M",
    "second": "%S",
}
TOKEN = re.compile(":([a-z]+(?:_[a-z]+)*)")


def recognises(source: Source) -> bool:
    """Hexo has a _config.yml too."""
    is_hexo = (source.path / "scaffolds").is_dir()
    return (bool(source.first(*CONFIGS)) and not is_hexo) or (source.path / "_posts").is_dir()


def read(source: Source) -> OldSite:
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        key = source.first(*CONFIGS)
        self.config = config = as_mapping(source.data(key)) if key else {}
        self.top = posixpath.normpath(as_text(config.get("source"))).removeprefix(".")
        listed = config.get("collections")
        self.collections = as_mapping(listed) | dict.fromkeys(as_texts(listed))
        style = as_text(config.get("permalink")) or "date"
        self.style = STYLES.get(style, style)
        self.ending = next((end for end in ("/", ":output_ext") if self.style.endswith(end)), "")
        url = as_text(config.get("url")).rstrip("/")
        base = as_text(config.get("baseurl")).strip("/")
        language = as_text(get(config, "default_lang", "lang", "locale"))
        self.site = OldSite("Jekyll", url=f"{url}/{base}", language=language)
        self.site.asset_folders = (self.top,)
        first = as_text(config.get("default_lang"))
        self.further_languages = set(as_texts(config.get("languages")) if first else ()) - {first}

    def read(self) -> OldSite:
        for key in self.source.walk(self.top, self._is_ignored):
            with self.source.skipping(key):
                self._file(key)
        if "jekyll-archives" in self.config:
            cause = "the pages that jekyll-archives makes are not imported"
            self.source.warn("", cause, "Give each tag a page, with “each: [tag]”.")
        return self.site

    def _is_ignored(self, key: str) -> bool:
        path, name = self._within(key), posixpath.basename(key)
        if name in as_texts(self.config.get("include")):
            return False
        excluded = [*EXCLUDED, *as_texts(self.config.get("exclude"))]
        excluded += as_texts(self.config.get("destination"))
        if any(fnmatchcase(path, posixpath.normpath(each).strip("/")) for each in excluded):
            return True
        return name[0] == "_" and not self._is_collection(name)

    def _file(self, key: str) -> None:
        """A file's `kind` is its collection, or “pages” if it is in none."""
        path = self._within(key)
        folders = path.split("/")[:-1]
        kind = next((name[1:] for name in folders if self._is_collection(name)), "pages")
        stem, ending = posixpath.splitext(path)
        has_keys = self.source.starts_with_front_matter(key)
        is_markdown = ending.lower() in MARKDOWN
        is_about_the_code = kind == "pages" and ABOUT_THE_CODE.match(posixpath.basename(stem))
        if is_markdown and not has_keys and is_about_the_code:
            return
        if is_markdown or (ending.lower() in MARKDOWN_OR_HTML and (has_keys or kind in POSTS)):
            self.site.pages.append(self._page(key, path, kind))
        elif has_keys:
            cause = "it is a template for something other than a page"
            raise InputError(cause, "If you need what it made, put that in static/.")
        elif kind == "pages":
            self.site.files[f"/{path}"] = key
        elif self._is_output(kind):
            self.site.files["/" + path.replace(f"_{kind}/", f"{kind}/", 1)] = key

    def _within(self, key: str) -> str:
        return key.removeprefix(self.top).lstrip("/")

    def _is_collection(self, folder: str) -> bool:
        return folder[0] == "_" and folder[1:] in (*POSTS, *self.collections)

    def _is_output(self, kind: str) -> bool:
        return is_true(get(self.collections.get(kind), "output"))

    def _page(self, key: str, path: str, kind: str) -> OldPage:
        stem = posixpath.splitext(path)[0]
        page = self.source.page(key, re.sub("(?<![^/])_", "", stem))
        page.data = data = merged(self._defaults(path, kind), page.data)
        if target := as_text(data.get("redirect_to")):
            raise InputError(f"it only leads to {target}", "Add it to “redirects” in site.yaml.")
        name = posixpath.basename(stem)
        dated = DATED_NAME.fullmatch(name) if kind != "pages" else None
        page.date = as_text(data.get("date")) or (dated[1] if dated else "")
        is_unbuilt = not dated if kind == "posts" else kind != "pages" and not self._is_output(kind)
        page.is_draft = is_unbuilt or is_false(data.get("published"))
        own = {"date": page.date} | data
        page.variables = {"site": self.config | {"baseurl": ""}, "page": own}
        categories = self._take_categories(data, stem, kind)
        page.tags = [*_take_words(data, "tag", "tags"), *categories]
        slug = as_text(take(data, "slug")) or (dated[2] if dated else name)
        pattern = as_text(take(data, "permalink")) or self._pattern(kind, name)
        self._set_address(page, pattern, _tokens(stem, kind, slug, categories))
        own["url"] = page.address
        if dated:
            data.setdefault("title", dated[2].replace("-", " ").title())
        if data.get("layout") == "home":
            page.listed_folder = ""
        if kind == "posts":
            feed = as_text(get(self.config.get("feed"), "path")) or "feed.xml"
            self.site.feed = "/" + feed.lstrip("/")
        for used in ("date", "published"):
            take(data, used)
        return page

    def _take_categories(self, data: Data, stem: str, kind: str) -> list[str]:
        """The folders above `_posts` are categories too."""
        above = f"/{stem}".partition("/_posts/")[0] if kind == "posts" else ""
        above = above.removeprefix("/" + as_text(self.config.get("collections_dir")))
        return list(filter(None, [*above.split("/"), *_take_words(data, "category", "categories")]))

    def _set_address(self, page: OldPage, pattern: str, tokens: dict[str, str]) -> None:
        times = self._local_times(page.date)
        if times[0] or not page.is_draft:
            page.address, *page.aliases = dict.fromkeys(_expand(pattern, tokens, t) for t in times)
        # The plug-in Polyglot puts each further language under its tag.
        if (tag := as_text(page.data.get("lang"))) in self.further_languages:
            page.address = f"/{tag}" + page.address.removeprefix(f"/{tag}")
        page.aliases += as_texts(take(page.data, "redirect_from"))

    def _pattern(self, kind: str, name: str) -> str:
        if kind == "pages":
            return "/:path/" if name == "index" else f"/:path/:basename{self.ending}"
        if own := as_text(get(self.collections.get(kind), "permalink")):
            return STYLES.get(own, own)
        return self.style if kind in POSTS else f"/:collection/:path{self.ending}"

    def _defaults(self, path: str, kind: str) -> Data:
        """Where two scopes differ, the longer path wins, and then the one that names a type."""
        found = []
        rules = self.config.get("defaults")
        for rule in rules if isinstance(rules, list) else ():
            scope = as_mapping(get(rule, "scope"))
            folder = as_text(scope.get("path")).strip("/").removeprefix(".")
            is_within = not folder or any(fnmatchcase(path, folder + end) for end in ("", "/*"))
            if is_within and scope.get("type", kind) == kind:
                found.append(((len(folder), "type" in scope), as_mapping(get(rule, "values"))))
        data: Data = {}
        for _, values in sorted(found, key=lambda each: each[0]):
            data = merged(data, values)
        return data

    def _local_times(self, written: str) -> list[datetime | None]:
        """Jekyll dates an address in the site's time zone, or else in its machine's.

        The machine's may have been UTC or the writer's own, so a post can have two addresses.
        """
        own = as_datetime(written)
        offset = dates.clock(written)[1]
        if own is None or (offset is None and not re.search(r"\d:\d\d:\d\d", written)):
            return [own]
        try:
            name = as_text(self.config.get("timezone"))
            instant = own.replace(tzinfo=timezone(offset) if offset else UTC)
            return [instant.astimezone(ZoneInfo(name))] if name else [instant.astimezone(UTC), own]
        except (LookupError, ValueError, OSError):
            raise InputError("its time zone is not known", "Give it a “permalink”.") from None


def _tokens(stem: str, kind: str, slug: str, categories: list[str]) -> dict[str, str]:
    """What each placeholder of a permalink stands for, other than those of the date."""
    folder, name = posixpath.split(stem)
    lowered = dict.fromkeys(each.lower() for each in categories)
    slugified = dict.fromkeys(_slugified(each).lower() for each in categories)
    return {
        "path": f"/{stem}".partition(f"/_{kind}/")[2] or folder,
        "basename": name,
        "collection": kind,
        "name": _slugified(name).lower(),
        "title": _slugified(slug, "._~!$&'()+,;=@"),
        "slug": _slugified(slug).lower(),
        "categories": "/".join(lowered),
        "slugified_categories": "/".join(slugified),
        "output_ext": ".html",
    }


def _take_words(data: Data, singular: str, plural: str) -> list[str]:
    one, many = take(data, singular), take(data, plural)
    return [*(many.split() if isinstance(many, str) else as_texts(many)), *as_texts(one)]


def _slugified(text: str, kept: str = "") -> str:
    spaced = (c if c in kept or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return "-".join("".join(spaced).split())


def _expand(pattern: str, tokens: dict[str, str], when: datetime | None) -> str:
    if when:
        tokens = tokens | {name: when.strftime(form) for name, form in DATE_TOKENS.items()}
        tokens |= {"i_month": str(when.month), "i_day": str(when.day)}

    def value(token: re.Match[str]) -> str:
        if token[1] not in tokens:
            cause = f"{quoted(token[0])} in its address has no value"
            raise InputError(cause, "Give it a “permalink”.")
        return tokens[token[1]]

    address = re.sub("/+", "/", "/" + TOKEN.sub(value, pattern))
    # Jekyll writes /about as about.html, and leaves it to the host to answer both.
    return address if address.endswith(("/", ".html", ".htm")) else address + ".html"
