"""Blocks about the site itself."""

from markupsafe import Markup

from generator import formatting
from generator.render.scope import Scope


def table_links(page: Scope) -> Markup:
    """Links to the static tables, which need no script."""
    content = page.site.content
    levels = [formatting.plain(rtp * 100) for rtp in content.settings.rtp_levels]
    groups = {
        "mines": [(str(m), f"/mines/{m}/") for m in content.default_operator.rules.mines],
        "operators": [(o.name, f"/operators/{o.id}/") for o in content.operators.values()],
        "rtps": [(f"{level}%", f"/rtp/{level}/") for level in levels],
    }
    links = {
        key: [each for each in group if page.site.has(each[1])] for key, group in groups.items()
    }
    return page.render("table_links", here=page.plan.address, **links)


def disclosure(page: Scope) -> Markup:
    return page.render("relationships")


def helplines(page: Scope) -> Markup:
    return page.render("helplines")


def reviews(page: Scope) -> Markup:
    page.lists_reviews = True
    old = dict.fromkeys(source for file in page.site.reviews for source in file.old_sources)
    return page.render("reviews", files=page.site.reviews, old_sources=list(old))
