"""A finished page, parsed once into the little that the checks need."""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

WANTED = (
    "[id], a[name], [href], [src], [style], style, script, "
    "[data-disclosure], [data-stamp], [data-notice], [data-body], [data-figure]"
)
UNSEEN = re.compile(r"display:\s*none|visibility:\s*hidden")


class Link(NamedTuple):
    url: str
    tag: str
    rel: str
    labelled: bool  # as a paid link


class Record(NamedTuple):
    ids: list[str]
    links: list[Link]
    disclosure: str | None  # its text, if it can be seen and comes before the body
    stamp: list[str]  # the dates in it
    notices: list[str]
    inline: bool  # a style or script that the security policy blocks


def read(html: str) -> Record:
    ids: list[str] = []
    links: list[Link] = []
    stamp: list[str] = []
    notices: list[str] = []
    disclosure, begun, inline = None, False, False
    # A node comes once for each selector that it matches.
    for node in {node.mem_id: node for node in LexborHTMLParser(html).css(WANTED)}.values():
        tag, has = node.tag or "", node.attributes
        if name := has.get("id") or (tag == "a" and has.get("name")):
            ids.append(name)
        if (url := has.get("href", has.get("src"))) is not None:
            rel = has.get("rel") or ""
            links.append(Link(url, tag, rel, "sponsored" in rel and _labelled(node)))
        elif tag == "script":
            inline |= "json" not in (has.get("type") or "")
        inline |= tag == "style" or "style" in has
        begun |= "data-body" in has or "data-figure" in has
        if "data-disclosure" in has and not begun and _visible(node):
            disclosure = " ".join(node.text().split())
        if "data-stamp" in has and _visible(node):
            stamp += [t.attributes.get("datetime") or "" for t in node.css("time") if t.text()]
        if "data-notice" in has and _visible(node):
            notices.append(has["data-notice"] or "")
    return Record(ids, links, disclosure, stamp, notices, inline)


def _labelled(link: LexborNode) -> bool:
    after = link.next
    if after is None or not after.is_element_node or "data-paid-label" not in after.attributes:
        return False
    return bool(after.text().strip()) and "hidden" not in after.attributes


def _visible(start: LexborNode) -> bool:
    node: LexborNode | None = start
    while node is not None and node.is_element_node:
        has = node.attributes
        closed = node.tag in ("details", "dialog") and "open" not in has
        styled = "style" in has and UNSEEN.search(has["style"] or "")
        classed = "visually-hidden" in (has.get("class") or "")
        if "hidden" in has or closed or styled or classed or node.tag == "noscript":
            return False
        node = node.parent
    return True
