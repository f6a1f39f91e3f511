"""Every file of the site that is not a page or a game's data."""

from collections.abc import Mapping, Sequence
from datetime import date

from generator.facts.site import Site
from generator.model.page import Finished, file_of
from generator.render import calendar, feed, hosts, sitemap
from generator.render.layout import Layout


def site_files(
    site: Site, layouts: Mapping[str, Layout], pages: Sequence[Finished], today: date
) -> dict[str, bytes]:
    settings, index, reviews = site.content.settings, site.index, site.file_reviews
    texts = {
        "_headers": hosts.headers(settings.base_path),
        "_redirects": hosts.redirects(index.values(), settings.base_path),
    }
    if reviews:
        texts["reviews.ics"] = calendar.calendar(settings, reviews)
    if settings.base_url:
        texts["sitemap.xml"] = sitemap.sitemap(settings.base_url, index, pages, today)
    if "robots.txt" not in site.content.static:
        texts["robots.txt"] = sitemap.robots(settings.base_url)
    for plan in index.values():
        for alias in plan.aliases:
            target = site.make_listing(site, plan)
            texts[file_of(alias)] = layouts[plan.file.language].redirect(alias, target)
    files = {path: text.encode() for path, text in texts.items()}
    by_address = {page.address: page for page in pages}
    for tag, layout in layouts.items():
        files[file_of(feed.address(layout.settings))] = feed.feed(site, tag, by_address)
        own = (page for page in pages if site.content.files[page.key].language == tag)
        for asset in layout.assets.used_by(page.filled for page in own):
            files[file_of(asset.address)] = asset.data
    return {path: data for path, data in files.items() if data}
