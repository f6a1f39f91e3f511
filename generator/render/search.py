"""What search engines read: JSON-LD, the sitemap and `robots.txt`."""

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from generator.model.page import NOT_FOUND, Filled, Plan, url_of
from generator.model.settings import Settings

Thing = dict[str, object]
DATASET = re.compile(r'data-dataset="([^"]*)" data-name="([^"]*)" data-description="([^"]*)"')
FORMATS = {"csv": "text/csv", "json": "application/json"}


def structured(
    settings: Settings, plan: Plan, filled: Filled, crumbs: list[tuple[str, str]]
) -> Thing:
    base, file = settings.base_url, plan.file
    page: Thing = {
        "@type": "WebPage",
        "name": filled.title,
        "description": filled.description,
        "inLanguage": settings.language,
        "lastReviewed": str(file.last_reviewed),
        "url": base and plan.address != NOT_FOUND and url_of(base, plan.address),
        "datePublished": file.published and str(file.published),
        "author": settings.author and {"name": settings.author},
    }
    graph = [{key: value for key, value in page.items() if value}]
    if base and crumbs and plan.address != NOT_FOUND:
        items = [
            {"@type": "ListItem", "position": at, "name": title, "item": url_of(base, address)}
            for at, (title, address) in enumerate([*crumbs, (filled.title, plan.address)], 1)
        ]
        graph.append({"@type": "BreadcrumbList", "itemListElement": items})
    if "faq" in filled.body and (questions := list(_questions(filled.body))):
        graph.append({"@type": "FAQPage", "mainEntity": questions})
    graph += [_dataset(base, *map(unescape, found)) for found in DATASET.findall(filled.body)]
    return {"@context": "https://schema.org", "@graph": graph}


def _questions(body: str) -> Iterator[Thing]:
    for section in LexborHTMLParser(body).css("h2.faq"):
        answers: list[tuple[str, list[str]]] = []
        node = section.next
        while node is not None and node.tag not in ("h1", "h2"):
            if node.tag == "h3":
                answers.append((_text(node), []))
            elif answers and node.tag in ("p", "ul", "ol", "blockquote"):
                answers[-1][1].append(_text(node))
            node = node.next
        for question, parts in answers:
            answer = {"@type": "Answer", "text": " ".join(parts)}
            if parts:
                yield {"@type": "Question", "name": question, "acceptedAnswer": answer}


def _text(node: LexborNode) -> str:
    return " ".join(node.text().split())


def _dataset(base: str, operator: str, name: str, description: str) -> Thing:
    dataset: Thing = {"@type": "Dataset", "name": name, "description": description}
    if base:
        dataset["distribution"] = [
            {
                "@type": "DataDownload",
                "encodingFormat": media_type,
                "contentUrl": url_of(base, f"/data/{operator}.{suffix}"),
            }
            for suffix, media_type in FORMATS.items()
        ]
    return dataset


def sitemap(base_url: str, pages: Iterable[Plan]) -> str:
    entries = "".join(
        f"<url><loc>{escape(url_of(base_url, page.address))}</loc>"
        f"<lastmod>{page.file.last_reviewed}</lastmod></url>\n"
        for page in pages
        if page.address != NOT_FOUND
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )


def robots(base_url: str) -> str:
    return "User-agent: *\nAllow: /\n" + (f"Sitemap: {base_url}sitemap.xml\n" if base_url else "")
