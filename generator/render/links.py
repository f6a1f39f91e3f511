"""A page's links: each leads to its reader's page, is relative, and says if it is paid."""

import posixpath
import re
from functools import cache, lru_cache
from html import escape, unescape
from urllib.parse import quote, unquote

from generator.facts.facts import Facts
from generator.model.page import Listing, root_of
from generator.model.routes import is_elsewhere, route_of
from generator.model.settings import Settings
from generator.parsing.addresses import tidy_address
from generator.problems import InputError, Problem, nearest, quoted, reporting
from generator.render.templates import Templates

LINK = re.compile(r'(<a\s(?:[^<>]*?\s)?href=")(/(?!/)[^"#?]*)([^"]*"[^<>]*>)(.*?</a>)', re.DOTALL)
WITHOUT_SLASH = re.compile(r'<a\s(?:[^<>]*?\s)?href="/(?!/)[^"#?]*[^"#?/]["#?]')
INSIDE = r"""(?:"[^"]*"|'[^']*'|[^'">])*"""
TAG = re.compile(
    rf"(<(?:a|area|link|script|img|source|video|audio|track|iframe)\s{INSIDE}>)", re.IGNORECASE
)
ATTRIBUTE = re.compile(r"""([^\s=<>/"']+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
# The tags of links and pictures, and each place where the same characters are not a tag.
LINK_MARKUP = re.compile(
    rf"""<(?:
        (?P<name>/?(?:a|svg))(?=[\s/>]){INSIDE}>
      | !--(?:-?>|.*?--!?>)
      | (?P<raw>script|style|textarea|iframe|xmp|noembed|noframes)(?=[\s/>]).*?</(?P=raw)\s*>
      | [a-z](?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+(?=["']){INSIDE}>  # with a < in an attribute
    )""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
URL_SAFE = "/%#?=&;:@+,!$'()*~"


def to_readers_pages(html: str, facts: Facts, templates: Templates) -> str:
    """A link stays in the page's language, or else says which one it leads to."""

    def lead(link: re.Match[str]) -> str:
        opening, typed, attributes, rest = link.groups()
        if "hreflang=" in opening or "hreflang=" in attributes:
            return link[0]
        path = unquote(unescape(typed))
        found = facts.page_for(path) or (not path.endswith("/") and facts.page_for(path + "/"))
        if not found:
            return link[0]
        address, language = found
        if language != facts.language.tag:
            attributes = f'{attributes[:-1]} hreflang="{language}">'
            label = templates.render("components/other_language.html", {"tag": language})
            rest = f"{rest.removesuffix('</a>')}{label.rstrip()}</a>"
        return f"{opening}{typed if address == path else escape(address)}{attributes}{rest}"

    has_work = len(facts.settings.languages) > 1 or WITHOUT_SLASH.search(html)
    return LINK.sub(lead, html) if has_work else html


def related_pages(facts: Facts, problems: list[Problem]) -> list[Listing]:
    """Each is given by its address or by its file. One that is held back is left out."""
    file = facts.spec.file
    found: list[Listing] = []
    for written in file.related:
        with reporting(problems, file.place("related")):
            if written.endswith((".md", ".markdown")):
                beside = posixpath.join(posixpath.dirname(file.key), written)
                keys = (
                    posixpath.normpath(beside),
                    written.lstrip("/"),
                    f"pages/{written.lstrip('/')}",
                )
                addresses = (facts.ask("address_of", key) for key in keys)
                address = next(filter(None, addresses), "")
                known = any(facts.ask("is_held_back", key) for key in keys)
            else:
                address = tidy_address(written)
                known = facts.ask("is_held_back", address)
            if page := facts.page_for(address) if address else None:
                found += filter(None, [facts.listing(page[0])])
            elif not known:
                remedy = nearest(written, facts.ask("addresses"), "Give its address, like /guide/.")
                raise InputError(f"there is no page at {quoted(written)}", remedy)
    return found


class Links:
    def __init__(self, settings: Settings, templates: Templates) -> None:
        self.settings, self.templates = settings, templates
        # Nearly every tag is the layout's, and recurs on every page.
        self._relative = cache(self._make_relative)
        self._sponsored = lru_cache(maxsize=4096)(self._make_sponsored)

    def finish(self, html: str, address: str) -> str:
        root = root_of(address, self.settings.base_path)
        parts = TAG.split(html)
        parts[1::2] = [self._relative(tag, root) for tag in parts[1::2]]
        html = "".join(parts)
        return self._label_paid_links(html, address) if self.settings.paid_hosts else html

    def _label_paid_links(self, html: str, address: str) -> str:
        """A label follows its link, or the SVG picture that holds the link."""
        # Only a redirect makes it matter which page a link is on.
        address = address if self.settings.redirect_table else "/"
        open_pictures, label_after = 0, ""

        def mark(found: re.Match[str]) -> str:
            nonlocal open_pictures, label_after
            tag, name = found[0], (found["name"] or "").lower()
            if name == "a":
                sponsored = self._sponsored(tag, address)
                if not open_pictures:
                    label_after = "/a" if sponsored else ""
                elif sponsored:
                    label_after = "/svg"
                return sponsored or tag
            if name == "svg" and not tag.endswith("/>"):
                open_pictures += 1
            elif name == "/svg":
                open_pictures = max(0, open_pictures - 1)
            if label_after and name == label_after and not open_pictures:
                label_after = ""
                return f"{tag}{self.templates.macro('paid_label')()}"
            return tag

        return LINK_MARKUP.sub(mark, html)

    def _make_relative(self, tag: str, root: str) -> str:
        def attribute(found: re.Match[str]) -> str:
            name, value = found[1].lower(), _value(found)
            if name == "srcset":
                moved = re.sub(r"(^|,\s*)/(?!/)", lambda start: start[1] + root, value)
            elif name in ("href", "xlink:href", "src", "poster") and re.match(r"/(?![/\\])", value):
                start = "/" if is_elsewhere(value, self.settings) else root
                moved = start + quote(value[1:], safe=URL_SAFE)
            else:
                return found[0]
            return f'{name}="{escape(moved)}"'

        return ATTRIBUTE.sub(attribute, tag)

    def _make_sponsored(self, tag: str, address: str) -> str | None:
        values = {each[1].lower(): _value(each) for each in reversed([*ATTRIBUTE.finditer(tag)])}
        url = values.get("href", values.get("xlink:href", ""))
        if not route_of(url, address, self.settings).is_paid:
            return None
        rel = " ".join(dict.fromkeys([*values.get("rel", "").lower().split(), "sponsored"]))
        rest = ATTRIBUTE.sub(lambda each: "" if each[1].lower() == "rel" else each[0], tag)
        return f'{rest[:-1].rstrip()} rel="{escape(rel)}">'


def _value(attribute: re.Match[str]) -> str:
    return unescape(attribute[2] or attribute[3] or attribute[4] or "").strip()
