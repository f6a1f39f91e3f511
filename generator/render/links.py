"""The last step on a page's HTML: links become relative, and paid links say that they are."""

import re
from functools import cache
from html import escape, unescape
from urllib.parse import quote

from generator.model.page import root_of
from generator.model.settings import Settings, host_of, within
from generator.render.templates import Templates

INSIDE = r"""(?:"[^"]*"|'[^']*'|[^'">])*"""
TAG = re.compile(
    rf"(<(?:a|area|link|script|img|source|video|audio|track|iframe)\s{INSIDE}>)", re.IGNORECASE
)
ATTRIBUTE = re.compile(r"""([^\s=<>/"']+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
ANCHOR = re.compile(rf"(<a\s{INSIDE}>)(.*?</a\s*>)", re.IGNORECASE | re.DOTALL)
URL_SAFE = "/%#?=&;:@+,!$'()*~"


class Links:
    def __init__(self, settings: Settings, templates: Templates) -> None:
        self.settings, self.templates = settings, templates
        # Nearly every tag is the layout's, and recurs on every page.
        self._relative = cache(self._make_relative)
        self._sponsored = cache(self._make_sponsored)

    def finish(self, html: str, address: str) -> str:
        if self.settings.paid_hosts:
            html = ANCHOR.sub(self._label, html)
        root = root_of(address, self.settings.base_path)
        parts = TAG.split(html)
        parts[1::2] = [self._relative(tag, root) for tag in parts[1::2]]
        return "".join(parts)

    def _make_relative(self, tag: str, root: str) -> str:
        def attribute(found: re.Match[str]) -> str:
            name, value = found[1].lower(), _value(found)
            if name == "srcset":
                moved = re.sub(r"(^|,\s*)/(?!/)", lambda start: start[1] + root, value)
            elif name in ("href", "src", "poster") and re.match(r"/(?![/\\])", value):
                moved = root + quote(value[1:], safe=URL_SAFE)
            else:
                return found[0]
            return f'{name}="{escape(moved)}"'

        return ATTRIBUTE.sub(attribute, tag)

    def _label(self, found: re.Match[str]) -> str:
        tag = self._sponsored(found[1])
        return f"{tag}{found[2]}{self.templates.macro('paid_label')()}" if tag else found[0]

    def _make_sponsored(self, tag: str) -> str | None:
        values = {each[1].lower(): _value(each) for each in reversed([*ATTRIBUTE.finditer(tag)])}
        if not within(host_of(values.get("href", "")), self.settings.paid_hosts):
            return None
        rel = " ".join(dict.fromkeys([*values.get("rel", "").lower().split(), "sponsored"]))
        rest = ATTRIBUTE.sub(lambda each: "" if each[1].lower() == "rel" else each[0], tag)
        return f'{rest[:-1].rstrip()} rel="{escape(rel)}">'


def _value(attribute: re.Match[str]) -> str:
    return unescape(attribute[2] or attribute[3] or attribute[4] or "").strip()
