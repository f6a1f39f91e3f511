"""Every file of the site that is not a page."""

from collections.abc import Sequence

from generator.model.page import Finished, file_of
from generator.model.review import FileReview
from generator.render import calendar, hosts, search
from generator.render.layout import Layout


def site_files(
    layout: Layout, pages: Sequence[Finished], reviews: Sequence[FileReview]
) -> dict[str, bytes]:
    site, made = layout.site, layout.assets
    settings = site.content.settings
    texts = {
        "_headers": hosts.headers(settings.base_path),
        "_redirects": hosts.redirects(site.plans.values(), settings.base_path),
        "reviews.ics": calendar.calendar(settings, reviews) if reviews else "",
        "sitemap.xml": settings.base_url and search.sitemap(settings.base_url, site.plans.values()),
        "robots.txt": ""
        if "robots.txt" in site.content.static
        else search.robots(settings.base_url),
    }
    for plan in site.plans.values():
        texts |= {file_of(alias): layout.redirect(alias, plan.address) for alias in plan.aliases}
    scripts = map(made.script, dict.fromkeys(page.filled.scripts for page in pages))
    hashed = filter(None, (made.styles, made.icon, made.preview, *scripts))
    files = {file_of(asset.address): asset.data for asset in hashed}
    return files | {path: text.encode() for path, text in texts.items() if text}
