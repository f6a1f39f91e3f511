"""Every file of the site that is not a page or a game's data."""

from collections.abc import Mapping, Sequence
from datetime import date

from generator.facts.site import Site
from generator.model.hosting import HEADERS_FILE, REDIRECTS_FILE, is_embed
from generator.model.page import RenderedPage, file_of
from generator.publish import calendar, feed, hosts, nginx, sitemap
from generator.render.layout import Layout
from generator.render.operator_index import operator_index_files


def page_support_files(
    site: Site, layouts: Mapping[str, Layout], pages: Sequence[RenderedPage]
) -> dict[str, bytes]:
    """The scripts, styles and icon that these pages load, and the headers that go with them."""
    files = {HEADERS_FILE: hosts.headers(site.content.settings, site.index.values()).encode()}
    for tag, layout in layouts.items():
        sources = ((page.filled, site.content.files[page.key]) for page in pages)
        own = ((filled, is_embed(file.layout)) for filled, file in sources if file.language == tag)
        files |= {file_of(asset.address): asset.data for asset in layout.assets.used_by(own)}
        files |= operator_index_files(site, tag, layout.templates.files)
    return files


def site_files(
    site: Site, layouts: Mapping[str, Layout], pages: Sequence[RenderedPage], today: date
) -> dict[str, bytes]:
    """Those that speak of the site as a whole."""
    settings, index, reviews = site.content.settings, site.index, site.file_reviews
    specs = list(index.values())
    texts = {REDIRECTS_FILE: hosts.redirects(settings, specs)}
    if reviews:
        texts["reviews.ics"] = calendar.calendar(settings, reviews)
    if settings.base_url:
        texts["sitemap.xml"] = sitemap.sitemap(settings.base_url, index, pages, today)
    if "robots.txt" not in site.content.static:
        texts["robots.txt"] = sitemap.robots(settings)
    if nginx.FILE not in site.content.static:
        texts[nginx.FILE] = nginx.configuration(settings, specs)
    for redirect in settings.redirects:
        if redirect.address not in index:  # which the checks report
            texts[file_of(redirect.address)] = layouts[settings.language].redirect(redirect)
    for spec in specs:
        for alias in spec.aliases:
            target = site.make_listing(site, spec, "")
            texts[file_of(alias)] = layouts[spec.file.language].alias(alias, target)
    files = {path: text.encode() for path, text in texts.items()}
    by_address = {page.address: page for page in pages}
    for tag, layout in layouts.items():
        files[file_of(layout.settings.feed_address)] = feed.feed(site, tag, by_address)
        files |= feed.changes_feed(site, tag, pages)
    return {path: data for path, data in files.items() if data}
