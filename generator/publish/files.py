"""Every file of the site that is not a page or a game's data."""

from collections.abc import Mapping, Sequence
from datetime import date

from generator.facts.site import Site
from generator.model.hosting import HEADERS_FILE, REDIRECTS_FILE, is_embed
from generator.model.page import RenderedPage, file_of
from generator.publish import calendar, feed, hosts, nginx, sitemap
from generator.render.layout import Layout
from generator.render.operator_index import operator_index_files


def site_files(
    site: Site, layouts: Mapping[str, Layout], pages: Sequence[RenderedPage], today: date
) -> dict[str, bytes]:
    settings, index, reviews = site.content.settings, site.index, site.file_reviews
    specs = list(index.values())
    texts = {
        HEADERS_FILE: hosts.headers(settings, specs),
        REDIRECTS_FILE: hosts.redirects(settings, specs),
    }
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
        sources = ((page.filled, site.content.files[page.key]) for page in pages)
        own = ((filled, is_embed(file.layout)) for filled, file in sources if file.language == tag)
        files |= feed.changes_feed(site, tag, pages)
        files |= operator_index_files(site, tag, layout.templates.files)
        for asset in layout.assets.used_by(own):
            files[file_of(asset.address)] = asset.data
    return {path: data for path, data in files.items() if data}
