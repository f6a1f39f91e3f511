"""`pages/**/*.md`."""

from generator.content import values
from generator.content.folder import Folder
from generator.content.schema import Reader, attempt, choice, many, record
from generator.model.content import PageFile
from generator.model.settings import Settings
from generator.problems import InputError, Place, Problem, reporting
from generator.reading import front_matter, yaml_tree
from generator.reading.yaml_tree import Node

LAST_IN_MENU = 1000
MENU = record({"label": values.text, "order": values.whole(0, LAST_IN_MENU)})


def _menu(node: Node, problems: list[Problem]) -> tuple[int, str] | None:
    if node.kind == "text":
        label = values.text(node, problems)
        wanted = values.YES_AND_NO.get(label.lower())
        return None if wanted is False else (LAST_IN_MENU, "" if wanted else label)
    found = MENU(node, problems).values
    return found.get("order", LAST_IN_MENU), found.get("label", "")


PAGE_KEYS: dict[str, Reader[object]] = {
    "title": values.text,
    "last_reviewed": values.day,
    "description": values.text,
    "published": values.day,
    "review_in": values.interval,
    "each": many(choice("operator", "mines", "rtp", operators="operator"), commas=True),
    "path": values.text,
    "menu": _menu,
    "aliases": many(values.text, commas=True),
    "ads": values.yes_or_no,
    "layout": values.text,
}
FRONT_MATTER = record(PAGE_KEYS, ["title", "last_reviewed"], spoils=False)


def load_pages(folder: Folder, settings: Settings) -> tuple[PageFile, ...]:
    pages = []
    for key in folder.files("pages", (".md", ".markdown")):
        with reporting(folder.problems, Place(folder.name(key))):
            if page := _page(folder, key, settings):
                pages.append(page)
    return tuple(pages)


def _page(folder: Folder, key: str, settings: Settings) -> PageFile | None:
    parts = front_matter.split(folder.text(key), folder.name(key))
    folder.shared += (str(parts.front_matter_place), parts.front_matter)
    tree = yaml_tree.parse(parts.front_matter, parts.front_matter_place, folder.problems)
    fields = attempt(FRONT_MATTER, tree, folder.problems)
    if fields is None:
        return None
    found = {"review_in": settings.review_in, **fields.values}
    page = PageFile(key, parts.body, parts.body_place, fields.places, **found)
    if page.each and page.menu:
        remedy = "Put one page in the menu, and link to the family from it."
        raise InputError("a family of pages cannot be in the menu", remedy, page.place("menu"))
    return page
