"""Checking that a generator wrote the pages that it was timed on."""

import json
import sys
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from benchmarks.work import MENU, Work

ELEMENTS = (
    "title",
    "meta[http-equiv]",
    "meta[name=description]:not([content=''])",
    "meta[property='og:title']",
    "meta[property='og:image']",
    "meta[name='twitter:card']",
    "link[rel=canonical]",
    "link[rel=stylesheet]",
    "script[src]",
    "script[type='application/ld+json']",
    *(f"header nav a[href$='{path}/']" for path in MENU),
    "h1",
    "[data-disclosure]",
    "[data-stamp] time",
    "footer nav",
)


def verify(out: Path, work: Work) -> None:
    """Just the pages of the work, each with its figures or its words, in the full layout."""
    tables = {page.path: [page.sentence, *page.rows] for page in work.tables}
    made = {path.parent.relative_to(out).as_posix() for path in out.rglob("index.html")}
    if made != {*tables, *work.prose}:
        sys.exit(f"{out} holds other pages than it should")
    _check_layout(out / next(iter(tables or work.prose)) / "index.html")
    for path in made:
        body = LexborHTMLParser((out / path / "index.html").read_bytes()).css("[data-body]")[0]
        if path in tables:
            rows = [[cell.text() for cell in row.iter()] for row in body.css("tbody tr")]
            same = [body.css("p")[0].text(), *rows] == tables[path]
        else:
            source = work.prose[path].replace("(https://example.com/", " (").split()
            words = [word.strip("*[].") for word in source if word[0] not in "#-("]
            same = [word.strip(".") for word in body.text().split()] == words
        if not same:
            sys.exit(f"{out / path} does not hold what it should")


def _check_layout(file: Path) -> None:
    page = LexborHTMLParser(file.read_bytes())
    if missing := [each for each in ELEMENTS if not page.css(each)]:
        sys.exit(f"{file} lacks {', '.join(missing)}")
    if "@graph" not in json.loads(page.css("script[type='application/ld+json']")[0].text()):
        sys.exit(f"{file} has no structured data")
