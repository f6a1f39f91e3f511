"""Reading an Eleventy site. Its configuration is a script, which is searched and never run."""

import posixpath
import re
from fnmatch import fnmatchcase
from functools import cache

from generator.problems import InputError, quoted
from generator.project.importing import liquid
from generator.project.importing.old_site import (
    DATED_NAME,
    Data,
    OldPage,
    OldSite,
    Source,
    as_mapping,
    as_text,
    as_texts,
    is_false,
    is_true,
    merged,
    moment,
    parse_yaml,
    take,
)

CONFIGS = (".eleventy.js", ".eleventy.cjs", *(f"eleventy.config.{e}" for e in ("js", "mjs", "cjs")))
PAGES = (".md", ".html", ".njk", ".liquid")
OTHER_TEMPLATES = (".11ty.js", ".11ty.cjs", ".11ty.mjs", ".webc", ".pug", ".ejs", ".hbs", ".mdx")
DATA_FILES = (".json", ".11tydata.json", ".11tydata.js", ".11tydata.cjs", ".11tydata.mjs")
STRING = r"""["'`]([^"'`$\n]*)["'`]"""
COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*'|`[^`]*`)|//.*|/\*[^*]*+(?:\*(?!/)[^*]*+)*+\*/""")
FOLDERS = re.compile(r"""\bdir["']?\s*[:=]\s*\{[^}]*\}|\bset\w+Directory\(.*""")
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
        self.top = _path(flag[1] if flag else self._setting("input", ""))
        self.data_folder = self._folder("data", "_data")
        self.site = OldSite("Eleventy", url=self._setting("pathPrefix", ""))
        self.site.asset_folders = (self.top, "")
        self.data_of = cache(self._data_of)

    def read(self) -> OldSite:
        source = self.source
        ignored = ["node_modules", "*/node_modules", _path(self._setting("output", "_site"))]
        ignored += [self.data_folder, self._folder("includes", "_includes")]
        ignored += [self._folder("layouts", "_includes"), *self._ignore_lists()]
        self._copy_files()
        shared = self._global_data()
        for key in source.walk(self.top, lambda key: any(_matches(key, each) for each in ignored)):
            with source.skipping(key):
                if key.endswith(OTHER_TEMPLATES):
                    raise InputError(
                        "it is in a language that is not read", "Write it as Markdown."
                    )
                if key.endswith(PAGES):
                    self.site.pages.append(self._page(key, shared))
        return self.site

    def _script(self, key: str) -> str:
        return COMMENT.sub(lambda found: found[1] or "", self.source.text(key))

    def _setting(self, name: str, usual: str) -> str:
        key = rf"""\b{name}["']?\s*:|\bset{name.capitalize()}Directory\("""
        within = self.script if name == "pathPrefix" else " ".join(FOLDERS.findall(self.script))
        if found := re.search(rf"(?:{key})\s*{STRING}", within):
            return found[1]
        if name == "input" and re.search(key, within):
            cause, remedy = (
                "the input folder is worked out by the script",
                "In a copy, write it out.",
            )
            raise InputError(cause, remedy, self.source.place(self.config_key))
        return usual

    def _folder(self, name: str, usual: str) -> str:
        return _path(posixpath.join(self.top, self._setting(name, usual)))

    def _ignore_lists(self) -> list[str]:
        found = [_path(each) for each in re.findall(rf"ignores\.add\(\s*{STRING}", self.script)]
        keys = (".gitignore", ".eleventyignore", posixpath.join(self.top, ".eleventyignore"))
        for key in filter(self.source.has, keys):
            lines = (line.strip().strip("/") for line in self.source.text(key).split("\n"))
            named = (line for line in lines if line and line[0] not in "#!")
            found += [_path(posixpath.join(posixpath.dirname(key), line)) for line in named]
        return found

    def _copy_files(self) -> None:
        """Those of `addPassthroughCopy`. Others are copied if a page links to them."""
        for call in re.findall(r"addPassthroughCopy\(\s*(\{[^}]*\}|[^,)\n]*[^)\n]*)", self.script):
            pairs = re.findall(rf"(?:{STRING}|(\w+))\s*:\s*{STRING}", call)
            if not call.startswith("{"):
                pairs = [(pattern, "", None) for pattern in re.findall(f"^{STRING}", call)]
            for written, bare, target in pairs:
                pattern = _path(written or bare)
                top = re.sub(r"/?[^/]*[*{].*", "", pattern)
                keys = [top] if self.source.has(top) else self.source.walk(top, _is_library)
                for key in keys if not _is_library(top) else ():
                    if top == pattern or _matches(key, pattern):
                        rest = key.removeprefix(top) if top == pattern else "/" + key.split("/")[-1]
                        path = self._within(key) if target is None else _path(target) + rest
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
                    data = _cascaded(
                        data, parse_yaml(plain[1].expandtabs(), self.source.place(key))
                    )
                else:
                    remedy = "If it sets “permalink” or “tags”, give those to the imported pages."
                    raise InputError("it is a script, and none is run", remedy)
        return data

    def _page(self, key: str, shared: Data) -> OldPage:
        stem = posixpath.splitext(self._within(key))[0]
        page = self.source.page(key, stem)
        parts = posixpath.splitext(key)[0].split("/")
        data: Data = {}
        for depth in range(len(self.top.split("/")), len(parts)):
            data = _cascaded(data, self.data_of("/".join([*parts[:depth], parts[depth - 1]])))
        page.data = data = _cascaded(_cascaded(data, self.data_of("/".join(parts))), page.data)
        if "pagination" in data:
            remedy = "Write a page with {{ posts() }}, or a family of pages with “each”."
            raise InputError("it makes its pages from data", remedy)
        folder, name = posixpath.split(stem)
        dated = re.search(r"\d{4}-\d\d-\d\d", key)
        page.date = as_text(data.get("date")) or (dated[0] if dated else "")
        if moment(page.date):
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


def _path(written: str) -> str:
    path = posixpath.normpath(written).strip("/")
    return "" if path == "." else path


def _is_library(key: str) -> bool:
    return key.split("/")[0] in ("node_modules", "_site")


def _matches(key: str, glob: str) -> bool:
    choice = re.fullmatch(r"([^{]*)\{([^}]*)\}([^{]*)", glob)
    globs = [choice[1] + each + choice[3] for each in choice[2].split(",")] if choice else [glob]
    return any(fnmatchcase(key, each.replace("**/", "*")) for each in globs)
