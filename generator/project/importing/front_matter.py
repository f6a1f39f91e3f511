"""An old page's keys as ours. Those that we lack go under `params`."""

import posixpath
import re
from collections.abc import Callable

import yaml

from generator.problems import Place, Problem, quoted
from generator.project.importing import liquid
from generator.project.importing.old_site import OldPage
from generator.project.importing.values import (
    Data,
    as_datetime,
    as_text,
    as_texts,
    get,
    is_true,
    take,
)

PICTURE_KEYS = (
    *("image", "images", "cover", "featured_image", "featuredImage", "feature_image"),
    "thumbnail",
)
TAG = re.compile(r"\{[{%].*?(?:[%}]\}|$)")
FIRST_HEADING = re.compile(r"\A\s*# +(.+?)[ #]*(?:\n|\Z)")


def take_title(page: OldPage) -> str:
    """The layout prints the title, so a heading that opens the body with it is blanked."""
    heading = FIRST_HEADING.match(page.body)
    title = as_text(take(page.data, "title"))
    if heading and (heading[1] == title or not (title or re.search(r"[{\[*`<]", heading[1]))):
        page.body = "\n" * heading[0].count("\n") + page.body[heading.end() :]
        return heading[1]
    name = posixpath.basename(page.stem.removesuffix("/index"))
    return title or ("Home" if name == "index" else name.replace("-", " ").capitalize())


def converted(
    page: OldPage, keys: Data, find_picture: Callable[[str], str | None], problems: list[Problem]
) -> str:
    """As YAML between lines of ---. `keys` holds its title and addresses."""
    data, ours = dict(page.data), dict(keys)
    if as_text(get(data, "description")):
        ours["description"] = as_text(take(data, "description"))
    if as_datetime(page.date):
        ours["published"] = page.date
    elif page.date:
        cause = f"{quoted(page.date)} is not a date, so the page is not a post"
        problems.append(Problem(Place(page.place.file), cause, "Add “published”.", "warning"))
    author = get(data, "author", "authors")
    ours["author"] = ", ".join(as_texts(get(author, "name") or author))
    if isinstance(author, str):
        take(data, "author")
    ours["tags"] = list(dict.fromkeys(page.tags))
    ours["image"] = _picture(data, find_picture)
    ours["menu"] = bool(get(data, "menu", "menus", "eleventyNavigation"))
    ours["noindex"] = is_true(get(data, "noindex", "robotsNoIndex"))
    ours |= {"draft": True, "params": data}
    for key in ours.keys() & {"title", "description"}:
        ours[key] = _without_tags(page, ours[key], problems)
    kept = {key: value for key, value in ours.items() if value}
    text = yaml.dump(kept, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)
    return f"---\n{text}---\n"


def _picture(data: Data, find_picture: Callable[[str], str | None]) -> str | None:
    """The first that can be found, of those that themes' usual keys name."""
    for key in PICTURE_KEYS:
        value = get(data, key)
        paths = as_texts(get(value, "image", "path", "src") or value)
        if paths and not paths[0].lower().endswith(".svg") and (found := find_picture(paths[0])):
            return found
    return None


def _without_tags(page: OldPage, text: str, problems: list[Problem]) -> str:
    """A title can hold no note, and would take a tag for an expression."""
    text = " ".join((liquid.filled(text, page.variables or {}) or text).split())
    if tag := TAG.search(text):
        cause = f"{quoted(tag[0])} in the front matter is not converted, and is left out"
        problems.append(Problem(Place(page.place.file), cause, "Write it out.", "warning"))
    return TAG.sub("", text).strip() or "…"


class _Dumper(yaml.SafeDumper):
    """Every value is text to our reader, so a date or a number needs no quotes."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [each for each in resolvers if each[0].endswith((":null", ":bool"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def ignore_aliases(self, data: object) -> bool:
        return True
