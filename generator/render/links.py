"""The last step on a page's HTML: links become relative, and paid links say that they are."""

import re
from functools import cache, lru_cache
from html import escape, unescape
from urllib.parse import quote

from generator.model.page import root_of
from generator.model.routes import is_elsewhere, route_of
from generator.model.settings import Settings
from generator.render.templates import Templates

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
