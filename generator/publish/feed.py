"""The Atom feed (RFC 4287) of a language's dated pages."""

from collections.abc import Mapping
from datetime import date
from xml.etree.ElementTree import Element, SubElement, tostring

from generator.facts.site import Site
from generator.model.messages import Message
from generator.model.page import RenderedPage, url_of
from generator.model.settings import Settings

MOST_ENTRIES = 100


def feed(site: Site, language: str, pages: Mapping[str, RenderedPage]) -> bytes:
    settings = site.content.settings_in[language]
    posts = [spec for spec in site.feed_posts(language) if spec.address in pages][:MOST_ENTRIES]
    if not posts:
        return b""
    root = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": language})
    _identify(root, settings, settings.root_of(language))
    SubElement(root, "link", rel="self", href=_url(settings, settings.feed_address))
    SubElement(root, "title").text = settings.title
    if disclosure := _disclosure(site, settings):
        SubElement(root, "subtitle").text = disclosure
    updated = {spec.address: pages[spec.address].modified(spec, site.today) for spec in posts}
    SubElement(root, "updated").text = _moment(max(updated.values()))
    for spec in posts:
        file, page = spec.file, pages[spec.address]
        entry = SubElement(root, "entry")
        _identify(entry, settings, spec.address)
        SubElement(entry, "title").text = page.filled.title
        SubElement(entry, "published").text = _moment(file.published or file.last_reviewed)
        SubElement(entry, "updated").text = _moment(updated[spec.address])
        name = file.author or settings.author or settings.title
        author = settings.authors[name].name if name in settings.authors else name
        SubElement(SubElement(entry, "author"), "name").text = author
        SubElement(entry, "summary").text = _summary(page, settings)
        for tag in file.tags:
            SubElement(entry, "category", term=tag)
    data: bytes = tostring(root, "utf-8", xml_declaration=True)
    return data + b"\n"


def _summary(page: RenderedPage, settings: Settings) -> str:
    """An entry is often read alone, so it says all that its page must, and says that first."""
    disclosure = page.disclosure if settings.paid_hosts else ""
    return " ".join(filter(None, (disclosure, *page.notices, page.filled.description)))


def _disclosure(site: Site, settings: Settings) -> str:
    """A feed's reader never sees the top of the page."""
    sentences = (
        Message(
            "This site is paid for by {sponsor}, {relationship}.",
            sponsor=each.name,
            relationship=each.relationship,
        )
        for each in settings.sponsor
    )
    return " ".join(map(site.languages[settings.language].text, sentences))


def _identify(element: Element, settings: Settings, page: str) -> None:
    identity = url_of(settings.base_url or "urn:mines-odds:/", page)
    SubElement(element, "id").text = identity
    SubElement(element, "link", rel="alternate", href=_url(settings, page))


def _url(settings: Settings, page: str) -> str:
    return url_of(settings.base_url or "/", page)


def _moment(day: date) -> str:
    return f"{day}T00:00:00Z"
