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
    Data,
    OldPage,
    OldSite,
    Source,
    as_mapping,
    as_text,
    as_texts,
    get,
    is_false,
    is_true,
    merged,
    moment,
    take,
)

CONFIGS = ("_config.yml", "_config.yaml", "_config.toml")
PAGES = (*MARKDOWN, ".html", ".htm")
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
        url = (
            as_text(config.get("url")).rstrip("/") + "/" + as_text(config.get("baseurl")).strip("/")
        )
        self.site = OldSite(
            "Jekyll", url=url, language=as_text(get(config, "default_lang", "lang", "locale"))
        )
        self.site.asset_folders = (self.top,)
        first = as_text(config.get("default_lang"))
        self.further_languages = set(as_texts(config.get("languages")) if first else ()) - {first}

    def read(self) -> OldSite:
        for key in self.source.walk(self.top, self._is_ignored):
            with self.source.skipping(key):
                self._file(key, key.removeprefix(self.top).lstrip("/"))
        if "jekyll-archives" in self.config:
            cause = "the pages that jekyll-archives makes are not imported"
            self.source.warn("", cause, "Give each tag a page, with “each: [tag]”.")
        return self.site

    def _is_ignored(self, key: str) -> bool:
        path, name = key.removeprefix(self.top).lstrip("/"), posixpath.basename(key)
        if name in as_texts(self.config.get("include")):
            return False
        excluded = [*EXCLUDED, *as_texts(self.config.get("exclude"))]
        excluded += as_texts(self.config.get("destination"))
        if any(fnmatchcase(path, posixpath.normpath(each).strip("/")) for each in excluded):
            return True
        return name[0] == "_" and name[1:] not in ("posts", "drafts", *self.collections)

    def _file(self, key: str, path: str) -> None:
        folders = path.split("/")[:-1]
        kinds = ("posts", "drafts", *self.collections)
        kind = next((name[1:] for name in folders if name[0] == "_" and name[1:] in kinds), "pages")
        stem, ending = posixpath.splitext(path)
        has_keys = self.source.starts_with_front_matter(key)
        is_markdown = ending.lower() in MARKDOWN
        if (
            not has_keys
            and kind == "pages"
            and is_markdown
            and ABOUT_THE_CODE.match(posixpath.basename(stem))
        ):
            return
        if ending.lower() in PAGES and (has_keys or is_markdown or kind in kinds[:2]):
            self.site.pages.append(self._page(key, path, kind))
        elif has_keys:
            cause = "it is a template for something other than a page"
            raise InputError(cause, "If you need what it made, put that in static/.")
        elif kind == "pages" or self._is_output(kind):
            self.site.files["/" + path.replace(f"_{kind}/", f"{kind}/", kind != "pages")] = key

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
        above, _, within = f"/{stem}".partition(f"/_{kind}/")
        above = above.removeprefix("/" + as_text(self.config.get("collections_dir")))
        categories = above.split("/") if kind == "posts" else []
        categories = list(filter(None, [*categories, *_words(data, "category", "categories")]))
        page.tags = [*_words(data, "tag", "tags"), *categories]
        slug = as_text(take(data, "slug")) or (dated[2] if dated else name)
        tokens = {
            "path": within or posixpath.dirname(stem),
            "basename": name,
            "collection": kind,
            "name": _slugified(name).lower(),
            "title": _slugified(slug, "._~!$&'()+,;=@"),
            "slug": _slugified(slug).lower(),
            "categories": "/".join(dict.fromkeys(each.lower() for each in categories)),
            "slugified_categories": "/".join(
                dict.fromkeys(_slugified(c).lower() for c in categories)
            ),
            "output_ext": ".html",
        }
        pattern = as_text(take(data, "permalink")) or self._pattern(kind, name)
        moments = self._moments(page.date) or [None]
        if not page.is_draft or moments[0]:
            page.address, *page.aliases = dict.fromkeys(
                _filled(pattern, tokens, m) for m in moments
            )
        # The plug-in Polyglot puts each further language under its tag.
        if (tag := as_text(data.get("lang"))) in self.further_languages:
            page.address = f"/{tag}" + page.address.removeprefix(f"/{tag}")
        own["url"] = page.address
        page.aliases += as_texts(take(data, "redirect_from"))
        if dated:
            data.setdefault("title", dated[2].replace("-", " ").title())
        if data.get("layout") == "home":
            page.listed_folder = ""
        if kind == "posts":
            self.site.feed = "/" + (
                as_text(get(self.config.get("feed"), "path")) or "feed.xml"
            ).lstrip("/")
        for spent in ("date", "published"):
            take(data, spent)
        return page

    def _pattern(self, kind: str, name: str) -> str:
        if kind == "pages":
            return "/:path/" if name == "index" else f"/:path/:basename{self.ending}"
        if own := as_text(get(self.collections.get(kind), "permalink")):
            return STYLES.get(own, own)
        return self.style if kind in ("posts", "drafts") else f"/:collection/:path{self.ending}"

    def _defaults(self, path: str, kind: str) -> Data:
        """The longest path decides, and then a scope that names the type."""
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

    def _moments(self, written: str) -> list[datetime | None]:
        """Jekyll goes by the site's time zone, or else by its machine's, which a writer's own
        clock may or may not share. So a post may have been at either of two addresses."""
        own = moment(written)
        offset = dates.clock(written)[1]
        if own is None or (offset is None and not re.search(r"\d:\d\d:\d\d", written)):
            return [own]
        try:
            name = as_text(self.config.get("timezone"))
            instant = own.replace(tzinfo=timezone(offset) if offset else UTC)
            return [instant.astimezone(ZoneInfo(name))] if name else [instant.astimezone(UTC), own]
        except (LookupError, ValueError, OSError):
            raise InputError("its time zone is not known", "Give it a “permalink”.") from None


def _words(data: Data, singular: str, plural: str) -> list[str]:
    one, many = take(data, singular), take(data, plural)
    return [*(many.split() if isinstance(many, str) else as_texts(many)), *as_texts(one)]


def _slugified(text: str, kept: str = "") -> str:
    spaced = (c if c in kept or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return "-".join("".join(spaced).split())


def _filled(pattern: str, tokens: dict[str, str], when: datetime | None) -> str:
    if when:
        tokens = tokens | {name: when.strftime(form) for name, form in DATE_TOKENS.items()}
        tokens |= {"i_month": str(when.month), "i_day": str(when.day)}

    def value(token: re.Match[str]) -> str:
        if token[1] not in tokens:
            raise InputError(
                f"{quoted(token[0])} in its address has no value", "Give it a “permalink”."
            )
        return tokens[token[1]]

    address = re.sub("/+", "/", "/" + TOKEN.sub(value, pattern))
    # Jekyll writes /about as about.html, and leaves it to the host to answer both.
    return address if address.endswith(("/", ".html", ".htm")) else address + ".html"
