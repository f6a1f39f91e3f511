"""Reading an Eleventy site. Its configuration is a script, which is searched and never run."""

import posixpath
import re
from fnmatch import fnmatchcase
from functools import cache

from generator.problems import InputError, quoted
from generator.project.importing import liquid
from generator.project.importing.old_site import DATED_NAME, OldPage, OldSite
from generator.project.importing.source import Source, parse_yaml
from generator.project.importing.values import (
    Data,
    as_datetime,
    as_mapping,
    as_path,
    as_text,
    as_texts,
    is_false,
    is_true,
    merged,
    take,
)

CONFIGS = (".eleventy.js", ".eleventy.cjs", *(f"eleventy.config.{e}" for e in ("js", "mjs", "cjs")))
PAGES = (".md", ".html", ".njk", ".liquid")
OTHER_TEMPLATES = (".11ty.js", ".11ty.cjs", ".11ty.mjs", ".webc", ".pug", ".ejs", ".hbs", ".mdx")
DATA_FILES = (".json", ".11tydata.json", ".11tydata.js", ".11tydata.cjs", ".11tydata.mjs")
STRING = r"""["'`]([^"'`$\n]*)["'`]"""
COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*'|`[^`]*`)|//.*|/\*[^*]*+(?:\*(?!/)[^*]*+)*+\*/""")
FOLDERS = re.compile(r"""\bdir["']?\s*[:=]\s*\{[^}]*\}|\bset\w+Directory\(.*""")
PASSTHROUGH = re.compile(r"addPassthroughCopy\(\s*(\{[^}]*\}|[^)\n]*)")
ENTRY = re.compile(rf"(?:{STRING}|(\w+))\s*:\s*{STRING}")
PLAIN_EXPORT = re.compile(r"\s*(?:export default|module\.exports\s*=)\s*(\{[^()`]*\})[\s;]*")


def recognises(source: Source) -> bool:
    return bool(source.first(*CONFIGS)) or "@11ty/eleventy" in _package(source)


def _package(source: Source) -> str:
    return source.text("package.json") if source.has("package.json") else ""


def read(source: Source) -> OldSite:
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.config_key = source.first(*CONFIGS)
        self.script = self._script(self.config_key) if self.config_key else ""
        flag = re.search(r"eleventy[^\"]*--input[= ]([\w./-]+)", _package(source))
        self.top = as_path(flag[1] if flag else self._setting("input", ""))
        self.data_folder = self._folder("data", "_data")
        self.site = OldSite("Eleventy", url=self._setting("pathPrefix", ""))
        self.site.asset_folders = (self.top, "")
        self.data_of = cache(self._data_of)

    def read(self) -> OldSite:
        source = self.source
        ignored = ["node_modules", "*/node_modules", as_path(self._setting("output", "_site"))]
        ignored += [self.data_folder, self._folder("includes", "_includes")]
        ignored += [self._folder("layouts", "_includes"), *self._ignore_lists()]
        self._find_static_files()
        shared = self._global_data()
        for key in source.walk(self.top, lambda key: any(_matches(key, each) for each in ignored)):
            with source.skipping(key):
                if key.endswith(OTHER_TEMPLATES):
                    cause = "it is in a language that is not read"
                    raise InputError(cause, "Write it as Markdown.")
                if key.endswith(PAGES):
                    self.site.pages.append(self._page(key, shared))
        return self.site

    def _script(self, key: str) -> str:
        """Without its comments."""
        return COMMENT.sub(lambda found: found[1] or "", self.source.text(key))

    def _setting(self, name: str, usual: str) -> str:
        key = rf"""\b{name}["']?\s*:|\bset{name.capitalize()}Directory\("""
        within = self.script if name == "pathPrefix" else " ".join(FOLDERS.findall(self.script))
        if found := re.search(rf"(?:{key})\s*{STRING}", within):
            return found[1]
        if name == "input" and re.search(key, within):
            cause = "the input folder is worked out by the script"
            raise InputError(cause, "In a copy, write it out.", self.source.place(self.config_key))
        return usual

    def _folder(self, name: str, usual: str) -> str:
        return as_path(posixpath.join(self.top, self._setting(name, usual)))

    def _ignore_lists(self) -> list[str]:
        found = [as_path(each) for each in re.findall(rf"ignores\.add\(\s*{STRING}", self.script)]
        keys = (".gitignore", ".eleventyignore", posixpath.join(self.top, ".eleventyignore"))
        for key in filter(self.source.has, keys):
            lines = (line.strip().strip("/") for line in self.source.text(key).split("\n"))
            named = (line for line in lines if line and line[0] not in "#!")
            found += [as_path(posixpath.join(posixpath.dirname(key), line)) for line in named]
        return found

    def _find_static_files(self) -> None:
        """Those of `addPassthroughCopy`. Others are copied if a page links to them."""
        for call in PASSTHROUGH.findall(self.script):
            if call.startswith("{"):
                for quoted_key, bare_key, target in ENTRY.findall(call):
                    self._pass_through(as_path(quoted_key or bare_key), as_path(target))
            elif found := re.match(STRING, call):
                self._pass_through(as_path(found[1]), None)

    def _pass_through(self, pattern: str, target: str | None) -> None:
        """`pattern` is a file, a folder or a glob. With no `target`, each file keeps its path."""
        top = re.sub(r"/?[^/]*[*{].*", "", pattern)  # what comes before any wildcard
        if _is_library(top):
            return
        is_glob = top != pattern
        for key in [top] if self.source.has(top) else self.source.walk(top, _is_library):
            if not is_glob or _matches(key, pattern):
                rest = "/" + posixpath.basename(key) if is_glob else key.removeprefix(top)
                path = self._within(key) if target is None else target + rest
                self.site.files["/" + path.lstrip("/")] = key

    def _within(self, key: str) -> str:
        return key.removeprefix(f"{self.top}/")

    def _global_data(self) -> Data:
        found = {}
        for key in self.source.walk(self.data_folder):
            if key.endswith(".json"):
                with self.source.skipping(key):
                    found[posixpath.basename(key).removesuffix(".json")] = self.source.data(key)
        return found

    def _data_of(self, stem: str) -> Data:
        """What the data files of this name hold."""
        data: Data = {}
        for key in filter(self.source.has, (stem + ending for ending in DATA_FILES)):
            with self.source.skipping(key):
                if key.endswith(".json"):
                    data = _cascaded(data, self.source.data(key))
                elif plain := PLAIN_EXPORT.fullmatch(self._script(key)):
                    exported = parse_yaml(plain[1].expandtabs(), self.source.place(key))
                    data = _cascaded(data, exported)
                else:
                    remedy = "If it sets “permalink” or “tags”, give those to the imported pages."
                    raise InputError("it is a script, and none is run", remedy)
        return data

    def _inherited_data(self, key: str) -> Data:
        """From the data files named after each folder above a page, and then after the page."""
        parts = posixpath.splitext(key)[0].split("/")
        data: Data = {}
        for depth in range(len(self.top.split("/")), len(parts)):
            data = _cascaded(data, self.data_of("/".join([*parts[:depth], parts[depth - 1]])))
        return _cascaded(data, self.data_of("/".join(parts)))

    def _page(self, key: str, shared: Data) -> OldPage:
        stem = posixpath.splitext(self._within(key))[0]
        page = self.source.page(key, stem)
        page.data = data = _cascaded(self._inherited_data(key), page.data)
        if "pagination" in data:
            remedy = "Write a page with {{ posts() }}, or a family of pages with “each”."
            raise InputError("it makes its pages from data", remedy)
        folder, name = posixpath.split(stem)
        dated = re.search(r"\d{4}-\d\d-\d\d", key)
        page.date = as_text(data.get("date")) or (dated[0] if dated else "")
        if as_datetime(page.date):
            take(data, "date")
        else:
            page.date = ""  # such as “Last Modified”, which a copy of the file does not keep
        slug = posixpath.basename(folder) if name == "index" else name
        own = {
            "fileSlug": _undated(slug),
            "filePathStem": "/" + posixpath.join(folder, _undated(name)),
        }
        page.variables = shared | data | {"page": own | {"date": page.date}}
        data |= as_mapping(take(data, "eleventyComputed"))
        permalink = take(data, "permalink")
        page.is_draft = is_false(permalink) or is_true(take(data, "draft"))
        page.tags = as_texts(take(data, "tags"))
        is_index = name in ("index", posixpath.basename(folder))
        page.address = f"/{folder if is_index else stem}/".replace("//", "/")
        if as_text(permalink) and not is_false(permalink):
            page.address = _address(as_text(permalink), page.variables)
        page.variables["page"]["url"] = page.address
        return page


def _address(permalink: str, variables: Data) -> str:
    path = liquid.filled(permalink, variables)
    if path is None:
        cause = f"its address, {quoted(permalink)}, cannot be worked out"
        raise InputError(cause, "Write its “permalink” out.")
    if re.search(r"\.(?!html?$)\w+$", path):
        cause = f"it makes {path}, which is not a page"
        raise InputError(cause, "If you need that file, put it in static/.")
    return re.sub("/+", "/", "/" + path.removeprefix("./"))


def _cascaded(under: Data, over: object) -> Data:
    """Tags add up, where other keys replace one another."""
    tags = [*as_texts(under.get("tags")), *as_texts(as_mapping(over).get("tags"))]
    return merged(under, as_mapping(over)) | ({"tags": tags} if tags else {})


def _undated(name: str) -> str:
    return found[2] if (found := DATED_NAME.fullmatch(name)) else name


def _is_library(key: str) -> bool:
    return key.split("/")[0] in ("node_modules", "_site")


def _matches(key: str, glob: str) -> bool:
    choice = re.fullmatch(r"([^{]*)\{([^}]*)\}([^{]*)", glob)
    globs = [choice[1] + each + choice[3] for each in choice[2].split(",")] if choice else [glob]
    return any(fnmatchcase(key, each.replace("**/", "*")) for each in globs)
