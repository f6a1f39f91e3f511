"""Telling the translations of a Jekyll or Eleventy site, which have only customs for them."""

import re
from collections.abc import Sequence

from generator.project.importing.old_site import OldSite, as_text, get


def find_translations(site: OldSite, languages: Sequence[str]) -> None:
    """A translation lives under /es/, say, where `es` is its own `lang` or one of `languages`.

    It is paired with the page whose file has the same name, but for their languages.
    """
    known = [tag.lower() for tag in languages]
    first = (site.language or known[0]).lower()
    for page in site.pages:
        tag = page.address.strip("/").partition("/")[0].lower()
        stated = as_text(get(page.data, "lang", "locale", "language")).lower().replace("_", "-")
        is_tag = tag in known[1:] or (tag and tag in (stated, stated.partition("-")[0]))
        if is_tag and tag != first.partition("-")[0] and page.address.startswith(f"/{tag}/"):
            page.language = tag
    if any(page.language for page in site.pages):
        for page in site.pages:
            tag = re.escape(page.language or first.partition("-")[0])
            page.stem = re.sub(rf"(?i)(?<![^/]){tag}/|[-._]{tag}$", "", page.stem, count=1)
