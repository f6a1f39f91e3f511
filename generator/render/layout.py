"""A filled body to a whole page."""

from functools import cache
from types import SimpleNamespace
from urllib.parse import quote

from markupsafe import Markup

from generator.model.page import NOT_FOUND, Filled, Plan, root_of, url_of
from generator.model.review import Review
from generator.model.settings import MenuItem
from generator.problems import InputError, Problem, nearest, quoted, reporting
from generator.render import hosts, search
from generator.render.assets import Assets
from generator.render.fill import fill_text
from generator.render.links import Links
from generator.render.plan import tidy_address
from generator.render.scope import Scope, Site


class Layout:
    def __init__(self, site: Site, assets: Assets, problems: list[Problem]) -> None:
        self.site, self.assets, self.links = site, assets, Links(site)
        self.title = cache(self._title)
        settings = site.content.settings
        image = assets.preview.address if assets.preview else f"/{settings.image}"
        self.shared = {
            "site": settings,
            "menu": self._menu(problems),
            "has_page": site.has,
            "policy": Markup(hosts.POLICY),
            "styles": assets.styles.address,
            "icon": assets.icon.address,
            "image": settings.base_url and url_of(settings.base_url, image),
        }

    def page(self, plan: Plan, filled: Filled, review: Review) -> str:
        content, address = self.site.content, plan.address
        settings = content.settings
        crumbs = self._crumbs(address)
        used = (content.operators[key] for key in filled.reads)
        indexed = address != NOT_FOUND
        page = {
            "address": address,
            "url": url_of(settings.base_url, address) if settings.base_url and indexed else "",
            "indexed": indexed,
            "title": filled.title,
            "description": filled.description,
            "published": plan.file.published,
            "body": Markup(f'<div class="prose" data-body>\n{filled.body}\n</div>'),
            "review": review,
            "crumbs": crumbs,
            "ads": filled.ads and indexed,
            "script": self.assets.script(filled.scripts).address,
            "excluded": [(o.name, at) for o in used if (at := settings.excluded(o.excludes))],
            "structured": search.structured(settings, plan, filled, crumbs),
        }
        name = f"layouts/{plan.file.layout.removesuffix('.html')}.html"
        return self.links.finish(
            self.site.templates.render(name, {**self.shared, "page": SimpleNamespace(**page)}),
            address,
        )

    def redirect(self, alias: str, address: str) -> str:
        """For hosts that do not read `_redirects`."""
        settings = self.site.content.settings
        values = {
            "title": self.title(address),
            "target": root_of(alias, settings.base_path) + quote(address[1:]),
            "url": settings.base_url and url_of(settings.base_url, address),
        }
        return self.site.templates.render("layouts/redirect.html", {**self.shared, **values})

    def _title(self, address: str) -> str:
        plan = self.site.plans[address]
        try:
            return fill_text(plan.file.title, Scope(self.site, plan))
        except InputError:
            return plan.file.title  # reported when that page is filled

    def _crumbs(self, address: str) -> list[tuple[str, str]]:
        """The title and address of each page above this one."""
        above = [address[: at + 1] for at, char in enumerate(address[:-1]) if char == "/"]
        return [(self.title(each), each) for each in above if each in self.site.plans]

    def _menu(self, problems: list[Problem]) -> list[MenuItem]:
        plans = self.site.plans
        labels = {a: p.file.menu for a, p in plans.items() if p.file.menu}
        arranged = self.site.content.settings.menu
        if arranged is None:
            ordered = sorted(labels, key=lambda address: labels[address][0])
            arranged = tuple(MenuItem("", a, plans[a].file.place("menu")) for a in ordered)
        menu = []
        for label, written, place in arranged:
            with reporting(problems, place):
                address = tidy_address(written)
                if address not in plans:
                    remedy = nearest(address, plans, "Remove it from the menu.")
                    raise InputError(f"there is no page at {quoted(written)}", remedy)
                own = labels[address][1] if address in labels else ""
                text = fill_text(label or own, Scope(self.site, plans[address]))
                menu.append(MenuItem(text or self.title(address), address, place))
        return menu
